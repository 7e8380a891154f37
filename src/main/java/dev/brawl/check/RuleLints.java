package dev.brawl.check;

import static dev.brawl.check.RuleCode.calls;
import static dev.brawl.check.RuleCode.comparisons;
import static dev.brawl.check.RuleCode.find;
import static dev.brawl.check.RuleCode.nameOf;
import static dev.brawl.check.RuleCode.receiver;
import static dev.brawl.check.RuleCode.text;
import static dev.brawl.drools.syntax.DrlNodes.unwrapped;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import dev.brawl.base.AnimationNames;
import dev.brawl.base.Names;
import dev.brawl.drools.syntax.DrlNodes;
import dev.brawl.model.Problem;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The mistakes of one rule: a change of health that comes to nothing, and names that no model has. */
final class RuleLints {
    /** The events in which the health that packs leave decides a death. */
    private static final Set<String> DECISIVE = Set.of("DamageApplied", "HealthAtZero", "Wound");

    private final RuleCode rule;
    private final KnownModels knownModels;
    private final Consumer<Problem> report;
    /** The ways in which the consequence can name the event's entity. */
    private final Set<String> self = new HashSet<>();

    RuleLints(RuleCode rule, KnownModels knownModels, Consumer<Problem> report) {
        this.rule = rule;
        this.knownModels = knownModels;
        this.report = report;
        rule.eventPatterns.forEach(pattern -> self.add(pattern.variable() + ".getSelf()"));
        for (DrlNodes.Binding binding : find(rule.onEvent, DrlNodes.Binding.class)) {
            if (binding.getInner().toString().equals("self")) {
                self.add(binding.variable);
            }
        }
        for (VariableDeclarator alias : find(rule.commands, VariableDeclarator.class)) {
            if (self.contains(alias.getInitializer().map(Node::toString).orElse(""))) {
                self.add(alias.getNameAsString());
            }
        }
    }

    void check() {
        if (!rule.events().isEmpty()) {
            calls(rule.commands, "setHealth").stream()
                    .filter(MethodCallExpr::hasScope)
                    .forEach(this::checkHealth);
        }
        comparisons(rule.conditions, "model")
                .forEach(test -> test.texts().forEach(name -> checkModel(test.test(), name)));
        for (MethodCallExpr call : calls(rule.all(), "spawn", "of", "entitiesOf", "carrying")) {
            if (!call.getNameAsString().equals("of") || receiver(call).equals("Spawn")) {
                text(call.getArgument(0)).ifPresent(name -> checkModel(call, name));
            }
        }
        for (MethodCallExpr asked :
                calls(rule.all(), "hasAnimation", "canUse", "mayStart", "tryMove", "disableMove", "enableMove")) {
            text(asked.getArgument(0)).ifPresent(name -> checkSpelling(asked, name));
        }
        for (MethodCallExpr played : calls(rule.commands, "animate", "attack")) {
            text(played.getArgument(0))
                    .ifPresent(name ->
                            checkAnimation(played, name, self.contains(receiver(played)), "this rule will fail"));
        }
        if (rule.events().contains("FrameCommand")) {
            comparisons(rule.onEvent, "name")
                    .forEach(test -> test.texts().forEach(name -> checkCommand(test.test(), name)));
        }
        for (MethodCallExpr shown : calls(
                rule.commands, "play", "restart", "pose", "switchToAttack", "switchToAnimation", "switchToIdle")) {
            text(shown.getArgument(0))
                    .ifPresent(name ->
                            checkAnimation(shown, name, self.contains(receiver(shown)), "this will show nothing"));
        }
        for (RuleCode.Comparison test : comparisons(rule.conditions, "animation")) {
            for (String name : test.texts()) {
                // To rule out an animation that nobody has yet does no harm.
                if (test.excludes()) {
                    checkSpelling(test.test(), name);
                } else {
                    checkAnimation(
                            test.test(),
                            name,
                            test.value().toString().equals("self.animation"),
                            "this test is never true");
                }
            }
        }
    }

    private void checkHealth(MethodCallExpr call) {
        String entity = receiver(call);
        Expression health = unwrapped(call.getArgument(0));
        boolean zero = health.toString().equals("0")
                || (health instanceof UnaryExpr sign
                        && sign.getOperator() == UnaryExpr.Operator.MINUS
                        && sign.getExpression().isIntegerLiteralExpr());
        if (self.contains(entity) && rule.events().stream().allMatch("RemovalStarted"::equals)) {
            if (!zero) {
                warn(
                        call,
                        "restoring health in RemovalStarted saves nobody, because a removal cannot"
                                + " be stopped; to prevent a death, restore it in DamageApplied or HealthAtZero");
            }
        } else if (!(self.contains(entity) && DECISIVE.containsAll(rule.events())) && !isFinishedOff(entity)) {
            String why = " health kills only the self of DamageApplied or HealthAtZero, so ";
            if (zero) {
                warn(
                        call,
                        "zero" + why + "this leaves " + entity + " alive with none; use " + entity + ".damage(null, "
                                + entity + ".getHealth()), or kill() to remove it at once");
            } else if (isLowered(health) && !testsHealth()) {
                warn(
                        call,
                        "lowering" + why + "this can leave " + entity + " alive with none; use " + entity
                                + ".damage(attacker, force), or keep it above 0 with Math.max(1, ...)");
            }
        }
    }

    private static boolean isLowered(Expression health) {
        if (health instanceof MethodCallExpr call && call.getNameAsString().equals("max")) {
            return call.getArguments().size() == 2
                    && call.getArgument(0).toString().equals("0")
                    && isLowered(call.getArgument(1));
        }
        return health instanceof BinaryExpr less
                && less.getOperator() == BinaryExpr.Operator.MINUS
                && (nameOf(less.getLeft()).equals("getHealth") || isLowered(less.getLeft()));
    }

    private boolean testsHealth() {
        return find(rule.all(), BinaryExpr.class).stream()
                .filter(test ->
                        Set.of("<", "<=", ">", ">=").contains(test.getOperator().asString()))
                .flatMap(test -> Stream.of(test.getLeft(), test.getRight()))
                .anyMatch(side -> Set.of("health", "getHealth").contains(nameOf(side)));
    }

    private boolean isFinishedOff(String entity) {
        return find(rule.commands, MethodCallExpr.class).stream()
                .anyMatch(call -> Set.of("kill", "damage", "commitDeath").contains(call.getNameAsString())
                        && receiver(call).equals(entity));
    }

    private void checkModel(Node where, String name) {
        // A test for "a boss" accepts the boss flag too, so no model need have that name.
        boolean anyBoss = name.equals("boss")
                && where.findRootNode()
                        .findFirst(
                                Expression.class,
                                flag -> Set.of("boss", "isBoss").contains(nameOf(flag)))
                        .isPresent();
        if (!knownModels.isEmpty() && !name.isEmpty() && !knownModels.has(name) && !anyBoss) {
            warn(where, knownModels.missing(name));
        }
    }

    /** Returns whether a model file could have an animation of this name. */
    private boolean checkSpelling(Node where, String name) {
        boolean known = name.isEmpty() || AnimationNames.isKnown(name);
        if (!known) {
            warn(
                    where,
                    "no model can have an animation named \"" + name + "\"" + AnimationNames.hint(Names.fold(name))
                            + "; for moves of your own, use follow1, follow2 and so on");
        }
        return known;
    }

    private void checkAnimation(Node where, String name, boolean own, String outcome) {
        boolean asked = calls(rule.all(), "hasAnimation").stream()
                .anyMatch(call ->
                        text(call.getArgument(0)).filter(name::equalsIgnoreCase).isPresent());
        if (asked || !checkSpelling(where, name) || name.isEmpty()) {
            return;
        }
        List<String> models = own ? ownModels() : List.of();
        Set<String> known = knownModels.animationsOf(models);
        if (!known.isEmpty() && !known.contains(AnimationNames.canonical(name))) {
            String subject =
                    models.isEmpty() ? "no model has the" : "\"" + String.join("\" or \"", models) + "\" has no";
            warn(
                    where,
                    subject + " animation \"" + name + "\", so " + outcome + "; add \"anim " + name
                            + "\" to the model, or use one that it has");
        }
    }

    /** The models that the event's entity can be of, if the rule says. */
    private List<String> ownModels() {
        return comparisons(rule.onEvent, "model").stream()
                .filter(test -> !test.excludes() && test.test().getParentNode().isEmpty())
                .filter(test ->
                        Set.of("model", "self.model").contains(test.value().toString()))
                .flatMap(test -> test.texts().stream())
                .map(Names::fold)
                .toList();
    }

    private void warn(Node where, String message) {
        report.accept(rule.warning(where, message));
    }

    /** A pack may be for models that are not checked with it, so only a near miss is worth a warning. */
    private void checkCommand(Node where, String name) {
        String hint = knownModels.commandHint(name);
        if (!hint.isEmpty()) {
            warn(where, "no frame has \"@cmd " + name + "\"" + hint);
        }
    }
}

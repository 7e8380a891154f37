package dev.brawl.drools.compile;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.LambdaExpr;
import dev.brawl.drools.bridge.compiler.JavaGenerator;
import dev.brawl.drools.pack.Digest;
import dev.brawl.drools.pack.WrittenCondition;
import dev.brawl.drools.rewrite.ConditionFunction;
import dev.brawl.drools.rewrite.ParsedPack;
import dev.brawl.drools.rewrite.RuleDraft;
import dev.brawl.drools.rewrite.RuleGeneration;
import dev.brawl.drools.rewrite.RuleShape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** Writes the Java that builds each rule: it fills the holes of its template with guarded and merged lambdas. */
final class RuleWriter implements RuleGeneration.Output<RuleTemplate> {
    private static final String RULE = "org.drools.model.Rule";
    private static final Pattern OWN_FACT = Pattern.compile("(dev\\.brawl\\.event(\\.decision)?|pack_\\w+)\\.\\w+");

    private static final Pattern GETTER = Pattern.compile("_this\\.\\w+\\(\\)");

    /** A call that is not of a getter, a reader of variables, or one of Drools' comparisons. */
    private static final Pattern OTHER_CALL =
            Pattern.compile("\\b(?!(?:get|is|are|greater|less)[A-Z]|(?:has|flag|text)\\()\\w+\\(");

    /** The most that a Java method can have. */
    private static final int MAX_PARAMETERS = 255;

    /** The Java that gives each rule, in order. */
    final List<String> rules = new ArrayList<>();

    final LambdaMerger merger = new LambdaMerger();
    final MethodClasses ruleMethods;
    final MethodClasses conditionMethods;

    private final String javaPackage;
    private final JavaGenerator generator;
    private final Instrumenter instrumenter;
    private final OriginComments origins;

    /** Where each function of a condition is used, by its name. */
    private final Map<String, List<OriginComments.Place>> uses = new HashMap<>();

    private final Map<GeneratedLambda, LambdaMerger.Case> shared = new HashMap<>();

    /** The method of the query that is being written, which stays in the main class. */
    private @Nullable MethodDeclaration query;

    /** The position in its pack of the rule or query that is being written. */
    private int index;

    /** What fills the holes of one slot. There is no case if the lambda could not be merged. */
    private record Filling(LambdaMerger.@Nullable Case merged, GeneratedLambda lambda, String id) {}

    RuleWriter(ParsedPack pack, Instrumenter instrumenter, OriginComments origins) {
        this.instrumenter = instrumenter;
        this.origins = origins;
        javaPackage = pack.javaPackage();
        generator = pack.generator;
        ruleMethods = new MethodClasses(generator.mainName() + "Rules");
        conditionMethods = new MethodClasses(generator.mainName() + "Conditions");
    }

    @Override
    public RuleTemplate template(RuleDraft first, MethodDeclaration method) {
        query = first.isQuery() ? method : null;
        instrumenter.instrumentConditions(method, first, index);
        return new RuleTemplate(method);
    }

    @Override
    public void add(RuleDraft rule, RuleShape shape, RuleTemplate template) {
        rule.functions.forEach(function -> addFunction(function, rule));
        List<Filling> fillings = template.slots.stream()
                .map(slot -> fill(slot, template, rule, shape))
                .toList();
        // A lambda that is left in the body needs the type arguments around it.
        boolean raw = template.hasOnlySlots && fillings.stream().allMatch(filling -> filling.merged != null);
        List<String> holes = new ArrayList<>(List.of(literal(rule.name())));
        for (Filling filling : fillings) {
            holes.add(filling.merged == null ? filling.lambda.source() : merger.newObject(filling.merged, !raw));
            holes.add(filling.id.isEmpty() ? "" : '"' + filling.id + '"');
        }
        String place = origins.comment(rule.file(), rule.line());
        boolean sharesMethod = shape.key().isPresent()
                && template.outerValues.stream().allMatch(shape::isLiteral)
                && holes.size() + template.outerValues.size() <= MAX_PARAMETERS;
        if (raw && sharesMethod) {
            rules.add(callOfShared(template, shape, fillings, holes, place));
        } else {
            String body = RuleTemplate.fill(shape.fill(raw ? template.rawBody : template.typedBody), holes::get);
            if (rule.isQuery()) {
                Objects.requireNonNull(query)
                        .setBody(Instrumenter.block(Instrumenter.verbatim(
                                place + StringUtils.substringBeforeLast(body.substring(1), ";"))));
            } else {
                String name = "rule$" + index + "()";
                rules.add(ruleMethods.add(place + "static " + RULE + " " + name + body) + "." + name);
            }
        }
        index++;
    }

    /** Equal functions are written once, and an error in one is reported at every use. */
    private void addFunction(ConditionFunction function, RuleDraft rule) {
        List<OriginComments.Place> places = uses.computeIfAbsent(function.name(), name -> new ArrayList<>());
        if (places.isEmpty()) {
            conditionMethods.add(origins.comment(places) + instrumenter.conditionMethod(function, rule));
        }
        places.add(new OriginComments.Place(rule.file(), function.line()));
    }

    /** The rules of one shape share a method. Its parameters are the holes, and the values that are outside lambdas. */
    private String callOfShared(
            RuleTemplate template, RuleShape shape, List<Filling> fillings, List<String> holes, String place) {
        List<String> parameters = new ArrayList<>();
        List<String> arguments = new ArrayList<>();
        for (int i = 0; i < holes.size(); i++) {
            if (!holes.get(i).isEmpty()) {
                String type = i % 2 == 0
                        ? "String"
                        : "org.drools.model.functions."
                                + fillings.get(i / 2).lambda.face();
                parameters.add(type + " brawl$" + i);
                arguments.add(holes.get(i));
            }
        }
        for (int value : template.outerValues) {
            String java = shape.values().get(value);
            parameters.add((java.startsWith("\"") ? "String" : "int") + " brawl$value" + value);
            arguments.add(java);
        }
        String method = template.sharedMethods.computeIfAbsent(parameters, key -> {
            String name = "shape$" + index;
            String body =
                    RuleTemplate.fill(RuleShape.withVariables(template.rawBody, "brawl$value"), i -> "brawl$" + i);
            return ruleMethods.add(
                            place + "static " + RULE + " " + name + "(" + String.join(", ", parameters) + ")" + body)
                    + "." + name;
        });
        return method + "(" + String.join(", ", arguments) + ")";
    }

    private Filling fill(RuleTemplate.Slot slot, RuleTemplate template, RuleDraft rule, RuleShape shape) {
        GeneratedLambda lambda = slot.lambda();
        if (slot.consequence() != null) {
            LambdaExpr own = instrumenter.consequence(slot.consequence(), rule, shape);
            return merge(GeneratedLambda.of(own, lambda.kind(), lambda.call(), template.locals), template, rule, "");
        }
        lambda = lambda.withBody(shape.fill(lambda.body()));
        Optional<String> written = slot.id().isEmpty()
                ? Optional.empty()
                : generator.constraintText(slot.id()).map(shape::fill);
        Optional<WrittenCondition> condition = written.flatMap(rule::conditionOf);
        String id = slot.id().isEmpty() ? "" : idOf(slot, written.orElse(slot.id()) + lambda.source(), rule, shape);
        condition.ifPresent(found -> found.constraintIds().add(id));

        boolean sharable = !rule.isQuery() && cannotThrow(lambda, rule);
        LambdaMerger.Case earlier = sharable ? shared.get(lambda) : null;
        if (earlier != null) {
            return new Filling(earlier, lambda, id);
        }
        int line = condition.isPresent() ? condition.get().line() : lineOfFunctionIn(lambda, rule);
        Filling filling = merge(
                lambda.isExpression() ? instrumenter.condition(lambda, rule, index, line) : lambda, template, rule, id);
        if (sharable && filling.merged != null) {
            shared.put(lambda, filling.merged);
        }
        return filling;
    }

    private Filling merge(GeneratedLambda lambda, RuleTemplate template, RuleDraft rule, String id) {
        if (rule.isQuery() || !lambda.standsAlone() || !template.masks.keySet().containsAll(lambda.outerNames())) {
            return new Filling(null, lambda, id);
        }
        Map<String, String> masks = new TreeMap<>(template.masks);
        masks.keySet().retainAll(lambda.outerNames());
        return new Filling(merger.add(lambda, masks), lambda, id);
    }

    /**
     * The id by which Drools decides to share a constraint's node. The same text can call another pack's function, and a
     * failure must belong to one rule. Two hashed constraints on one value must be shared, or the second would push the
     * first out of the table.
     */
    private String idOf(RuleTemplate.Slot slot, String text, RuleDraft rule, RuleShape shape) {
        if (!slot.hashKey().isEmpty()) {
            return new Digest().add(shape.fill(slot.hashKey())).hex();
        }
        return new Digest().add(text).hex() + (rule.needsOwnNodes ? "/" + javaPackage + "/" + index : "");
    }

    /** A lambda that cannot throw never names its rule in a failure, so all rules that have it can share one case. */
    private static boolean cannotThrow(GeneratedLambda lambda, RuleDraft rule) {
        return rule.needsOwnNodes
                ? lambda.names().size() == 1
                        && GETTER.matcher(lambda.body()).matches()
                        && OWN_FACT.matcher(lambda.types().get(0)).matches()
                : !OTHER_CALL.matcher(lambda.body()).find();
    }

    /** The line of the expression whose function the lambda calls, or else the rule's. */
    private static int lineOfFunctionIn(GeneratedLambda lambda, RuleDraft rule) {
        return rule.functions.stream()
                .filter(function -> lambda.body().contains(function.name()))
                .mapToInt(ConditionFunction::line)
                .findFirst()
                .orElse(rule.line());
    }

    private static String literal(String text) {
        return '"' + StringEscapeUtils.escapeJava(text) + '"';
    }
}

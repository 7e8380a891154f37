package dev.brawl.check;

import static dev.brawl.check.Snippet.STRING;
import static dev.brawl.check.Snippet.pattern;

import dev.brawl.base.AnimationNames;
import dev.brawl.base.Names;
import dev.brawl.model.Problem;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The mistakes of one rule: a change of health that comes to nothing, and names that no model has. */
final class RuleLints {
    /** The events in which the health that packs leave decides a death. */
    private static final Set<String> DECISIVE = Set.of("DamageApplied", "HealthAtZero", "Wound");

    /** An entity in a consequence: a variable, and any getters after it. */
    private static final String ENTITY = "(?<![\\w$.])([\\w$]++(?:\\.get\\w++\\(\\))*+)";

    private static final String COMPARED = " (?:[=!]= \"_*+\"(?! [+.])|(?:not\\s)? in \\([\"_,\\s]++\\))";
    private static final Pattern SELF = pattern("^ ([\\w$]++) :=? self $");
    private static final Pattern SELF_ALIAS = pattern("([\\w$]++) = " + ENTITY + " ;");
    private static final Pattern SET_HEALTH = pattern(ENTITY + " \\. setHealth \\(([^;]*)\\) ;");
    private static final Pattern ZERO = pattern(" (0|- \\d++) ");
    private static final Pattern LOWERED = pattern(" (Math\\.max\\( 0 ,)? [\\w$.()]+\\.getHealth\\(\\) -[^?]*");
    private static final Pattern HEALTH_TEST = pattern("\\b(health|getHealth\\(\\)) [<>]");
    private static final Pattern OWN_MODEL =
            pattern("^ (?:[\\w$]++ :)? (?:self\\.)?model (?:== \"_*+\"|in \\([^)]*\\)) $");
    private static final Pattern MODEL =
            pattern("\\bmodel" + COMPARED + "|\\b(?:spawn|Spawn\\.of|entitiesOf|carrying) \\( \"_*+\" [,)]");
    private static final Pattern PLAYED = pattern(ENTITY + " \\. (?:animate|attack) \\( " + STRING + " \\)");
    private static final Pattern ANIMATION = pattern("(?<![\\w$.])([\\w$.]*)\\banimation" + COMPARED);
    private static final Pattern BOSS_FLAG = pattern("\\b(boss|isBoss)\\b");
    private static final Pattern EXCLUDED = pattern("!=|\\bnot\\s");
    private static final Pattern ASKED = pattern("\\bhasAnimation \\( " + STRING + " \\)");

    private final PackText.Rule rule;
    private final KnownModels knownModels;
    private final Consumer<Problem> report;
    /** The ways in which the consequence can name the event's entity. */
    private final Set<String> self = new HashSet<>();

    RuleLints(PackText.Rule rule, KnownModels knownModels, Consumer<Problem> report) {
        this.rule = rule;
        this.knownModels = knownModels;
        this.report = report;
        self.add(rule.eventBinding() + ".getSelf()");
        rule.onEvent().forEach(condition -> condition.find(SELF).forEach(match -> self.add(match.group(1))));
        for (Snippet.Match alias : rule.body().find(SELF_ALIAS)) {
            if (self.contains(alias.group(2))) {
                self.add(alias.group(1));
            }
        }
    }

    void check() {
        if (!rule.events().isEmpty()) {
            rule.body().find(SET_HEALTH).forEach(this::checkHealth);
        }
        rule.code().forEach(code -> {
            code.find(MODEL).forEach(this::checkModels);
            code.find(ASKED).forEach(match -> checkSpelling(match, match.group(1)));
        });
        for (Snippet.Match played : rule.body().find(PLAYED)) {
            checkAnimation(played, played.group(2), self.contains(played.group(1)), "this rule will fail");
        }
        for (Snippet condition : rule.conditions()) {
            for (Snippet.Match match : condition.find(ANIMATION)) {
                boolean own = match.group(1).equals("self.");
                for (String name : match.strings()) {
                    // To rule out an animation that nobody has yet does no harm.
                    if (EXCLUDED.matcher(match.group(0)).find()) {
                        checkSpelling(match, name);
                    } else {
                        checkAnimation(match, name, own, "this test is never true");
                    }
                }
            }
        }
    }

    private void checkHealth(Snippet.Match match) {
        String entity = match.group(1);
        boolean zero = ZERO.matcher(match.group(2)).matches();
        if (self.contains(entity) && rule.events().stream().allMatch("RemovalStarted"::equals)) {
            if (!zero) {
                report.accept(match.warning("restoring health in RemovalStarted saves nobody, because a removal cannot"
                        + " be stopped; to prevent a death, restore it in DamageApplied or HealthAtZero"));
            }
        } else if (!(self.contains(entity) && DECISIVE.containsAll(rule.events())) && !isFinishedOff(entity)) {
            String why = " health kills only the self of DamageApplied or HealthAtZero, so ";
            if (zero) {
                report.accept(match.warning("zero" + why + "this leaves " + entity + " alive with none; use " + entity
                        + ".damage(null, " + entity + ".getHealth()), or kill() to remove it at once"));
            } else if (LOWERED.matcher(match.group(2)).matches()
                    && rule.code().noneMatch(code -> code.has(HEALTH_TEST))) {
                report.accept(match.warning("lowering" + why + "this can leave " + entity + " alive with none; use "
                        + entity + ".damage(attacker, force), or keep it above 0 with Math.max(1, ...)"));
            }
        }
    }

    private boolean isFinishedOff(String entity) {
        return rule.body().has(pattern(Pattern.quote(entity) + " \\. (kill|damage|commitDeath) \\("));
    }

    private void checkModels(Snippet.Match match) {
        for (String name : match.strings()) {
            // A test for "a boss" accepts the boss flag too, so no model need have that name.
            boolean anyBoss = name.equals("boss") && match.snippet().has(BOSS_FLAG);
            if (!knownModels.isEmpty() && !name.isEmpty() && !knownModels.has(name) && !anyBoss) {
                report.accept(match.warning(knownModels.missing(name)));
            }
        }
    }

    /** Returns whether a model file could have an animation of this name. */
    private boolean checkSpelling(Snippet.Match match, String name) {
        boolean known = name.isEmpty() || AnimationNames.isKnown(name);
        if (!known) {
            report.accept(match.warning(
                    "no model can have an animation named \"" + name + "\"" + AnimationNames.hint(Names.fold(name))
                            + "; for moves of your own, use follow1, follow2 and so on"));
        }
        return known;
    }

    private void checkAnimation(Snippet.Match match, String name, boolean own, String outcome) {
        if (rule.code()
                        .anyMatch(code -> code.find(ASKED).stream()
                                .anyMatch(asked -> asked.group(1).equalsIgnoreCase(name)))
                || !checkSpelling(match, name)
                || name.isEmpty()) {
            return;
        }
        List<String> models = own ? ownModels() : List.of();
        Set<String> known = knownModels.animationsOf(models);
        if (!known.isEmpty() && !known.contains(AnimationNames.canonical(name))) {
            String subject =
                    models.isEmpty() ? "no model has the" : "\"" + String.join("\" or \"", models) + "\" has no";
            report.accept(match.warning(subject + " animation \"" + name + "\", so " + outcome + "; add \"anim " + name
                    + "\" to the model, or use one that it has"));
        }
    }

    /** The models that the event's entity can be of, if the rule says. */
    private List<String> ownModels() {
        return rule.onEvent().stream()
                .flatMap(condition -> condition.find(OWN_MODEL).stream())
                .flatMap(match -> match.strings().stream())
                .map(Names::fold)
                .toList();
    }
}

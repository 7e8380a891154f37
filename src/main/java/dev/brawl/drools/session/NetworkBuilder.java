package dev.brawl.drools.session;

import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.drools.base.definitions.InternalKnowledgePackage;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.rule.consequence.Consequence;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.core.reteoo.RuleTerminalNode;
import org.drools.core.reteoo.TerminalNode;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.model.Global;
import org.drools.model.Model;
import org.drools.modelcompiler.CanonicalKiePackages;
import org.drools.modelcompiler.KieBaseBuilder;
import org.drools.modelcompiler.KiePackagesBuilder;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.definition.rule.Rule;
import org.kie.internal.conf.AlphaRangeIndexThresholdOption;

/** Assembles a KIE base whose event rules the dispatcher fires, and whose ordinary rules Drools does. */
final class NetworkBuilder {
    /** The agenda group of all event rules. It never has the focus. */
    static final String EVENT_GROUP = "dev.brawl.events";

    private NetworkBuilder() {}

    static InternalKnowledgeBase build(
            NativeRules natives, List<CompiledPack> packs, PackClassLoader loader, Ranking ranking) {
        KieBaseConfiguration configuration = RuleBaseFactory.newKnowledgeBaseConfiguration(null, loader);
        // A range index refuses two constraints with the same bound, as two packs may well have.
        configuration.setOption(AlphaRangeIndexThresholdOption.get(0));
        KiePackagesBuilder builder = new KiePackagesBuilder(configuration);
        builder.addModel(natives.newModel());
        Map<String, Class<?>> globals = new HashMap<>();
        for (CompiledPack pack : packs) {
            Model model = loader.newModel(pack);
            checkGlobals(pack, model, globals);
            builder.addModel(model);
        }
        CanonicalKiePackages packages = builder.build();
        Map<RankedRule, RuleImpl> caught = new HashMap<>();
        for (RankedRule rule : ranking.rules) {
            InternalKnowledgePackage home = (InternalKnowledgePackage) packages.getKiePackage(rule.pack.javaPackage());
            RuleImpl built = Objects.requireNonNull(home.getRule(rule.info.name()), rule.info.name());
            built.setLoadOrder(rule.rank);
            if (rule.compiled.isEventRule()) {
                built.setAgendaGroup(EVENT_GROUP);
                if (built.getLhs().getChildren().get(0) instanceof Pattern event
                        && !event.getConstraints().isEmpty()) {
                    event.getConstraints().replaceAll(constraint -> EventConstraint.of(constraint, event));
                }
                if (catchMatches(rule, built)) {
                    caught.put(rule, built);
                }
            } else if (!rule.compiled.query()) {
                guardOrdinary(rule, built);
            }
        }
        InternalKnowledgeBase base = assemble(packages, configuration);
        caught.forEach((rule, built) ->
                rule.terminal = base.getReteooBuilder().getTerminalNodes(built.getFullyQualifiedName())[0]);
        guardNamedConsequences(base, ranking);
        return base;
    }

    /**
     * Adds all rules in one step. Drools would add a package at a time, splitting the paths that a later one shares,
     * and after such a split {@code exists (A and not B)} and {@code accumulate} may never fire.
     */
    private static InternalKnowledgeBase assemble(CanonicalKiePackages packages, KieBaseConfiguration configuration) {
        List<RuleImpl> rules = new ArrayList<>();
        for (InternalKnowledgePackage home : packages.getKiePackages()) {
            for (Rule rule : List.copyOf(home.getRules())) {
                rules.add((RuleImpl) rule);
                home.removeRule((RuleImpl) rule);
            }
        }
        rules.sort(Comparator.comparing((RuleImpl rule) -> !rule.isQuery()).thenComparing(RuleImpl::getLoadOrder));
        InternalKnowledgeBase base = new KieBaseBuilder(configuration).createKieBase(packages);
        rules.forEach(rule -> base.getPackage(rule.getPackageName()).addRule(rule));
        base.addRules(rules);
        return base;
    }

    /** A session has one value for each name, whichever packs declare it. */
    private static void checkGlobals(CompiledPack pack, Model model, Map<String, Class<?>> globals) {
        for (Global<?> global : model.getGlobals()) {
            Class<?> earlier = globals.putIfAbsent(global.getName(), global.getType());
            if (earlier != null && !earlier.equals(global.getType())) {
                String message = "an earlier pack declares the global \"" + global.getName() + "\" as "
                        + earlier.getName() + "; give both the same type, or rename one";
                throw new BadInputException(
                        Problem.error(pack.folder() + pack.rules().get(0).file(), 0, message));
            }
        }
    }

    private static boolean catchMatches(RankedRule rule, RuleImpl built) {
        List<RuleConditionElement> elements = built.getLhs().getChildren();
        if (elements.size() == 1 && elements.get(0) instanceof Pattern pattern && !pattern.hasXPath()) {
            pattern.addConstraint(new MatchCatcher(rule));
            return true;
        }
        return false;
    }

    private static void guardOrdinary(RankedRule rule, RuleImpl built) {
        built.setConsequence(new OrdinaryConsequence(rule, typed(built.getConsequence())));

        if (built.getActivationGroup() != null) {
            built.setActivationGroup(rule.info.pack() + "/" + built.getActivationGroup());
        }
    }

    private static void guardNamedConsequences(InternalKnowledgeBase base, Ranking ranking) {
        for (TerminalNode[] terminals :
                base.getReteooBuilder().getTerminalNodes().values()) {
            for (TerminalNode terminal : terminals) {
                RuleImpl built = terminal.getRule();
                RankedRule rule = ranking.rules.get(built.getLoadOrder());
                if (terminal instanceof RuleTerminalNode end
                        && built.hasNamedConsequences()
                        && !rule.compiled.isEventRule()) {
                    Consequence<?> body = built.getNamedConsequence(end.getConsequenceName());
                    if (body != null && !(body instanceof OrdinaryConsequence)) {
                        built.addNamedConsequence(end.getConsequenceName(), new OrdinaryConsequence(rule, typed(body)));
                    }
                }
            }
        }
    }

    @SuppressWarnings("unchecked") // Drools hands out raw consequences, and all of them take a KnowledgeHelper.
    static Consequence<KnowledgeHelper> typed(Consequence<?> consequence) {
        return (Consequence<KnowledgeHelper>) consequence;
    }
}

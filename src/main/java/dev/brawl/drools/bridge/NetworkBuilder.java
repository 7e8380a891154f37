package dev.brawl.drools.bridge;

import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.CompiledRule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.drools.base.definitions.InternalKnowledgePackage;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.consequence.Consequence;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.core.reteoo.RuleTerminalNode;
import org.drools.core.reteoo.TerminalNode;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.model.Model;
import org.drools.modelcompiler.CanonicalKiePackages;
import org.drools.modelcompiler.KieBaseBuilder;
import org.drools.modelcompiler.KiePackagesBuilder;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.definition.rule.Rule;
import org.kie.internal.conf.AlphaRangeIndexThresholdOption;

/** Assembles a KIE base whose event rules the dispatcher fires, and whose ordinary rules Drools does. */
public final class NetworkBuilder {
    /** The agenda group of all event rules. It never has the focus. */
    static final String EVENT_GROUP = "dev.brawl.events";

    private final KieBaseConfiguration configuration;
    private final KiePackagesBuilder builder;
    private final List<Map.Entry<CompiledPack, CompiledRule>> ranked = new ArrayList<>();

    /** A builder for rules that use the classes of this loader. */
    public NetworkBuilder(ClassLoader loader) {
        configuration = RuleBaseFactory.newKnowledgeBaseConfiguration(null, loader);
        // A range index refuses two constraints with the same bound, as two packs may well have.
        configuration.setOption(AlphaRangeIndexThresholdOption.get(0));
        builder = new KiePackagesBuilder(configuration);
    }

    /** Adds a pack whose classes this loader defines, and returns the types of its globals. */
    public Map<String, Class<?>> addPack(CompiledPack pack, ClassLoader classes) {
        try {
            // Building a network changes the description, so each network needs a new one.
            Model description =
                    (Model) classes.loadClass(pack.mainClass()).getConstructor().newInstance();
            builder.addModel(description);
            Map<String, Class<?>> globals = new LinkedHashMap<>();
            description.getGlobals().forEach(global -> globals.put(global.getName(), global.getType()));
            return globals;
        } catch (ReflectiveOperationException | LinkageError e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new IllegalStateException("Pack \"" + pack.name() + "\" cannot be loaded: " + cause, e);
        }
    }

    /** Gives a rule or query the next rank, counting from 0. The bridge knows each rule by its rank. */
    public void rank(CompiledPack pack, CompiledRule rule) {
        ranked.add(Map.entry(pack, rule));
    }

    /** Builds the network, once every rule has its rank. */
    public RuleBase build() {
        CanonicalKiePackages packages = builder.build();
        for (int rank = 0; rank < ranked.size(); rank++) {
            CompiledPack pack = ranked.get(rank).getKey();
            CompiledRule rule = ranked.get(rank).getValue();
            InternalKnowledgePackage home = (InternalKnowledgePackage) packages.getKiePackage(pack.javaPackage());
            RuleImpl built = Objects.requireNonNull(home.getRule(rule.name()), rule.name());
            built.setLoadOrder(rank);
            FreshAccumulator.install(built.getLhs());
            if (rule.isEventRule()) {
                built.setAgendaGroup(EVENT_GROUP);
                QueryCalls.close(built);
            } else if (!rule.query()) {
                QueryCalls.follow(built, home::getRule);
                built.setConsequence(new OrdinaryConsequence(rank, OrdinaryConsequence.typed(built.getConsequence())));
                if (built.getActivationGroup() != null) {
                    built.setActivationGroup(pack.name() + "/" + built.getActivationGroup());
                }
            }
        }
        ignorePropertiesOfEvents(packages);
        EventTimes times = new EventTimes(packages.getKiePackages());
        InternalKnowledgeBase base = assemble(packages);
        TerminalNode[][] terminals = new TerminalNode[ranked.size()][];
        for (TerminalNode[] ends : base.getReteooBuilder().getTerminalNodes().values()) {
            terminals[ends[0].getRule().getLoadOrder()] = ends;
            wrapNamedConsequences(ends);
        }
        return new RuleBase(base, terminals, times);
    }

    /** No event is ever modified, and to list the properties of each kind would take a tenth of the time of a build. */
    private void ignorePropertiesOfEvents(CanonicalKiePackages packages) {
        Set<String> events = new HashSet<>();
        ranked.forEach(entry -> events.addAll(entry.getValue().events()));
        for (InternalKnowledgePackage home : packages.getKiePackages()) {
            for (var type : home.getTypeDeclarations().values()) {
                if (events.contains(type.getTypeClass().getName())) {
                    type.setPropertyReactive(false);
                }
            }
        }
    }

    /**
     * Adds all rules in one step. Drools would add a package at a time, splitting the paths that a later one shares,
     * and after such a split {@code exists (A and not B)} and {@code accumulate} may never fire.
     */
    private InternalKnowledgeBase assemble(CanonicalKiePackages packages) {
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

    private static void wrapNamedConsequences(TerminalNode[] ends) {
        for (TerminalNode terminal : ends) {
            RuleImpl rule = terminal.getRule();
            if (terminal instanceof RuleTerminalNode end
                    && rule.hasNamedConsequences()
                    && !rule.getAgendaGroup().equals(EVENT_GROUP)) {
                String name = end.getConsequenceName();
                Consequence<?> body = rule.getNamedConsequence(name);
                if (body != null && !(body instanceof OrdinaryConsequence)) {
                    rule.addNamedConsequence(
                            name, new OrdinaryConsequence(rule.getLoadOrder(), OrdinaryConsequence.typed(body)));
                }
            }
        }
    }
}

package dev.brawl.drools.session;

import dev.brawl.drools.bridge.EventBranches;
import dev.brawl.drools.bridge.NetworkBuilder;
import dev.brawl.drools.bridge.RuleBase;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.engine.dispatch.DeclaredTypes;
import dev.brawl.engine.dispatch.DispatchContext;
import dev.brawl.engine.dispatch.Dispatcher;
import dev.brawl.event.DecisionEvent;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import dev.brawl.world.Event;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.RuleSlot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The native rules and some packs, ranked and built into one KIE base. Any number of threads may share it. */
public final class RuleNetwork {
    /** A size for the map of events, at which a look-up seldom has to try a second entry. */
    private static final int FEW_COLLISIONS = 512;

    final Ranking ranking;
    final EventDemand demand;
    final RuleBase base;

    final PackClassLoader classes;

    /** The rules that have no event, by their names after their packages. */
    final Map<String, RankedRule> ordinary = new LinkedHashMap<>();

    final List<String> ordinaryNames;

    final FactParts factParts;

    /** How often the rules of an event are tried before they are compiled. A short scenario would only lose by it. */
    int compileAfter = 5_000;

    /** Replaced whole when a class is added, so that the look-up for each event needs no lock. */
    private volatile IdentityHashMap<Class<?>, EventRules> byEvent = new IdentityHashMap<>();

    /** The types of the packs' first patterns that a decision event could match. Most packs have none. */
    private final Class<?>[] packDecisions;

    /** Throws a {@code BadInputException} if the packs do not fit the native rules or each other. */
    public RuleNetwork(NativeRules natives, List<CompiledPack> packs, ClassLoader hostClasses) {
        classes = new PackClassLoader(packs, hostClasses);
        ranking = new Ranking(natives.pack(), packs);
        demand = new EventDemand(ranking.byRank);
        packDecisions = Arrays.stream(ranking.byRank)
                .filter(rule -> !rule.isNative && rule.enabled)
                .flatMap(rule -> rule.events.stream())
                .filter(type ->
                        type.isAssignableFrom(DecisionEvent.class) || DecisionEvent.class.isAssignableFrom(type))
                .distinct()
                .toArray(Class<?>[]::new);
        NetworkBuilder builder = new NetworkBuilder(classes);
        builder.addPack(natives.pack(), natives.classes());
        Map<String, Class<?>> globals = new HashMap<>();
        for (CompiledPack pack : packs) {
            builder.addPack(pack, classes).forEach((name, type) -> {
                // A session has one value for each name, whichever packs declare it.
                Class<?> earlier = globals.putIfAbsent(name, type);
                if (earlier != null && !earlier.equals(type)) {
                    String message = "an earlier pack declares the global \"" + name + "\" as " + earlier.getName()
                            + "; give both the same type, or rename one";
                    throw new BadInputException(
                            Problem.error(pack.folder() + pack.rules().get(0).file(), 0, message));
                }
            });
            refuseIfThrown(pack);
        }
        for (RankedRule rule : ranking.byRank) {
            builder.rank(rule.pack, rule.compiled);
            if (!rule.compiled.isEventRule() && !rule.compiled.query()) {
                ordinary.put(rule.savedName, rule);
            }
        }
        ordinaryNames = List.copyOf(ordinary.keySet());
        base = builder.build();
        factParts = new FactParts(ranking.byRank, classes, base.factTypes());
    }

    /** Drools works out a {@code salience} or an {@code enabled} that uses no variable as it loads the pack. */
    private static void refuseIfThrown(CompiledPack pack) {
        List<Problem> problems = Safeguards.takeThrown().stream()
                .map(thrown -> Problem.error(
                        pack.folder() + pack.rules().get(thrown.rule()).file(),
                        thrown.line(),
                        "this rule's salience or enabled cannot be worked out: " + thrown.cause()))
                .toList();
        if (!problems.isEmpty()) {
            throw new BadInputException(problems);
        }
    }

    /** The rules in firing order, without queries and the native rules that packs replace. */
    public List<RuleInfo> rules() {
        return slots().stream().map(RuleSlot::rule).toList();
    }

    /** The same rules, each with what decides when it fires. */
    public List<RuleSlot> slots() {
        return slotsOf(ranking);
    }

    /** The rules that a network of these packs would have. Unlike building it, this runs none of their code. */
    public static List<RuleInfo> rulesOf(CompiledPack natives, List<CompiledPack> packs) {
        return slotsOf(new Ranking(natives, packs)).stream().map(RuleSlot::rule).toList();
    }

    private static List<RuleSlot> slotsOf(Ranking ranking) {
        List<RuleSlot> slots = new ArrayList<>();
        for (RankedRule rule : ranking.byRank) {
            if (rule.enabled && !rule.replaced && !rule.compiled.query()) {
                CompiledRule own = rule.compiled;
                String group = rule.replaces == null ? own.group() : rule.replaces.compiled.group();
                slots.add(new RuleSlot(rule.info, List.copyOf(rule.events), own.salience(), group, own.replaces()));
            }
        }
        return List.copyOf(slots);
    }

    /** A new session for one world. */
    public Dispatcher newDispatcher(DispatchContext context) {
        return new SessionDispatcher(this, context);
    }

    /** The types that its packs declare. */
    public DeclaredTypes declaredTypes() {
        return classes;
    }

    /** Makes a dispatcher, which a network made, take up these rules as it next restores its facts. */
    public void handTo(Dispatcher dispatcher) {
        ((SessionDispatcher) dispatcher).takeUp(this);
    }

    boolean hasQuery(String name) {
        return Arrays.stream(ranking.byRank)
                .anyMatch(rule -> rule.compiled.query() && rule.compiled.name().equals(name));
    }

    boolean isWantedByPacks(Class<? extends DecisionEvent> event) {
        for (Class<?> type : packDecisions) {
            if (type.isAssignableFrom(event)) {
                return true;
            }
        }
        return false;
    }

    EventRules rulesFor(Event event) {
        EventRules rules = byEvent.get(event.getClass());
        return rules != null ? rules : learn(event);
    }

    private EventBranches branches(Class<?> event, int firstRank, int endRank) {
        IntStream ranks = IntStream.range(firstRank, endRank)
                .filter(rank -> ranking.byRank[rank].enabled && ranking.byRank[rank].isAbout(event));
        return base.branchesFor(event, ranks, compileAfter);
    }

    private synchronized EventRules learn(Event event) {
        Class<?> type = event.getClass();
        EventRules rules = new EventRules(
                branches(type, 0, ranking.firstNative),
                branches(type, ranking.firstNative, ranking.byRank.length),
                base.onlookers(type, Event.class));
        IdentityHashMap<Class<?>, EventRules> known = new IdentityHashMap<>(FEW_COLLISIONS);
        known.putAll(byEvent);
        known.put(event.getClass(), rules);
        byEvent = known;
        return rules;
    }
}

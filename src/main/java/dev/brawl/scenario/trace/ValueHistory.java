package dev.brawl.scenario.trace;

import dev.brawl.base.Names;
import dev.brawl.event.AttackEvent;
import dev.brawl.event.DamageApplied;
import dev.brawl.event.HitAttempted;
import dev.brawl.event.HitIncoming;
import dev.brawl.event.Spawned;
import dev.brawl.event.decision.AnimationChoice;
import dev.brawl.event.decision.ChildDismissed;
import dev.brawl.event.decision.ContactMade;
import dev.brawl.event.decision.DamageRequested;
import dev.brawl.event.decision.HitConfirmed;
import dev.brawl.scenario.format.Values;
import dev.brawl.scenario.trace.TraceEntry.Changed;
import dev.brawl.scenario.trace.TraceEntry.Fired;
import dev.brawl.scenario.trace.TraceEntry.Raised;
import dev.brawl.world.Entity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import lombok.RequiredArgsConstructor;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Finds the rows of a trace that went into a value: the changes to it, and the changes to what the engine worked it out
 * from. A row that is merely close by never counts.
 */
@RequiredArgsConstructor
public final class ValueHistory {
    private static final List<String> PLACE = List.of("x", "y", "z");
    private static final List<String> VELOCITY = List.of("velocityX", "velocityY", "velocityZ");

    /** What a rule can change on a hit without changing what it costs. */
    private static final Set<String> NOT_DAMAGE = Names.words("launch pause painless drop tag settled");

    /** The properties from which the engine, and no rule, works out another. */
    private static final Map<String, Set<String>> INPUTS = Map.of(
            "health", Names.words("maxHealth armor invincible invincibleUntil invincibility"),
            "x", Names.words("binding boundTo speed frozen pausedUntil"),
            "y", Names.words("binding boundTo base antigravity subjectToGravity frozen pausedUntil"),
            "z", Names.words("binding boundTo speed frozen pausedUntil"),
            "frame", Names.words("animation frozen pausedUntil"));

    /** The properties that the engine changes once a rule has answered such an event. */
    private static final Map<String, Class<?>> DECISIONS =
            Map.of("animation", AnimationChoice.class, "exists", ChildDismissed.class);

    /** With the sides of a hit, the events on which a rule can change what its victim loses. */
    private static final Set<Class<?>> OF_DAMAGE =
            Set.of(ContactMade.class, HitConfirmed.class, DamageRequested.class, DamageApplied.class);

    private final TraceIndex trace;

    /** The last change to each factor before the latest hit looked at. It spares a long fight a search for every hit. */
    private final Map<List<String>, Span> factors = new HashMap<>();

    private record Span(int change, int before) {}

    /** The last change to it before that row. Motion has none, since the stage's is not traced. */
    public int lastChange(String holder, String property, int before) {
        return changes(holder, before, lifeStart(holder, before), name -> isPartOf(name, property))
                .findFirst()
                .orElse(-1);
    }

    /**
     * What went into a value as it stood at a row.
     *
     * @param held a row at which it was still right, or -1
     */
    public List<Integer> of(String holder, String property, int held, int before) {
        int born = lifeStart(holder, before);
        int after = Math.max(held, born);
        List<Integer> rows = new ArrayList<>();
        if (PLACE.contains(property) || VELOCITY.contains(property)) {
            rows.addAll(motion(holder, property, born, after, before));
        }
        Set<String> done = new HashSet<>();
        for (int row :
                changes(holder, before, after, name -> isPartOf(name, property)).toArray()) {
            Changed change = (Changed) trace.what(row);
            if (!done.contains(change.property())) {
                rows.add(row);
                rows.addAll(decision(row, holder, property));
            }
            // A number may be a sum of all its changes. Anything else is what it was last given.
            if (!NumberUtils.isCreatable(change.after()) || isSetByStep(row)) {
                done.add(change.property());
                after = property.equals("health") ? Math.max(after, row) : after;
            }
        }
        if (property.equals("health")) {
            trace.back(before + 1, after, Raised.class, raised -> holder.equals(targetOf(raised.event())))
                    .forEach(row -> rows.addAll(ofDamage(row)));
        } else if (property.equals("dead")) {
            rows.addAll(of(holder, "health", held, before));
        }
        changes(holder, before, after, INPUTS.getOrDefault(property, Set.of())::contains)
                .filter(this::isByPack)
                .forEach(rows::add);
        return rows;
    }

    /** What went into these keys of the event in this row. */
    public List<Integer> ofEvent(int row, List<String> keys) {
        EventRecord event = ((Raised) trace.what(row)).event();
        String self = idOf(event, "self");
        List<Integer> rows = new ArrayList<>();
        for (String key : keys) {
            if (key.equals("health") || key.equals("healthLost")) {
                rows.addAll(of(self, "health", -1, row));
            } else if (key.equals("animation")) {
                List<Integer> chosen = decision(row, self, key);
                rows.addAll(chosen.isEmpty() ? of(self, key, -1, row) : chosen);
            } else if (AttackEvent.class.isAssignableFrom(event.type())) {
                rows.addAll(changesOfHit(row, key));
            }
        }
        return rows;
    }

    /** What rules did to a hit, or for one that took health, to the offense and the defense that it met. */
    private List<Integer> ofDamage(int row) {
        EventRecord event = ((Raised) trace.what(row)).event();
        if (event.type() != DamageApplied.class) {
            return recordedOn(row, name -> !NOT_DAMAGE.contains(name));
        }
        String type = Values.show(event.values().get("attackType"));
        return IntStream.of(
                        factorAt(idOf(event, "attacker"), "offense." + type, row),
                        factorAt(idOf(event, "self"), "defense." + type, row))
                .filter(each -> each >= 0)
                .boxed()
                .toList();
    }

    private int factorAt(String holder, String factor, int row) {
        Span known = factors.get(List.of(holder, factor));
        if (known == null || row <= known.change || row > known.before) {
            known = new Span(lastChange(holder, factor, row), row);
            factors.put(List.of(holder, factor), known);
        }
        return known.change;
    }

    /** The changes to one field of the hit that this row follows from. */
    private List<Integer> changesOfHit(int row, String field) {
        for (int at = row; at >= 0; at = trace.parent(at)) {
            List<Integer> rows = new ArrayList<>();
            // The two sides of a hit come one after the other, before all that follows from it.
            int[] sides = earlierEvents(at)
                    .filter(each -> isEvent(each, HitAttempted.class))
                    .limit(2)
                    .toArray();
            Arrays.stream(sides).forEach(side -> rows.addAll(recordedOn(side, field::equals)));
            if (sides.length > 0) {
                String target = targetOf(((Raised) trace.what(sides[0])).event());
                boolean same = trace.is(row, Raised.class, raised -> target.equals(idOf(raised.event(), "self")))
                        || trace.is(row, Raised.class, raised -> target.equals(idOf(raised.event(), "target")))
                        || trace.is(row, Changed.class, change -> target.equals(change.entity()));
                return same ? rows : List.of();
            }
        }
        return List.of();
    }

    /** What the rules of this event changed on it. */
    private List<Integer> recordedOn(int row, Predicate<String> field) {
        Set<String> names = Set.of("hit", ((Raised) trace.what(row)).event().name());
        return trace.children(row)
                .flatMap(trace::children)
                .filter(each -> trace.is(
                        each, Changed.class, made -> names.contains(made.entity()) && field.test(made.property())))
                .boxed()
                .toList();
    }

    /** The rule that decided on the value which this row shows, if rules were asked about it just before. */
    private List<Integer> decision(int row, String holder, String property) {
        Class<?> question = DECISIONS.get(property);
        if (question == null) {
            return List.of();
        }
        return earlierEvents(row)
                .filter(each ->
                        trace.is(each, Raised.class, raised -> raised.event().isDecision()))
                .limit(1)
                .filter(each -> isEvent(each, question))
                .filter(each -> trace.is(each, Raised.class, raised -> holder.equals(idOf(raised.event(), "self"))))
                .flatMap(each -> trace.children(each).max().stream())
                .boxed()
                .toList();
    }

    /** The moves and the changes of velocity along one axis, with the launch that a rule gave the hit behind them. */
    private List<Integer> motion(String holder, String property, int born, int after, int before) {
        boolean place = PLACE.contains(property);
        int axis = (place ? PLACE : VELOCITY).indexOf(property);
        List<Integer> rows = new ArrayList<>();
        int pushed = -1;
        String speed = "0";
        for (int row : changes(holder, before, born, any -> true).sorted().toArray()) {
            Changed change = (Changed) trace.what(row);
            if (change.property().equals("velocity") && !speed.equals(along(change, axis))) {
                speed = along(change, axis);
                if (!place) {
                    rows.clear();
                }
                if (row > after) {
                    rows.addAll(changesOfHit(row, "launch"));
                    rows.add(row);
                } else {
                    pushed = speed.equals("0") ? -1 : row;
                }
            } else if (place && row > after && change.moves(axis)) {
                rows.add(row);
            }
        }
        // The velocity that it had when it was last right went on moving it.
        if (place && pushed >= 0) {
            rows.add(pushed);
            rows.addAll(changesOfHit(pushed, "launch"));
        }
        return rows;
    }

    /** The events of this tick that come before a row under the same step, event or rule. */
    private IntStream earlierEvents(int row) {
        return IntStream.iterate(row - 1, each -> each > trace.parent(row), each -> each - 1)
                .takeWhile(each -> trace.entry(each).tick() == trace.entry(row).tick())
                .filter(each -> trace.parent(each) == trace.parent(row) && trace.what(each) instanceof Raised);
    }

    private IntStream changes(String holder, int before, int after, Predicate<String> property) {
        return trace.about(holder, before, after)
                .filter(row -> trace.is(row, Changed.class, made -> property.test(made.property())));
    }

    /** An id may be used again, so only the latest entity with it counts. A load undoes all that came before. */
    private int lifeStart(String holder, int before) {
        int load = trace.lastLoad(before);
        return trace.about(holder, before, load)
                .filter(row -> isEvent(row, Spawned.class))
                .findFirst()
                .orElse(load);
    }

    private boolean isEvent(int row, Class<?> type) {
        return trace.is(
                row,
                Raised.class,
                raised -> type.isAssignableFrom(raised.event().type()));
    }

    private boolean isByPack(int row) {
        return trace.around(row)
                .anyMatch(each ->
                        trace.is(each, Fired.class, fired -> !fired.rule().isNative()));
    }

    private boolean isSetByStep(int row) {
        return trace.is(
                trace.parent(row),
                TraceEntry.Stepped.class,
                each -> each.step().getName().equals("set"));
    }

    private static boolean isPartOf(String name, String property) {
        return name.equals(property) || name.startsWith(property + ".");
    }

    private static String along(Changed change, int axis) {
        return StringUtils.split(change.after(), "[], ")[axis];
    }

    /** Whose health this event is about, if anyone's. */
    private static String targetOf(EventRecord event) {
        if (HitAttempted.class.isAssignableFrom(event.type())) {
            return idOf(event, event.type() == HitIncoming.class ? "self" : "target");
        }
        return OF_DAMAGE.contains(event.type()) ? idOf(event, "self") : "";
    }

    private static String idOf(EventRecord event, String key) {
        return event.values().get(key) instanceof Entity entity ? entity.getId() : "";
    }
}

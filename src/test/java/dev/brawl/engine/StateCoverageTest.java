package dev.brawl.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.model.Animation;
import dev.brawl.model.AttackType;
import dev.brawl.model.Model;
import dev.brawl.stage.Stage;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Fails when a world gains state that a snapshot would miss. */
class StateCoverageTest {
    /** What a restore rebuilds, what means nothing between two calls, and what belongs to the game. */
    private static final Set<String> ACCOUNTED_FOR = Set.of(
            "Calls.closed",
            "Calls.depth",
            "Calls.failure",
            "Calls.user",
            "Clock.restarted",
            "Clock.ticking",
            "Engine.tracer",
            "Listeners.all",
            "RuleAccess.changes",
            "Grid.buckets",
            "Grid.reach",
            "Grid.size",
            "Grid.version",
            "Strikes.nearby",
            "Population.byId",
            "Population.byModel",
            "Population.extent",
            "Population.gaps",
            "Population.listed",
            "Population.slots",
            "Removals.clearing",
            "Removals.dismissalDepth",
            "Removals.dismissed",
            "Removals.verdict",
            "Animator.frameDepth",
            "Animator.runaway",
            "TimerQueue.byOwner",
            "TimerQueue.byTime",
            "TimerQueue.serial");

    private static final Set<String> GIVEN_AT_CREATION = Set.of("Actor.id", "Actor.origin", "Actor.serial");
    private static final Set<Class<?>> LEAVES = Set.of(
            String.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class,
            Boolean.class,
            Actor.class,
            Model.class,
            Animation.class,
            AttackType.class);

    private final Set<Type> seen = new HashSet<>();
    private final Set<String> missed = new TreeSet<>();

    @Test
    void everyFieldOfAnEntityAndOfTheLevelCanBeSaved() {
        checkState(Actor.class);
        checkState(Level.class);
        assertThat(seen).contains(Affliction.class, PlayerSlot.class);
        assertThat(missed)
                .as("give these a type that a save takes and make them not final, or transient if they are derived")
                .isEmpty();
    }

    @Test
    void theMechanismsKeepNoStateOfTheirOwn() {
        seen.add(Level.class);
        Stream.of(Engine.class, Stage.class, HostedSimulation.class).forEach(this::checkMechanism);
        assertThat(missed).isNotEmpty();
        missed.removeAll(ACCOUNTED_FOR);
        assertThat(missed)
                .as(
                        "move these to Level or to a part of Actor; or have WorldState.restore reset them, and list them here")
                .isEmpty();
    }

    private void checkState(Class<?> type) {
        for (Field field : Shape.of(type).fields.values()) {
            if (Shape.isPart(field)) {
                checkState(field.getType());
            } else if (!SaveNode.isLeftOut(field) && !GIVEN_AT_CREATION.contains(nameOf(field))) {
                if (Shape.isFinal(field) || !canBeSaved(field.getGenericType())) {
                    missed.add(nameOf(field));
                }
            }
        }
    }

    private boolean canBeSaved(Type type) {
        if (type instanceof ParameterizedType generic) {
            return canBeSaved(generic.getRawType())
                    && Stream.of(generic.getActualTypeArguments())
                            .allMatch(each -> each == Object.class || canBeSaved(each));
        }
        if (!(type instanceof Class<?> plain) || plain.isPrimitive() || LEAVES.contains(plain)) {
            return true;
        }
        if (plain.isArray()) {
            Class<?> element = plain.getComponentType();
            return element == long.class || (Shape.isState(element) && canBeSaved(element));
        }
        if (plain == List.class || plain == Set.class || plain == Map.class) {
            return true;
        }
        return SaveReader.canMake(plain)
                && (plain.isEnum()
                        || !seen.add(plain)
                        || Shape.of(plain).fields.values().stream()
                                .allMatch(field -> (Shape.isState(plain) || Shape.isFinal(field))
                                        && canBeSaved(field.getGenericType())));
    }

    private void checkMechanism(Class<?> type) {
        if (!seen.add(type)) {
            return;
        }
        for (Field field : Shape.of(type).fields.values()) {
            Class<?> held = field.getType();
            if (!Shape.isFinal(field) || held.isArray() || held.getName().startsWith("java.util.")) {
                missed.add(nameOf(field));
            } else if (Shape.isState(held) || held.getPackage() == Stage.class.getPackage()) {
                checkMechanism(held);
            }
        }
    }

    private static String nameOf(Field field) {
        return field.getDeclaringClass().getSimpleName() + "." + field.getName();
    }
}

package dev.brawl.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.event.BodyView;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Facing;
import dev.brawl.model.Invincibility;
import dev.brawl.scenario.Suite;
import dev.brawl.scenario.trace.RunObserver;
import dev.brawl.world.Aspect;
import dev.brawl.world.Entity;
import dev.brawl.world.EntityView;
import dev.brawl.world.Event;
import dev.brawl.world.Reads;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.World;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * A rule is matched again only if the engine notes an aspect that its getters name. So whenever a firing or a command
 * changes a getter's value, it must note one of those.
 */
class AspectsTest {
    private static final List<Method> ENTITY_GETTERS = gettersOf(EntityView.class, BodyView.class);
    private static final List<Method> WORLD_GETTERS = gettersOf(World.class).stream()
            .filter(method -> method.getName().matches("(get|is).*"))
            .toList();
    private static final List<BiConsumer<Entity, Entity>> COMMANDS = List.of(
            (one, other) -> one.setMaxHealth(7),
            (one, other) -> one.setMp(1),
            (one, other) -> one.setGuardPoints(0),
            (one, other) -> one.setLives(9),
            (one, other) -> one.setFacing(one.getFacing() == Facing.LEFT ? Facing.RIGHT : Facing.LEFT),
            (one, other) -> one.setColorSet(1),
            (one, other) -> one.moveTo(50, 20, 190),
            (one, other) -> one.moveTo(other.getX(), 0, other.getZ()),
            (one, other) -> one.setVelocity(1, 0, 1),
            (one, other) -> one.setParent(other),
            (one, other) -> one.setOwner(other),
            (one, other) -> one.setSubEntity(other),
            (one, other) -> one.setOpponent(other),
            (one, other) -> one.setGravity(false),
            (one, other) -> one.setWeapon(1),
            (one, other) -> one.setWeapon(0),
            (one, other) -> one.setInvincible(9, Invincibility.HP_MINIMUM),
            (one, other) -> one.setInvincible(0),
            (one, other) -> one.attach(other),
            (one, other) -> one.pause(5),
            (one, other) -> one.freeze(5),
            (one, other) -> one.freeze(0),
            (one, other) -> one.toss(1, 1, 0),
            (one, other) -> one.animate("duck"),
            (one, other) -> one.attack("attack1"),
            (one, other) -> one.block(),
            (one, other) -> one.idle(),
            (one, other) -> one.walk(1, 0),
            (one, other) -> one.grab(other),
            (one, other) -> one.throwHeld(),
            (one, other) -> one.release(),
            (one, other) -> one.jump(),
            (one, other) -> one.smartBomb(),
            (one, other) -> one.pickUp(other),
            (one, other) -> one.bindTo(other, 5, 5, 5),
            (one, other) -> one.unbind(),
            (one, other) -> one.setHealth(5),
            (one, other) -> one.damage(other, Attack.of(1).type(AttackType.BURN)),
            (one, other) -> one.getWorld().hit(other, one, Attack.of(1).drop(1)),
            (one, other) -> other.kill(),
            (one, other) -> one.getWorld().timeOver(),
            (one, other) -> one.getWorld().completeLevel(),
            (one, other) -> one.getWorld().endLevel());

    /** Each getter whose change went unnoted, with what changed it. */
    private final Map<String, String> unnoted = new TreeMap<>();

    private int changesSeen;

    @Test
    void noGetterChangesWithoutOneOfItsAspects() {
        Suite suite = Suite.builder()
                .paths(List.of(Path.of("scenarios/native")))
                .jobs(1)
                .build();
        suite.map(scenario -> suite.run(scenario, new Audit()), result -> result, result -> {});

        assertThat(unnoted).isEmpty();
        assertThat(changesSeen).isGreaterThan(1000);
    }

    private static List<Method> gettersOf(Class<?>... types) {
        return Stream.of(types)
                .flatMap(type -> Stream.of(type.getMethods()))
                .filter(method -> method.getParameterCount() == 0)
                .toList();
    }

    private record Reading(Object owner, Method getter) {
        Object value() {
            try {
                Object value = getter.invoke(owner);
                return value instanceof List<?> list ? new ArrayList<>(list) : value;
            } catch (ReflectiveOperationException e) {
                throw new AssertionError(e);
            }
        }
    }

    private record Window(String cause, Map<Reading, Object> before, Set<Aspect> noted) {}

    private final class Audit implements RunObserver {
        private final Deque<Window> open = new ArrayDeque<>();
        private World world;

        @Override
        public void started(World started) {
            world = started;
        }

        @Override
        public void ruleStarted(RuleInfo rule, Event event) {
            begin(rule.name());
        }

        @Override
        public void ruleFinished(RuleInfo rule) {
            end();
        }

        @Override
        public void changed(Entity entity, Aspect aspect) {
            open.forEach(window -> window.noted.add(aspect));
        }

        /** Tries each command on whatever the scenario has left. */
        @Override
        public void finished() {
            List<Entity> left = List.copyOf(world.getEntities());
            for (int i = 0; left.size() > 1 && i < COMMANDS.size(); i++) {
                begin("command " + i);
                try {
                    COMMANDS.get(i).accept(left.get(0), left.get(1));
                } catch (RuntimeException refused) {
                    // Few models can do everything, and a refusal is audited like any other outcome.
                }
                end();
            }
        }

        private void begin(String cause) {
            Map<Reading, Object> values = new HashMap<>();
            WORLD_GETTERS.forEach(getter -> read(new Reading(world, getter), values));
            for (Entity entity : world.getEntities().stream().limit(6).toList()) {
                ENTITY_GETTERS.forEach(getter -> read(new Reading(entity, getter), values));
            }
            open.push(new Window(cause, values, EnumSet.noneOf(Aspect.class)));
        }

        private void read(Reading reading, Map<Reading, Object> values) {
            values.put(reading, reading.value());
        }

        private void end() {
            Window window = open.pop();
            window.before.forEach((reading, before) -> {
                if (!Objects.equals(before, reading.value())) {
                    changesSeen++;
                    Reads reads = reading.getter.getAnnotation(Reads.class);
                    if (reads == null || Stream.of(reads.value()).noneMatch(window.noted::contains)) {
                        unnoted.putIfAbsent(reading.getter.getName(), window.cause + " " + window.noted);
                    }
                }
            });
        }
    }
}

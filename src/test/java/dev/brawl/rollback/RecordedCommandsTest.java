package dev.brawl.rollback;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.engine.replay.CallJson;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Facing;
import dev.brawl.model.PlayerKey;
import dev.brawl.testing.IdleHost;
import dev.brawl.world.Binding;
import dev.brawl.world.Entity;
import dev.brawl.world.EntityProperties;
import dev.brawl.world.HostReports;
import dev.brawl.world.Property;
import dev.brawl.world.Recording;
import dev.brawl.world.Spawn;
import dev.brawl.world.Variables;
import dev.brawl.world.World;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every command of the API is recorded as a step, which replays to the same state. A new one must call {@code note}. */
class RecordedCommandsTest {
    private static final RuleBook BOOK = RuleBook.builder().build();

    static Stream<Method> commands() {
        return Stream.of(Entity.class, World.class, Variables.class)
                .flatMap(type -> CallJson.commandsOf(type).values().stream())
                .flatMap(List::stream)
                .distinct();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void itIsRecordedAsItself(Method command, @TempDir Path folder) throws ReflectiveOperationException {
        try (World world = command.getDeclaringClass() == HostReports.class
                ? BOOK.newHostedWorld(Replaying.MODELS, new IdleHost())
                : BOOK.newWorld(Replaying.MODELS)) {
            Entity hero = world.spawn(Spawn.of("hero").id("hero").at(100, 0, 200));
            Entity thug = world.spawn("thug", 120, 0, 200);
            Recording recording = world.record();
            for (Object subject : List.of(hero, world, hero.getPlayerVars())) {
                if (command.getDeclaringClass().isInstance(subject)) {
                    command.invoke(subject, argumentsOf(command, hero, thug));
                }
            }
            world.tick();

            String text = Replaying.assertExact(world, recording, folder);

            assertThat(text.lines().filter(line -> line.contains("- load:")))
                    .as(text)
                    .hasSize(1);
        }
    }

    /** No two numbers are equal, so that a swap would show. */
    private static Object[] argumentsOf(Method command, Entity hero, Entity thug) {
        Iterator<Entity> entities = List.of(thug, hero, thug).iterator();
        Class<?>[] types = command.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            Class<?> type = types[i];
            arguments[i] = switch (type.getSimpleName()) {
                case "int" -> i == 0 || command.getName().matches(".*([fF]rame|pose).*") ? 1 : i + 1;
                case "long" -> 5_000_000_000L;
                case "double", "float" -> 0.1f * (i + 1);
                case "boolean" -> true;
                case "String" -> command.getName().equals("spawn") ? "thug" : "attack1";
                case "Object" -> types[0] == Property.class ? Facing.LEFT : thug;
                case "Object[]" -> new Object[] {1, "true", 0.5f, null};
                case "Entity" -> entities.next();
                case "Property" -> EntityProperties.FACING;
                case "Duration" -> Duration.ofMillis(13);
                case "AttackType" -> AttackType.BURN;
                case "Attack" ->
                    Attack.of(7)
                            .type(AttackType.of("attack92"))
                            .drop(1)
                            .launch(1, 2.5, 0)
                            .recursive(2, 10, 50);
                case "Spawn" ->
                    Spawn.of("thug")
                            .id("new: é \"one\"")
                            .at(1, 2, 3)
                            .parent(thug)
                            .attach(new Object());
                case "Binding" -> Binding.at(1, 2, 3).matchFrame();
                case "Collection" -> EnumSet.of(PlayerKey.UP, PlayerKey.JUMP);
                default -> type.isArray() ? type.getComponentType().getEnumConstants() : type.getEnumConstants()[1];
            };
        }
        return arguments;
    }
}

package dev.brawl.scenario.run;

import com.google.gson.JsonElement;
import dev.brawl.engine.replay.CallJson;
import dev.brawl.scenario.format.Accessor;
import dev.brawl.scenario.format.Key;
import dev.brawl.scenario.format.KeyValues;
import dev.brawl.scenario.format.Signature;
import dev.brawl.scenario.format.YamlNode;
import dev.brawl.world.Entity;
import dev.brawl.world.Variables;
import dev.brawl.world.World;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The {@code call} step, which gives any command of an entity, of a player's variables or of the world. */
final class CallStep {
    private static final Key<Integer> PLAYER = Key.integer("player");
    private static final Key<YamlNode> COMMAND =
            new Key<>("command", new Key.Single(String.class), (node, names) -> node);
    private static final Key<YamlNode> WITH = new Key<>("with", new Key.Anything(), (node, names) -> node);

    static final Signature KEYS = new Signature("call", List.of(COMMAND), List.of(EntityKeys.ENTITY, PLAYER, WITH));

    private CallStep() {}

    /** Few scenarios have such a step, so this is not made at start-up. */
    private static final class Commands {
        static final Map<Class<?>, SortedMap<String, List<Method>>> BY_TYPE = Stream.of(
                        Entity.class, World.class, Variables.class)
                .collect(Collectors.toMap(type -> type, CallJson::commandsOf));
        static final CallJson CHECKER = new CallJson(id -> null);

        private Commands() {}
    }

    static Consumer<Run> prepare(KeyValues with) {
        if (with.has(EntityKeys.ENTITY) && with.has(PLAYER)) {
            throw with.node().error("a call is for an entity or for a player's variables, and not for both");
        }
        Class<?> type = with.has(EntityKeys.ENTITY) ? Entity.class : with.has(PLAYER) ? Variables.class : World.class;
        SortedMap<String, List<Method>> all = Objects.requireNonNull(Commands.BY_TYPE.get(type));
        List<Method> commands = all.get(with.get(COMMAND).text());
        if (commands == null) {
            throw with.get(COMMAND).unknown("command of " + type.getSimpleName(), all.keySet());
        }
        List<JsonElement> arguments = with.find(WITH).stream()
                .flatMap(list -> list.items().stream())
                .map(YamlNode::json)
                .toList();
        try {
            Commands.CHECKER.read(commands, arguments);
        } catch (IllegalArgumentException e) {
            throw with.node().error(String.valueOf(e.getMessage()));
        }
        return run -> {
            CallJson.ReadCommand command = run.calls().read(commands, arguments);
            Accessor.call(
                    command.method(), subjectOf(run, with), command.arguments().toArray());
        };
    }

    private static Object subjectOf(Run run, KeyValues with) {
        if (with.has(PLAYER)) {
            return Objects.requireNonNull(
                    run.entity("player." + with.get(PLAYER)).getPlayerVars());
        }
        return with.has(EntityKeys.ENTITY) ? run.entity(with.get(EntityKeys.ENTITY)) : run.world;
    }
}

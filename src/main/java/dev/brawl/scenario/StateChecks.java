package dev.brawl.scenario;

import dev.brawl.world.Entity;
import dev.brawl.world.Variables;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code entities} and {@code world} keys of an expectation. */
final class StateChecks {
    static final List<String> WORLD_KEYS = keys(Property.of(World.class));
    private static final List<String> ENTITY_KEYS = keys(Property.OF_ENTITY);

    /** What is recorded of an entity for which nothing is written. */
    private static final List<String> RECORDED = List.of("health", "animation", "x", "y", "z", "facing");

    private StateChecks() {}

    static Consumer<Run> entities(Node.Entry entry, Scope scope) {
        if (entry.value().isEmpty()) {
            scope.blank(entry);
            return run -> run.edit(editor -> editor.fillMap(entry, record(run)));
        }
        return Expectation.all(entry.value().entries().stream()
                .map(each -> entity(each, scope))
                .toList());
    }

    static Consumer<Run> world(Node.Entry entry, Scope scope) {
        if (entry.value().isEmpty()) {
            scope.blank(entry);
            return run ->
                    run.edit(editor -> editor.replace(entry, record(run.world, Map.of("tick", run.world.getTick()))));
        }
        var check = holder("world", entry.value().only("world", WORLD_KEYS), Property.of(World.class), scope);
        return run -> check.accept(run, run.world);
    }

    /** One line for each entity that has been spawned. */
    static List<String> record(Run run) {
        return run.recording.entities.values().stream()
                .map(entity -> Values.show(entity) + ": " + record(entity))
                .toList();
    }

    private static Consumer<Run> entity(Node.Entry entry, Scope scope) {
        String id = scope.id(entry.key());
        Node node = entry.value();
        if (node.isEmpty()) {
            scope.blank(entry);
            return run -> run.edit(editor -> editor.replace(entry, record(run.recording.entities.get(id))));
        }
        var check = holder(id, node.only("an entity", ENTITY_KEYS), Property.OF_ENTITY, scope);
        Node exists = node.find("exists");
        boolean onlyAbsent = exists != null
                && !exists.isBlank()
                && !exists.flag()
                && node.entries().size() == 1;
        return run -> {
            Entity entity = run.recording.entities.get(id);
            if (entity != null) {
                check.accept(run, entity);
            } else if (!onlyAbsent) {
                run.mismatch(entry.key(), id, node.toString(), "it has not been spawned", -1);
            }
        };
    }

    private static BiConsumer<Run, Variables> holder(String id, Node node, Map<String, Property> known, Scope scope) {
        List<BiConsumer<Run, Variables>> checks = new ArrayList<>();
        for (Node.Entry entry : node.entries()) {
            Property property = known.get(entry.name());
            if (property != null) {
                Wanted wanted = Wanted.of(entry, property.type(), scope);
                checks.add((run, holder) -> compare(run, id + ".", wanted, property.read(holder)));
            } else if (entry.value().isEmpty()) {
                scope.blank(entry);
                checks.add((run, holder) -> run.edit(editor -> editor.replace(entry, Values.show(holder.getVars()))));
            } else {
                for (Node.Entry variable : entry.value().entries()) {
                    Wanted wanted = Wanted.ofVariable(variable, scope);
                    checks.add((run, holder) ->
                            compare(run, id + ".vars.", wanted, holder.getVars().get(wanted.name())));
                }
            }
        }
        return (run, holder) -> checks.forEach(check -> check.accept(run, holder));
    }

    private static void compare(Run run, String prefix, Wanted wanted, @Nullable Object actual) {
        if (!wanted.test().test(actual)) {
            Node.Entry entry = wanted.entry();
            run.mismatch(entry.key(), prefix + wanted.name(), entry.value().toString(), Values.show(actual), -1);
            run.edit(editor -> wanted.correct(editor, actual));
        }
    }

    private static String record(@Nullable Entity entity) {
        if (entity == null || !entity.exists()) {
            return "{exists: false}";
        }
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        RECORDED.forEach(name -> values.put(name, Property.ofEntity(name).read(entity)));
        if (entity.isDead()) {
            values.put("dead", true);
        }
        return record(entity, values);
    }

    private static String record(Variables holder, Map<String, ? extends @Nullable Object> properties) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>(properties);
        if (!holder.getVars().isEmpty()) {
            values.put("vars", holder.getVars());
        }
        return Values.show(values);
    }

    private static List<String> keys(Map<String, Property> properties) {
        return Stream.concat(properties.keySet().stream(), Stream.of("vars")).toList();
    }
}

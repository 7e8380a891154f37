package dev.brawl.scenario.expect;

import dev.brawl.scenario.format.Accessor;
import dev.brawl.scenario.format.KnownNames;
import dev.brawl.scenario.format.Values;
import dev.brawl.scenario.format.YamlNode;
import dev.brawl.world.Entity;
import dev.brawl.world.Variables;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code entities} and {@code world} keys of an expectation. */
final class StateChecks {
    private static final List<String> WORLD_KEYS = keys(Accessor.of(World.class), "vars");
    private static final List<String> ENTITY_KEYS = keys(Accessor.OF_ENTITY, "vars", "playerVars", "legal");

    /** What is recorded of an entity for which nothing is written. */
    private static final List<String> RECORDED = List.of("health", "animation", "x", "y", "z", "facing");

    private StateChecks() {}

    static Consumer<Checker> entities(YamlNode.Entry entry, KnownNames names) {
        if (entry.value().isEmpty()) {
            names.requireUpdatingIfBlank(entry);
            return checker -> {
                List<String> spawned = record(checker);
                if (!spawned.isEmpty()) {
                    checker.mismatch(entry.key(), "entities", "none", String.join(", ", spawned), -1);
                }
                checker.edit(editor -> editor.fillMap(entry, spawned));
            };
        }
        var checks = entry.value().entries().stream()
                .map(each -> entity(each, names))
                .toList();
        return checker -> checks.forEach(check -> check.accept(checker));
    }

    static Consumer<Checker> world(YamlNode.Entry entry, KnownNames names) {
        if (entry.value().isEmpty()) {
            names.requireUpdating(entry);
            return checker -> checker.edit(editor ->
                    editor.replace(entry, record(checker.world, Map.of("tick", checker.world.getTick()))));
        }
        var check = holder("world", entry.value().only("world", WORLD_KEYS), Accessor.of(World.class), names);
        return checker -> {
            checker.holder = Checker.Holder.WORLD;
            check.accept(checker, checker.world);
        };
    }

    /** One line for each entity that has been spawned. */
    static List<String> record(Checker checker) {
        return checker.log.entities.values().stream()
                .map(entity -> Values.show(entity) + ": " + record(entity))
                .toList();
    }

    private static Consumer<Checker> entity(YamlNode.Entry entry, KnownNames names) {
        String id = names.id(entry.key());
        YamlNode node = entry.value();
        if (node.isEmpty()) {
            names.requireUpdating(entry);
            return checker -> checker.edit(editor -> editor.replace(entry, record(checker.log.find(id))));
        }
        var check = holder(id, node.only("an entity", ENTITY_KEYS), Accessor.OF_ENTITY, names);
        YamlNode exists = node.find("exists");
        boolean onlyAbsent = exists != null
                && !exists.isBlank()
                && !exists.flag()
                && node.entries().size() == 1;
        return checker -> {
            Entity entity = checker.log.find(id);
            if (entity != null) {
                checker.holder = new Checker.Holder(id, entity.getId());
                check.accept(checker, entity);
            } else if (!onlyAbsent) {
                checker.mismatch(entry.key(), id, node.toString(), "it has not been spawned", -1);
            }
        };
    }

    private static BiConsumer<Checker, Variables> holder(
            String id, YamlNode node, Map<String, Accessor> known, KnownNames names) {
        List<BiConsumer<Checker, Variables>> checks = new ArrayList<>();
        for (YamlNode.Entry entry : node.entries()) {
            Accessor property = known.get(entry.name());
            if (property != null) {
                ExpectedValue expected = ExpectedValue.of(entry, property.type(), names);
                checks.add((checker, holder) -> compare(checker, id + ".", expected, property.read(holder)));
            } else if (entry.name().equals("legal")) {
                checks.add(legal(id, entry, names));
            } else if (entry.value().isEmpty()) {
                names.requireUpdatingIfBlank(entry);
                checks.add((checker, holder) -> {
                    Map<String, Object> all =
                            variables(holder, entry).map(Variables::getVars).orElse(Map.of());
                    String actual = Values.show(all);
                    if (!all.isEmpty()) {
                        checker.valueDiffers(entry.key(), id + "." + entry.name(), "none", actual);
                    }
                    checker.edit(editor -> editor.replace(entry, actual));
                });
            } else {
                for (YamlNode.Entry variable : entry.value().entries()) {
                    ExpectedValue expected = ExpectedValue.of(variable, Object.class, names);
                    checks.add((checker, holder) -> compare(
                            checker,
                            id + "." + entry.name() + ".",
                            expected,
                            variables(holder, entry)
                                    .map(own -> own.value(expected.name()))
                                    .orElse(null)));
                }
            }
        }
        return (checker, holder) -> checks.forEach(check -> check.accept(checker, holder));
    }

    private static BiConsumer<Checker, Variables> legal(String id, YamlNode.Entry entry, KnownNames names) {
        if (entry.value().isEmpty()) {
            throw entry.key().error("\"legal\" names no move; write it as in legal: {special: true}");
        }
        Map<ExpectedValue, String> moves = new LinkedHashMap<>();
        for (YamlNode.Entry move : entry.value().entries()) {
            moves.put(ExpectedValue.of(move, boolean.class, names), names.animation(move.key()));
        }
        return (checker, holder) -> moves.forEach(
                (expected, move) -> compare(checker, id + ".legal.", expected, ((Entity) holder).mayStart(move)));
    }

    /** Its own or its player's, as the key says. */
    private static Optional<Variables> variables(Variables holder, YamlNode.Entry key) {
        return Optional.ofNullable(
                holder instanceof Entity entity && key.name().equals("playerVars") ? entity.getPlayerVars() : holder);
    }

    private static void compare(Checker checker, String prefix, ExpectedValue expected, @Nullable Object actual) {
        if (expected.test().test(actual)) {
            checker.held(prefix + expected.name());
        } else {
            YamlNode.Entry entry = expected.entry();
            checker.valueDiffers(
                    entry.key(), prefix + expected.name(), entry.value().toString(), Values.show(actual));
            checker.edit(editor -> expected.correct(editor, actual));
        }
    }

    private static String record(@Nullable Entity entity) {
        if (entity == null || !entity.exists()) {
            return "{exists: false}";
        }
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        RECORDED.forEach(name -> values.put(name, Accessor.ofEntity(name).read(entity)));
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

    private static List<String> keys(Map<String, Accessor> properties, String... variables) {
        return Stream.concat(properties.keySet().stream(), Stream.of(variables)).toList();
    }
}

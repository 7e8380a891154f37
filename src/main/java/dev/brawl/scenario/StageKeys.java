package dev.brawl.scenario;

import dev.brawl.world.Pit;
import dev.brawl.world.WorldSettings;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code stage} of a scenario: every value of {@link WorldSettings} but the seed. */
final class StageKeys {
    private static final Key<Double> WIDTH = Key.decimal("width");
    private static final Key<Double> DEPTH = Key.decimal("depth");

    private static final List<Setting<WorldSettings.WorldSettingsBuilder, ?>> SETTINGS = Stream.concat(
                    Property.of(WorldSettings.class).values().stream()
                            .filter(property -> !property.name().equals("seed"))
                            .map(StageKeys::setting),
                    Stream.of(pits()))
            .toList();

    static final Signature KEYS = new Signature("stage", List.of(), Setting.keys(SETTINGS));

    private StageKeys() {}

    static WorldSettings read(@Nullable Node stage, long seed, Scope scope) {
        var builder = WorldSettings.builder().seed(seed);
        if (stage == null) {
            return builder.build();
        }
        WorldSettings settings =
                Setting.applyAll(SETTINGS, KEYS.read(stage, scope), builder).build();
        if (settings.getWidth() <= 0 || settings.getHeight() <= 0) {
            throw stage.error("the stage's width and height must be above 0");
        }
        if (settings.getZmin() > settings.getZmax()) {
            throw stage.error("zmin, " + settings.getZmin() + ", is beyond zmax, " + settings.getZmax());
        }
        return settings;
    }

    private static Setting<WorldSettings.WorldSettingsBuilder, ?> setting(Property property) {
        Class<?> type = property.type();
        Key<Object> key = Key.single(property.name(), type, (node, scope) -> value(node, type));
        return Setting.of(key, (builder, value) -> {
            try {
                builder.getClass().getMethod(property.name(), type).invoke(builder, value);
                return builder;
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("cannot set " + property.name(), e);
            }
        });
    }

    private static Object value(Node node, Class<?> type) {
        if (type == boolean.class) {
            return node.flag();
        }
        if (type == float.class || type == double.class) {
            return (float) node.decimal();
        }
        return type.isPrimitive() ? node.integer() : node.constant(type);
    }

    private static Setting<WorldSettings.WorldSettingsBuilder, ?> pits() {
        var key = Key.group("pits", List.of(EntityKeys.X, EntityKeys.Z, WIDTH, DEPTH), List.of())
                .list();
        return Setting.of(
                key,
                (builder, pits) -> builder.pits(pits.stream()
                        .map(pit ->
                                new Pit(pit.get(EntityKeys.X), pit.get(EntityKeys.Z), pit.get(WIDTH), pit.get(DEPTH)))
                        .toList()));
    }
}

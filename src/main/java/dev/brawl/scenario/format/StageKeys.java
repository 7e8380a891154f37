package dev.brawl.scenario.format;

import dev.brawl.world.Pit;
import dev.brawl.world.WorldSettings;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.jspecify.annotations.Nullable;

/** The {@code stage} of a scenario: every value of {@link WorldSettings} but the seed. */
public final class StageKeys {
    private static final Key<Double> WIDTH = Key.decimal("width");
    private static final Key<Double> DEPTH = Key.decimal("depth");

    private static final List<KeySetter<WorldSettings.WorldSettingsBuilder, ?>> SETTINGS = Stream.concat(
                    Accessor.of(WorldSettings.class).values().stream()
                            .filter(property -> !property.name().equals("seed"))
                            .map(StageKeys::setting),
                    Stream.of(pits()))
            .toList();

    public static final Signature KEYS = new Signature("stage", List.of(), KeySetter.keys(SETTINGS));

    private StageKeys() {}

    public static WorldSettings read(@Nullable YamlNode stage, long seed, KnownNames names) {
        var builder = WorldSettings.builder().seed(seed);
        if (stage == null) {
            return builder.build();
        }
        WorldSettings settings =
                KeySetter.applyAll(SETTINGS, KEYS.read(stage, names), builder).build();
        if (settings.getWidth() <= 0 || settings.getHeight() <= 0) {
            throw stage.error("the stage's width and height must be above 0");
        }
        if (settings.getZmin() > settings.getZmax()) {
            throw stage.error("zmin, " + settings.getZmin() + ", is beyond zmax, " + settings.getZmax());
        }
        return settings;
    }

    private static KeySetter<WorldSettings.WorldSettingsBuilder, ?> setting(Accessor property) {
        Method setter = MethodUtils.getAccessibleMethod(
                WorldSettings.WorldSettingsBuilder.class, property.name(), property.type());
        return KeySetter.assigning(
                Key.of(property.name(), property.type()), (builder, value) -> Accessor.call(setter, builder, value));
    }

    private static KeySetter<WorldSettings.WorldSettingsBuilder, ?> pits() {
        var key = Key.group("pits", List.of(Key.X, Key.Z, WIDTH, DEPTH), List.of())
                .list();
        return KeySetter.of(
                key,
                (builder, pits) -> builder.pits(pits.stream()
                        .map(pit -> new Pit(pit.get(Key.X), pit.get(Key.Z), pit.get(WIDTH), pit.get(DEPTH)))
                        .toList()));
    }
}

package dev.brawl.scenario.format;

import dev.brawl.world.Basemap;
import dev.brawl.world.Pit;
import dev.brawl.world.Wall;
import dev.brawl.world.WorldSettings;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.jspecify.annotations.Nullable;

/** The {@code stage} of a scenario: every value of {@link WorldSettings} but the seed. */
public final class StageKeys {
    private static final Key<Double> WIDTH = size("width");
    private static final Key<Double> DEPTH = size("depth");
    private static final Key<Double> HEIGHT = size("height");
    private static final Key<Double> LEFT_SLANT = Key.decimal("leftSlant");
    private static final Key<Double> RIGHT_SLANT = Key.decimal("rightSlant");
    private static final Key<Integer> TYPE = Key.integer("type");
    private static final Key<YamlNode> LEVEL = Key.single("level", String.class, (node, names) -> node);

    private static final List<KeySetter<WorldSettings.WorldSettingsBuilder, ?>> SETTINGS = Stream.concat(
                    Accessor.of(WorldSettings.class).values().stream()
                            .filter(property -> !property.name().equals("seed"))
                            .map(StageKeys::setting),
                    Stream.of(pits(), walls(), basemaps()))
            .toList();

    public static final Signature KEYS = new Signature("stage", List.of(), KeySetter.keys(SETTINGS, LEVEL));

    /** Level files that many scenarios share are read once. */
    private final LruCache<Path, WorldSettings> levels = new LruCache<>(16);

    public WorldSettings read(@Nullable YamlNode stage, long seed, KnownNames names, Path folder) {
        if (stage == null) {
            return WorldSettings.builder().seed(seed).build();
        }
        KeyValues values = KEYS.read(stage, names);
        var builder = values
                .find(LEVEL)
                .map(level -> levelFile(level, folder))
                .map(file -> levels.get(
                        file, () -> WorldSettings.builder().level(file).build()))
                .orElse(WorldSettings.DEFAULT)
                .toBuilder()
                .seed(seed);
        WorldSettings settings = KeySetter.applyAll(SETTINGS, values, builder).build();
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

    private static Path levelFile(YamlNode node, Path folder) {
        Path file = ScenarioFiles.resolve(folder, node.text());
        if (!Files.isRegularFile(file)) {
            throw node.error("cannot find the level file " + file + ScenarioFiles.hint(file));
        }
        return file;
    }

    private static Key<Double> size(String name) {
        return Key.single(name, double.class, (node, names) -> {
            if (node.decimal() < 0) {
                throw node.error(name + " cannot be below 0");
            }
            return node.decimal();
        });
    }

    private static KeySetter<WorldSettings.WorldSettingsBuilder, ?> pits() {
        var key =
                Key.group("pits", List.of(Key.X, Key.Z, WIDTH, DEPTH), List.of(LEFT_SLANT, RIGHT_SLANT, HEIGHT, TYPE));
        return KeySetter.assigning(
                key.list(),
                (builder, pits) -> pits.forEach(pit -> builder.pit(new Pit(
                        pit.get(Key.X),
                        pit.get(Key.Z),
                        pit.get(WIDTH),
                        pit.get(DEPTH),
                        pit.get(LEFT_SLANT, 0.0),
                        pit.get(RIGHT_SLANT, 0.0),
                        pit.get(HEIGHT, 0.0),
                        pit.get(TYPE, 0)))));
    }

    private static KeySetter<WorldSettings.WorldSettingsBuilder, ?> walls() {
        var key =
                Key.group("walls", List.of(Key.X, Key.Z, WIDTH, DEPTH, HEIGHT), List.of(LEFT_SLANT, RIGHT_SLANT, TYPE));
        return KeySetter.assigning(
                key.list(),
                (builder, walls) -> walls.forEach(wall -> builder.wall(new Wall(
                        wall.get(Key.X),
                        wall.get(Key.Z),
                        wall.get(WIDTH),
                        wall.get(DEPTH),
                        wall.get(HEIGHT),
                        wall.get(LEFT_SLANT, 0.0),
                        wall.get(RIGHT_SLANT, 0.0),
                        wall.get(TYPE, 0)))));
    }

    private static KeySetter<WorldSettings.WorldSettingsBuilder, ?> basemaps() {
        Key<Integer> x = Key.integer("x");
        Key<Integer> z = Key.integer("z");
        Key<Integer> width = Key.integer("width");
        Key<Integer> depth = Key.integer("depth");
        Key<Double> left = size("leftHeight");
        Key<Double> right = size("rightHeight");
        Key<Integer> flatFrom = Key.integer("flatFrom");
        return KeySetter.assigning(
                Key.group("basemaps", List.of(x, z, width, depth, left, right), List.of(flatFrom))
                        .list(),
                (builder, ramps) -> ramps.forEach(ramp -> builder.basemap(new Basemap(
                        ramp.get(x),
                        ramp.get(z),
                        ramp.get(width),
                        ramp.get(depth),
                        ramp.get(left),
                        ramp.get(right),
                        ramp.get(flatFrom, 0)))));
    }
}

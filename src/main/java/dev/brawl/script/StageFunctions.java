package dev.brawl.script;

import static dev.brawl.script.Dynamic.decimalOr;

import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Ground;
import dev.brawl.engine.state.Level;
import dev.brawl.engine.state.Solids;
import dev.brawl.engine.state.VariableReader;
import dev.brawl.event.Body;
import dev.brawl.event.Mark;
import dev.brawl.event.Routine;
import dev.brawl.model.Attack;
import dev.brawl.model.EntityType;
import dev.brawl.model.PlayerKey;
import dev.brawl.model.Projectile;
import dev.brawl.model.Xyz;
import dev.brawl.world.Entity;
import dev.brawl.world.Pit;
import dev.brawl.world.Spawn;
import dev.brawl.world.Wall;
import dev.brawl.world.World;
import dev.brawl.world.WorldSettings;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** OpenBOR's functions about the whole fight: its entities, players and keys, spawns and terrain. */
public final class StageFunctions {
    private static final String ENTRY = "spawnentry:";

    private StageFunctions() {}

    /** How many slots entities are using, with the gaps among them. */
    public static int slotsOf(World world) {
        return levelOf(world).population.extent();
    }

    public static @Nullable Entity entityAt(World world, int slot) {
        return slot >= 0 && slot < slotsOf(world) ? levelOf(world).population.at(slot) : null;
    }

    public static int countOf(World world, EntityType type) {
        return levelOf(world).population.index.withTraits(type, false, false).size();
    }

    /** Where the hit under way is; outside a hit, the entity's own place. */
    public static Xyz lastHitPlace(Entity entity) {
        Xyz place = levelOf(entity.getWorld()).hitPlace;
        return place != null ? place : Xyz.of(entity.getX(), entity.getY(), entity.getZ());
    }

    /** The attack of the hit under way, or else one of no force. */
    public static Object lastHitAttack(World world) {
        Attack attack = levelOf(world).hitAttack;
        return attack != null ? attack : Attack.of(0);
    }

    public static Attack attackOf(@Nullable Object value) {
        if (value instanceof Attack attack) {
            return attack;
        }
        throw new IllegalArgumentException(Dynamic.spell(value) + " is not an attack");
    }

    public static double cameraX(World world) {
        return levelOf(world).cameraX;
    }

    public static double cameraY(World world) {
        return levelOf(world).cameraY;
    }

    public static void clearVariables(World world) {
        world.getVars().keySet().forEach(world::unset);
    }

    /** The entity of the player with this index, from 0. */
    public static @Nullable Entity playerAt(World world, int index) {
        Entity player = world.player(index);
        return player != null && player.exists() ? player : null;
    }

    /** That player's lives, score or lasting weapon; 0 if there is no such player. */
    public static int ofPlayer(World world, int index, String property) {
        Entity player = world.player(index);
        if (player == null) {
            return 0;
        }
        return switch (property) {
            case "lives" -> player.getLives();
            case "score" -> player.getScore();
            default -> player.readInt(Actor.KEPT_WEAPON);
        };
    }

    public static String nameOfPlayer(World world, int index) {
        Entity player = world.player(index);
        return player == null ? "" : EntityFunctions.spelling(player, player.getModel());
    }

    public static void changePlayer(@Nullable Entity player, String property, int value) {
        if (player != null) {
            switch (property) {
                case "lives" -> player.setLives(value);
                case "score" -> player.setScore(Math.max(0, value));
                default -> player.setWeapon(value);
            }
        }
    }

    /** The bits of the keys that it holds, or with 1 has just pressed, or with 2 has just released. */
    public static int keysOf(@Nullable Entity player, int which) {
        int bits = 0;
        for (PlayerKey key : PlayerKey.values()) {
            if (player != null
                    && (which == 1
                            ? player.pressedKey(key)
                            : which == 2 ? player.releasedKey(key) : player.holdsKey(key))) {
                bits |= Codes.find("FLAG_" + key).orElseGet(() -> Codes.constant("FLAG_MOVE" + key));
            }
        }
        return bits;
    }

    /** The bit of the last of these keys, if all of them are among those; otherwise 0. */
    public static int testKeys(@Nullable Entity player, int which, @Nullable Object... names) {
        int keys = keysOf(player, which);
        int found = 0;
        for (int i = 0; keys != 0 && i < names.length && (i == 0 || found != 0); i++) {
            found = keys & Codes.find("FLAG_" + names[i]).orElse(0);
        }
        return found;
    }

    public static double wallHeight(World world, double x, double z, double below) {
        Wall wall = world.wallBelow(x, z, below);
        return wall == null ? 0 : wall.height();
    }

    /** Whether there is a pit, with no wall over it. With a height, whether that is in it. */
    public static boolean isHole(World world, double x, double z, double y) {
        Pit pit = world.pitAt(x, z);
        return pit != null && world.wallAt(x, z) == null && (Double.isNaN(y) || y <= pit.height() + Ground.STEP);
    }

    /** The place of that pit among those of the settings; -1 if there is none. */
    public static int holeIndex(World world, double x, double z, double y) {
        return isHole(world, x, z, y) ? world.getSettings().getPits().indexOf(world.pitAt(x, z)) : -1;
    }

    /** The height of the floor, with the platforms at y or below but for one entity's; -1 in a pit. */
    public static double baseAt(World world, double x, double z, double y, @Nullable Entity except) {
        Entity platform = world.platformBelow(x, z, y, except);
        double floor = Math.max(-1, world.floorAt(x, z, Double.NEGATIVE_INFINITY));
        return platform == null ? floor : Math.max(floor, Solids.topOf((Actor) platform));
    }

    /** Asks the game to change a wall, hole or basemap. The rule fails if the settings have any, since those are fixed. */
    public static void changeTerrain(World world, String cue, @Nullable Object... values) {
        WorldSettings settings = world.getSettings();
        List<?> fixed = switch (cue) {
            case "wall" -> settings.getWalls();
            case "hole" -> settings.getPits();
            default -> settings.getBasemaps();
        };
        if (!fixed.isEmpty()) {
            throw new IllegalStateException("the terrain of a world's settings cannot change; a game can give its own"
                    + " Terrain in its place, and act on the cue \"" + cue + "\"");
        }
        world.cue(
                cue, Stream.of(values).map(value -> Dynamic.valueOr(value, "")).toArray());
    }

    public static void clearSpawnEntry(World world) {
        world.getVars().keySet().stream().filter(name -> name.startsWith(ENTRY)).forEach(world::unset);
    }

    public static void placeSpawnEntry(World world, double x, double y, double z) {
        world.set(ENTRY + "x", decimalOr(x, world.decimal(ENTRY + "x")));
        world.set(ENTRY + "y", decimalOr(y, world.decimal(ENTRY + "y")));
        world.set(ENTRY + "z", decimalOr(z, world.decimal(ENTRY + "z")));
    }

    /** Spawns what {@code setspawnentry} has described; null if there is no such model. */
    public static @Nullable Entity spawnEntry(World world) {
        String model = world.text(ENTRY + "name");
        if (world.getModels().find(model).isEmpty()) {
            return null;
        }
        Map<String, Object> entry = world.getVars();
        Spawn spawn = Spawn.of(model)
                .at(cameraX(world) + world.decimal(ENTRY + "x"), world.decimal(ENTRY + "y"), world.decimal(ENTRY + "z"))
                .facing(Codes.facing(world.number(ENTRY + "flip")))
                .parent(Dynamic.entity(entry.get(ENTRY + "parent")));
        spawn = world.flag(ENTRY + "boss") ? spawn.boss() : spawn;
        spawn = world.getModels().find(world.text(ENTRY + "item")).isPresent()
                ? spawn.carrying(world.text(ENTRY + "item"))
                : spawn;
        Entity entity = world.spawn(spawn);
        entity.set("script:name", entry.getOrDefault(ENTRY + "alias", entity.value("script:name")));
        ifGiven(entry, "map", entity::setColorSet);
        ifGiven(entry, "mp", entity::setMp);
        ifGiven(entry, "type", type -> EntityFunctions.body(entity).setType(Codes.entityType(type)));
        ifGiven(entry, "health", health -> {
            entity.setMaxHealth(health);
            entity.setHealth(health);
        });
        return entity;
    }

    /**
     * OpenBOR's {@code projectile}: whether its place is relative, if it is; then model, x, z, y, facing, stationary,
     * bomb, colours.
     */
    public static @Nullable Entity throwProjectile(Entity thrower, @Nullable Object... given) {
        boolean relative = given.length > 0 && !(given[0] instanceof String) && Dynamic.isTrue(given[0]);
        @Nullable Object[] values = Arrays.copyOfRange(given, relative ? 1 : 0, Math.max(9, given.length));
        String model = Dynamic.text(values[0]);
        Body shot = model == null
                ? null
                : EntityFunctions.body(thrower)
                        .launch(Dynamic.whole(values[6]) == 1 ? Routine.BOMB : Routine.SHOT, model);
        if (shot == null) {
            return null;
        }
        Projectile settings = EntityFunctions.body(thrower).getCurrent().getProjectile();
        double x = decimalOr(Dynamic.decimal(values[1]), relative ? 0 : thrower.getX());
        double z = decimalOr(Dynamic.decimal(values[2]), relative ? 0 : thrower.getZ());
        double usualY = settings != null
                ? settings.getOffsetY() + (relative ? 0 : thrower.getY())
                : relative ? 0 : Projectile.DEFAULT.getOffsetY();
        double y = decimalOr(Dynamic.decimal(values[3]), usualY);
        if (relative) {
            shot.moveTo(thrower.getX() + x * thrower.getFacing().sign(), thrower.getY() + y, thrower.getZ() + z);
        } else {
            shot.moveTo(x, y, z);
        }
        shot.setBase(thrower.getBase());
        shot.setFacing(
                relative || !Dynamic.isNumber(values[4])
                        ? thrower.getFacing()
                        : Codes.facing(Dynamic.whole(values[4])));
        shot.setColorSet(Dynamic.whole(values[7]));
        EntityFunctions.setMark(shot, Mark.STATIONARY, Dynamic.isTrue(values[5]));
        ((Actor) shot).put(Actor.STEERS_ALONG_X_ONLY, true);
        return shot;
    }

    private static void ifGiven(Map<String, Object> entry, String name, IntConsumer setter) {
        int value = Dynamic.whole(entry.get(ENTRY + name));
        if (value != 0) {
            setter.accept(value);
        }
    }

    private static Level levelOf(World world) {
        return ((VariableReader) world).level;
    }
}

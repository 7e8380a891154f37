package dev.brawl.world;

import java.nio.file.Path;
import java.util.List;
import lombok.Builder;
import lombok.Singular;
import lombok.Value;
import org.jspecify.annotations.Nullable;

/** What a level file would say about a world. */
@Value
@Builder(toBuilder = true)
public class WorldSettings {
    /** Seed 0 on a 320 by 240 screen. */
    public static final WorldSettings DEFAULT = builder().build();

    /** Starts the world's generator. */
    long seed;

    /** The width of the screen. */
    @Builder.Default
    int width = 320;

    /** The height of the screen. */
    @Builder.Default
    int height = 240;

    /** The far edge of the floor. */
    @Builder.Default
    int zmin = 160;

    /** The near edge of the floor. */
    @Builder.Default
    int zmax = 232;

    /** Holes in the floor of the built-in stage. */
    @Singular
    List<Pit> pits;

    /** Its walls and ledges. */
    @Singular
    List<Wall> walls;

    /** Its ramps. */
    @Singular
    List<Basemap> basemaps;

    /** The game's own geometry, in addition to those. */
    @Nullable Terrain terrain;

    /** From this many entities on, a spawn may replace one of negative {@code priority}. */
    @Builder.Default
    int spawnOverride = 999_999;

    /** The lives that a new player has. */
    @Builder.Default
    int lives = 3;

    /** Whether players cannot hit each other here, whatever the module allows. */
    boolean noHit;

    /** Whether players take no damage from enemies here, and nobody takes chip damage. */
    boolean noHurt;

    /** Whether players take only special damage, such as that of a pit. */
    boolean healthCheat;

    /** Whether magic is gained by hitting, and not with time: {@code typemp 1}. */
    boolean mpFromHits;

    /** Whether an airborne attacker has one pause for all that it hits, as on the ground. */
    boolean equalAirPause;

    /** The change of upward speed in two ticks. */
    @Builder.Default
    float gravity = -0.1f;

    /** The greatest downward speed. */
    @Builder.Default
    float maxFallSpeed = 6;

    /** The greatest upward speed. */
    @Builder.Default
    float maxTossSpeed = 100;

    /** Whether there is a pit at this point. */
    public boolean hasPitAt(double x, double z) {
        return pits.stream().anyMatch(pit -> pit.covers(x, z)) || (terrain != null && terrain.pitAt(x, z) != null);
    }

    /** Has a method for each setting, and {@code pit}, {@code wall} and {@code basemap}, which add one. */
    @SuppressWarnings("NullAway.Init")
    public static class WorldSettingsBuilder {
        /**
         * Adds the walls, holes and basemaps of one of OpenBOR's level files. Its other lines are passed over.
         *
         * @throws dev.brawl.model.BadInputException with the file and line of each one that is malformed
         */
        public WorldSettingsBuilder level(Path file) {
            LevelFile.read(file, this);
            return this;
        }
    }
}

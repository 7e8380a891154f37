package dev.brawl.model;

import lombok.AccessLevel;
import lombok.Builder;
import lombok.Value;
import lombok.With;
import org.jspecify.annotations.Nullable;

/** The names of other models that a model brings into play; each is null for none. */
@Value
@With
@Builder(access = AccessLevel.PRIVATE)
public class Spawns {
    public static final Spawns DEFAULT =
            builder().rider("k'").hitFlash("flash").blockFlash("flash").build();

    @Nullable String knife;

    /** {@code playshotno}: a knife that is removed when its animation ends. */
    @Nullable String stationaryShot;

    @Nullable String star;

    @Nullable String bomb;

    /** What the holder of this item throws. */
    @Nullable String project;

    /** Who falls off this bike. */
    @Nullable String rider;

    /** Spawned where this model is hit. */
    @Nullable String hitFlash;

    @Nullable String blockFlash;

    /** Whether its own flashes show even when the attack names one: {@code noatflash}. */
    boolean ownFlashOnly;

    @Nullable String fallDust;

    @Nullable String landDust;

    @Nullable String jumpDust;

    /** The flash of this attack on this model: the attack's, unless it has none or only the model's may show. */
    public @Nullable String flashOf(Attack attack, boolean blocked) {
        String attacks = blocked ? attack.getBlockFlash() : attack.getHitFlash();
        String own = blocked ? blockFlash : hitFlash;
        return attacks == null || ownFlashOnly ? own : attacks;
    }

    /** A copy whose gaps are filled from the spawns of a weapon's bearer. */
    Spawns orFrom(Spawns bearer) {
        return withKnife(knife == null ? bearer.knife : knife)
                .withStationaryShot(stationaryShot == null ? bearer.stationaryShot : stationaryShot)
                .withStar(star == null ? bearer.star : star)
                .withBomb(bomb == null ? bearer.bomb : bomb)
                .withFallDust(fallDust == null ? bearer.fallDust : fallDust)
                .withLandDust(landDust == null ? bearer.landDust : landDust);
    }
}

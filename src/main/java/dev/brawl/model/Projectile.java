package dev.brawl.model;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import lombok.AccessLevel;
import lombok.Builder;
import lombok.Value;
import lombok.With;
import org.jspecify.annotations.Nullable;

/** What an animation throws with {@code throwframe}, {@code shootframe} and {@code tossframe}. */
@Value
@With
@Builder(access = AccessLevel.PRIVATE)
public class Projectile {
    public static final Projectile DEFAULT = builder()
            .throwFrame(Animation.NO_FRAME)
            .shootFrame(Animation.NO_FRAME)
            .tossFrame(Animation.NO_FRAME)
            .offsetY(70)
            .direction(FacingRule.SAME)
            .starVelocities(List.of(0f, 1f, 2f))
            .build();

    int throwFrame;
    int shootFrame;
    int tossFrame;

    /** {@code custknife}. */
    @Nullable String knife;

    /** {@code custpshotno}: a knife that is removed when its animation ends. */
    @Nullable String stationaryShot;

    @Nullable String bomb;

    @Nullable String star;

    /** Null unless declared; see {@link #offsetX}. */
    @Nullable Integer declaredOffsetX;

    int offsetY;
    int offsetZ;

    /** A bomb's launch, each part null unless declared. */
    @Nullable Float velocityX;

    @Nullable Float velocityY;

    @Nullable Float velocityZ;

    FacingRule direction;

    /** Null leaves the projectile's colours alone. */
    @Nullable ColorChoice color;

    /** Whether a knife copies its thrower's offense. */
    boolean parentOffense;

    /** The forward velocities of the three stars. */
    List<Float> starVelocities;

    /** How far ahead of the thrower the projectile starts. */
    public int offsetX(boolean stars) {
        return Objects.requireNonNullElse(declaredOffsetX, stars ? 50 : 0);
    }

    Stream<String> models() {
        return Stream.of(knife, stationaryShot, bomb, star).flatMap(Stream::ofNullable);
    }

    /** Whether anything is thrown, shot or tossed on this frame. */
    public boolean isLaunchedOn(int frame) {
        return throwFrame == frame || shootFrame == frame || tossFrame == frame;
    }
}

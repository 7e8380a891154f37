package dev.brawl.model;

import java.util.Objects;
import lombok.AccessLevel;
import lombok.Builder;
import lombok.Value;
import lombok.With;
import org.jspecify.annotations.Nullable;

/** How a model stands up to one attack type. */
@Value
@With
@Builder(access = AccessLevel.PRIVATE)
public class Defense {
    public static final Defense DEFAULT = builder()
            .factor(1)
            .min(Integer.MIN_VALUE)
            .max(Integer.MAX_VALUE)
            .knockdown(1)
            .blockType(BlockType.MODULE)
            .blockMin(Integer.MIN_VALUE)
            .blockMax(Integer.MAX_VALUE)
            .death(DeathConfig.DEFAULT)
            .build();

    /** What pays for chip damage: {@code defense.block.type} -1 to 3. */
    public enum BlockType {
        HEALTH,
        /** As the module's {@code mpblock} says. */
        MODULE,
        MP_THEN_HEALTH,
        MP,
        BOTH
    }

    float factor;
    int adjust;
    int min;
    int max;

    /** A raw force below this causes no pain. */
    int pain;

    /** The factor for an attack's drop. */
    float knockdown;

    int blockPower;
    int blockThreshold;

    /** The share of a blocked force that is still dealt; null leaves that to the module. */
    @Nullable Float blockRatio;

    BlockType blockType;
    int blockAdjust;
    int blockMin;
    int blockMax;
    DeathConfig death;

    /** The force times the factor, truncated, adjusted and kept within the limits. */
    public int apply(int force) {
        return Offense.scale(force, factor, adjust, min, max);
    }

    /** The chip damage of a blocked force. */
    public int chip(int force, ModuleSettings settings) {
        float ratio = Objects.requireNonNullElse(blockRatio, settings.isBlockRatio() ? 0.25f : 0f);
        return Offense.scale(force, ratio, blockAdjust, blockMin, blockMax);
    }
}

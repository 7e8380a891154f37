package dev.brawl.model;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import lombok.AccessLevel;
import lombok.Builder;
import lombok.Value;
import lombok.With;
import org.jspecify.annotations.Nullable;

/** A model as a weapon or mount, and as the bearer of one. */
@Value
@With
@Builder(access = AccessLevel.PRIVATE)
public class Weapon {
    /** The words of {@code weapon_loss_config}. */
    public enum Loss {
        DAMAGE,
        DEATH,
        FALL,
        GRABBED,
        GRABBING,
        LAND_DAMAGE,
        PAIN,
        STAGE
    }

    public static final Weapon DEFAULT = builder()
            .models(List.of())
            .loss(Set.copyOf(EnumSet.complementOf(EnumSet.of(Loss.STAGE))))
            .lossIndex(-1)
            .drops(3)
            .inheritsBasics(true)
            .inheritsModels(true)
            .build();

    /** The bearer's models, for weapon numbers from 1; {@code none} marks a gap. */
    List<String> models;

    /** When the bearer drops its weapon. */
    Set<Loss> loss;

    /** The weapon number that the bearer changes to on a loss; -1 for the unarmed model. */
    int lossIndex;

    /** An item's weapon number: {@code weapnum}. */
    int number;

    /** How often the item can be dropped before it is gone: {@code counter}. */
    int drops;

    /** Whether it is a mount. */
    boolean animal;

    /** Whether its shots are counted: {@code typeshot}. */
    boolean limitedUse;

    /** {@code shootnum}. */
    int uses;

    /** The shots that picking this item up adds to a held weapon. */
    int reload;

    /** As an armed model: whether it takes the animations, speeds and projectiles that it lacks from its bearer. */
    boolean inheritsBasics;

    /** As an armed model: whether it takes its bearer's list of models, if it has none. */
    boolean inheritsModels;

    public boolean isLostOn(Loss condition) {
        return loss.contains(condition);
    }

    /** The bearer's model for a weapon number, or null if it has none. */
    public @Nullable String model(int weaponNumber) {
        String name = weaponNumber < 1 || weaponNumber > models.size() ? "none" : models.get(weaponNumber - 1);
        return name.equals("none") ? null : name;
    }
}

package dev.brawl.model;

import dev.brawl.base.Ticks;
import lombok.AccessLevel;
import lombok.Builder;
import lombok.Value;
import lombok.With;
import org.jspecify.annotations.Nullable;

/** The settings of a module's models.txt that change a fight. */
@Value
@With
@Builder(access = AccessLevel.PRIVATE)
public class ModuleSettings {
    public static final ModuleSettings DEFAULT = builder()
            .versusDamage(true)
            .launch(Attack.DEFAULT_LAUNCH)
            .jumpHeight(4)
            .grabDistance(Grab.DEFAULT.getDistance())
            .lifeScore(50_000)
            .build();

    /** Whether a block lets a quarter of the force through. */
    boolean blockRatio;

    /** Whether chip damage is paid from MP first. */
    boolean mpBlock;

    boolean noChipDeath;

    /** Whether players can hurt each other. */
    boolean versusDamage;

    /** Whether enemies stay standing when a player respawns: {@code nodropen}. */
    boolean noDropEnemies;

    /** Whether a move's energy is charged only when it connects. */
    boolean noCost;

    /** Whether a player keeps its weapon while it grabs. */
    boolean noLost;

    /** Safe landing after a throw: 0 on a player's input, 1 always, 2 never. */
    int autoLand;

    /** The score that earns a life. */
    int lifeScore;

    /** The launch of attack boxes that declare none, and of damage that the engine deals. */
    Xyz launch;

    /** The default of the module's models. */
    float jumpHeight;

    /** The default of the module's models. */
    float grabDistance;

    /** Whether a frame's commands all run after one has started another frame: {@code nocmdcompatible} in script.txt. */
    boolean commandsRunOn;

    /** Null unless the module sets it. */
    @Nullable Integer comboDelay;

    /** For how many ticks after a hit an attack chain goes on. */
    public int getComboDelay() {
        return comboDelay == null ? Ticks.PER_SECOND / 2 : comboDelay;
    }
}

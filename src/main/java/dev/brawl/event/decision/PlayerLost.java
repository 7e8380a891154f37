package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Xyz;
import dev.brawl.world.Aspect;
import dev.brawl.world.Reads;
import lombok.Getter;
import lombok.Setter;

/** The player {@code self} has lost a life, and packs have seen {@code LifeLost}. */
public final class PlayerLost extends DecisionEvent {
    private boolean respawning;

    /** Where a new entity would take its place: by default, where it was. */
    @Getter
    @Setter
    private Xyz place;

    /** The weapon that it took up under {@code weaploss 3}; 0 for none. */
    @Getter
    private final int keptWeapon;

    /** The weapon with which a new entity would start. */
    @Getter
    @Setter
    private int weapon;

    /** Raised by the engine only. */
    public PlayerLost(Body self, int keptWeapon) {
        this.keptWeapon = keptWeapon;
        this.place = Xyz.of(self.getX(), 0, self.getZ());
    }

    @Override
    protected boolean outlivesSelf() {
        return true;
    }

    /** Whether a new entity is to take its place. */
    @Reads(Aspect.DECISION)
    public boolean isRespawning() {
        return respawning;
    }

    /** Has a new entity take its place, with its lives and score. */
    public void respawn() {
        respawning = true;
        getBody().noteDecision();
    }
}

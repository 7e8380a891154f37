package dev.brawl.event.decision;

import dev.brawl.model.AttackType;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** The host has asked for {@code self} to get up with an attack. */
@Getter
@RequiredArgsConstructor
public final class RiseAttackAsked extends VetoEvent {
    /** Whether the wait that its fall set for a rise attack is over. */
    private final boolean rested;

    private @Nullable AttackType type;

    /** For the engine: the type whose rise attack is wanted; null if there is to be none. */
    public @Nullable AttackType getType() {
        return type;
    }

    /** Has it get up with the rise attack of this type, or what the fallback chain finds for that. */
    public void allow(AttackType wanted) {
        type = wanted;
        settle();
    }
}

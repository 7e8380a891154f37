package dev.brawl.event;

import dev.brawl.world.Entity;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** {@code self} has taken up another model: a weapon's, its own again, or one that a script names. */
@Getter
@RequiredArgsConstructor
public final class ModelChanged extends OnDemandEvent {
    /** A copy of {@code self} from before the change. It is in no world, so commands do nothing to it. */
    private final Entity old;
}

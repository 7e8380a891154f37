package dev.brawl.event;

import dev.brawl.model.PlayerKey;
import java.util.List;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** {@code setKeys} has changed the keys that {@code self} holds. */
@Getter
@RequiredArgsConstructor
public final class KeysChanged extends EntityEvent {
    /** The keys that this change has pressed. */
    private final List<PlayerKey> pressed;

    /** The keys that it has released. */
    private final List<PlayerKey> released;
}

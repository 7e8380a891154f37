package dev.brawl.engine.motion;

import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.state.Actor;
import dev.brawl.event.KeysChanged;
import dev.brawl.model.PlayerKey;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** The keys that an entity holds. A press or a release is new for one tick. */
public final class Keys {
    private Keys() {}

    public static void hold(Actor actor, Collection<PlayerKey> keys, Events events) {
        int held = 0;
        for (PlayerKey key : keys) {
            held |= key.bit();
        }
        int pressed = held & ~actor.readInt(Actor.KEYS_HELD);
        int released = actor.readInt(Actor.KEYS_HELD) & ~held;
        if ((pressed | released) == 0) {
            return;
        }
        boolean sameTick = actor.readInt(Actor.KEYS_TIME) == actor.now();
        actor.put(Actor.KEYS_HELD, held);
        actor.put(Actor.KEYS_PRESSED, pressed | (sameTick ? actor.readInt(Actor.KEYS_PRESSED) : 0));
        actor.put(Actor.KEYS_RELEASED, released | (sameTick ? actor.readInt(Actor.KEYS_RELEASED) : 0));
        actor.put(Actor.KEYS_TIME, actor.now());
        events.raise(actor, new KeysChanged(listOf(pressed), listOf(released)));
    }

    private static List<PlayerKey> listOf(int mask) {
        return Stream.of(PlayerKey.values())
                .filter(key -> (mask & key.bit()) != 0)
                .toList();
    }
}

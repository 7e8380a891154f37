package dev.brawl.engine.state;

import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The latest entity of each player, by index. One that has been removed stays until another takes its index. */
public final class PlayerRoster {
    private final Map<Integer, Actor> latest = new TreeMap<>();
    /** No lower index is free. */
    private int lowestFree;

    public @Nullable Actor get(int index) {
        return latest.get(index);
    }

    public Collection<Actor> all() {
        return latest.values();
    }

    /** Makes it its player's entity. Without a player it becomes a new one, at the lowest free index. */
    public void join(Actor actor) {
        if (actor.player == null) {
            while (!isFree(lowestFree)) {
                lowestFree++;
            }
            actor.player = new PlayerSlot(lowestFree);
            actor.player.lives = actor.level.settings.getLives();
        }
        latest.put(actor.player.index, actor);
    }

    /** The player of this index, with what it had when it left, and new lives if it had none. */
    public PlayerSlot resume(int index, int newLives) {
        Actor last = latest.get(index);
        if (!isFree(index)) {
            throw new IllegalArgumentException("player " + index + " is in the fight already, as " + last);
        }
        PlayerSlot slot = last == null || last.player == null ? new PlayerSlot(index) : last.player;
        slot.lives = slot.lives > 0 ? slot.lives : newLives;
        return slot;
    }

    /** It has been removed or has lost a life, so its index may be free. */
    public void noteLeaving(Actor actor) {
        if (actor.player != null) {
            lowestFree = Math.min(lowestFree, actor.player.index);
        }
    }

    /** Works the roster out again from all the entities of a snapshot. */
    public void restore(Stream<Actor> actors) {
        latest.clear();
        lowestFree = 0;
        actors.filter(actor -> actor.player != null)
                .forEach(actor -> latest.merge(
                        actor.getPlayerIndex(), actor, (one, other) -> one.serial > other.serial ? one : other));
    }

    private boolean isFree(int index) {
        Actor last = latest.get(index);
        return last == null || last.player == null || !(last.player.returning || (last.exists() && last.isPlayer()));
    }
}

package dev.brawl.world;

import dev.brawl.model.PlayerKey;
import java.util.Collection;
import java.util.List;

/** How a game's input or AI moves a fighter. These commands may be given on every frame, in either kind of world. */
public interface Steering {
    /**
     * Walks it this way at its model's speed, until it is steered again, acts or is hurt; 0 and 0 stop it. It turns,
     * plays {@code walk}, and stays free to act. Only an idling entity on the ground obeys.
     *
     * @param x from -1, to the left, to 1
     * @param z from -1, away from the viewer, to 1; depth is crossed at half the speed
     * @return whether it obeyed
     */
    boolean walk(double x, double z);

    /**
     * Tosses it by its model's jump height, at the speed that it has along the floor. It plays {@code jump}, may attack
     * in the air, and idles when it lands. Only an idling entity on the ground obeys.
     *
     * @return whether it obeyed
     */
    boolean jump();

    /**
     * Says which keys its player holds now; all others are up. A change raises {@code KeysChanged}. Keys are for rules
     * and scripts to read, and move nothing by themselves.
     */
    void setKeys(Collection<PlayerKey> held);

    /** The same, with the keys one by one. */
    default void setKeys(PlayerKey... held) {
        setKeys(List.of(held));
    }
}

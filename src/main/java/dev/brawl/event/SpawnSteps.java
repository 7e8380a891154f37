package dev.brawl.event;

import dev.brawl.model.AttackType;
import dev.brawl.model.ChildSpawn;
import dev.brawl.model.ColorChoice;
import dev.brawl.model.EntityType;
import dev.brawl.model.FrameSpawn;
import dev.brawl.model.Trigger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps by which native rules bring entities into the world, fit them out, and take them away. */
public interface SpawnSteps extends BodyView {
    /** Like {@code kill}, but a dismissed child goes only when its event ends, so that a cascade does not recurse. */
    void discard(Trigger trigger);

    /** Has it wait so many ticks for its removal. */
    void vanishIn(int ticks);

    /** Raises {@code ChildDismissed} for its summon, and forgets that summon. */
    void dismissSummon(Trigger trigger, AttackType type);

    /** Makes a child of this model at this place: {@code ChildSummoned}, then {@code Spawned}. */
    void spawnSubEntity(@Nullable String model, FrameSpawn where, boolean summoned);

    /** Makes a child for each entry: {@code ChildCreated}, then {@code Spawned}. */
    void spawnChildren(List<ChildSpawn> entries);

    /** Raises {@code AmmunitionRequested} for a knife and for stars, and notes which of them it could throw. */
    void findAmmunition();

    /** Makes a knife, a bomb or stars: {@code AmmunitionRequested}, {@code ProjectileLaunched}, {@code Spawned}. */
    void launch(Routine kind);

    /** Makes one knife or bomb of this model, with the default settings; null if the model is not loaded. */
    @Nullable Body launch(Routine kind, String model);

    /** Spawns a model at its own place, if that model is loaded, and returns the new entity. */
    @Nullable Body drop(@Nullable String model, Routine routine);

    /** Spawns the model that it carries, at its own place or else at the nearest edge of the screen. */
    void dropCarried();

    /** Spawns its {@code rider} just above it, with its maximum health and its colours, and returns that. */
    @Nullable Body spawnRider();

    /** Spawns a flash or dust at this place, if its model is loaded. It lasts for one animation. */
    void spawnEffect(@Nullable String model, double x, double y, double z);

    /** The same at its own place. */
    default void spawnEffect(@Nullable String model) {
        spawnEffect(model, getX(), getY(), getZ());
    }

    /** Changes what factions take it for. */
    void setType(EntityType type);

    /** Changes how far off the screen it is removed. */
    void setOffscreenKill(int distance);

    /** Gives it the other's offense. */
    void copyOffense(Body from);

    /** Colours it by a choice that may refer to the other. */
    void setColor(ColorChoice choice, Body from);

    /** Picks up an item whose {@code itembox} has touched it. */
    void pickUpByTouch(Body item);

    /** Takes an item out of sight. */
    void park();

    /** Has it hold this item out of sight, in place of any other, and take up the item's weapon. */
    void hold(Body item);

    /** Has it lose its weapon: {@code WeaponDropped} for the item, and its own model back. */
    void dropWeapon();

    /** The same for an item that is used up, whatever its {@code counter}. */
    void discardWeapon();

    /** Changes to the weapon of this number, and leaves a held item behind without wearing it out. */
    void switchWeapon(int number);

    /** Has it use another model from now on, and go on in the same animation of that, or else enter again. */
    void changeModel(String model, boolean keepAnimation);

    /** Adds to the shots that its held item has left. */
    void addShots(int shots);
}

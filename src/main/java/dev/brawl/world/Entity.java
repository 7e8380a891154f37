package dev.brawl.world;

import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Handler;
import dev.brawl.model.Invincibility;
import dev.brawl.model.Trigger;
import org.jspecify.annotations.Nullable;

/**
 * A character, object or effect. A command finishes before it returns, with all the events that it causes. On a
 * removed entity commands do nothing, and the reference never comes to mean another entity.
 */
public interface Entity extends EntityProperties, Variables, Timers, Steering, Moves {
    /** Assigns health, up to the maximum. Zero kills only inside {@code DamageApplied} or {@code HealthAtZero}. */
    void setHealth(int health);

    /** Assigns the cap on health, and lowers health to it. */
    void setMaxHealth(int maxHealth);

    /** Assigns magic points, from 0 to the maximum. */
    void setMp(int mp);

    /** Assigns guard points, up to the maximum. */
    void setGuardPoints(int guardPoints);

    /** Assigns a player's lives. Other entities have none. */
    void setLives(int lives);

    /** Chooses a palette; one that the model lacks means 0. */
    void setColorSet(int colorSet);

    /** Puts it at a place on the stage. */
    void moveTo(double x, double y, double z);

    /** Assigns its velocity, with x to the right. */
    void setVelocity(double x, double y, double z);

    /** Assigns or clears its parent. */
    void setParent(@Nullable Entity parent);

    /** Assigns or clears its owner. A circle of owners is refused. */
    void setOwner(@Nullable Entity owner);

    /** Assigns or clears its summon. */
    void setSubEntity(@Nullable Entity subEntity);

    /** Assigns or clears its opponent. */
    void setOpponent(@Nullable Entity opponent);

    /** Scales the damage of this type that this one entity deals. */
    void setOffense(AttackType type, double factor);

    /** Scales the damage of this type that this one entity takes. */
    void setDefense(AttackType type, double factor);

    /** Switches gravity for this one entity. */
    void setGravity(boolean on);

    /** Changes how it takes damage. With {@code Handler.NONE} it cannot be hit. */
    void setHandler(Handler handler);

    /** Takes up the model's weapon of this number, from 1; 0 puts it away. */
    void setWeapon(int number);

    /** Replaces its invincibility, for so many ticks; without kinds it is intangible. 0 ticks ends it. */
    void setInvincible(int ticks, Invincibility... kinds);

    /** Hit stun: holds back its animation, motion and next think. */
    void pause(int ticks);

    /** Freezes it as a freeze attack does; 0 thaws it. */
    void freeze(int ticks);

    /** Launches it, with x along its facing. */
    void toss(double x, double y, double z);

    /** Knocks it down with no damage, out of any grab. It is launched as by {@link #toss}, and falls as from a hit. */
    void knockOver(double x, double y, double z);

    /** Damages it with a plain attack, and returns whether that was accepted. A null attacker means itself. */
    boolean damage(@Nullable Entity attacker, int force);

    /** Damages it with no test of factions, blocks or intangibility, and returns whether that was accepted. */
    boolean damage(@Nullable Entity attacker, Attack attack);

    /** Removes it at once, with {@code SCRIPT_KILLENTITY_UNDEFINED}. */
    default void kill() {
        kill(Trigger.SCRIPT_KILLENTITY_UNDEFINED);
    }

    /** Removes it at once. */
    void kill(Trigger trigger);

    /** Spawns an unlinked entity at its place, facing the same way. Null if this entity has been removed. */
    default @Nullable Entity spawn(String model) {
        return spawn(Spawn.of(model));
    }

    /** The same at an offset, with dx along its facing. */
    default @Nullable Entity spawn(String model, double dx, double dy, double dz) {
        return spawn(Spawn.of(model).at(dx, dy, dz));
    }

    /** The same, with links and variables in place before {@code Spawned}. */
    @Nullable Entity spawn(Spawn spawn);

    /** Replaces its animation and its action, then returns to idle. An animation that it lacks is an error. */
    void animate(String animation);

    /** As {@link #animate}, and it counts as attacking. */
    void attack(String animation);

    /** As {@link #animate} with {@code block}, and it is blocking until that ends. */
    void block();

    /** Ends its action and goes idle. */
    void idle();

    /** Starts its rise attack, and returns whether it was lying ready for one. */
    boolean riseAttack();

    /** Asks for a safe landing from the throw that it is flying in. */
    void landSafely();

    /** Takes hold of another entity, and returns whether that one could be grabbed. */
    boolean grab(Entity other);

    /** Breaks its grab link, as holder or as held. */
    void release();

    /** Throws the entity that it holds, if any. */
    void throwHeld();

    /** Picks up an item, as touching it with an {@code ITEM} attack does. */
    void pickUp(Entity item);

    /** Sets off its model's {@code smartbomb}, if it has one. */
    void smartBomb();

    /** Moves with another entity from now on, at its place. */
    default void bindTo(Entity other) {
        bindTo(other, 0, 0, 0);
    }

    /** The same at an offset, with dx along the other's facing. */
    default void bindTo(Entity other, double dx, double dy, double dz) {
        bindTo(other, Binding.at(dx, dy, dz));
    }

    /** The same, and can match facing, animation and frame too. */
    void bindTo(Entity other, Binding binding);

    /** Ends its binding. */
    void unbind();

    /** Asks the game for a sound or an effect. */
    void cue(String name, Object... values);
}

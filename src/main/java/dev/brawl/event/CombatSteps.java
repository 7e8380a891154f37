package dev.brawl.event;

import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Defense;
import dev.brawl.model.EnergyCost;
import dev.brawl.model.Invincibility;
import dev.brawl.model.Recolor;
import dev.brawl.model.Smartbomb;
import dev.brawl.model.Trigger;
import dev.brawl.world.Entity;
import org.jspecify.annotations.Nullable;

/** The steps by which native rules hurt an entity and have it react. */
public interface CombatSteps extends StateSteps {
    /** Passes an attack to its handler, and returns whether that accepted. */
    boolean takeDamage(Body source, Attack attack);

    /** The same; without a handler it loses the raw force, and is removed by this trigger at zero health. */
    boolean takeDamage(Body source, Attack attack, Trigger trigger);

    /** The same, with this entry in place of its own defense. */
    boolean takeDamage(Body source, Attack attack, Defense defense);

    /** Damages it by all its health, with itself as the source. Offense and defense apply. */
    void suffer(AttackType type);

    /** Sets its health with no cap, and raises a {@code DamageApplied} that has no consequences. */
    void loseQuietly(Body source, Attack attack, int healthLeft);

    /** Runs its stored landing damage as a hit by this source, then forgets it. */
    void takeLandingDamage(Entity source);

    /** Stores the damage that it takes on landing. */
    void setLandingDamage(int force, AttackType type);

    /** Has it take no damage on landing. */
    void clearLandingDamage();

    /** Ends a blast or a throw, so that its fall hits nobody, and it does not land on its feet. */
    void endFlight();

    /** Has it come down from its throw on its feet, and unhurt. */
    default void prepareSafeLanding() {
        mark(Mark.SAFE_LANDING);
        clearLandingDamage();
    }

    /** Has it fall by itself, as a spent shot does. */
    void collapse();

    /** Stores what an attack adds to its time on the ground, and to the wait for a rise attack. */
    void setStayDown(int ticks, int riseAttackTicks);

    /** Takes this drop from its knock-down count, which refills first if it has not been hit for so many ticks. */
    void wearDown(double drop, int refillTicks);

    /** Refills its knock-down count. */
    void refillKnockdownCount();

    /** Sets the count of hits taken in a row. */
    void setEscapeCount(int count);

    /** Pays in magic or in health, as the cost says, but never with its last health. Null costs nothing. */
    void pay(@Nullable EnergyCost cost);

    /** Counts one more hit of its combo, which ends after so many ticks without one. */
    void extendCombo(int ticks);

    /** Freezes it until so many ticks from now. */
    void freezeFor(int ticks);

    /** Seals the moves above this cost, for so many ticks. */
    void seal(int cost, int ticks);

    /** Shows it in these colours for their time, if its model has them. */
    void recolor(Recolor colors);

    /** Fills the slot of this attack's recursive effect. */
    void afflict(@Nullable Body source, Attack attack);

    /** Pauses it for a hit of its own. */
    void recoil(int ticks);

    /** If it is in back pain: ends that, turns it the remembered way, and points its velocity behind it. */
    void cancelBackPain();

    /** Stops it, runs the pain chain and raises {@code PainSelected}. Its action is left alone. */
    void startPain(AttackType type, boolean reset);

    /** Runs the chain for block pain. */
    void startBlockPain(AttackType type);

    /** Makes its action the fall, and raises {@code FallRequested}. */
    void fall(Entity source, Attack attack);

    /** Runs the chain for a fall and raises {@code FallStarted}; returns whether there was an animation. */
    boolean startFall(Entity source, Attack attack, boolean reset);

    /** Makes its action lying, with these waits for the rise and for a rise attack. */
    void lieDown(int ticks, int riseAttackTicks);

    /** Runs the chain for a rise, and stands it up if there is an animation. */
    void startRise();

    /** Marks it dead and raises {@code DeathCommitted}. */
    void commitDeath();

    /** Raises {@code DeathSequenceRun}, and returns whether that reached the death animation. */
    boolean runDeathSequence(boolean lying);

    /** Runs the chain for a death, and returns whether there was an animation. */
    boolean startDeath();

    /** Raises {@code BossDefeated} for every other entity. */
    void announceBossDefeat();

    /** Raises {@code BikeCrashed}. */
    void crash(Entity source, Attack attack);

    /** Takes one of a player's lives: {@code LifeLost}, then {@code PlayerLost}. */
    void loseLife();

    /** Adds to a player's score, and raises {@code ScoreAwarded}. */
    void award(long points);

    /**
     * Links it to the other as holder, this far apart. Mode 1 moves only the other; any other mode moves both. Returns
     * whether the terrain had room for that.
     */
    boolean seize(Body other, int mode, double distance);

    /** Has both play the hold: it its {@code grab}, and the other its grabbed pain. */
    void showHold(Entity held);

    /** Lets go of the entity that it holds, by raising {@code ThrowRequested} for that. */
    void finishThrow();

    /** Freezes everyone else until its current action ends. */
    void freezeScreen();

    /** Raises {@code SmartBombReached} for every other entity that has health. */
    void setOff(Smartbomb bomb);

    /** Adds a kind to its invincibility, and has all its kinds end so many ticks from now. */
    void addInvincibility(int ticks, Invincibility kind);

    /** Makes its attack boxes count as a new swing, which can hit the same targets again. */
    void startNewSwing();
}

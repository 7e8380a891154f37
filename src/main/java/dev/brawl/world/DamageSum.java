package dev.brawl.world;

/**
 * How a force became damage.
 *
 * @param force the attack's raw force
 * @param offenseFactor the source's factor for the attack type
 * @param afterOffense the force after that factor, its adjustment and its limits
 * @param defenseFactor the target's factor for the attack type
 * @param damage the result, after that factor, its adjustment and its limits
 */
public record DamageSum(int force, float offenseFactor, int afterOffense, float defenseFactor, int damage) {}

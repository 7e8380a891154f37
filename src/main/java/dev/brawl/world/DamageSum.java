package dev.brawl.world;

import dev.brawl.model.Attack;
import dev.brawl.model.Defense;
import dev.brawl.model.Offense;

/**
 * How a force became damage.
 *
 * @param force the attack's raw force
 * @param offenseFactor the source's factor for the attack type
 * @param afterOffense the force after that factor, its adjustment and its limits
 * @param defenseFactor the target's factor for the attack type
 * @param damage the result, after that factor, its adjustment and its limits
 */
public record DamageSum(int force, float offenseFactor, int afterOffense, float defenseFactor, int damage) {
    /** Takes an attack's force through the source's offense, and then the target's defense. */
    public static DamageSum of(Attack attack, Offense offense, Defense defense) {
        int dealt = offense.apply(attack.getForce());
        return new DamageSum(attack.getForce(), offense.getFactor(), dealt, defense.getFactor(), defense.apply(dealt));
    }
}

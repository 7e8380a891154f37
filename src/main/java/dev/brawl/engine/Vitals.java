package dev.brawl.engine;

import dev.brawl.model.ByAttackType;
import dev.brawl.model.Defense;
import dev.brawl.model.EntityType;
import dev.brawl.model.Faction;
import dev.brawl.model.Handler;
import dev.brawl.model.Model;
import dev.brawl.model.Offense;
import org.jspecify.annotations.Nullable;

/** What an entity can lose, and how hard it gives and takes. */
final class Vitals {
    int health;
    int maxHealth;
    int mp;
    int guardPoints;

    /** One bit for each kind, by ordinal. */
    int invincibility;

    int invincibleUntil;
    int frozenUntil;
    int seal;
    int sealedUntil;

    /** When the guard pool and magic points next recover. */
    int recoveryTime;

    /** For {@code mpstable 4}: whether magic points are on their way down. */
    boolean mpDraining;

    /** Ticks left; it has expired below zero. */
    int lifespan;

    EntityType type;
    Handler handler;
    Faction faction;
    ByAttackType<Offense> offenses;
    ByAttackType<Defense> defenses;

    /** By slot; null until the first one comes. */
    @Nullable
    Affliction @Nullable [] afflictions;

    Vitals(Model model) {
        health = model.getStartHealth();
        maxHealth = Math.max(model.getHealth(), health);
        mp = model.getMp();
        guardPoints = model.getBlock().getGuardPoints();
        lifespan = model.getLifespan();
        type = model.getType();
        handler = model.getHandler();
        faction = model.getFaction();
        offenses = model.getOffenses();
        defenses = model.getDefenses();
    }
}

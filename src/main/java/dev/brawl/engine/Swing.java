package dev.brawl.engine;

import dev.brawl.event.Attempt;
import dev.brawl.event.HitBlocked;
import dev.brawl.event.HitLanded;
import dev.brawl.event.Mark;
import dev.brawl.event.decision.ChipDue;
import dev.brawl.event.decision.ContactMade;
import dev.brawl.event.decision.GuardStruck;
import dev.brawl.event.decision.HitConfirmed;
import dev.brawl.event.decision.HitConnected;
import dev.brawl.event.decision.SwingEnded;
import dev.brawl.model.Attack;
import dev.brawl.model.Defense;
import dev.brawl.model.Faction;
import dev.brawl.model.Targets;
import dev.brawl.model.Xyz;
import dev.brawl.world.Aspect;
import dev.brawl.world.HitResult;
import dev.brawl.world.Saturating;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One attacker's hits of one tick, or the one hit that a host reports. */
public final class Swing {
    private record Blocked(Actor blocker, Attack attack) {}

    private final Engine engine;
    private final Actor attacker;
    private final int attackId;
    private final List<Blocked> blocks = new ArrayList<>();
    private @Nullable HitResult lastConnected;

    Swing(Engine engine, Actor attacker, int attackId) {
        this.engine = engine;
        this.attacker = attacker;
        this.attackId = attackId;
    }

    /** Hosts may number each attacker's swings separately, so the attacker is part of the key. */
    static long key(Actor attacker, int attackId) {
        return (long) attacker.serial << Integer.SIZE | Integer.toUnsignedLong(attackId);
    }

    /** Whether the target is between hits, or this swing has had it. It holds on most ticks of an overlap. */
    static boolean isSpentOn(Actor target, Attack attack, long key) {
        return target.memory.safeUntil >= target.now() || (!attack.isIgnoreAttackId() && target.memory.wasHitBy(key));
    }

    /** An attack box overlaps the target here. */
    public HitResult touch(Actor target, Attack attack, Xyz position) {
        if (isSpentOn(target, attack, key(attacker, attackId))) {
            return HitResult.REJECTED;
        }
        Faction faction = attacker.getFaction();
        Targets reach = attacker.is(Mark.BLASTED) ? faction.getIndirect() : faction.getDirect();
        ContactMade contact = new ContactMade(target, attacker, reach, attack);
        engine.raise(contact);
        return contact.isRejected() || !target.exists() ? HitResult.REJECTED : strike(target, attack, position);
    }

    /** There are no more targets: chip damage and the attacker's own consequences follow. */
    public void end() {
        for (Blocked block : blocks) {
            Actor blocker = block.blocker();
            Defense defense = blocker.defense(block.attack().getType());
            int chip = defense.chip(block.attack().getForce(), blocker.getModule());
            engine.raise(new ChipDue(blocker, attacker, block.attack(), defense, chip));
        }
        if (lastConnected != null) {
            engine.raise(new SwingEnded(attacker, lastConnected == HitResult.BLOCKED));
        }
    }

    HitResult endWith(HitResult result) {
        end();
        return result;
    }

    HitResult strike(Actor target, Attack offered, Xyz position) {
        Attempt attempt = engine.hits.attempt(attacker, target, offered, Math.abs(attackId));
        if (!target.exists()) {
            return attempt.isCancelled() ? HitResult.CANCELLED : HitResult.REJECTED;
        }
        boolean hostile = target.isCountering() && engine.hits.isHostile(target, attacker);
        HitConfirmed confirmed = new HitConfirmed(target, attacker, attempt, position, isLucky(target), hostile);
        engine.raise(confirmed);
        if (attempt.isAbsorbed()) {
            target.memory.remember(key(attacker, attackId));
        }
        HitResult result = confirmed.getResult();
        if (confirmed.isFinished()) {
            return result;
        }
        Attack attack = attempt.getAttack();
        if (result == HitResult.BLOCKED) {
            block(target, attack);
        } else if (result == HitResult.COUNTERED) {
            // As in OpenBOR, a counter takes two of the places in the target's memory.
            target.memory.remember(key(attacker, attackId));
        } else if (result == HitResult.HIT && target.takeDamage(attacker, attack)) {
            engine.raise(new HitLanded(attacker, target, attack, false));
            attacker.memory.lastHit = attacker.exists() ? target : null;
            attacker.changed(Aspect.OTHER);
        } else {
            return HitResult.REJECTED;
        }
        connect(target, attack, result, position);
        return result;
    }

    private boolean isLucky(Actor target) {
        int odds = target.getDefinition().getBlock().getOdds();
        return odds == 0 || !target.isBlocking() || (engine.level.dice.between(0, Integer.MAX_VALUE) & odds) == 0;
    }

    private void block(Actor target, Attack attack) {
        engine.raise(new HitLanded(attacker, target, attack, true));
        engine.raise(new GuardStruck(target, attack));
        engine.raise(new HitBlocked(target, attacker, attack));
        blocks.add(new Blocked(target, attack));
    }

    private void connect(Actor target, Attack attack, HitResult result, Xyz position) {
        boolean followsUp = attacker.exists() && attacker.getCurrent().getFollowAnimation() != null;
        boolean hostile = followsUp && engine.hits.isHostile(target, attacker);
        boolean grabbable = hostile && engine.grabs.canGrab(attacker, target);
        engine.raise(new HitConnected(attacker, target, attack, result, position, hostile, grabbable));
        target.memory.remember(key(attacker, attackId));
        target.memory.safeUntil = Saturating.add(target.now(), attack.getRepeatTime());
        lastConnected = result;
    }
}

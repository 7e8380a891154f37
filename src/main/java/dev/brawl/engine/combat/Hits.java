package dev.brawl.engine.combat;

import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.engine.state.RecentSwings;
import dev.brawl.event.Attempt;
import dev.brawl.event.DamageRoute;
import dev.brawl.event.HitBlocked;
import dev.brawl.event.HitLanded;
import dev.brawl.event.Mark;
import dev.brawl.event.Routine;
import dev.brawl.event.decision.BlockOddsTest;
import dev.brawl.event.decision.ChipDue;
import dev.brawl.event.decision.ContactMade;
import dev.brawl.event.decision.FactionTest;
import dev.brawl.event.decision.GuardStruck;
import dev.brawl.event.decision.HitConfirmed;
import dev.brawl.event.decision.HitConnected;
import dev.brawl.event.decision.SwingEnded;
import dev.brawl.model.Attack;
import dev.brawl.model.Defense;
import dev.brawl.model.Faction;
import dev.brawl.model.Handler;
import dev.brawl.model.Targets;
import dev.brawl.model.Trigger;
import dev.brawl.model.Xyz;
import dev.brawl.world.HitResult;
import dev.brawl.world.World;
import lombok.RequiredArgsConstructor;

/** Takes one hit through its events, from the contact to the attacker's follow-up. {@link Damage} is its middle. */
@RequiredArgsConstructor
public final class Hits {
    private final Level level;
    private final Events events;
    private final Damage damage;
    private final Grabs grabs;

    /** Whether the target is between hits, or this swing has had it. That holds on most ticks of an overlap. */
    public static boolean isSpent(Actor attacker, int attackId, Actor target, Attack attack) {
        return target.readInt(Actor.SAFE_UNTIL) >= target.now()
                || (!attack.isIgnoreAttackId()
                        && target.read(Actor.SWINGS).contains(RecentSwings.key(attacker, attackId)));
    }

    /** Numbers its swing, if that is new. Returns whether it can hit anything, as it cannot in a completed level. */
    public boolean beginSwing(Actor attacker) {
        if (attacker.readInt(Actor.ATTACK_ID) == 0 && !level.isCompleted()) {
            attacker.put(Actor.ATTACK_ID, nextAttackId());
        }
        return !level.isCompleted();
    }

    /** {@link World#hit}, which skips the contact. */
    public HitResult hit(Actor attacker, Actor target, Attack attack) {
        boolean hittable = target.getHandler() != Handler.NONE || target.getRoutine() == Routine.BOMB;
        if (!attacker.exists() || !target.exists() || target.isDead() || !hittable) {
            return HitResult.REJECTED;
        }
        // A negative id keeps this swing apart from those that a host numbers itself.
        Swing swing = new Swing(attacker, -nextAttackId());
        HitResult result = strike(swing, target, attack, positionOf(target));
        end(swing);
        return result;
    }

    /** An overlap that a host reports of the attacker's own boxes. */
    public HitResult contact(Actor attacker, Actor target, Attack attack) {
        return attacker.isStriking() && beginSwing(attacker)
                ? contact(attacker, target, attack, attacker.readInt(Actor.ATTACK_ID))
                : HitResult.REJECTED;
    }

    /** An overlap that a host reports, in a swing that it has numbered. */
    public HitResult contact(Actor attacker, Actor target, Attack attack, int attackId) {
        if (!attacker.exists() || !target.exists() || attacker.equals(target) || level.isCompleted()) {
            return HitResult.REJECTED;
        }
        Swing swing = new Swing(attacker, attackId);
        HitResult result = touch(swing, target, attack, positionOf(target));
        end(swing);
        return result;
    }

    /** An attack box overlaps the target here. */
    public HitResult touch(Swing swing, Actor target, Attack attack, Xyz position) {
        Actor attacker = swing.attacker;
        if (isSpent(attacker, swing.attackId, target, attack)) {
            return HitResult.REJECTED;
        }
        boolean rejected = events.raise(target, new ContactMade(attacker, reachOf(attacker), attack))
                .isRejected();
        return rejected || !target.exists() ? HitResult.REJECTED : strike(swing, target, attack, position);
    }

    /** The swing has no more targets: chip damage and the attacker's own consequences follow. */
    public void end(Swing swing) {
        for (Swing.Blocked block : swing.blocks) {
            Actor blocker = block.blocker();
            Defense defense = blocker.defense(block.attack().getType());
            int chip = defense.chip(block.attack().getForce(), blocker.getModule());
            events.raise(blocker, new ChipDue(swing.attacker, block.attack(), defense, chip));
        }
        if (swing.lastConnected != null) {
            events.raise(swing.attacker, new SwingEnded(swing.lastConnected == HitResult.BLOCKED));
        }
    }

    /** Damage on landing is a hit that can be vetoed, but not blocked or countered. */
    public void hitOnLanding(Actor target, Actor source) {
        Attack attack = Attack.of(target.getLandingForce()).type(target.read(Actor.LANDING_TYPE));
        Attempt attempt = attempt(source, target, attack, source.readInt(Actor.ATTACK_ID));
        Defense defense = target.defense(attack.getType());
        if (!attempt.isCancelled()
                && damage.request(
                        target, source, attempt.getAttack(), defense, DamageRoute.LANDING, Trigger.DAMAGE_ON_LANDING)) {
            events.raise(source, new HitLanded(target, attempt.getAttack(), false));
        }
        if (target.getHealth() <= 0) {
            target.put(Mark.SPENT_ON_LANDING, true);
        }
        Reactions.clearLandingDamage(target);
    }

    /**
     * Whether its boxes may hit any entity of this one's type and faction. The native rules of factions read no more
     * than that, so one answer serves for a crowd. They let a contact with a bomb through, though.
     */
    public boolean mayHitSideOf(Actor attacker, Actor member) {
        return member.getRoutine() == Routine.BOMB
                || events.isWanted(ContactMade.class)
                || reaches(attacker, reachOf(attacker), member);
    }

    boolean isHostile(Actor actor, Actor toward) {
        return toward.exists() && reaches(actor, actor.getFaction().getHostile(), toward);
    }

    private boolean reaches(Actor actor, Targets reach, Actor other) {
        return !events.raise(other, new FactionTest(actor, reach)).isRejected();
    }

    private static Targets reachOf(Actor attacker) {
        Faction faction = attacker.getFaction();
        return attacker.is(Mark.BLASTED) ? faction.getIndirect() : faction.getDirect();
    }

    /** Scripts that run during the hit can ask where it is, and with what attack. */
    private HitResult strike(Swing swing, Actor target, Attack offered, Xyz position) {
        Xyz outerPlace = level.hitPlace;
        Attack outerAttack = level.hitAttack;
        level.hitPlace = position;
        level.hitAttack = offered;
        try {
            return resolve(swing, target, offered, position);
        } finally {
            level.hitPlace = outerPlace;
            level.hitAttack = outerAttack;
        }
    }

    private HitResult resolve(Swing swing, Actor target, Attack offered, Xyz position) {
        Actor attacker = swing.attacker;
        Attempt attempt = attempt(attacker, target, offered, Math.abs(swing.attackId));
        if (!target.exists()) {
            return attempt.isCancelled() ? HitResult.CANCELLED : HitResult.REJECTED;
        }
        boolean hostile = target.isCountering() && isHostile(target, attacker);
        boolean lucky = !target.isBlocking()
                || !events.raise(target, new BlockOddsTest()).isRejected();
        HitConfirmed confirmed =
                events.raise(target, new HitConfirmed(target, attacker, attempt, position, lucky, hostile));
        if (attempt.isAbsorbed()) {
            swing.spendOn(target);
        }
        HitResult result = confirmed.getResult();
        if (confirmed.isFinished()) {
            return result;
        }
        Attack attack = attempt.getAttack();
        if (result == HitResult.BLOCKED) {
            events.raise(attacker, new HitLanded(target, attack, true));
            attacker.increase(Actor.ANIMATION_HITS, 1);
            events.raise(target, new GuardStruck(attack));
            events.raise(target, new HitBlocked(attacker, attack));
            swing.blocks.add(new Swing.Blocked(target, attack));
        } else if (result == HitResult.COUNTERED) {
            // As in OpenBOR, a counter takes two of the places in the target's memory.
            swing.spendOn(target);
        } else if (result == HitResult.HIT && damage.take(target, attacker, attack)) {
            events.raise(attacker, new HitLanded(target, attack, false));
            attacker.increase(Actor.ANIMATION_HITS, 1);
            attacker.put(Actor.LAST_HIT, attacker.exists() ? target : null);
        } else {
            return HitResult.REJECTED;
        }
        connect(swing, target, attack, result, position);
        return result;
    }

    /** Shows a hit to both sides. */
    private Attempt attempt(Actor attacker, Actor target, Attack attack, int attackId) {
        Attempt attempt = new Attempt(attack, attackId);
        events.raise(target, attempt.incoming(attacker));
        events.raise(attacker, attempt.outgoing(target));
        return attempt;
    }

    private void connect(Swing swing, Actor target, Attack attack, HitResult result, Xyz position) {
        Actor attacker = swing.attacker;
        if (result == HitResult.HIT) {
            attacker.getTopOwner().put(Actor.HIT_TIME, level.now);
        }
        boolean followsUp = attacker.exists() && attacker.getCurrent().getFollowAnimation() != null;
        boolean hostile = followsUp && isHostile(target, attacker);
        boolean grabbable = hostile && grabs.canGrab(attacker, target);
        events.raise(attacker, new HitConnected(target, attack, result, position, hostile, grabbable));
        swing.spendOn(target);
        target.schedule(Actor.SAFE_UNTIL, attack.getRepeatTime());
        swing.lastConnected = result;
    }

    private int nextAttackId() {
        level.lastAttackId = level.lastAttackId == Integer.MAX_VALUE ? 1 : level.lastAttackId + 1;
        return level.lastAttackId;
    }

    private static Xyz positionOf(Actor actor) {
        return Xyz.of(actor.getX(), actor.getY(), actor.getZ());
    }
}

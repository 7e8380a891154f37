package dev.brawl.engine;

import dev.brawl.event.RemovalStarted;
import dev.brawl.event.decision.ChildDismissed;
import dev.brawl.model.AttackType;
import dev.brawl.model.EntityType;
import dev.brawl.model.Trigger;
import dev.brawl.world.Aspect;
import java.util.ArrayDeque;
import java.util.Deque;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Takes entities out of the world. A cascade is walked on a stack of its own, so it may be as deep as it likes. */
@RequiredArgsConstructor
final class Removals {
    private final Engine engine;

    /** The child whose dismissal is being decided, and the depth of calls at which that began. */
    private @Nullable Actor dismissed;

    private int dismissalDepth;

    /** The trigger by which the rules have asked for that child's removal. */
    private @Nullable Trigger verdict;

    @Getter
    private boolean clearing;

    void remove(Actor actor, Trigger trigger) {
        Sweep first = begin(actor, trigger);
        if (first == null) {
            return;
        }
        Deque<Sweep> stack = new ArrayDeque<>();
        stack.push(first);
        while (!stack.isEmpty()) {
            Sweep.Dismissal next = stack.element().advance();
            if (next == null) {
                stack.pop();
                continue;
            }
            Trigger decided = dismiss(next);
            Sweep deeper = decided == null ? null : begin(next.child(), decided);
            if (deeper != null) {
                stack.push(deeper);
            }
        }
    }

    /** A native rule's removal of the child being dismissed is left to the loop above. */
    void discard(Actor actor, Trigger trigger) {
        if (actor.equals(dismissed) && engine.calls.depth() == dismissalDepth) {
            verdict = trigger;
        } else {
            remove(actor, trigger);
        }
    }

    /** Removes everyone with no cascade, and leaves their health alone. */
    void clear() {
        boolean nested = clearing;
        clearing = true;
        try {
            for (Actor actor : engine.population().all()) {
                if (announce(actor, Trigger.ALL) != null) {
                    erase(actor);
                    new Sweep(actor, null, null).advance();
                }
            }
        } finally {
            clearing = nested;
        }
    }

    /** Runs the hook and erases the entity. Returns the work that is left, if any. */
    private @Nullable Sweep begin(Actor actor, Trigger trigger) {
        RemovalStarted started = announce(actor, trigger);
        if (started == null) {
            return null;
        }
        erase(actor);
        Damage.assignHealth(actor, 0);
        Links links = actor.links;
        if (links.subEntity == null && links.children == null && links.owned == null && links.owner == null) {
            return null;
        }
        return new Sweep(actor, started.getSummonDismissal(), started.getChildDismissal());
    }

    private @Nullable RemovalStarted announce(Actor actor, Trigger trigger) {
        if (!actor.exists() || actor.leaving) {
            return null;
        }
        actor.leaving = true;
        RemovalStarted started = new RemovalStarted(actor, trigger);
        engine.raise(started);
        return started;
    }

    private void erase(Actor actor) {
        Kinship.unlink(actor);
        Links links = actor.links;
        Actor parent = links.parent;
        if (parent != null) {
            Kinship.setParent(actor, null);
        }
        links.opponent = null;
        links.boundTo = null;
        actor.memory.lastHit = null;
        actor.vitals.afflictions = null;
        actor.gear.heldItem = null;
        actor.variables.forgetRemoved();
        releaseRoles(actor);
        engine.timers.cancelAll(actor);
        engine.population().remove(actor);
        engine.simulation().removed(actor);
        actor.changed(Aspect.POPULATION);
    }

    private void releaseRoles(Actor actor) {
        Level level = engine.level;
        if (actor.isSmartBombing()) {
            level.smartBomber = null;
        }
        if (actor.origin.getType() == EntityType.TEXT) {
            level.texts--;
        }
        if (actor.isBoss() && !actor.isDead()) {
            level.bosses--;
        }
    }

    private @Nullable Trigger dismiss(Sweep.Dismissal dismissal) {
        Actor outerChild = dismissed;
        int outerDepth = dismissalDepth;
        Trigger outerVerdict = verdict;
        dismissed = dismissal.child();
        dismissalDepth = engine.calls.depth();
        verdict = null;
        try {
            engine.raise(new ChildDismissed(dismissal.child(), dismissal.trigger(), AttackType.SUB_ENTITY_PARENT_KILL));
            return verdict;
        } finally {
            dismissed = outerChild;
            dismissalDepth = outerDepth;
            verdict = outerVerdict;
        }
    }
}

package dev.brawl.engine.lifecycle;

import dev.brawl.engine.dispatch.Calls;
import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.motion.Scene;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.engine.state.Links;
import dev.brawl.event.RemovalStarted;
import dev.brawl.event.decision.ChildDismissed;
import dev.brawl.model.AttackType;
import dev.brawl.model.Trigger;
import dev.brawl.world.Aspect;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import lombok.AccessLevel;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Takes entities out of the world. A cascade is walked on a stack of its own, so it may be as deep as it likes. */
@RequiredArgsConstructor
public final class Removals {
    private final Level level;
    private final Calls calls;
    private final Events events;
    private final Scene scene;

    /** The serial of the child whose dismissal is being decided, or 0, and the depth of calls at which that began. */
    private int dismissed;

    private int dismissalDepth;
    /** The trigger by which the rules have asked for that child's removal. */
    private @Nullable Trigger verdict;

    @Getter(AccessLevel.PACKAGE)
    private boolean clearing;

    /** Raises {@code RemovalStarted}, erases the entity, and then dismisses the children that its rules named. */
    public void remove(Actor actor, Trigger trigger) {
        Cascade first = begin(actor, Objects.requireNonNull(trigger, "trigger"));
        if (first == null) {
            return;
        }
        Deque<Cascade> stack = new ArrayDeque<>();
        stack.push(first);
        while (!stack.isEmpty()) {
            Cascade.Dismissal next = stack.element().advance();
            if (next == null) {
                stack.pop();
                continue;
            }
            Trigger decided = dismiss(next);
            Cascade deeper = decided == null ? null : begin(next.child(), decided);
            if (deeper != null) {
                stack.push(deeper);
            }
        }
    }

    /** A native rule's removal of the child being dismissed is left to the loop above. */
    public void discard(Actor actor, Trigger trigger) {
        if (actor.serial == dismissed && calls.depth() == dismissalDepth) {
            verdict = trigger;
        } else {
            remove(actor, trigger);
        }
    }

    public void dismissSummon(Actor parent, Trigger trigger, AttackType type) {
        Actor summon = parent.existing(Actor.SUMMON);
        if (summon != null) {
            events.raise(summon, new ChildDismissed(trigger, type));
            parent.put(Actor.SUMMON, null);
        }
    }

    /** Removes everyone with no cascade, and leaves their health alone. */
    public void clear() {
        boolean nested = clearing;
        clearing = true;
        try {
            for (Actor actor : level.population.all()) {
                if (announce(actor, Trigger.ALL) != null) {
                    erase(actor);
                    new Cascade(actor, null, null).advance();
                }
            }
        } finally {
            clearing = nested;
        }
    }

    /** Runs the hook and erases the entity. Returns the work that is left, if any. */
    private @Nullable Cascade begin(Actor actor, Trigger trigger) {
        RemovalStarted started = announce(actor, trigger);
        if (started == null) {
            return null;
        }
        erase(actor);
        actor.put(Actor.HEALTH, 0);
        return Links.hasFamily(actor)
                ? new Cascade(actor, started.getSummonDismissal(), started.getChildDismissal())
                : null;
    }

    private @Nullable RemovalStarted announce(Actor actor, Trigger trigger) {
        if (!actor.exists() || actor.leaving) {
            return null;
        }
        actor.leaving = true;
        return events.raise(actor, new RemovalStarted(trigger));
    }

    private void erase(Actor actor) {
        Links.release(actor);
        Links.setParent(actor, null);
        Links.leaveOwner(actor);
        if (actor.isSmartBombing()) {
            level.setSmartBomber(null);
        }
        level.bosses -= actor.isBoss() && !actor.isDead() ? 1 : 0;
        // What still refers to it must not keep a chain of other removed entities in memory.
        actor.put(Actor.OPPONENT, null);
        actor.put(Actor.BOUND_TO, null);
        actor.put(Actor.PLATFORM, null);
        actor.put(Actor.HEAD_AGAINST, null);
        actor.put(Actor.LAST_MET, null);
        actor.put(Actor.LAST_HIT, null);
        actor.put(Actor.HELD_ITEM, null);
        actor.put(Actor.EFFECTS, null);
        actor.variables.forgetRemoved();
        level.timers.cancelAll(actor);
        level.remove(actor);
        level.players.noteLeaving(actor);
        scene.removed(actor);
        level.changes.note(actor, Aspect.POPULATION);
    }

    private @Nullable Trigger dismiss(Cascade.Dismissal dismissal) {
        int outerChild = dismissed;
        int outerDepth = dismissalDepth;
        Trigger outerVerdict = verdict;
        dismissed = dismissal.child().serial;
        dismissalDepth = calls.depth();
        verdict = null;
        try {
            events.raise(dismissal.child(), new ChildDismissed(dismissal.trigger(), AttackType.SUB_ENTITY_PARENT_KILL));
            return verdict;
        } finally {
            dismissed = outerChild;
            dismissalDepth = outerDepth;
            verdict = outerVerdict;
        }
    }
}

package dev.brawl.engine.motion;

import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.state.Actor;
import dev.brawl.event.Mark;
import dev.brawl.event.decision.BindingMismatch;
import dev.brawl.model.Animation;
import dev.brawl.world.Binding;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Keeps a bound entity at its target. */
@RequiredArgsConstructor
public final class Bindings {
    private final Events events;
    private final Animator animator;
    private final Mover mover;

    public static void bind(Actor actor, @Nullable Actor target, @Nullable Binding binding) {
        if (actor.equals(target)) {
            throw new IllegalArgumentException(actor + " cannot be bound to itself");
        }
        actor.put(Actor.BOUND_TO, target);
        actor.put(Actor.BINDING, target == null ? null : binding);
        actor.put(Mark.BOUND, target != null);
    }

    /** Runs after the entity's own movement. */
    public void follow(Actor actor) {
        Actor target = actor.existing(Actor.BOUND_TO);
        Binding binding = actor.readOptional(Actor.BINDING);
        if (target == null || binding == null) {
            bind(actor, null, null);
            return;
        }
        if (binding.isSameAnimation() && !matchAnimation(actor, target, binding)) {
            return;
        }
        actor.put(Actor.FACING, actor.turned(binding.getFacingRule(), target));
        float x = (float) (target.getX() + binding.getX() * target.getFacing().sign());
        float y = (float) (target.getY() + binding.getY());
        float z = (float) (target.getZ() + binding.getZ());
        // Its target carries it, so gravity has no speed to build up.
        actor.putQuietly(Actor.VELOCITY_Y, 0);
        if (x != actor.getX() || y != actor.getY() || z != actor.getZ()) {
            mover.teleport(actor, x, y, z);
        }
    }

    private boolean matchAnimation(Actor actor, Actor target, Binding binding) {
        Animation same = actor.getDefinition().animation(target.getAnimation());
        boolean frameMissing = same != null && binding.isSameFrame() && target.getFrame() >= same.getFrameCount();
        if (same == null || frameMissing) {
            events.raise(actor, new BindingMismatch(binding, frameMissing));
            return false;
        }
        animator.play(actor, same.getName());
        if (binding.isSameFrame() && actor.getFrame() != target.getFrame()) {
            animator.jumpTo(actor, target.getFrame());
        }
        return actor.exists();
    }
}

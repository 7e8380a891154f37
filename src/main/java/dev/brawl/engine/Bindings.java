package dev.brawl.engine;

import dev.brawl.event.Mark;
import dev.brawl.event.decision.BindingMismatch;
import dev.brawl.model.Animation;
import dev.brawl.world.Aspect;
import dev.brawl.world.Binding;
import org.jspecify.annotations.Nullable;

/** Keeps a bound entity at its target. */
final class Bindings {
    private Bindings() {}

    static void bind(Actor actor, @Nullable Actor target, @Nullable Binding binding) {
        if (actor.equals(target)) {
            throw new IllegalArgumentException(actor + " cannot be bound to itself");
        }
        actor.links.boundTo = target;
        actor.links.binding = target == null ? null : binding;
        actor.remark(Mark.BOUND.bit(), Mover.bitIf(target != null, Mark.BOUND));
        actor.changed(Aspect.LINKS);
    }

    /** Runs after the entity's own movement. */
    static void follow(Actor actor) {
        Actor target = Links.living(actor.links.boundTo);
        Binding binding = actor.links.binding;
        if (target == null || binding == null) {
            bind(actor, null, null);
            return;
        }
        if (binding.isSameAnimation() && !matchAnimation(actor, target, binding)) {
            return;
        }
        actor.motion.facing = actor.turned(binding.getFacingRule(), target);
        float x = (float) (target.getX() + binding.getX() * target.getFacing().sign());
        float y = (float) (target.getY() + binding.getY());
        float z = (float) (target.getZ() + binding.getZ());
        // Its target carries it, so gravity has no speed to build up.
        actor.motion.velocityY = 0;
        if (x != actor.getX() || y != actor.getY() || z != actor.getZ()) {
            actor.engine().mover.teleport(actor, x, y, z);
        }
    }

    private static boolean matchAnimation(Actor actor, Actor target, Binding binding) {
        Animation same = actor.getDefinition().animation(target.getAnimation());
        boolean frameMissing = same != null && binding.isSameFrame() && target.getFrame() >= same.getFrameCount();
        if (same == null || frameMissing) {
            actor.engine().raise(new BindingMismatch(actor, binding, frameMissing));
            return false;
        }
        actor.play(same.getName());
        if (binding.isSameFrame() && actor.getFrame() != target.getFrame()) {
            actor.showFrame(target.getFrame());
        }
        return actor.exists();
    }
}

package dev.brawl.engine.motion;

import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Links;
import dev.brawl.event.BindingUpdated;
import dev.brawl.event.Mark;
import dev.brawl.event.decision.BindingMismatch;
import dev.brawl.world.Binding;
import java.util.stream.DoubleStream;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Keeps a bound entity at its target. */
@RequiredArgsConstructor
public final class Bindings {
    private final Events events;
    private final Animator animator;
    private final Mover mover;

    /** The entity whose {@link BindingUpdated} is under way. A rule that binds it anew raises no second one. */
    private @Nullable Actor updating;

    /** It takes its place at once. Without a target it is left unbound. */
    public void bind(Actor actor, @Nullable Actor target, Binding binding) {
        bind(actor, target, binding, false);
    }

    /** The same, perhaps as a victim in its holder's arms. */
    public void bind(Actor actor, @Nullable Actor target, Binding binding, boolean inArms) {
        if (actor.equals(target)) {
            throw new IllegalArgumentException(actor + " cannot be bound to itself");
        }
        DoubleStream.of(binding.getX(), binding.getY(), binding.getZ()).forEach(Mover::finite);
        Links.bind(actor, target, binding, inArms);
        follow(actor);
    }

    /** Runs after the entity's own movement. */
    public void follow(Actor actor) {
        if (events.isWanted(BindingUpdated.class, null) && !actor.equals(updating)) {
            announce(actor);
        }
        Actor target = actor.existing(Actor.BOUND_TO);
        Binding binding = actor.readOptional(Actor.BINDING);
        if (target == null || binding == null) {
            Links.unbind(actor);
            return;
        }
        if (binding.isSameAnimation() && !matchAnimation(actor, target, binding)) {
            return;
        }
        actor.put(Actor.FACING, actor.turned(binding.getFacingRule(), target));
        float x = binding.isLooseX()
                ? actor.getX()
                : (float) (target.getX() + binding.getX() * target.getFacing().sign());
        float y = binding.isLooseY() ? actor.getY() : (float) (target.getY() + binding.getY());
        float z = binding.isLooseZ() ? actor.getZ() : (float) (target.getZ() + binding.getZ());
        if (actor.readFlag(Actor.IN_ARMS) && actor.level.ground.isSolidFor(actor, x, y, z)) {
            // A victim that is let go of inside a wall would come out on top of it.
            x = target.getX();
            z = target.getZ();
        }
        if (actor.readFlag(Actor.IN_ARMS)) {
            // Its holder carries it, so gravity has no speed to build up.
            actor.putQuietly(Actor.VELOCITY_Y, 0);
        }
        if (x != actor.getX() || y != actor.getY() || z != actor.getZ()) {
            mover.teleport(actor, x, y, z);
        }
    }

    private void announce(Actor actor) {
        Actor outer = updating;
        updating = actor;
        try {
            Actor target = actor.existing(Actor.BOUND_TO);
            if (target != null && events.isWanted(BindingUpdated.class, target)) {
                events.raise(target, new BindingUpdated(actor, false));
            }
            target = actor.existing(Actor.BOUND_TO);
            if (target != null && events.isWanted(BindingUpdated.class, actor)) {
                events.raise(actor, new BindingUpdated(target, true));
            }
        } finally {
            updating = outer;
        }
    }

    private boolean matchAnimation(Actor actor, Actor target, Binding binding) {
        String animation = target.getAnimation();
        if (!actor.getAnimation().equals(animation)) {
            if (!actor.hasAnimation(animation)) {
                events.raise(actor, new BindingMismatch(binding, false));
                return false;
            }
            animator.start(actor, animation, true);
        }
        if (binding.isSameFrame() && target.getFrame() >= actor.getCurrent().getFrameCount()) {
            events.raise(actor, new BindingMismatch(binding, true));
        } else if (binding.isSameFrame() && actor.getFrame() != target.getFrame()) {
            animator.jumpTo(actor, target.getFrame());
        }
        return actor.exists() && actor.is(Mark.BOUND);
    }
}

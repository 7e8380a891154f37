package dev.brawl.engine;

import dev.brawl.event.Mark;
import dev.brawl.world.Aspect;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps both ends of the links between entities in step. */
final class Kinship {
    private Kinship() {}

    static void setParent(Actor child, @Nullable Actor parent) {
        if (child.equals(parent)) {
            throw new IllegalArgumentException(child + " cannot be its own parent");
        }
        Actor old = child.links.parent;
        if (old != null) {
            Objects.requireNonNull(old.links.children).remove(child);
        }
        child.links.parent = parent;
        if (parent != null) {
            if (parent.links.children == null) {
                parent.links.children = new Roster(Roster.Kind.CHILDREN);
            }
            parent.links.children.add(child);
        }
        child.changed(Aspect.LINKS);
    }

    static void setOwner(Actor actor, @Nullable Actor owner) {
        // Only an entity that owns something can close a longer circle, so a growing chain is not walked.
        for (Actor above = owner; above != null; above = actor.links.owned == null ? null : above.links.owner) {
            if (above.equals(actor)) {
                throw new IllegalArgumentException(owner + " cannot own " + actor + ": the owners would form a circle");
            }
        }
        transfer(actor, owner);
    }

    /** Changes the owner to one that is known to close no circle. */
    static void transfer(Actor actor, @Nullable Actor owner) {
        Actor old = actor.links.owner;
        if (old != null) {
            Objects.requireNonNull(old.links.owned).remove(actor);
        }
        actor.links.owner = owner;
        if (owner != null) {
            if (owner.links.owned == null) {
                owner.links.owned = new Roster(Roster.Kind.OWNED);
            }
            owner.links.owned.add(actor);
        }
        actor.changed(Aspect.LINKS);
    }

    static void setOpponent(Actor actor, @Nullable Actor opponent) {
        if (actor.exists() && !Objects.equals(actor.links.opponent, opponent)) {
            actor.links.opponent = opponent;
            actor.changed(Aspect.OPPONENT);
        }
    }

    /** Each side, and its top owner, takes the other's top owner as its opponent. Damage to oneself changes none. */
    static void makeOpponents(Actor one, Actor other) {
        if (!one.equals(other)) {
            Actor oneTop = one.getTopOwner();
            Actor otherTop = other.getTopOwner();
            setOpponent(one, otherTop);
            setOpponent(oneTop, otherTop);
            setOpponent(other, oneTop);
            setOpponent(otherTop, oneTop);
        }
    }

    static void link(Actor holder, Actor held) {
        unlink(holder);
        unlink(held);
        holder.links.held = held;
        held.links.holder = holder;
        holder.changed(Aspect.LINKS);
        held.changed(Aspect.LINKS);
    }

    static void unlink(Actor actor) {
        Actor partner = actor.links.holder != null ? actor.links.holder : actor.links.held;
        if (partner != null) {
            free(actor);
            free(partner);
        }
    }

    private static void free(Actor actor) {
        actor.links.holder = null;
        actor.links.held = null;
        actor.unmark(Mark.GRABBED_IN);
        actor.changed(Aspect.LINKS);
    }
}

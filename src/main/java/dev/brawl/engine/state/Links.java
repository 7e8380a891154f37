package dev.brawl.engine.state;

import dev.brawl.event.Mark;
import dev.brawl.world.Binding;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps both ends of the links between entities in step. */
public final class Links {
    private Links() {}

    public static void setParent(Actor child, @Nullable Actor parent) {
        if (child.equals(parent)) {
            throw new IllegalArgumentException(child + " cannot be its own parent");
        }
        Actor old = child.link(Actor.PARENT);
        if (old != null) {
            Objects.requireNonNull(old.children).remove(child);
        }
        if (parent != null) {
            addChild(parent, child);
        }
        child.put(Actor.PARENT, parent);
    }

    public static void setOwner(Actor actor, @Nullable Actor owner) {
        if (owner != null && isAtOrBelow(owner, actor)) {
            throw new IllegalArgumentException(owner + " cannot own " + actor + ": the owners would form a circle");
        }
        transfer(actor, owner);
    }

    /** A chain is walked only if the upper one is in the middle of it, so that building one costs little. */
    private static boolean isAtOrBelow(Actor lower, Actor upper) {
        if (upper.owned == null) {
            return lower.equals(upper);
        } else if (upper.link(Actor.OWNER) == null) {
            return topOwner(lower).equals(upper);
        }
        return Stream.iterate(lower, Objects::nonNull, each -> each.link(Actor.OWNER))
                .anyMatch(upper::equals);
    }

    /** The end of its chain of owners. All those on the way remember it, so that a long chain is walked once. */
    static Actor topOwner(Actor actor) {
        Actor top = actor;
        for (Actor above = higher(actor); above != null; above = higher(above)) {
            top = above;
        }
        for (Actor below = actor; !below.equals(top); ) {
            Actor next = Objects.requireNonNull(higher(below));
            below.knownTop = below.exists ? top : null;
            below.knownTopAt = actor.level.population.ownerCuts;
            below = next;
        }
        return top;
    }

    /** Its last known top owner, which may have gained an owner since, or else its own owner. */
    private static @Nullable Actor higher(Actor actor) {
        boolean known = actor.knownTop != null && actor.exists && actor.knownTopAt == actor.level.population.ownerCuts;
        return known ? actor.knownTop : actor.link(Actor.OWNER);
    }

    /** Changes the owner to one that is known to close no circle. */
    public static void transfer(Actor actor, @Nullable Actor owner) {
        leaveOwner(actor);
        if (owner != null) {
            addOwned(owner, actor);
        }
        actor.knownTop = null;
        actor.level.population.ownerCuts += actor.owned != null && actor.link(Actor.OWNER) != null ? 1 : 0;
        actor.put(Actor.OWNER, owner);
    }

    /** Its owner stays readable, but no longer lists it. */
    public static void leaveOwner(Actor actor) {
        Actor owner = actor.link(Actor.OWNER);
        if (owner != null) {
            Objects.requireNonNull(owner.owned).remove(actor);
        }
    }

    /** After a restore: has its parent and its owner list it again. */
    public static void rejoin(Actor actor) {
        Actor parent = actor.link(Actor.PARENT);
        Actor owner = actor.link(Actor.OWNER);
        if (parent != null) {
            addChild(parent, actor);
        }
        if (owner != null) {
            addOwned(owner, actor);
        }
    }

    /** After a restore that has removed it: leaves it its owner and no other link, as a removal does. */
    public static void cutOff(Actor actor) {
        List.of(Actor.PARENT, Actor.HOLDER, Actor.HELD, Actor.SUMMON, Actor.OPPONENT, Actor.BOUND_TO)
                .forEach(link -> actor.put(link, null));
        actor.children = null;
        actor.owned = null;
    }

    /** Whether a removal would leave a link that leads to it. */
    public static boolean hasFamily(Actor actor) {
        return actor.link(Actor.SUMMON) != null || actor.children != null || actor.owned != null;
    }

    public static List<Actor> children(Actor parent) {
        return Roster.inSlotOrder(parent.children);
    }

    public static List<Actor> owned(Actor owner) {
        return Roster.inSlotOrder(owner.owned);
    }

    /** Each side, and its top owner, takes the other's top owner as its opponent. Damage to oneself changes none. */
    public static void makeOpponents(Actor one, Actor other) {
        if (!one.equals(other)) {
            Actor oneTop = one.getTopOwner();
            Actor otherTop = other.getTopOwner();
            setOpponent(one, otherTop);
            setOpponent(oneTop, otherTop);
            setOpponent(other, oneTop);
            setOpponent(otherTop, oneTop);
        }
    }

    public static void hold(Actor holder, Actor held) {
        release(holder);
        release(held);
        holder.put(Actor.HELD, held);
        held.put(Actor.HOLDER, holder);
    }

    /** Ends its grab, as holder or as held. */
    public static void release(Actor actor) {
        Actor partner = actor.link(actor.getHolder() != null ? Actor.HOLDER : Actor.HELD);
        if (partner != null) {
            free(actor);
            free(partner);
        }
    }

    public static void bind(Actor actor, @Nullable Actor target, Binding binding, boolean inArms) {
        actor.put(Actor.BOUND_TO, target);
        actor.put(Actor.BINDING, binding);
        actor.put(Actor.IN_ARMS, inArms);
        actor.put(Mark.BOUND, true);
    }

    public static void unbind(Actor actor) {
        actor.put(Actor.BOUND_TO, null);
        actor.put(Actor.BINDING, null);
        actor.put(Actor.IN_ARMS, false);
        actor.put(Mark.BOUND, false);
    }

    private static void setOpponent(Actor actor, Actor opponent) {
        if (actor.exists) {
            actor.put(Actor.OPPONENT, opponent);
        }
    }

    private static void free(Actor actor) {
        actor.put(Actor.HOLDER, null);
        actor.put(Actor.HELD, null);
        actor.put(Mark.GRABBED_IN, false);
        if (actor.readFlag(Actor.IN_ARMS)) {
            unbind(actor);
            actor.put(Actor.DROPPED, true);
        }
    }

    private static void addChild(Actor parent, Actor child) {
        parent.children = parent.children == null ? new Roster(Roster.Kind.CHILDREN) : parent.children;
        parent.children.add(child);
    }

    private static void addOwned(Actor owner, Actor actor) {
        owner.owned = owner.owned == null ? new Roster(Roster.Kind.OWNED) : owner.owned;
        owner.owned.add(actor);
    }
}

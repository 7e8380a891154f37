package dev.brawl.engine.lifecycle;

import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Links;
import dev.brawl.model.Trigger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rest of one removal: its summon, then its children and what it owned, in slot order. */
final class Cascade {
    /** A child that has just been orphaned, and that the rules asked to have dismissed. */
    record Dismissal(Actor child, Trigger trigger) {}

    private final Actor removed;
    private final @Nullable Trigger childDismissal;
    private @Nullable Trigger summonDismissal;
    private List<Actor> family = List.of();
    private int position;

    Cascade(Actor removed, @Nullable Trigger summonDismissal, @Nullable Trigger childDismissal) {
        this.removed = removed;
        this.summonDismissal = summonDismissal;
        this.childDismissal = childDismissal;
    }

    /** Clears links up to the next child to dismiss, and returns that; null when no link to the entity is left. */
    @Nullable Dismissal advance() {
        Actor summon = removed.existing(Actor.SUMMON);
        removed.put(Actor.SUMMON, null);
        if (summon != null && summonDismissal != null) {
            Dismissal first = new Dismissal(summon, summonDismissal);
            summonDismissal = null;
            Links.setParent(summon, null);
            return first;
        }
        while (position < family.size() || gather()) {
            Actor other = family.get(position);
            if (removed.equals(other.getParent())) {
                Links.setParent(other, null);
                if (childDismissal != null) {
                    // It is visited again for its owner, which its own hook still reads as the old one.
                    return new Dismissal(other, childDismissal);
                }
            }
            if (other.exists() && removed.equals(other.getOwner())) {
                Links.transfer(other, heir());
            }
            position++;
        }
        return null;
    }

    /** Its own owner or, if that has gone in the meantime, the nearest one above that has not. */
    private @Nullable Actor heir() {
        Actor heir = removed.link(Actor.OWNER);
        while (heir != null && !heir.exists()) {
            heir = heir.link(Actor.OWNER);
        }
        return heir;
    }

    private boolean gather() {
        List<Actor> children = Links.children(removed);
        List<Actor> owned = Links.owned(removed);
        position = 0;
        family = children;
        if (!owned.isEmpty()) {
            family = new ArrayList<>(children);
            family.addAll(owned);
            family.sort(Actor.SLOT_ORDER);
        }
        return !family.isEmpty();
    }
}

package dev.brawl.engine;

import dev.brawl.model.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rest of one removal: its summon, then its children and what it owned, in slot order. */
final class Sweep {
    /** A child that has just been orphaned, and that the rules asked to have dismissed. */
    record Dismissal(Actor child, Trigger trigger) {}

    private final Actor removed;
    private final @Nullable Trigger childDismissal;
    private @Nullable Trigger summonDismissal;
    private List<Actor> kin = List.of();
    private int position;

    Sweep(Actor removed, @Nullable Trigger summonDismissal, @Nullable Trigger childDismissal) {
        this.removed = removed;
        this.summonDismissal = summonDismissal;
        this.childDismissal = childDismissal;
    }

    /** Clears links up to the next child to dismiss, and returns that; null when no link to the entity is left. */
    @Nullable
    Dismissal advance() {
        Actor summon = Links.living(removed.links.subEntity);
        removed.links.subEntity = null;
        if (summon != null && summonDismissal != null) {
            Dismissal first = new Dismissal(summon, summonDismissal);
            summonDismissal = null;
            Kinship.setParent(summon, null);
            return first;
        }
        while (position < kin.size() || gather()) {
            Actor other = kin.get(position);
            if (removed.equals(other.links.parent)) {
                Kinship.setParent(other, null);
                if (childDismissal != null) {
                    // It is visited again for its owner, which its own hook still reads as the old one.
                    return new Dismissal(other, childDismissal);
                }
            }
            if (other.exists() && removed.equals(other.links.owner)) {
                Kinship.transfer(other, heir());
            }
            position++;
        }
        leaveOwner();
        return null;
    }

    /** Its own owner or, if that has gone in the meantime, the nearest one above that has not. */
    private @Nullable Actor heir() {
        Actor heir = removed.links.owner;
        while (heir != null && !heir.exists()) {
            heir = heir.links.owner;
        }
        return heir;
    }

    private boolean gather() {
        List<Actor> children = Roster.inSlotOrder(removed.links.children);
        List<Actor> owned = Roster.inSlotOrder(removed.links.owned);
        position = 0;
        kin = children;
        if (!owned.isEmpty()) {
            kin = new ArrayList<>(children);
            owned.stream().filter(Actor::exists).forEach(kin::add);
            kin.sort(Actor.SLOT_ORDER);
        }
        return !kin.isEmpty();
    }

    /** Its owner stays readable, but no longer lists it. */
    private void leaveOwner() {
        Actor owner = removed.links.owner;
        if (owner != null) {
            Objects.requireNonNull(owner.links.owned).remove(removed);
        }
    }
}

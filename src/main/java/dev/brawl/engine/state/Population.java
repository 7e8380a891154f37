package dev.brawl.engine.state;

import dev.brawl.model.Model;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The existing entities in their slots. A newcomer takes the first gap, and gaps close without reordering. */
public final class Population {
    public static final int MOST_ENTITIES = 100_000;

    private @Nullable Actor[] slots = new Actor[16];
    private int extent;
    private final BitSet gaps = new BitSet();
    private int count;

    /** Null until an id is first looked up or given. */
    private @Nullable Map<String, Actor> byId;

    /** Each of these is null until it is first read. */
    private @Nullable Map<String, Roster> byModel;

    private @Nullable Roster everyone;

    public final EntityIndex index = new EntityIndex(this);

    /** How often a chain of owners has been cut above its lowest link. */
    long ownerCuts;

    /** One past the last slot in use. */
    public int extent() {
        return extent;
    }

    /** The entity in this slot; null for a gap. */
    public @Nullable Actor at(int slot) {
        return slots[slot];
    }

    public int count() {
        return count;
    }

    public boolean isFull() {
        return count() >= MOST_ENTITIES;
    }

    public int firstFreeSlot() {
        int gap = gaps.nextSetBit(0);
        return gap < 0 ? extent : gap;
    }

    public void add(Actor actor) {
        addAt(actor, firstFreeSlot());
    }

    /** Puts it in a slot that is free. Any slots that this skips become gaps. */
    public void addAt(Actor actor, int slot) {
        if (slot >= slots.length) {
            slots = Arrays.copyOf(slots, slot * 2);
        }
        if (slot >= extent) {
            gaps.set(extent, slot);
            extent = slot + 1;
        }
        gaps.clear(slot);
        slots[slot] = actor;
        actor.slot = slot;
        actor.exists = true;
        count++;
        if (byId != null || actor.hasId()) {
            byId().put(actor.getId(), actor);
        }
        if (byModel != null) {
            listByModel(actor, byModel);
        }
        if (everyone != null) {
            everyone.add(actor);
        }
        index.update(actor);
    }

    public void remove(Actor actor) {
        actor.exists = false;
        slots[actor.slot] = null;
        gaps.set(actor.slot);
        count--;
        if (byId != null) {
            byId.remove(actor.getId());
        }
        if (byModel != null) {
            Objects.requireNonNull(byModel.get(actor.getModel())).remove(actor);
        }
        if (everyone != null) {
            everyone.remove(actor);
        }
        index.remove(actor);
    }

    /** Empties it, and tells nobody. */
    public void clear() {
        forEach(actor -> actor.exists = false);
        Arrays.fill(slots, 0, extent, null);
        extent = 0;
        gaps.clear();
        count = 0;
        byId = null;
        byModel = null;
        everyone = null;
        index.clear();
        ownerCuts++;
    }

    public void closeGaps() {
        int filled = gaps.nextSetBit(0);
        if (filled < 0) {
            return;
        }
        for (int slot = filled; slot < extent; slot++) {
            Actor actor = slots[slot];
            if (actor != null) {
                slots[slot] = null;
                actor.slot = filled;
                slots[filled++] = actor;
            }
        }
        extent = filled;
        gaps.clear();
    }

    public @Nullable Actor find(String id) {
        return byId().get(id);
    }

    /** Whether an entity has the automatic id with this number, as one can that was given its id. */
    public boolean isTaken(Model model, int number) {
        return byId != null && byId.containsKey(Actor.automaticId(model, number));
    }

    private Map<String, Actor> byId() {
        if (byId == null) {
            Map<String, Actor> ids = new HashMap<>();
            forEach(actor -> ids.put(actor.getId(), actor));
            byId = ids;
        }
        return byId;
    }

    /** In slot order. The list does not follow later changes. */
    public List<Actor> all() {
        if (everyone == null) {
            everyone = new Roster(Roster.Kind.WORLD);
            forEach(everyone::add);
        }
        return Roster.inSlotOrder(everyone);
    }

    public List<Actor> ofModel(String model) {
        if (byModel == null) {
            Map<String, Roster> rosters = new HashMap<>();
            forEach(actor -> listByModel(actor, rosters));
            byModel = rosters;
        }
        return Roster.inSlotOrder(byModel.get(model));
    }

    private static void listByModel(Actor actor, Map<String, Roster> rosters) {
        rosters.computeIfAbsent(actor.getModel(), model -> new Roster(Roster.Kind.MODEL))
                .add(actor);
    }

    private void forEach(Consumer<Actor> step) {
        for (int slot = 0; slot < extent; slot++) {
            Actor actor = slots[slot];
            if (actor != null) {
                step.accept(actor);
            }
        }
    }
}

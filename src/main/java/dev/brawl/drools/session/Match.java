package dev.brawl.drools.session;

import dev.brawl.engine.Actor;
import dev.brawl.world.Entity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.drools.base.reteoo.NodeTypeEnums;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.reteoo.LeftTupleNode;
import org.drools.core.reteoo.RuleTerminalNodeLeftTuple;
import org.drools.core.reteoo.TupleImpl;
import org.jspecify.annotations.Nullable;

/**
 * Something that waits for a rule's turn.
 *
 * @param rule the rule
 * @param tuple what it matched, unless that is just the event, or its condition threw
 * @param thrown what its condition threw
 */
record Match(RankedRule rule, @Nullable RuleTerminalNodeLeftTuple tuple, Safeguards.@Nullable Thrown thrown) {

    /** What this is a match of, in a form that outlives matching again. */
    Key key() {
        RuleTerminalNodeLeftTuple match = Objects.requireNonNull(tuple);
        List<Part> parts = new ArrayList<>();
        for (TupleImpl step = match; step != null; step = step.getLeftParent()) {
            InternalFactHandle handle = step.getFactHandle();
            int source = ((LeftTupleNode) step.getSink()).getLeftTupleSource().getType();
            // A new sum or count does not make another match.
            if (source == NodeTypeEnums.QueryElementNode && handle.getObject() instanceof Object[] row) {
                for (int i = row.length - 1; i >= 0; i--) {
                    parts.add(new Part(row[i], row[i] instanceof Actor actor ? actor.slot() : 0, true));
                }
            } else if (handle != null && source != NodeTypeEnums.AccumulateNode) {
                boolean computed = source == NodeTypeEnums.FromNode || source == NodeTypeEnums.ReactiveFromNode;
                parts.add(new Part(handle.getObject(), handle.getId(), computed));
            }
        }
        Collections.reverse(parts);
        return new Key(match.getTerminalNode().getId(), parts);
    }

    /**
     * One matched object. Handles are numbered as they are made, so the ids of facts rise in the order of insertion,
     * and those of entities in slot order.
     */
    record Part(@Nullable Object object, long id, boolean computed) {
        boolean isSame(Part other) {
            return computed ? Objects.equals(object, other.object) : id == other.id;
        }
    }

    /** The objects of a match, pattern by pattern, and the branch of an {@code or} that it took. */
    record Key(int branch, List<Part> parts) {
        int compareTo(Key other) {
            if (branch != other.branch) {
                return Integer.compare(branch, other.branch);
            }
            for (int i = 0; i < parts.size(); i++) {
                int order = Long.compare(parts.get(i).id, other.parts.get(i).id);
                if (order != 0) {
                    return order;
                }
            }
            return 0;
        }

        boolean isSame(Key other) {
            boolean same = branch == other.branch;
            for (int i = 0; same && i < parts.size(); i++) {
                same = parts.get(i).isSame(other.parts.get(i));
            }
            return same;
        }

        List<Entity> entities() {
            List<Entity> entities = new ArrayList<>();
            for (Part part : parts) {
                if (part.object instanceof Entity entity && !entities.contains(entity)) {
                    entities.add(entity);
                }
            }
            return entities;
        }
    }
}

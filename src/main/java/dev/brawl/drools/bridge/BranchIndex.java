package dev.brawl.drools.bridge;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import lombok.Value;
import org.apache.commons.lang3.ClassUtils;
import org.drools.base.rule.accessor.ReadAccessor;
import org.drools.base.util.index.ConstraintTypeOperator;
import org.drools.model.functions.Function1;
import org.drools.modelcompiler.constraints.LambdaConstraint;
import org.jspecify.annotations.Nullable;

/** Sorts branches by a property that many compare with a constant, so that an event tries only those for its value. */
final class BranchIndex {
    /** Fewer comparisons than this cost less than a look-up. */
    private static final int FEWEST_VALUES = 8;

    private final Function1<Object, ?> property;
    private final Map<Object, Group> groups = new HashMap<>();
    private final Group others = new Group();
    private final int compileAfter;
    private final Set<Object> usedKeys;

    /** A property of a type of event. The first hash of a record would add 15 ms to the start of the command. */
    @Value
    private static class Key {
        Class<?> type;
        int property;
    }

    private BranchIndex(
            List<EventBranch> branches, Key key, ReadAccessor property, int compileAfter, Set<Object> used) {
        this.property = StaticCall.functionOf(property);
        this.compileAfter = compileAfter;
        usedKeys = new HashSet<>(used);
        usedKeys.add(key);
        for (EventBranch branch : branches) {
            LambdaConstraint comparison = comparisonsOf(branch).get(key);
            Group group = comparison == null
                    ? others
                    : groups.computeIfAbsent(comparison.getField().getValue(), value -> new Group());
            group.own.add(branch);
        }
    }

    /** An index on the property with the most values; null if none has enough. */
    static @Nullable BranchIndex of(List<EventBranch> branches, int compileAfter, Set<Object> usedKeys) {
        Map<Key, Map<Object, ReadAccessor>> values = new LinkedHashMap<>();
        for (int i = 0; branches.size() >= FEWEST_VALUES && i < branches.size(); i++) {
            for (Map.Entry<Key, LambdaConstraint> each :
                    comparisonsOf(branches.get(i)).entrySet()) {
                values.putIfAbsent(each.getKey(), new HashMap<>());
                LambdaConstraint comparison = each.getValue();
                Objects.requireNonNull(values.get(each.getKey()))
                        .put(comparison.getField().getValue(), comparison.getFieldExtractor());
            }
        }
        Key best = null;
        Collection<ReadAccessor> readers = List.of();
        for (Map.Entry<Key, Map<Object, ReadAccessor>> each : values.entrySet()) {
            if (!usedKeys.contains(each.getKey()) && each.getValue().size() > readers.size()) {
                best = each.getKey();
                readers = each.getValue().values();
            }
        }
        return best == null || readers.size() < FEWEST_VALUES
                ? null
                : new BranchIndex(branches, best, readers.iterator().next(), compileAfter, usedKeys);
    }

    EventBranches find(Object event) {
        return groups.getOrDefault(property.apply(event), others).branches();
    }

    /**
     * Its tests for equality with a constant, up to the first test that may throw or draw a number, and so must not be
     * skipped. Rules share no such test, and a plain comparison is none.
     */
    private static Map<Key, LambdaConstraint> comparisonsOf(EventBranch branch) {
        int shared = branch.tests.length;
        while (shared > 0 && branch.tests[shared - 1].getObjectSinkPropagator().size() < 2) {
            shared--;
        }
        Map<Key, LambdaConstraint> found = new LinkedHashMap<>();
        for (int i = 0; i < branch.tests.length; i++) {
            if (branch.tests[i].getConstraint() instanceof LambdaConstraint test && test.getField() != null) {
                if (isLookUp(test)) {
                    found.putIfAbsent(
                            new Key(branch.type(), test.getFieldExtractor().getIndex()), test);
                }
            } else if (i >= shared) {
                break;
            }
        }
        return found;
    }

    /** Whether it holds only for a value that {@code equals} its constant. */
    private static boolean isLookUp(LambdaConstraint test) {
        Object constant = test.getField().getValue();
        return test.getConstraintType() == ConstraintTypeOperator.EQUAL
                && test.getFieldExtractor().getIndex() >= 0
                && (constant instanceof String || constant instanceof Integer || constant instanceof Enum)
                && ClassUtils.primitiveToWrapper(test.getFieldExtractor().getExtractToClass())
                        .isInstance(constant);
    }

    /** The branches for one value. They are put together with the others when an event first has it. */
    private final class Group {
        final List<EventBranch> own = new ArrayList<>();
        private volatile @Nullable EventBranches all;

        EventBranches branches() {
            EventBranches known = all;
            if (known == null) {
                Set<EventBranch> both = new LinkedHashSet<>(own);
                both.addAll(others.own);
                List<EventBranch> byRank = new ArrayList<>(both);
                byRank.sort(Comparator.comparingInt(branch -> branch.rank));
                known = new EventBranches(byRank, compileAfter, usedKeys);
                all = known;
            }
            return known;
        }
    }
}

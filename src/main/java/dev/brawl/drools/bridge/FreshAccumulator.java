package dev.brawl.drools.bridge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import lombok.RequiredArgsConstructor;
import lombok.SneakyThrows;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Accumulate;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.rule.SingleAccumulate;
import org.drools.base.rule.accessor.Accumulator;
import org.drools.core.base.accumulators.CollectListAccumulateFunction;
import org.drools.core.base.accumulators.CollectSetAccumulateFunction;
import org.drools.core.reteoo.TupleImpl;
import org.drools.modelcompiler.constraints.GenericCollectAccumulator;
import org.drools.modelcompiler.constraints.LambdaAccumulator;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/**
 * An accumulate function whose result follows from its inputs alone, whatever changes led to them. It takes them in
 * {@link MatchOrder}, and starts again when it cannot take one back exactly. Drools forgets to start again when one
 * change drops several inputs, and its sums of decimals drift as inputs leave.
 */
final class FreshAccumulator implements Accumulator {
    /** Drools' functions that give the same in any order, and can take an input back exactly or say that they cannot. */
    private static final Predicate<String> EXACT = java.util.regex.Pattern.compile(
                    ".*\\.drools\\..*\\.(Count|(Integer|Long|BigInteger)(Sum|Min|Max))AccumulateFunction")
            .asMatchPredicate();

    private final Accumulator function;
    private final boolean exact;
    private final boolean collectsSet;

    /** Whether it is a {@code collect} into a class that the rule names. */
    private final boolean collects;

    /** One fact or match that counts. Two are never equal. */
    @RequiredArgsConstructor
    private static final class Input {
        final BaseTuple match;
        final FactHandle handle;
        final Declaration[] innerDeclarations;

        @Nullable Object value;

        /** Null until a result needs it. */
        @Nullable List<Object> key;
    }

    /** The work on one result. */
    private static final class Tally {
        /** Those that the function has been given, in that order. */
        final Set<Input> inputs = new LinkedHashSet<>();

        /** Those that wait for the next result, to be given in order. */
        final Set<Input> added = new LinkedHashSet<>();

        @Nullable Input last;

        @Nullable Object context;

        /** The last change to the patterns before the accumulate, whose variables the function may read. */
        @Nullable Object outerChange;

        boolean stale;
    }

    @SneakyThrows(IllegalAccessException.class)
    private FreshAccumulator(Accumulator function) {
        this.function = function;
        Object inner = function instanceof LambdaAccumulator
                ? FieldUtils.readField(function, "accumulateFunction", true)
                : function;
        exact = EXACT.test(inner.getClass().getName());
        collectsSet = inner instanceof CollectSetAccumulateFunction;
        collects = inner instanceof GenericCollectAccumulator;
    }

    /** Wraps every accumulate function in these conditions. */
    static void install(RuleConditionElement element) {
        if (element instanceof Accumulate accumulate) {
            wrap(accumulate);
        }
        element.getNestedElements().forEach(FreshAccumulator::install);
    }

    @SneakyThrows(IllegalAccessException.class)
    private static void wrap(Accumulate accumulate) {
        Accumulator[] functions = accumulate.getAccumulators();
        if (accumulate.isGroupBy()) {
            wrap((Accumulate) FieldUtils.readField(accumulate, "innerAccumulate", true));
        } else if (functions.length > 0 && !(functions[0] instanceof FreshAccumulator)) {
            Arrays.setAll(functions, i -> new FreshAccumulator(functions[i]));
            if (accumulate instanceof SingleAccumulate single) {
                single.new Wirer().wire(functions[0]);
            }
        }
    }

    @Override
    public @Nullable Object createWorkingMemoryContext() {
        return function.createWorkingMemoryContext();
    }

    @Override
    public Object createContext() {
        Tally tally = new Tally();
        tally.context = function.createContext();
        return tally;
    }

    @Override
    public Object init(Object memory, Object context, BaseTuple before, Declaration[] outer, ValueResolver session) {
        Tally tally = (Tally) context;
        tally.inputs.clear();
        tally.added.clear();
        tally.last = null;
        tally.stale = false;
        tally.outerChange = changeOf(before);
        tally.context = function.init(memory, tally.context, before, outer, session);
        return tally;
    }

    @Override
    public Object accumulate(
            Object memory,
            Object context,
            BaseTuple match,
            FactHandle handle,
            Declaration[] outer,
            Declaration[] inner,
            ValueResolver session) {
        Tally tally = (Tally) context;
        Input input = new Input(match, handle, inner);
        if (exact) {
            give(input, memory, tally, outer, session);
        } else {
            tally.added.add(input);
        }
        return input;
    }

    @Override
    public boolean supportsReverse() {
        return true;
    }

    @Override
    public boolean tryReverse(
            Object memory,
            Object context,
            BaseTuple match,
            FactHandle handle,
            Object given,
            Declaration[] outer,
            Declaration[] inner,
            ValueResolver session) {
        Tally tally = (Tally) context;
        Input input = (Input) given;
        if (tally.added.remove(input)) {
            return true;
        }
        tally.inputs.remove(input);
        tally.stale = tally.stale
                || !exact
                || input.value == null
                || !function.tryReverse(memory, tally.context, match, handle, input.value, outer, inner, session);
        return true;
    }

    @Override
    public @Nullable Object getResult(
            Object memory, Object context, BaseTuple before, Declaration[] outer, ValueResolver session) {
        Tally tally = (Tally) context;
        tally.stale |= !Objects.equals(tally.outerChange, changeOf(before));
        if (tally.stale || !tally.added.isEmpty()) {
            List<Input> due = takeDue(tally, before, session);
            if (tally.stale) {
                init(memory, tally, before, outer, session);
            }
            due.forEach(input -> give(input, memory, tally, outer, session));
        }
        return detached(function.getResult(memory, tally.context, before, outer, session), tally);
    }

    /** The new inputs in order; or all of them, with the tally stale, if the function must start again. */
    private List<Input> takeDue(Tally tally, BaseTuple before, ValueResolver session) {
        List<Input> due = new ArrayList<>(tally.added);
        tally.added.clear();
        if (exact || !(session instanceof InternalSession own)) {
            due.addAll(0, tally.stale ? tally.inputs : List.of());
            return due;
        }
        MatchOrder order = new MatchOrder(own);
        Comparator<Input> byKey = Comparator.comparing(input -> Objects.requireNonNull(input.key), order);
        for (Input input : due) {
            input.key = input.handle.getObject() instanceof TupleImpl joined
                    ? order.keyOf(joined, before.getIndex())
                    : List.of(input.handle);
        }
        due.sort(byKey);
        tally.stale = tally.stale || (tally.last != null && byKey.compare(tally.last, due.get(0)) > 0);
        if (tally.stale) {
            due.addAll(0, tally.inputs);
            due.sort(byKey);
        }
        return due;
    }

    private void give(Input input, Object memory, Tally tally, Declaration[] outer, ValueResolver session) {
        input.value = function.accumulate(
                memory, tally.context, input.match, input.handle, outer, input.innerDeclarations, session);
        tally.inputs.add(input);
        tally.last = input;
    }

    /** Drools' collections change with later facts, even once a rule has stored one, and its sets have hash order. */
    private @Nullable Object detached(@Nullable Object result, Tally tally) {
        if (collectsSet || (collects && result != null && result.getClass() == HashSet.class)) {
            Set<@Nullable Object> values = new LinkedHashSet<>();
            tally.inputs.forEach(input -> values.add(input.value));
            return collects ? values : Collections.unmodifiableSet(values);
        } else if (collects && result instanceof ArrayList<?> list) {
            return list.clone();
        } else if (!collects && tally.context instanceof CollectListAccumulateFunction.CollectListData data) {
            return Collections.unmodifiableList(new ArrayList<>(data.list));
        }
        // Any other collection is made anew for the next result.
        tally.stale = collects;
        return result;
    }

    @Override
    public void replaceDeclaration(Declaration before, Declaration after) {
        function.replaceDeclaration(before, after);
    }

    @Override
    public Declaration[] getRequiredDeclarations() {
        return function.getRequiredDeclarations();
    }

    private static @Nullable Object changeOf(BaseTuple match) {
        return match instanceof TupleImpl tuple ? tuple.getPropagationContext() : null;
    }
}

package dev.brawl.drools.bridge;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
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
import org.drools.core.reteoo.TupleImpl;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/**
 * An accumulate function that remembers its inputs, and starts again from them when it cannot take one back exactly.
 * Drools forgets to start again when one change drops several inputs, and its sums of decimals drift as inputs leave.
 */
@RequiredArgsConstructor
final class FreshAccumulator implements Accumulator {
    private final Accumulator function;

    /** One fact or match that counts. Two are never equal. */
    @RequiredArgsConstructor
    private static final class Input {
        final BaseTuple match;
        final FactHandle handle;
        final Declaration[] innerDeclarations;

        @Nullable Object value;
    }

    /** The work on one result. */
    private static final class Tally {
        final Set<Input> inputs = new LinkedHashSet<>();

        @Nullable Object context;

        /** The last change to the patterns before the accumulate, whose variables the function may read. */
        @Nullable Object outerChange;

        /** Whether the last result was a whole number, from which an input can be taken back exactly. */
        boolean whole;

        boolean stale;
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
        input.value = function.accumulate(memory, tally.context, match, handle, outer, inner, session);
        tally.inputs.add(input);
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
        tally.inputs.remove(input);
        tally.stale = tally.stale
                || !tally.whole
                || input.value == null
                || !function.tryReverse(memory, tally.context, match, handle, input.value, outer, inner, session);
        return true;
    }

    @Override
    public @Nullable Object getResult(
            Object memory, Object context, BaseTuple before, Declaration[] outer, ValueResolver session) {
        Tally tally = (Tally) context;
        if (tally.stale || !Objects.equals(tally.outerChange, changeOf(before))) {
            tally.stale = false;
            tally.outerChange = changeOf(before);
            tally.context = function.init(memory, tally.context, before, outer, session);
            for (Input each : tally.inputs) {
                each.value = function.accumulate(
                        memory, tally.context, each.match, each.handle, outer, each.innerDeclarations, session);
            }
        }
        Object result = function.getResult(memory, tally.context, before, outer, session);
        tally.whole = result instanceof Integer || result instanceof Long;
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

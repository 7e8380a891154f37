package dev.brawl.drools.bridge;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import lombok.SneakyThrows;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.accessor.ReadAccessor;
import org.drools.core.reteoo.AlphaNode;
import org.drools.core.reteoo.RuleTerminalNode;
import org.drools.model.Consequence;
import org.drools.model.SingleConstraint;
import org.drools.model.Variable;
import org.drools.model.functions.Function1;
import org.drools.model.functions.IntrospectableLambda;
import org.drools.modelcompiler.consequence.LambdaConsequence;
import org.drools.modelcompiler.constraints.LambdaConstraint;
import org.drools.modelcompiler.constraints.LambdaReadAccessor;
import org.jspecify.annotations.Nullable;

/**
 * The static method behind a test, a binding or a consequence of the network, with what Drools would pass to it. The
 * pack compiler gives each lambda such a method.
 *
 * @param arguments each is {@link #EVENT}, the name of a global, or the call that reads a binding from the event
 */
record StaticCall(Method method, List<Object> arguments) {
    static final Object EVENT = new Object();

    /** Empty where Drools has to run the test. */
    static Optional<StaticCall> of(AlphaNode node) {
        if (!(node.getConstraint() instanceof LambdaConstraint test) || test.isTemporal()) {
            return Optional.empty();
        }
        SingleConstraint written = test.getEvaluator().getConstraint();
        Declaration[] inputs = (Declaration[]) field(test.getEvaluator(), "declarations");
        Object lambda = switch (inputs.length) {
            case 1 -> written.getPredicate1();
            case 2 -> written.getPredicate2();
            case 3 -> written.getPredicate3();
            default -> null;
        };
        return call(lambda, Stream.of(inputs).map(StaticCall::argument).toList());
    }

    /** Empty where the consequence needs its match. */
    static Optional<StaticCall> consequenceOf(EventBranch branch) {
        if (!branch.isEventAlone() || !(branch.end.getRule().getConsequence() instanceof LambdaConsequence wrapper)) {
            return Optional.empty();
        }
        Consequence written = (Consequence) field(wrapper, "consequence");
        Iterator<Declaration> bound = List.of(((RuleTerminalNode) branch.end).getRequiredDeclarations())
                .iterator();
        List<Optional<?>> arguments = new ArrayList<>();
        for (Variable<?> variable : written.getVariables()) {
            arguments.add(variable.isFact() ? argument(bound.next()) : Optional.of(variable.getName()));
        }
        return written.isUsingDrools() ? Optional.empty() : call(written.getBlock(), arguments);
    }

    /** The function behind the property of a comparison. */
    @SuppressWarnings("unchecked") // Drools keeps it raw.
    static Function1<Object, ?> functionOf(ReadAccessor property) {
        return (Function1<Object, ?>) unwrapped(field(property, "lambda"));
    }

    private static Object unwrapped(Object lambda) {
        return lambda instanceof IntrospectableLambda wrapper ? unwrapped(wrapper.getLambda()) : lambda;
    }

    private static Optional<?> argument(Declaration variable) {
        ReadAccessor reader = variable.getExtractor();
        if (reader.isGlobal()) {
            return Optional.of(variable.getIdentifier());
        } else if (reader instanceof LambdaReadAccessor) {
            return call(field(reader, "lambda"), List.of(Optional.of(EVENT)));
        }
        return reader.isSelfReference() ? Optional.of(EVENT) : Optional.empty();
    }

    private static Optional<StaticCall> call(@Nullable Object given, List<? extends Optional<?>> arguments) {
        Object lambda = given == null ? null : unwrapped(given);
        if (lambda == null
                || FieldUtils.getDeclaredField(lambda.getClass(), "case$", true) == null
                || arguments.stream().anyMatch(Optional::isEmpty)) {
            return Optional.empty();
        }
        String name = "case$" + field(lambda, "case$");
        return Stream.of(lambda.getClass().getDeclaredMethods())
                .filter(method -> method.getName().equals(name) && method.getParameterCount() == arguments.size())
                .filter(method -> Stream.of(method.getParameterTypes()).noneMatch(Class::isPrimitive))
                .findFirst()
                .map(method -> new StaticCall(
                        method,
                        arguments.stream().<Object>map(Optional::orElseThrow).toList()));
    }

    @SneakyThrows(IllegalAccessException.class)
    private static Object field(Object owner, String name) {
        return FieldUtils.readField(owner, name, true);
    }
}

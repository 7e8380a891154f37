package dev.brawl.drools.bridge;

import org.drools.base.base.ValueResolver;
import org.drools.base.base.ValueType;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.constraint.Constraint;
import org.drools.base.util.index.ConstraintTypeOperator;
import org.drools.model.SingleConstraint;
import org.drools.model.functions.IntrospectableLambda;
import org.drools.model.functions.Predicate1;
import org.drools.modelcompiler.constraints.LambdaConstraint;
import org.kie.api.runtime.rule.FactHandle;

/**
 * A constraint on an event alone. One hit passes dozens of these, and Drools reaches each predicate through
 * six calls. This takes one.
 */
@SuppressWarnings({"serial", "unchecked"}) // Inherited: constraints are Externalizable, and their predicates raw.
final class EventConstraint extends LambdaConstraint {
    private final Predicate1<Object> predicate;

    private EventConstraint(LambdaConstraint original) {
        super(original.getEvaluator(), original.getPredicateInformation());
        setType(original.getType());
        Predicate1<Object> wrapped = original.getEvaluator().getConstraint().getPredicate1();
        predicate =
                wrapped instanceof IntrospectableLambda wrapper ? (Predicate1<Object>) wrapper.getLambda() : wrapped;
    }

    /** The same constraint of this pattern, in the quicker form if it has one. */
    static Constraint of(Constraint constraint, Pattern pattern) {
        if (constraint instanceof LambdaConstraint lambda
                && lambda.getClass() == LambdaConstraint.class
                && !isHashed(lambda)) {
            SingleConstraint test = lambda.getEvaluator().getConstraint();
            if (!lambda.isTemporal()
                    && test.getVariables().length == 1
                    && test.getVariables()[0]
                            .getName()
                            .equals(pattern.getDeclaration().getIdentifier())) {
                return new EventConstraint(lambda);
            }
        }
        return constraint;
    }

    /** Drools looks these up in a hash table, which needs them equal across rules and never calls the predicate. */
    private static boolean isHashed(LambdaConstraint constraint) {
        return constraint.getConstraintType() == ConstraintTypeOperator.EQUAL
                && constraint.getField() != null
                && constraint.getFieldExtractor().getIndex() >= 0
                && constraint.getFieldExtractor().getValueType() != ValueType.OBJECT_TYPE;
    }

    @Override
    public boolean isAllowed(FactHandle handle, ValueResolver session) {
        try {
            return predicate.test(handle.getObject());
        } catch (Exception e) {
            throw new IllegalStateException("the compiler guards every condition", e);
        }
    }

    @Override
    public LambdaConstraint clone() {
        return new EventConstraint(super.clone());
    }
}

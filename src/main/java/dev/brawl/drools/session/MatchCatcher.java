package dev.brawl.drools.session;

import java.io.NotSerializableException;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import org.drools.base.base.ValueResolver;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.constraint.AlphaNodeFieldConstraint;
import org.kie.api.runtime.rule.FactHandle;

/**
 * The last constraint of a rule whose only pattern is its event. An event that gets this far has matched, so the
 * match is handed to the dispatcher here. That saves staging it, queueing it and taking it back, which would cost
 * more than the rest of the event. While a KIE listener watches the agenda, the event goes on as usual.
 */
@SuppressWarnings("serial") // Drools makes every constraint Externalizable, but a network is never written out.
final class MatchCatcher implements AlphaNodeFieldConstraint {
    private static final Declaration[] NO_DECLARATIONS = {};

    private final RankedRule rule;

    MatchCatcher(RankedRule rule) {
        this.rule = rule;
    }

    @Override
    public boolean isAllowed(FactHandle handle, ValueResolver session) {
        return !(session instanceof WorldSession world && world.catchMatch(rule));
    }

    @Override
    public ConstraintType getType() {
        return ConstraintType.ALPHA;
    }

    @Override
    public Declaration[] getRequiredDeclarations() {
        return NO_DECLARATIONS;
    }

    @Override
    public void replaceDeclaration(Declaration before, Declaration after) {}

    @Override
    public boolean isTemporal() {
        return false;
    }

    @Override
    public MatchCatcher clone() {
        return this;
    }

    @Override
    public MatchCatcher cloneIfInUse() {
        return this;
    }

    @Override
    public void writeExternal(ObjectOutput out) throws NotSerializableException {
        throw new NotSerializableException(getClass().getName());
    }

    @Override
    public void readExternal(ObjectInput in) throws NotSerializableException {
        throw new NotSerializableException(getClass().getName());
    }
}

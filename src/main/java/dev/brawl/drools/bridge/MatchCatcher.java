package dev.brawl.drools.bridge;

import java.io.NotSerializableException;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import lombok.RequiredArgsConstructor;
import org.drools.base.base.ValueResolver;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.constraint.AlphaNodeFieldConstraint;
import org.kie.api.runtime.rule.FactHandle;

/**
 * A last constraint, added to each rule whose only pattern is its event. An event that reaches it has matched, so it
 * hands the match straight to the session's owner and stops the event. That spares the match the agenda, which would
 * cost more than all the rest of the event.
 */
@SuppressWarnings("serial") // Drools makes every constraint Externalizable, but a network is never written out.
@RequiredArgsConstructor
final class MatchCatcher implements AlphaNodeFieldConstraint {
    private static final Declaration[] NO_DECLARATIONS = {};

    private final int rank;

    @Override
    public boolean isAllowed(FactHandle handle, ValueResolver session) {
        return !(session instanceof InternalSession own && own.owner.catchMatch(rank));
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

package dev.brawl.drools.script;

import java.util.ArrayList;
import java.util.List;

/** Finds the types of a module's scripts, by translating them until a pass learns nothing new. */
final class Inference {
    private final List<ScriptVariable> variables = new ArrayList<>();
    private boolean learnt;

    /** The number of the pass under way. */
    int pass;

    ScriptVariable newVariable() {
        ScriptVariable variable = new ScriptVariable(this);
        variables.add(variable);
        return variable;
    }

    void note(boolean isNew) {
        learnt |= isNew;
    }

    /** The new value of a flag that is only ever set. */
    boolean raise(boolean flag, boolean wanted) {
        note(wanted && !flag);
        return flag || wanted;
    }

    /** The second round knows which dynamic values are entities. */
    void settle(Runnable translation) {
        repeat(translation);
        variables.forEach(ScriptVariable::restart);
        repeat(translation);
    }

    private void repeat(Runnable translation) {
        do {
            learnt = false;
            pass++;
            translation.run();
        } while (learnt);
    }
}

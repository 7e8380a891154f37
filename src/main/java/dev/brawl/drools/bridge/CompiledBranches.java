package dev.brawl.drools.bridge;

/** What {@link BranchCompiler} makes of some neighbouring branches. */
public abstract class CompiledBranches {
    /** How many branches one class takes. The JVM stops inlining in a method that has grown too large. */
    static final int SIZE = 24;

    private final EventBranches source;

    /** For the generated class. */
    protected CompiledBranches(EventBranches source) {
        this.source = source;
    }

    /** Runs a test that has no static method. */
    protected final boolean passesInDrools(int place, int test, EventHandle handle) {
        return handle.passes(source.get(place).tests[test].getConstraint());
    }

    /** The first place from this one on whose tests pass. With none in this class, the complement of where to go on. */
    protected abstract int nextPassed(int from, Object event, EventHandle handle);

    /** Runs a consequence. Returns false instead if that needs more than the event and the globals. */
    protected abstract boolean fire(int place, Object event, EventHandle handle) throws Exception;
}

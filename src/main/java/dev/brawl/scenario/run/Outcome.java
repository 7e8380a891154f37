package dev.brawl.scenario.run;

/** How a scenario ended. */
public enum Outcome {
    PASSED,
    /** An expectation did not hold. */
    FAILED,
    /** The run broke off: a rule threw, or time ran out. */
    ERROR,
    /** The scenario, one of its models or one of its packs is bad input. */
    INVALID;

    /** The command's exit status: 0, 1, or 2 for bad input. */
    public int exitStatus() {
        return switch (this) {
            case PASSED -> 0;
            case FAILED, ERROR -> 1;
            case INVALID -> 2;
        };
    }
}

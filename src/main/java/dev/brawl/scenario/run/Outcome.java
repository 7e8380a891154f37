package dev.brawl.scenario.run;

import lombok.RequiredArgsConstructor;

/** How a scenario ended. */
@RequiredArgsConstructor
public enum Outcome {
    PASSED(0),
    /** An expectation did not hold. */
    FAILED(1),
    /** The run broke off: a rule threw, or time ran out. */
    ERROR(1),
    /** The scenario, one of its models or one of its packs is bad input. */
    INVALID(2);

    public final int exitStatus;
}

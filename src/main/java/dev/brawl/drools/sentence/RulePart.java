package dev.brawl.drools.sentence;

/** The parts of a rule that hold sentences. */
public enum RulePart {
    WHEN,
    THEN
}

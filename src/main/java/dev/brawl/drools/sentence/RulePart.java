package dev.brawl.drools.sentence;

/** The parts of a rule that hold sentences. */
enum RulePart {
    WHEN,
    THEN
}

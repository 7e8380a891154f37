package dev.brawl.drools.why;

/**
 * Why a rule did not fire on one occasion.
 *
 * @param line the line of the rule's file that it is about; 0 for none
 * @param cause the same words for every occasion of its kind
 * @param values what was particular to this one; may be empty
 */
record MissReason(int line, String cause, String values) {}

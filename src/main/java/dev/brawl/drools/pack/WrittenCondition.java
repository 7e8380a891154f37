package dev.brawl.drools.pack;

import java.util.List;

/**
 * One constraint of a rule, as its author wrote it.
 *
 * @param text its text
 * @param line its line in the author's file
 * @param constraintIds what the network calls the constraints made from it: itself, and checks for missing links
 */
public record WrittenCondition(String text, int line, List<String> constraintIds) {}

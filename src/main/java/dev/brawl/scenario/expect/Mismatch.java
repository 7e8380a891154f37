package dev.brawl.scenario.expect;

import dev.brawl.scenario.trace.Clue;
import dev.brawl.scenario.trace.EventRecord;

/**
 * An expectation that did not hold.
 *
 * @param line where it is written
 * @param subject what differs, such as {@code boss.health}
 * @param step the index of its {@code expect} among the steps
 * @param event the {@link EventRecord#index} of the event that differs, or -1
 * @param clue what to look for in the trace
 */
public record Mismatch(int line, String subject, String expected, String actual, int step, int event, Clue clue) {}

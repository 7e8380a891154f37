package dev.brawl.world;

import java.util.List;

/**
 * A tracer that explains why the rules of one name did not fire. Get one from {@code RuleBook.why}, and pass it to
 * {@link World#trace} before the events of interest. Its memory does not grow with the length of the run.
 */
public interface WhyTracer extends Tracer {
    /**
     * The explanation so far, as {@code brawl why} prints it: how often each rule fired, and which condition or earlier
     * rule stopped it on the other occasions. The list is empty if no rule has the name. The world must still be open.
     */
    List<String> report();
}

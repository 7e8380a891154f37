package dev.brawl.drools.pack;

import dev.brawl.base.Names;
import java.util.List;
import lombok.Builder;

/**
 * What the dispatcher must know of a rule or query, beyond what Drools does. An empty text means none.
 *
 * @param name its name
 * @param file its file, inside the pack
 * @param line the line on which it starts
 * @param source its text, as its author wrote it
 * @param query whether it is a query
 * @param enabled false for an event rule that its author has switched off
 * @param events the class names of the events that it is about; none for an ordinary rule
 * @param salience its salience, if that is a constant
 * @param group its activation group, if it is an event rule
 * @param replaces the native rule whose place it takes
 * @param models the only models whose events it can match; none if it names none
 * @param reads the aspects that its conditions read, as bits, with {@link #ANYTHING}
 * @param remembered the properties whose values the network keeps for its conditions, as {@code PropertiesRead} names them
 * @param conditions its constraints, in the order written
 */
@Builder
public record CompiledRule(
        String name,
        String file,
        int line,
        String source,
        boolean query,
        boolean enabled,
        List<String> events,
        int salience,
        String group,
        String replaces,
        List<String> models,
        int reads,
        List<String> remembered,
        List<WrittenCondition> conditions) {
    /** The bit of a rule that reads facts or calls code of which the engine knows nothing. */
    public static final int ANYTHING = 1 << 31;

    /** Whether an event is its first pattern. */
    public boolean isEventRule() {
        return !events.isEmpty();
    }

    /** What to say of a {@code @Replaces} that names none of these. */
    public static String unknownNative(String name, Iterable<String> nativeNames) {
        return "no native rule is named \"" + name + "\"" + Names.hint(name, nativeNames);
    }
}

package dev.brawl.world;

import org.jspecify.annotations.Nullable;

/**
 * Where a rule comes from.
 *
 * @param name the rule's name
 * @param pack the name of its pack, or {@link #NATIVE}
 * @param file its source file
 * @param line the line on which it starts
 * @param event the simple name of the event type that it is about; null for an ordinary rule
 * @param source its text, as its author wrote it
 */
public record RuleInfo(
        String name,
        String pack,
        String file,
        int line,
        @Nullable String event,
        String source) {
    /** The pack name of the native rules. */
    public static final String NATIVE = "native";

    /** Whether it is one of the product's own rules. */
    public boolean isNative() {
        return NATIVE.equals(pack);
    }
}

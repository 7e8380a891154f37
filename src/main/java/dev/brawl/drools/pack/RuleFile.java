package dev.brawl.drools.pack;

import org.jspecify.annotations.Nullable;

/**
 * One source file of a pack.
 *
 * @param name its path inside the pack, with forward slashes
 * @param text its content, with plain line feeds
 * @param translation its DRL, if it is a script
 */
public record RuleFile(String name, String text, @Nullable Translation translation) {
    public RuleFile(String name, String text) {
        this(name, text, null);
    }

    /** Accepts any kind of line ending, and a byte order mark. */
    public RuleFile {
        text = text.replace("\r\n", "\n").replace('\r', '\n');
        text = text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
}

package dev.brawl.model;

import lombok.AccessLevel;
import lombok.AllArgsConstructor;
import lombok.Value;

/** The colours of a child: a colour set of its own, or its parent's. */
@Value
@AllArgsConstructor(access = AccessLevel.PRIVATE)
public class ColorChoice {
    public static final ColorChoice PARENT_INDEX = new ColorChoice(Source.PARENT_INDEX, 0);
    public static final ColorChoice PARENT_TABLE = new ColorChoice(Source.PARENT_TABLE, 0);

    /** Where the colours come from. */
    public enum Source {
        INDEX,
        PARENT_INDEX,
        PARENT_TABLE
    }

    Source source;
    int index;

    public static ColorChoice of(int index) {
        return new ColorChoice(Source.INDEX, index);
    }
}

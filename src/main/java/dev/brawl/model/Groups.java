package dev.brawl.model;

import lombok.AccessLevel;
import lombok.Builder;
import lombok.Value;
import lombok.With;

/** A list of faction groups: the letters a to z, and words that change how types count. */
@Value
@With
@Builder(access = AccessLevel.PRIVATE)
public class Groups {
    public static final Groups NONE = builder().build();
    public static final Groups DEFAULT = NONE.plus('a').withTypeInclusive(true);

    /** One bit for each letter, from a in the lowest. */
    int letters;

    /** Only the type list counts. */
    boolean typeExclusive;

    /** The type list counts as well as the letters. */
    boolean typeInclusive;

    /** Players hurt each other even where the module forbids it. */
    boolean playerVersus;

    boolean neutral;

    /** Whether the list is neither given to a projectile nor replaced by a thrower's. */
    boolean noCopy;

    /** A copy with one more group, from 'a' to 'z'. */
    public Groups plus(char letter) {
        if (letter < 'a' || letter > 'z') {
            throw new IllegalArgumentException("a faction group is a letter from a to z, not " + letter);
        }
        return withLetters(letters | 1 << (letter - 'a'));
    }

    public boolean sharesLetter(Groups other) {
        return (letters & other.letters) != 0;
    }

    Groups copiedFrom(Groups source) {
        return noCopy || source.noCopy || source.equals(NONE) ? this : source;
    }
}

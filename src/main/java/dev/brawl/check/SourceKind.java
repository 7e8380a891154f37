package dev.brawl.check;

/** What a file in an editor is to us. */
public enum SourceKind {
    DRL,
    SENTENCES,
    /** A table, or a file that defines sentences. */
    OTHER_RULES,
    SCENARIOS,
    MODEL,
    /** A module's models.txt. */
    MODEL_LIST,
    NONE
}

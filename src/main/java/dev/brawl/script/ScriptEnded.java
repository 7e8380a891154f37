package dev.brawl.script;

/** Ends a rule's commands early, from however deep in its functions. It is no failure. */
public final class ScriptEnded extends RuntimeException {
    private static final long serialVersionUID = 1L;

    ScriptEnded() {
        super(null, null, false, false);
    }
}

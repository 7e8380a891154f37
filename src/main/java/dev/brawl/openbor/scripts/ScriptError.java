package dev.brawl.openbor.scripts;

/** A script that cannot be read. */
public final class ScriptError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public final transient ScriptPlace place;

    public ScriptError(ScriptPlace place, String message) {
        super(message, null, false, false);
        this.place = place;
    }
}

package dev.brawl.report;

/** Emphasis in terminal output, or none. */
public enum Style {
    PLAIN,
    COLOUR;

    /** Red. */
    public String bad(String text) {
        return paint("31", text);
    }

    /** Green. */
    public String good(String text) {
        return paint("32", text);
    }

    /** Bold. */
    public String strong(String text) {
        return paint("1", text);
    }

    /** Dim. */
    public String faint(String text) {
        return paint("2", text);
    }

    /** Cyan. */
    public String accent(String text) {
        return paint("36", text);
    }

    private String paint(String code, String text) {
        return this == PLAIN ? text : "\u001B[" + code + "m" + text + "\u001B[0m";
    }
}

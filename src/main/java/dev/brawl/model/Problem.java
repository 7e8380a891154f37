package dev.brawl.model;

import java.util.Locale;

/**
 * Something wrong in a user's file. Lines and columns count from 1; 0 means unknown, and so does an
 * empty file name or source line.
 */
public record Problem(Severity severity, String file, int line, int column, String message, String sourceLine) {
    private static final int SHOWN_AROUND = 100;

    /** An error stops its file from loading; a warning does not. */
    public enum Severity {
        ERROR,
        WARNING
    }

    /** A problem that quotes no line. */
    public Problem(Severity severity, String file, int line, int column, String message) {
        this(severity, file, line, column, message, "");
    }

    public static Problem error(String file, int line, String message) {
        return new Problem(Severity.ERROR, file, line, 0, message);
    }

    public static Problem warning(String file, int line, String message) {
        return new Problem(Severity.WARNING, file, line, 0, message);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** The form that editors and CI logs link to: {@code file:line: error: message}, then any line and caret. */
    @Override
    public String toString() {
        String position = line == 0 ? "" : ":" + line + (column == 0 ? "" : ":" + column);
        String place = file.isEmpty() ? "" : file + position + ": ";
        return place + severity.name().toLowerCase(Locale.ROOT) + ": " + message + excerpt();
    }

    private String excerpt() {
        if (sourceLine.isBlank()) {
            return "";
        }
        int indent = sourceLine.length() - sourceLine.stripLeading().length();
        int caret = Math.min(sourceLine.length(), Math.max(indent, column - 1));
        int start = Math.max(indent, caret - SHOWN_AROUND);
        String shown = sourceLine.substring(start, Math.min(sourceLine.length(), caret + SHOWN_AROUND));
        return "\n    " + shown.replaceAll("\\p{Cntrl}", " ").stripTrailing() + "\n    " + " ".repeat(caret - start)
                + "^";
    }
}

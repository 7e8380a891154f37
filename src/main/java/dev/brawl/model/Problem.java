package dev.brawl.model;

import java.util.Locale;

/**
 * Something wrong in a user's file. Lines and columns count from 1; 0 means unknown, and so does an
 * empty file name.
 */
public record Problem(Severity severity, String file, int line, int column, String message) {

    /** An error stops its file from loading; a warning does not. */
    public enum Severity {
        ERROR,
        WARNING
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

    /** The form that editors and CI logs link to: {@code file:line: error: message}. */
    @Override
    public String toString() {
        String position = line == 0 ? "" : ":" + line + (column == 0 ? "" : ":" + column);
        String place = file.isEmpty() ? "" : file + position + ": ";
        return place + severity.name().toLowerCase(Locale.ROOT) + ": " + message;
    }
}

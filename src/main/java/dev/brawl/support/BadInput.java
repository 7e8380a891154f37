package dev.brawl.support;

import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;

/** Makes the exception for an error that has no line. A file is given by its path or its name. */
public final class BadInput {
    private BadInput() {}

    /** For an error that is in no one file. */
    public static BadInputException of(String message) {
        return in("", message);
    }

    public static BadInputException in(Object file, String message) {
        return new BadInputException(Problem.error(file.toString(), 0, message));
    }

    public static BadInputException in(Object file, String message, Throwable cause) {
        return new BadInputException(Problem.error(file.toString(), 0, message), cause);
    }
}

package dev.brawl.drools.pack;

import dev.brawl.model.AttackType;
import dev.brawl.support.Constants;

/** Writes a designer's texts and constants as DRL. */
public final class DrlText {
    /** The quotation marks that word processors and spreadsheets put in place of straight ones. */
    public static final String CURLY_QUOTES = "\u201C\u201D\u201E\u00AB\u00BB";

    private DrlText() {}

    /** The text as it must stand between the quotes of a string. */
    public static String escape(String text) {
        return text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
    }

    /** The code for a constant as a designer may spell it; an {@code IllegalArgumentException} has the nearest. */
    public static String constant(Class<?> type, String written) {
        Object constant = Constants.parse(type, written.strip().replaceAll("[\\s-]+", "_"));
        String name = constant instanceof AttackType attack ? attack.name() : ((Enum<?>) constant).name();
        return type.getSimpleName() + (Constants.names(type).contains(name) ? "." + name : ".of(\"" + name + "\")");
    }
}

package dev.brawl.drools.pack;

import java.util.regex.Pattern;

/** Keeps the names that Drools and the compiler make up out of messages. */
public final class GeneratedNames {
    private static final String CLASS =
            "(?:pack_\\w+\\.)?(?:Merged\\d+[A-Z]\\w+_|Rules[0-9A-F]{32}\\w*|DomainClassesMetadata\\w+|\\w+Accumulate\\d+)(?:\\$\\w*)*(?:<[^>]*>)?";
    private static final Pattern ANY = Pattern.compile(CLASS
            + "|\\b(?:brawl|case|T|R)\\$|\\$brawl|\\bbrawl(?:Line|Test)|\\b(?:var_|mask_)\\$|GENERATED_|\\b_this\\b|<local\\d+>"
            + "|FactUpdates|PatternDSL|org\\.drools|\\b(?:Function|Predicate|Block)\\d+<");

    private GeneratedNames() {}

    /** The message without those that it can spare. */
    public static String remove(String message) {
        String plain = message.replaceAll(" (?:for|in|of|from) (?:the )?type " + CLASS, "")
                .replaceAll(CLASS + "\\.", "")
                .replaceAll("\\b(?:__|var_)(?=\\$)", "");
        // The JVM says which value was null, and that may be one of the compiler's.
        int reason = plain.indexOf(" because ");
        return reason > 0 && areIn(plain.substring(reason))
                ? plain.substring(0, reason) + " on a value that is null"
                : plain;
    }

    /** Whether the message has any. */
    public static boolean areIn(String message) {
        return ANY.matcher(message).find();
    }
}

package dev.brawl.drools.advice;

import dev.brawl.base.Names;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;

/** Translates the names in OpenBOR's scripts to those that rules use. */
final class OpenBorNames {
    private static final ResourceBundle NAMES =
            ResourceBundle.getBundle("dev.brawl.drools.advice.openbor-names", Locale.ROOT);

    private OpenBorNames() {}

    /** The event for a hook, with or without its "on" and "script". */
    static Optional<String> event(String name) {
        return find("event.", Names.fold(name).replaceAll("^_*on|script_*$", ""));
    }

    static Optional<String> property(String name) {
        return find("property.", name);
    }

    static Optional<String> function(String name) {
        return find("function.", name);
    }

    private static Optional<String> find(String kind, String name) {
        return Optional.of(kind + Names.fold(name).replace("_", ""))
                .filter(NAMES::containsKey)
                .map(NAMES::getString);
    }
}

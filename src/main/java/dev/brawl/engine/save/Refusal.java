package dev.brawl.engine.save;

import java.util.Collection;
import lombok.RequiredArgsConstructor;

/** Says why a save cannot be loaded. {@link SaveFile} adds the file's name. */
@RequiredArgsConstructor
@SuppressWarnings("serial")
final class Refusal extends RuntimeException {
    final String reason;

    static Refusal unknown(String what, Object name) {
        return new Refusal("is from a newer release: this one has no " + what + " \"" + name + "\"");
    }

    static Refusal lacking(String models) {
        return new Refusal("needs models that this world lacks: " + models);
    }

    static void requireKnown(String what, Collection<?> names, Collection<String> known) {
        for (Object name : names) {
            if (!known.contains(name)) {
                throw unknown(what, name);
            }
        }
    }
}

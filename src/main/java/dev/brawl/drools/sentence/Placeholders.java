package dev.brawl.drools.sentence;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Stand-ins for pieces of text that no sentence, keyword or slot may look into. Each reads as one word. */
final class Placeholders {
    private final String prefix;
    private final Pattern masks;
    private final List<String> hidden = new ArrayList<>();

    /** Masks that start with these letters, which tell them from those of another set. */
    Placeholders(String prefix) {
        this.prefix = prefix;
        this.masks = Pattern.compile("(?i)" + prefix + "(\\d{1,8})qz");
    }

    String hide(String text) {
        hidden.add(text);
        return prefix + (hidden.size() - 1) + "qz";
    }

    /** Puts the pieces back, and does not look into them for more masks. */
    String reveal(String text) {
        return masks.matcher(text).replaceAll(mask -> {
            int index = Integer.parseInt(mask.group(1));
            String piece = index < hidden.size() ? hidden.get(index) : mask.group();
            return Matcher.quoteReplacement(piece);
        });
    }
}

package dev.brawl.drools.pack;

import java.math.BigDecimal;
import java.util.Optional;

/** Numbers as people of any country write them. */
public final class Numerals {
    private Numerals() {}

    /**
     * The Java literal for this text, unless it is no number.
     *
     * @param pointMayGroup whether the file comes from a country that writes a thousand as 1.000
     * @throws IllegalArgumentException if it can be read as two different numbers
     */
    public static Optional<String> literal(String written, boolean pointMayGroup) {
        String text = written.strip().replace('\u2212', '-');
        if (text.matches("[-+]?[1-9]\\d{0,2}" + (pointMayGroup ? "[.,]" : ",") + "\\d{3}")) {
            throw new IllegalArgumentException(text + " may have a decimal mark or a thousands separator; write "
                    + text.replaceAll("[.,]", "") + " or " + text.replace(',', '.') + "0");
        }
        if (text.matches("[-+]?[1-9]\\d{0,2}([.,'\u2019 \u00A0\u202F])\\d{3}(\\1\\d{3}){0,5}((?!\\1)[.,]\\d+)?")
                && !text.matches("[-+]?\\d+\\.\\d+")) {
            text = text.replace(text.replaceAll("[-+\\d]", "").substring(0, 1), "");
        }
        return text.matches("[-+]?(\\d{1,30}([.,]\\d{1,30})?|[.,]\\d{1,30})")
                // Java would read a leading zero as octal.
                ? Optional.of(new BigDecimal(text.replace(',', '.')).toPlainString())
                : Optional.empty();
    }
}

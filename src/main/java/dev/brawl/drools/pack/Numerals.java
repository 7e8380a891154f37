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
        if (!text.matches("[-+]?(\\d{1,30}([.,]\\d{1,30})?|[.,]\\d{1,30})")) {
            return Optional.empty();
        }
        // Java would read a leading zero as octal.
        BigDecimal number = new BigDecimal(text.replace(',', '.'));
        int bits = number.scale() > 0 ? 0 : number.toBigInteger().bitLength();
        return Optional.of(number.toPlainString() + (bits < Integer.SIZE ? "" : bits < Long.SIZE ? "L" : ".0"));
    }
}

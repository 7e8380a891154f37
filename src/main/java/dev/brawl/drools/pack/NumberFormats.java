package dev.brawl.drools.pack;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Writes a workbook's number with the digits that its cell shows, but without units or thousands separators. */
final class NumberFormats {
    /** A spreadsheet shows no more, which hides the error in 0.1 + 0.2. */
    private static final MathContext SHOWN_DIGITS = new MathContext(15);

    private static final int MAX_SCALE = 400;

    /** Quoted and escaped text, padding, colours and currencies. */
    private static final Pattern DECORATION = Pattern.compile("(?i)\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+])[^]]*]|general");

    private static final Pattern DIGITS = Pattern.compile("[^0#?.]*+([0#?,]*+)(?<!,)(?:\\.(0*+)([#?]*+))?[^0#?,/]*+");

    private NumberFormats() {}

    static String show(BigDecimal stored, @Nullable Integer id, @Nullable String format) {
        if (Math.abs(stored.scale()) > MAX_SCALE) {
            return "#NUM!";
        }
        BigDecimal number = stored.round(SHOWN_DIGITS).stripTrailingZeros();
        String[] sections =
                DECORATION.matcher(format == null ? "" : format).replaceAll("").split(";", -1);
        String section = sections[number.signum() < 0 && sections.length > 1 ? 1 : 0];
        if (format == null ? id != null && isLocalDate(id) : StringUtils.containsAny(section, "ymdhsYMDHS")) {
            return Workbook.DATE;
        }
        String percent = section.contains("%") ? "%" : "";
        number = percent.isEmpty() ? number : number.movePointRight(2);
        Matcher digits = DIGITS.matcher(section);
        if (!StringUtils.containsAny(section, "0#?") || !digits.matches()) {
            return number.toPlainString() + percent;
        }
        int least = StringUtils.length(digits.group(2));
        number = number.setScale(least + StringUtils.length(digits.group(3)), RoundingMode.HALF_UP)
                .stripTrailingZeros();
        String text = number.abs()
                .setScale(Math.max(least, number.scale()), RoundingMode.UNNECESSARY)
                .toPlainString();
        int zeros = StringUtils.countMatches(digits.group(1), '0') - (text + ".").indexOf('.');
        return (number.signum() < 0 ? "-" : "") + "0".repeat(Math.max(0, zeros)) + text + percent;
    }

    /** These built-in formats are the dates of East Asia, which a file names only by number. */
    private static boolean isLocalDate(int id) {
        return (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
    }
}

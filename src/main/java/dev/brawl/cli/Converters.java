package dev.brawl.cli;

import dev.brawl.base.Names;
import dev.brawl.scenario.Shard;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Read the values of options, and refuse those that are out of range. */
final class Converters {
    private static final Pattern TIME = Pattern.compile("(\\d{1,6}(?:\\.\\d+)?)(ms|s|m|)");
    private static final int MAX_JOBS = 256;

    private Converters() {}

    static final class ToJobs implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            int jobs = text.matches("\\d{1,6}") ? Integer.parseInt(text) : 0;
            if (jobs < 1 || jobs > MAX_JOBS) {
                throw new TypeConversionException("'" + text + "' is not a number from 1 to " + MAX_JOBS);
            }
            return jobs;
        }
    }

    static final class ToTime implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            Matcher time = TIME.matcher(Names.fold(text));
            long millis = 0;
            if (time.matches()) {
                int unit = time.group(2).equals("ms") ? 1 : time.group(2).equals("m") ? 60_000 : 1000;
                millis = Math.round(Double.parseDouble(time.group(1)) * unit);
            }
            if (millis == 0) {
                throw new TypeConversionException("'" + text + "' is not a time above zero, such as 5, 500ms or 2m");
            }
            return Duration.ofMillis(millis);
        }
    }

    static final class ToShard implements ITypeConverter<Shard> {
        @Override
        public Shard convert(String text) {
            Matcher parts = Pattern.compile("(\\d{1,6})/(\\d{1,6})").matcher(text);
            if (!parts.matches()) {
                throw new TypeConversionException("'" + text + "' is not a part of a run, such as 2/4");
            }
            int number = Integer.parseInt(parts.group(1));
            int count = Integer.parseInt(parts.group(2));
            if (number < 1 || number > count) {
                throw new TypeConversionException(
                        "shards count from 1/n to n/n, so there is no " + number + "/" + count);
            }
            return new Shard(number, count);
        }
    }

    static final class ToPercent implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            double percent = text.matches("\\d{1,3}(\\.\\d+)?%?") ? Double.parseDouble(text.replace("%", "")) : -1;
            if (percent < 0 || percent > 100) {
                throw new TypeConversionException("'" + text + "' is not a percentage from 0 to 100");
            }
            return percent;
        }
    }
}

package dev.brawl.cli;

import dev.brawl.balance.Setting;
import dev.brawl.balance.Terms;
import dev.brawl.base.Names;
import dev.brawl.support.BadInput;
import dev.brawl.world.RuleInfo;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** {@code --vary}: the values of packs' settings to play with. */
final class VaryOption {
    private static final Pattern TEXT = Pattern.compile("\"(\\w+)\"");

    @Option(
            names = "--vary",
            paramLabel = "NAME=VALUES",
            description = "Play with each value of a pack's setting, as in armor=0,1,2 or 0..20:5. Repeatable.")
    private List<String> varied = new ArrayList<>();

    /** How many settings are varied. */
    int count() {
        return varied.size();
    }

    /** Every combination of the settings' values; one empty one if there are none. */
    List<List<Setting>> combinations() {
        List<List<Setting>> combinations = List.of(List.of());
        Set<String> labels = new HashSet<>();
        for (String text : varied) {
            List<Setting> values = parse(text);
            if (!labels.add(values.get(0).label())) {
                throw BadInput.of("--vary names " + values.get(0).label() + " twice; put commas between its values");
            }
            if ((long) combinations.size() * values.size() > Setting.MAX_VALUES) {
                throw BadInput.of("--vary gives more than the limit of " + Setting.MAX_VALUES + " combinations");
            }
            combinations = combinations.stream()
                    .flatMap(earlier -> values.stream()
                            .map(value -> Stream.concat(earlier.stream(), Stream.of(value))
                                    .toList()))
                    .toList();
        }
        return combinations;
    }

    private List<Setting> parse(String text) {
        try {
            return Setting.parse(text);
        } catch (IllegalArgumentException e) {
            throw BadInput.in("", "--vary: " + e.getMessage(), e);
        }
    }

    /** Only a warning, since a rule may put a name together, or leave the reading to a function. */
    static void warnOfUnread(List<Setting> settings, List<List<Terms>> sides, PrintWriter err) {
        for (Setting setting : settings) {
            String sources = sides.stream()
                    .flatMap(side -> side.get(0).book().rules().stream())
                    .filter(rule -> !rule.isNative())
                    .map(RuleInfo::source)
                    .collect(Collectors.joining("\n"));
            if (!Pattern.compile("\\b" + Pattern.quote(setting.name()) + "\\b")
                    .matcher(sources)
                    .find()) {
                List<String> texts = TEXT.matcher(sources)
                        .results()
                        .map(text -> text.group(1))
                        .toList();
                String hint = sources.isEmpty() ? "; add its pack with --pack" : Names.hint(setting.name(), texts);
                err.println("warning: no rule names the setting \"" + setting.name() + "\"" + hint);
            }
        }
    }
}

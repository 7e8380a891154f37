package dev.brawl.check;

import dev.brawl.base.Names;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.syntax.RuleOutline;
import dev.brawl.scenario.format.PackName;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What lints read of a pack.
 *
 * @param inputs the variables and timers that its {@code inputs:} comments say come from elsewhere
 */
record PackText(List<Rule> rules, List<String> inputs) {
    private static final Pattern INPUTS = Pattern.compile("(?im)^[ \\t\"]*+(?://|#)[ \\t]*+inputs:(.*)");

    /** An {@link RuleOutline}, ready to search. */
    record Rule(
            List<String> events, String eventBinding, List<Snippet> onEvent, List<Snippet> conditions, Snippet body) {
        Stream<Snippet> code() {
            return Stream.concat(conditions.stream(), Stream.of(body));
        }
    }

    /** Empty for a pack that has no source here: a shipped one, or a jar. */
    static Optional<PackText> of(PackName name) {
        Path path = name.path();
        if (path == null || Names.fold(path.toString()).endsWith(".jar")) {
            return Optional.empty();
        }
        PackSource source = PackSource.read(path);
        return Optional.of(
                new PackText(RuleOutline.of(source).stream().map(PackText::rule).toList(), inputsOf(source)));
    }

    /** A shipped pack, unparsed: each file is the body of one rule. That is enough to find its variables. */
    static PackText shipped(String name) {
        PackSource source = PackSource.readShipped(name);
        List<Rule> files = source.files().stream()
                .map(file -> new Snippet(source.folder() + file.name(), file.text(), breaks -> breaks + 1))
                .map(text -> new Rule(List.of(), "", List.of(), List.of(), text))
                .toList();
        return new PackText(files, inputsOf(source));
    }

    List<Snippet.Match> find(Pattern pattern) {
        return rules.stream()
                .flatMap(Rule::code)
                .flatMap(code -> code.find(pattern).stream())
                .toList();
    }

    private static List<String> inputsOf(PackSource source) {
        return source.files().stream()
                .flatMap(file -> INPUTS.matcher(file.text()).results())
                .flatMap(line -> Stream.of(line.group(1).split("[,;\"]", -1)))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    private static Rule rule(RuleOutline outline) {
        return new Rule(
                outline.events(),
                outline.eventBinding(),
                outline.onEvent().stream().map(code -> snippet(outline, code)).toList(),
                outline.conditions().stream()
                        .map(code -> snippet(outline, code))
                        .toList(),
                snippet(outline, outline.body()));
    }

    private static Snippet snippet(RuleOutline outline, RuleOutline.Code code) {
        return new Snippet(outline.file(), code.text(), code.lines());
    }
}

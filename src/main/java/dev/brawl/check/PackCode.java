package dev.brawl.check;

import dev.brawl.base.Names;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.syntax.RuleTree;
import dev.brawl.scenario.format.PackName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What lints read of a pack.
 *
 * @param inputs the variables and timers that its {@code inputs:} lines say come from elsewhere
 */
record PackCode(List<RuleCode> rules, List<String> inputs) {
    static final PackCode NONE = new PackCode(List.of(), List.of());

    /** The line is the same in DRL, sentences and tables, so it is read before any of them is parsed. */
    private static final Pattern INPUTS = Pattern.compile("(?im)^[ \\t\"]*+(?://|#)[ \\t]*+inputs:(.*)");

    /** Empty for a pack that has no source here: a shipped one, or a jar. */
    static Optional<PackCode> of(PackName name) {
        Path path = name.path();
        if (path == null || Names.fold(path.toString()).endsWith(".jar")) {
            return Optional.empty();
        }
        return Optional.of(of(PackSource.read(path), NONE));
    }

    /** Parses only the expressions and commands that differ from those of an earlier version. */
    static PackCode of(PackSource source, PackCode earlier) {
        Map<String, RuleTree> known = new HashMap<>();
        earlier.rules.forEach(rule -> known.put(rule.tree.name(), rule.tree));
        List<RuleCode> rules = new ArrayList<>();
        for (RuleTree tree : RuleTree.of(source)) {
            tree.reuse(known.getOrDefault(tree.name(), tree));
            rules.add(new RuleCode(source.folder(), tree));
        }
        return new PackCode(rules, inputsOf(source));
    }

    /** Gives the shipped packs by name, and parses each once. */
    static Function<String, PackCode> shipped() {
        Map<String, PackCode> parsed = new HashMap<>();
        return name -> parsed.computeIfAbsent(name, key -> of(PackSource.readShipped(key), NONE));
    }

    static List<String> inputsOf(PackSource source) {
        return source.files().stream()
                .flatMap(file -> INPUTS.matcher(file.text()).results())
                .flatMap(line -> Stream.of(line.group(1).split("[,;\"]", -1)))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
    }
}

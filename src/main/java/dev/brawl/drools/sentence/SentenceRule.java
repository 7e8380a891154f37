package dev.brawl.drools.sentence;

import dev.brawl.base.Names;
import dev.brawl.drools.bridge.compiler.DrlTokens;
import dev.brawl.drools.bridge.compiler.DroolsParsers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;

/**
 * Puts the meanings of one rule's sentences together. Each constraint joins the pattern that it is about, and a
 * variable that nothing binds becomes the event's property of that name.
 */
@RequiredArgsConstructor
final class SentenceRule {
    private static final String EACH = "$each";
    private static final String SPAWNED = "$spawned";
    private static final String FOE = "$foe";
    private static final Map<String, String> NEEDS = Map.of(
            "$command",
            "only a frame's command has arguments, as in: When an enemy reaches the command \"dash\"",
            FOE,
            "\"the foe\" needs a line before it that finds one, such as: find its nearest foe",
            "$hit",
            "a hit can be changed only before it lands, as in: When an enemy is about to be hit",
            EACH,
            "\"that one\" needs a line before it that says which, such as: for each child of it",
            SPAWNED,
            "\"the new one\" needs a line before it that spawns something");
    private static final Pattern GETTER = Pattern.compile("(?<![\\w$])(?:get|is)([A-Z])(\\w*)\\(\\)");
    private static final Pattern MAY_BE_MISSING = Pattern.compile(
            "\\$(spawned|foe)(?! =)|\\$self\\.get(Parent|Owner|SubEntity|Opponent|Holder|Held|PlayerVars)\\(\\)");

    final int line;

    private final BiConsumer<Integer, String> errors;
    private final List<Piece> heading = new ArrayList<>();
    /** Each pattern, followed by the constraints added to it. */
    private final List<List<Piece>> patterns = new ArrayList<>();

    private final List<Piece> constraints = new ArrayList<>();
    private final List<Piece> commands = new ArrayList<>();
    private final List<Integer> patternsBefore = new ArrayList<>();

    /** Some code, and the designer's line for it. */
    record Piece(String code, int line) {}

    void addHeading(String code, int at) {
        heading.add(new Piece(code, at));
    }

    void add(RulePart part, SentenceDictionary.Meaning meaning, int at) {
        String code = meaning.code().strip();
        if (part == RulePart.THEN) {
            commands.add(new Piece(code, at));
            return;
        }
        code = GETTER.matcher(code).replaceAll(getter -> Names.fold(getter.group(1)) + getter.group(2));
        if (meaning.constraint()) {
            constraints.add(new Piece(code, at));
            patternsBefore.add(patterns.size());
        } else {
            patterns.add(new ArrayList<>(List.of(new Piece(code, at))));
        }
    }

    /** The DRL; nothing, after an error. */
    List<Piece> finish(int lastLine) {
        Set<String> bound = DrlTokens.bound(allCode());
        if (!isSound(bound)) {
            return List.of();
        }
        if (!patterns.isEmpty()) {
            for (int i = 0; i < constraints.size(); i++) {
                place(constraints.get(i), patternsBefore.get(i));
            }
            bindTheRest(bound);
        }
        List<Piece> drl = new ArrayList<>(heading);
        drl.add(new Piece("when", line));
        patterns.forEach(pattern -> drl.addAll(joined(pattern)));
        String locals = Stream.of(SPAWNED, FOE)
                .filter(local -> commands.stream().anyMatch(command -> command.code.contains(local)))
                .map(local -> " Entity " + local + " = null;")
                .collect(Collectors.joining());
        drl.add(new Piece("then" + locals, line));
        commands.forEach(command -> drl.add(new Piece(guarded(command.code), command.line)));
        drl.add(new Piece("end", lastLine));
        return drl;
    }

    private boolean isSound(Set<String> bound) {
        if (patterns.isEmpty() ? !constraints.isEmpty() : first().matches("(exists|not|\\$each :) Entity\\(.*")) {
            int at = (patterns.isEmpty() ? constraints : patterns.get(0)).get(0).line;
            errors.accept(at, "a rule starts with what happens, such as: When an enemy takes damage");
            return false;
        }
        List<Piece> events = patterns.stream()
                .map(pattern -> pattern.get(0))
                .filter(pattern -> pattern.code.matches("(\\$(hit|command) : )?[A-Z]\\w+\\(\\$self\\b.*"))
                .toList();
        if (events.size() > 1) {
            errors.accept(events.get(1).line, "a rule is about one event; give this one a rule of its own");
            return false;
        }
        for (Piece piece : pieces().toList()) {
            for (String variable : DrlTokens.variables(piece.code)) {
                if (NEEDS.containsKey(variable) && !bound.contains(variable)) {
                    errors.accept(piece.line, NEEDS.getOrDefault(variable, ""));
                    return false;
                }
            }
        }
        return true;
    }

    private void place(Piece constraint, int before) {
        int last = Math.max(0, before - 1);
        if (constraint.code.contains(EACH)) {
            List<Piece> each = patterns.stream()
                    .filter(pattern -> DrlTokens.bound(pattern.get(0).code).contains(EACH))
                    .findFirst()
                    .orElse(patterns.get(last));
            each.add(new Piece(constraint.code.replace(EACH + ".", "").replace(EACH, "this"), constraint.line));
        } else {
            List<String> variables = DrlTokens.variables(constraint.code);
            String later = patterns.stream()
                    .skip(1)
                    .map(pattern -> pattern.get(0).code)
                    .collect(Collectors.joining());
            boolean aboutEvent = (!variables.isEmpty() || constraint.code.contains("world."))
                    && (later.isEmpty() || Collections.disjoint(variables, DrlTokens.bound(later)));
            patterns.get(aboutEvent ? 0 : last).add(constraint);
        }
    }

    /** Inside the event's own pattern a variable is spelt out; for the rest of the rule it is bound there. */
    private void bindTheRest(Set<String> bound) {
        String event = first();
        List<Piece> own = patterns.get(0);
        own.replaceAll(piece -> new Piece(speltOut(piece.code, event, bound), piece.line));
        Set<String> added = new HashSet<>();
        for (Piece piece : Stream.concat(patterns.stream().skip(1).flatMap(List::stream), commands.stream())
                .toList()) {
            for (String variable : DrlTokens.variables(piece.code)) {
                if (!bound.contains(variable) && added.add(variable)) {
                    own.add(new Piece(variable + " : " + variable.substring(1), piece.line));
                }
            }
        }
    }

    private static String speltOut(String code, String event, Set<String> bound) {
        String spelt = Pattern.compile("(\\$\\w++)(?!\\s*:)").matcher(code).replaceAll(variable -> {
            Matcher binding = Pattern.compile(Pattern.quote(variable.group()) + " : (\\w+)[,)]")
                    .matcher(event);
            return Matcher.quoteReplacement(
                    binding.find()
                            ? binding.group(1)
                            : variable.group().substring(bound.contains(variable.group()) ? 0 : 1));
        });
        // Only the event's own copy of the name is indexed.
        return spelt.replaceAll("(?<![\\w.$])self\\.model\\b", "model");
    }

    /** The pattern with its constraints inside, each on a line of its own. */
    private static List<Piece> joined(List<Piece> pattern) {
        Piece head = pattern.get(0);
        if (pattern.size() == 1) {
            return pattern;
        }
        int close = closingBracket(head.code);
        String start = head.code.substring(0, close).stripTrailing();
        List<Piece> lines = new ArrayList<>(List.of(new Piece(start, head.line)));
        for (Piece constraint : pattern.subList(1, pattern.size())) {
            String comma = lines.size() == 1 && start.endsWith("(") ? "" : ", ";
            lines.add(new Piece(comma + constraint.code, constraint.line));
        }
        lines.add(new Piece(head.code.substring(close), head.line));
        return lines;
    }

    private static int closingBracket(String code) {
        int depth = 0;
        for (DroolsParsers.Token token : DroolsParsers.tokens(code)) {
            depth += token.nesting();
            if (token.nesting() < 0 && depth == 0) {
                return token.start();
            }
        }
        return code.length();
    }

    /** A command about a link that is missing does nothing, as a condition about it is false. */
    private static String guarded(String command) {
        if (!command.matches("(\\$|world\\.).*;")) {
            return command;
        }
        String checks = MAY_BE_MISSING
                .matcher(command)
                .results()
                .map(MatchResult::group)
                .distinct()
                .map(link -> link + " != null")
                .collect(Collectors.joining(" && "));
        return checks.isEmpty() ? command : "if (" + checks + ") { " + command + " }";
    }

    private String first() {
        return patterns.get(0).get(0).code;
    }

    private Stream<Piece> pieces() {
        return Stream.of(patterns.stream().flatMap(List::stream), constraints.stream(), commands.stream())
                .flatMap(pieces -> pieces);
    }

    private String allCode() {
        return pieces().map(Piece::code).collect(Collectors.joining("\n"));
    }
}

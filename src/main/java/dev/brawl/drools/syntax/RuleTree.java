package dev.brawl.drools.syntax;

import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.pack.RuleFile;
import dev.brawl.drools.sentence.SentenceDictionary;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.RuleDescr;

/**
 * One rule, query or function as its author wrote it. Rewriting never changes this tree.
 *
 * @param name its name
 * @param file its file, inside the pack
 * @param line the author's line on which it starts
 * @param attributes its attributes by name, with those that it takes from its file
 * @param when its conditions, as one {@code AND} group; a function has none
 * @param bodies its consequence and then its named ones, or a function's body; a query has none
 */
public record RuleTree(
        String name, String file, int line, Map<String, String> attributes, Condition when, List<JavaBody> bodies) {

    /** The trees of a pack's files, each file's functions first. A rule with a syntax error is left out. */
    public static List<RuleTree> of(PackSource pack) {
        List<RuleTree> trees = new ArrayList<>();
        SentenceDictionary language = new SentenceDictionary(pack.dslFiles(), problem -> {});
        PackProblems ignored = new PackProblems(pack);
        for (RuleFile file : pack.ruleFiles()) {
            ParsedFile.parse(DrlSource.of(file, language, ignored), ignored).ifPresent(parsed -> {
                parsed.tree().getFunctions().forEach(function -> trees.add(of(parsed.source(), function)));
                parsed.tree().getRules().stream()
                        .filter(rule -> parsed.lostFrom(rule).isEmpty())
                        .forEach(rule -> trees.add(of(parsed.source(), rule)));
            });
        }
        return trees;
    }

    /** The trees of some DRL. */
    public static List<RuleTree> of(String drl) {
        return of(PackSource.ofText("text", drl));
    }

    public static RuleTree of(DrlSource source, RuleDescr rule) {
        Map<String, String> attributes = new LinkedHashMap<>();
        rule.getAttributes().forEach((name, attribute) -> attributes.put(name, attribute.getValue()));
        List<JavaBody> bodies = new ArrayList<>();
        if (!rule.isQuery()) {
            bodies.add(new JavaBody(source, rule, "", String.valueOf(rule.getConsequence())));
            rule.getNamedConsequences()
                    .forEach((name, code) -> bodies.add(new JavaBody(source, rule, name, code.toString())));
        }
        Condition when = Condition.of(source, rule.getLhs(), rule);
        return new RuleTree(
                rule.getName(), source.file().name(), source.line(rule.getLine()), attributes, when, bodies);
    }

    public static RuleTree of(DrlSource source, FunctionDescr function) {
        return new RuleTree(
                function.getName(),
                source.file().name(),
                source.line(function.getLine()),
                Map.of(),
                Condition.of(source, new AndDescr(), function),
                List.of(new JavaBody(source, function, "", function.getBody())));
    }

    /** The pattern that the conditions start with, or one for each branch of an opening {@code or}. */
    public List<Condition> firstPatterns() {
        return when.firstPatterns();
    }

    /** Every expression in its conditions. */
    public Stream<DrlExpression> expressions() {
        return when.walk().flatMap(condition -> condition.expressions().stream());
    }

    /** Takes over what is parsed already of an earlier version, wherever the text is the same. */
    public void reuse(RuleTree earlier) {
        Iterator<DrlExpression> old = earlier.expressions().iterator();
        expressions().takeWhile(each -> old.hasNext()).forEach(each -> each.reuse(old.next()));
        for (int i = 0; i < Math.min(bodies.size(), earlier.bodies.size()); i++) {
            bodies.get(i).reuse(earlier.bodies.get(i));
        }
    }
}

package dev.brawl.drools.syntax;

import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.pack.RuleFile;
import dev.brawl.drools.sentence.SentenceDictionary;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.FromDescr;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/**
 * One rule, query or function as DRL text in parts, for tools that read rules without running them.
 *
 * @param file its file, as the user knows it
 * @param events the type names of its first pattern
 * @param eventBinding the name that it gives that pattern's fact; empty if none
 * @param onEvent that pattern's constraints
 * @param conditions all its constraints and {@code from} expressions, with those
 * @param body its consequence, or the function's body
 */
public record RuleOutline(
        String file, List<String> events, String eventBinding, List<Code> onEvent, List<Code> conditions, Code body) {

    /**
     * A piece of DRL.
     *
     * @param lines from the number of line breaks before a place in the text to the designer's line
     */
    public record Code(String text, IntUnaryOperator lines) {}

    /** The outlines of a pack that compiles, by file and position. */
    public static List<RuleOutline> of(PackSource pack) {
        List<RuleOutline> outlines = new ArrayList<>();
        SentenceDictionary language = new SentenceDictionary(pack.dslFiles(), problem -> {});
        for (RuleFile file : pack.ruleFiles()) {
            String shown = pack.folder() + file.name();
            PackProblems ignored = new PackProblems(pack);
            DrlSource source = DrlSource.of(file, language, ignored);
            var tree = ParsedFile.parse(source, ignored).map(ParsedFile::tree).orElseGet(PackageDescr::new);
            for (FunctionDescr function : tree.getFunctions()) {
                Code body = inPlace(source, function, function.getBody());
                outlines.add(new RuleOutline(shown, List.of(), "", List.of(), List.of(), body));
            }
            tree.getRules().forEach(rule -> outlines.add(of(shown, source, rule)));
        }
        return outlines;
    }

    private static RuleOutline of(String file, DrlSource source, RuleDescr rule) {
        List<PatternDescr> first = RuleAttributes.firstPatterns(rule.getLhs());
        List<Code> onEvent = new ArrayList<>();
        first.forEach(pattern -> gather(pattern, source, onEvent));
        List<Code> conditions = new ArrayList<>();
        gather(rule.getLhs(), source, conditions);
        return new RuleOutline(
                file,
                first.stream().map(PatternDescr::getObjectType).toList(),
                first.isEmpty() ? "" : Objects.toString(first.get(0).getIdentifier(), ""),
                onEvent,
                conditions,
                inPlace(source, rule, String.valueOf(rule.getConsequence())));
    }

    private static void gather(BaseDescr element, DrlSource source, List<Code> found) {
        if (element instanceof ExprConstraintDescr constraint) {
            found.add(code(source, constraint.getLine(), constraint.getExpression()));
        } else if (element instanceof EvalDescr eval) {
            found.add(code(source, eval.getLine(), eval.getContent()));
        } else if (element instanceof PatternDescr pattern) {
            pattern.getConstraint().getDescrs().forEach(each -> gather(each, source, found));
            if (pattern.getSource() instanceof FromDescr from) {
                found.add(code(source, pattern.getLine(), from.getDataSource()));
            } else if (pattern.getSource() != null) {
                gather(pattern.getSource(), source, found);
            }
        } else if (element instanceof AccumulateDescr accumulate) {
            gather(accumulate.getInput(), source, found);
            for (var function : accumulate.getFunctions()) {
                found.add(code(source, accumulate.getLine(), String.join(", ", function.getParams())));
            }
        } else if (element instanceof CollectDescr collect) {
            gather(collect.getInputPattern(), source, found);
        } else if (element instanceof ConditionalElementDescr group) {
            group.getDescrs().forEach(each -> gather(each, source, found));
        }
    }

    /** The parser trims a body, and does not say on which line the rest begins. */
    private static Code inPlace(DrlSource source, BaseDescr owner, String text) {
        int at = source.drl().indexOf(text, Math.max(0, owner.getStartCharacter()));
        return code(source, at < 0 ? owner.getLine() : source.drlLineAt(at), text);
    }

    private static Code code(DrlSource source, int drlLine, Object text) {
        return new Code(String.valueOf(text), breaks -> source.line(drlLine + breaks));
    }
}

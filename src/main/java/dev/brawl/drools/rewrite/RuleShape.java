package dev.brawl.drools.rewrite;

import com.github.javaparser.ast.body.MethodDeclaration;
import dev.brawl.drools.bridge.compiler.JavaGenerator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.AnnotatedBaseDescr;
import org.drools.drl.ast.descr.AnnotationDescr;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.ExistsDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.ForallDescr;
import org.drools.drl.ast.descr.FromDescr;
import org.drools.drl.ast.descr.GroupByDescr;
import org.drools.drl.ast.descr.NotDescr;
import org.drools.drl.ast.descr.OrDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/**
 * A rewritten rule, less its name, its numbers and texts, and the names of its conditions' functions. Rules that differ
 * only in those, as the rows of a table do, need Drools' slow generator only once. It is shown a stand-in for each value.
 */
public final class RuleShape {
    private static final Pattern VALUE = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'"
            + "|(?<![\\p{javaJavaIdentifierPart}.])(?:0|[1-9]\\d{0,8}|" + ConditionCode.PREFIX + "\\w{16})(?![\\w.])");

    /** Each stand-in holds these digits, and then the three of its index. */
    private static final String MARK = "918273";

    private static final int MAX_VALUES = 200;

    /**
     * A stand-in. The first group has the index of a text, the second of a function, and the third of a number, which
     * Drools may have made a long.
     */
    private static final Pattern STAND_IN = Pattern.compile(
            "\"" + MARK + "(\\d{3})\"|brawl" + MARK + "(\\d{3})|(?<![\\w$])" + MARK + "(\\d{3})([lL]?)");

    private final RuleDraft rule;
    private final StringBuilder key = new StringBuilder();
    private final List<String> values = new ArrayList<>();
    private final List<Runnable> changes = new ArrayList<>();
    private final List<ConditionFunction> called = new ArrayList<>();
    private final boolean reusable;

    RuleShape(RuleDraft rule) {
        this.rule = rule;
        reusable = noteRule(rule.tree) && values.size() <= MAX_VALUES;
        if (!reusable) {
            values.clear();
            changes.clear();
            called.clear();
            called.addAll(rule.functions);
        }
    }

    /** The same for all rules of this shape. A rule that uses a rarer part of DRL has none, and keeps its values. */
    public Optional<String> key() {
        return reusable ? Optional.of(key.toString()) : Optional.empty();
    }

    /** The Java of each value, by the index of its stand-in. */
    public List<String> values() {
        return values;
    }

    /** Whether the value with this index is a number or a text, and not the name of a function. */
    public boolean isLiteral(int index) {
        return !values.get(index).startsWith(ConditionCode.PREFIX);
    }

    /** Code or a message that was made from the shape, with this rule's values. */
    public String fill(String text) {
        return values.isEmpty() || !text.contains(MARK)
                ? text
                : STAND_IN.matcher(text)
                        .replaceAll(found -> Matcher.quoteReplacement(
                                values.get(indexOf(found)) + Objects.toString(found.group(4), "")));
    }

    /** The indexes of the stand-ins in this code, in order. */
    public static Set<Integer> indexesIn(String code) {
        return STAND_IN.matcher(code).results().map(RuleShape::indexOf).collect(Collectors.toCollection(TreeSet::new));
    }

    /** The code with a variable for each number and text, which is named by this prefix and its index. */
    public static String withVariables(String code, String prefix) {
        return STAND_IN.matcher(code)
                .replaceAll(found -> Matcher.quoteReplacement(
                        (StringUtils.isEmpty(found.group(4)) ? "" : "(long) ") + prefix + indexOf(found)));
    }

    private static int indexOf(MatchResult standIn) {
        return Integer.parseInt(standIn.group(standIn.start(1) >= 0 ? 1 : standIn.start(2) >= 0 ? 2 : 3));
    }

    /** The method that builds a rule of this shape. */
    MethodDeclaration generate(JavaGenerator generator) throws JavaGenerator.Refusal {
        changes.forEach(Runnable::run);
        return generator.generate(
                rule.tree, called.stream().map(ConditionFunction::signature).toList());
    }

    /** Returns whether the key has all that Drools reads of the rule. */
    private boolean noteRule(RuleDescr tree) {
        if (rule.isQuery()
                || rule.sharesConditions
                || !tree.getNamedConsequences().isEmpty()) {
            return false;
        }
        for (AnnotationDescr annotation : tree.getAnnotations()) {
            key.append('@')
                    .append(annotation.getName())
                    .append(annotation.getValueMap())
                    .append('\n');
        }
        if (key.indexOf(MARK) >= 0) {
            return false;
        }
        for (Map.Entry<String, AttributeDescr> entry : tree.getAttributes().entrySet()) {
            AttributeDescr attribute = entry.getValue();
            String value = attribute.getValue().strip();
            key.append(entry.getKey()).append('\n');
            if (value.startsWith("(") || value.contains(MARK)) {
                return false;
            } else if (entry.getKey().equals("salience")) {
                // The rules of a file share the attributes at its top, so this one gets a new node.
                noteCode(value, text -> entry.setValue(new AttributeDescr("salience", text, attribute.getType())));
            } else {
                key.append(value).append('\n');
            }
        }
        return noteCode(tree.getConsequence().toString(), tree::setConsequence) && note(tree.getLhs());
    }

    private boolean note(BaseDescr element) {
        key.append(element.getClass().getSimpleName()).append("(\n");
        boolean known;
        if (element instanceof PatternDescr pattern) {
            key.append(Arrays.asList(
                    pattern.getObjectType(), pattern.getIdentifier(), pattern.isUnification(), pattern.isQuery()));
            known = pattern.getAnnotationNames().isEmpty()
                    && (pattern.getSource() == null || note(pattern.getSource()))
                    && pattern.getDescrs().stream().allMatch(this::note);
        } else if (element instanceof ExprConstraintDescr constraint) {
            key.append(constraint.getType()).append(constraint.getPosition()).append(' ');
            // Drools works out the limits of a temporal operator itself.
            known = !constraint.getText().contains("[") && noteCode(constraint.getText(), constraint::setText);
        } else if (element instanceof FromDescr from) {
            known = noteCode(from.getDataSource().getText(), from.getDataSource()::setText);
        } else if (element instanceof EvalDescr eval) {
            known = noteCode(eval.getContent().toString(), eval::setContent);
        } else if (element instanceof CollectDescr collect) {
            known = note(collect.getInputPattern());
        } else if (element instanceof AccumulateDescr accumulate) {
            // The arguments are variables by now. Of inline code, Drools makes a class that is named after the rule.
            accumulate
                    .getFunctions()
                    .forEach(function -> key.append(
                            Arrays.asList(function.getFunction(), function.getBind(), List.of(function.getParams()))));
            known = accumulate.isExternalFunction()
                    && !(accumulate instanceof GroupByDescr)
                    && note(accumulate.getInput());
        } else if (element instanceof ForallDescr forall) {
            known = forall.getDescrs().stream().allMatch(this::note);
        } else {
            known = (element instanceof AndDescr
                            || element instanceof OrDescr
                            || element instanceof NotDescr
                            || element instanceof ExistsDescr)
                    && ((AnnotatedBaseDescr) element).getAnnotationNames().isEmpty()
                    && ((ConditionalElementDescr) element).getDescrs().stream().allMatch(this::note);
        }
        key.append(")\n");
        return known;
    }

    private boolean noteCode(String code, Consumer<String> setter) {
        String shaped = VALUE.matcher(code).replaceAll(value -> Matcher.quoteReplacement(standIn(value.group())));
        key.append(shaped).append('\n');
        changes.add(() -> setter.accept(shaped));
        return !code.contains(MARK);
    }

    private String standIn(String value) {
        if (value.startsWith("'")) {
            return value;
        }
        String digits = MARK + StringUtils.leftPad(Integer.toString(values.size()), 3, '0');
        values.add(value);
        for (ConditionFunction function : rule.functions) {
            if (function.name().equals(value)) {
                key.append(function.result())
                        .append(function.parameters().size())
                        .append(' ');
                called.add(function.withName("brawl" + digits));
                return "brawl" + digits;
            }
        }
        return value.startsWith("\"") ? '"' + digits + '"' : digits;
    }
}

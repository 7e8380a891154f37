package dev.brawl.drools.rewrite;

import com.github.javaparser.ast.body.MethodDeclaration;
import dev.brawl.drools.bridge.compiler.JavaGenerator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import lombok.RequiredArgsConstructor;

/** Puts a pack's rules through Drools' generator, once for each {@link RuleShape}. */
@RequiredArgsConstructor
public final class RuleGeneration<T> {
    /** More would fill the heap, in a pack whose rules are all unlike. */
    private static final int MAX_TEMPLATES = 1000;

    private final ParsedPack pack;
    private final Output<T> output;
    private final Map<String, T> templates = new HashMap<>();

    /** What becomes of the generated code. A {@code T} is made for each shape, and serves all the rules that have it. */
    public interface Output<T> {
        T template(RuleDraft first, MethodDeclaration method);

        void add(RuleDraft rule, RuleShape shape, T template);
    }

    /** Generates each rule and query in turn. */
    public void run() {
        JavaGenerator.exclusively(() -> {
            pack.rules.stream().filter(rule -> rule.isQuery() && rule.valid).forEach(this::declare);
            pack.queryUses.invalidateCallersOfBroken(pack.rules);
            pack.rules.forEach(this::generate);
        });
    }

    private void declare(RuleDraft query) {
        try {
            pack.generator.declare(query.tree);
        } catch (JavaGenerator.Refusal e) {
            query.reportFromDrools(String.valueOf(e.getMessage()));
            query.valid = false;
        }
    }

    /** A rule with an error in its conditions is cut down to its commands, so that their errors are found too. */
    private void generate(RuleDraft rule) {
        LineMarks marks = new LineMarks(rule.source, rule.problems);
        marks.mark(rule);
        Optional<String> refusal = rule.valid ? attempt(rule) : Optional.empty();
        refusal.ifPresent(rule::reportFromDrools);
        if (!rule.isQuery() && (refusal.isPresent() || !rule.valid)) {
            marks.leaveOnlyCommands(rule);
            // A second refusal may only follow from the first error.
            attempt(rule);
        }
        rule.commands.clear();
    }

    /** Returns what Drools has against the rule, if anything. */
    private Optional<String> attempt(RuleDraft rule) {
        RuleShape shape = new RuleShape(rule);
        String key = shape.key().orElse(null);
        T template = templates.get(key);
        if (template == null) {
            try {
                template = output.template(rule, shape.generate(pack.generator));
            } catch (JavaGenerator.Refusal e) {
                return Optional.of(shape.fill(String.valueOf(e.getMessage())));
            }
            if (templates.size() == MAX_TEMPLATES) {
                templates.clear();
            }
            if (key != null) {
                templates.put(key, template);
            }
        }
        output.add(rule, shape, template);
        return Optional.empty();
    }
}

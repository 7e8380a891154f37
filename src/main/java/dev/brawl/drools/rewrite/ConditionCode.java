package dev.brawl.drools.rewrite;

import com.github.javaparser.ast.expr.Expression;
import dev.brawl.drools.pack.Digest;
import dev.brawl.drools.session.EntityJoins;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.FromDescr;
import org.drools.drl.ast.descr.MVELExprDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.jspecify.annotations.Nullable;

/** Makes the DRL that Drools is given for one expression: a simple test, or a call of a function that holds its Java. */
final class ConditionCode {
    /** The names of those functions start with this. */
    static final String PREFIX = "brawlTest";

    /** Drools passes no more variables than this to a {@code from}. */
    private static final int MAX_SOURCE_INPUTS = 4;

    final ExpressionTranslator translator;
    final MemberAccess uses;

    private final RuleDraft rule;
    private final BaseDescr where;
    private final boolean insidePattern;

    ConditionCode(RuleDraft rule, PackSymbols symbols, BaseDescr where, @Nullable PatternScope scope, boolean inside) {
        this.rule = rule;
        this.where = where;
        this.insidePattern = inside;
        translator = new ExpressionTranslator(rule, symbols, scope, inside);
        uses = translator.members;
    }

    /** The constraints for a test: those for its links, and then itself. */
    List<String> constraints(Expression test) {
        if (ExpressionTranslator.isLogical(test)) {
            return List.of(call(boolean.class, translator.truth(test).holds()));
        }
        Operand operand = translator.readTest(test);
        List<String> constraints = guards(operand);
        String drl = operand.drl();
        constraints.add(drl != null && uses.usesOwn && !drl.equals("this") ? drl : call(boolean.class, operand.java()));
        return constraints;
    }

    /** The constraints that pass if the operand has a value. */
    List<String> guards(Operand operand) {
        List<String> constraints = new ArrayList<>();
        for (Operand guard : operand.guards()) {
            constraints.add(guard.drl() == null ? call(boolean.class, guard.java()) : guard.drl());
        }
        return constraints;
    }

    /** The operand as the right side of a binding, for which its guards have passed. */
    String bound(Operand operand) {
        String drl = operand.drl();
        return drl != null && operand.value().own() ? drl : "(" + call(operand.type(), operand.java()) + ")";
    }

    /** The operand as the source of a {@code from}. It is null if a link is missing. */
    String source(Operand operand) {
        String call = valueOrNull(operand, Object.class);
        // Unless a from starts with a global, Drools takes a name without $ for a property of the first argument,
        // and passes the parameters of a query twice. With no variable, it works the value out once for all worlds.
        boolean misread = !uses.inputs.contains(call)
                && (rule.isQuery()
                        || uses.inputs.isEmpty()
                        || uses.inputs.stream().skip(1).anyMatch(name -> !name.startsWith("$")));
        if (uses.inputs.size() + (misread ? 1 : 0) > MAX_SOURCE_INPUTS) {
            translator.refuse(
                    "this uses too many variables; work out a part first, as in $part : Integer() from $a + $b");
        }
        return misread ? EntityJoins.GLOBAL + ".given(" + call + ")" : call;
    }

    /** A pattern that gives this value a variable. It does not match if there is no value. */
    PatternDescr valuePattern(Operand value) {
        boolean many = value.value().isMany() || value.type() == Object.class;
        Operand one = many
                ? Operand.of("java.util.Collections.singleton(" + value.java() + ")", ValueInfo.OBJECT, value)
                : value;
        return pattern(value.value().boxed(), source(one));
    }

    /** A pattern that binds each value, null included, to its name. It does not match if a link is missing. */
    PatternDescr bindingPattern(List<Operand> values, List<String> names) {
        ValueInfo holder = ValueInfo.of(AtomicReferenceArray.class);
        String java = "new " + holder.type().getName() + "<Object>(new Object[] {" + Operand.list(values) + "})";
        PatternScope held = new PatternScope(valuePattern(Operand.of(java, holder, values)), holder, List.of());
        rule.watch(uses.watched);
        for (int i = 0; i < values.size(); i++) {
            ConditionCode inside = new ConditionCode(rule, translator.symbols, where, held, true);
            Operand member = Operand.of(inside.uses.own().java() + ".get(" + i + ")", ValueInfo.OBJECT);
            inside.bind(held.descr, names.get(i), member.castTo(values.get(i).value()));
        }
        return held.descr;
    }

    /** Adds a binding, and the checks of its links, to the pattern that this code is inside. */
    void bind(PatternDescr pattern, String name, Operand value) {
        List<String> texts = guards(value);
        texts.add(name + " : " + bound(value));
        texts.forEach(text -> pattern.addConstraint(ConstraintRewriter.constraint(pattern, text)));
    }

    /** A pattern with a new variable, which takes its objects from this source. */
    PatternDescr pattern(Class<?> type, String source) {
        PatternDescr pattern = new PatternDescr(type.getCanonicalName(), rule.newVariable());
        pattern.copyLocation(where);
        setSource(pattern, source);
        return pattern;
    }

    static void setSource(PatternDescr pattern, String source) {
        FromDescr from = new FromDescr();
        from.setDataSource(new MVELExprDescr(source));
        pattern.setSource(from);
    }

    /** The test of an {@code eval}. Drools would work out one with no variable only once, as it loads the pack. */
    String eval(Expression test) {
        String java = translator.truth(test).holds();
        List<String> arguments = inputsOf(java);
        return call(boolean.class, java, arguments.isEmpty() ? List.of(EntityJoins.GLOBAL) : arguments);
    }

    String valueOrNull(Operand operand, Class<?> type) {
        if (operand.drl() != null && operand.guards().isEmpty() && uses.inputs.contains(operand.drl())) {
            return operand.drl();
        }
        String java = "(" + type.getCanonicalName() + ") " + operand.java();
        return call(type, operand.guards().isEmpty() ? java : operand.hasValue() + " ? " + java + " : null");
    }

    String call(Class<?> result, String java) {
        return call(result, java, inputsOf(java));
    }

    List<String> inputsOf(String java) {
        List<String> arguments = new ArrayList<>(IntStream.range(0, uses.inputs.size())
                .filter(input -> java.contains(MemberAccess.parameter(input)))
                .mapToObj(uses.inputs::get)
                .toList());
        if (insidePattern && !arguments.contains("this")) {
            arguments.add(0, "this");
        }
        return arguments;
    }

    /** Equal functions get one name, so that rules with the same test share a node. */
    String call(Class<?> result, String java, List<String> arguments) {
        List<String> parameters = arguments.stream()
                .map(argument -> uses.inputs.contains(argument)
                        ? MemberAccess.parameter(uses.inputs.indexOf(argument))
                        : "unused" + arguments.indexOf(argument))
                .toList();
        String digest = new Digest().add(result + " " + parameters + java).hex();
        String name = PREFIX + digest.substring(0, 16);
        rule.functions.add(new ConditionFunction(
                name, result.getCanonicalName(), parameters, java, rule.source.line(where.getLine())));
        return name + "(" + String.join(", ", arguments) + ")";
    }

    /** Reports what the translator has found. */
    void finish() {
        translator.errors.stream().distinct().forEach(error -> rule.error(where, error));
        rule.readsEntities |= uses.readsEntity;
    }

    /** Drools tests a fact when it is inserted or updated, and is never told that an entity or the world has changed. */
    void checkFreshness(boolean onFact) {
        boolean ordinary = rule.events.isEmpty() && !rule.isQuery();
        if ((uses.readsOwnEntity && onFact) || (uses.readsEntity && ordinary)) {
            translator.refuse("this reads through an entity, and would go stale. In a rule that starts with an event,"
                    + " bind the entity and join it: Mark($target : target) Entity(this == $target, health < 10)");
        } else if (uses.usesWorld && (ordinary || (onFact && !uses.usesEarlier))) {
            rule.problems.warning(
                    rule.source, where, "this is tested when a fact changes, and not when the world does");
        }
        finish();
    }
}

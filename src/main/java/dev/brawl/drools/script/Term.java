package dev.brawl.drools.script;

import dev.brawl.drools.pack.DrlText;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lombok.Builder;
import lombok.With;
import org.jspecify.annotations.Nullable;

/**
 * A translated expression.
 *
 * @param code its Java; empty for a command that does nothing here
 * @param rank how tightly that binds, in Java's order of operators
 * @param optional whether it may be empty
 * @param constant its {@code Integer}, {@code Double} or {@code String}, if that is known
 * @param texts the texts that it can be, as far as they are known
 * @param label the name of the engine's constant that it is
 * @param variable the variable that it reads, if it is no more than that
 * @param sources the variables of kind NUMBER that it is worked out from
 * @param acts whether working it out changes anything
 * @param statement its Java as a statement, if it can be one
 * @param command whether it can be nothing else
 * @param ifTrue the variables that are not empty if it is true
 */
@With
@Builder(toBuilder = true)
record Term(
        String code,
        ValueKind kind,
        int rank,
        boolean optional,
        @Nullable Object constant,
        Set<String> texts,
        String label,
        @Nullable ScriptVariable variable,
        List<ScriptVariable> sources,
        boolean acts,
        String statement,
        boolean command,
        Set<ScriptVariable> ifTrue,
        Set<ScriptVariable> ifFalse) {
    static final int ASSIGNMENT = 1;
    static final int CONDITIONAL = 2;
    static final int EQUALITY = 8;
    static final int UNARY = 13;
    static final int PRIMARY = 14;

    static final Term EMPTY = of("null", ValueKind.EMPTY);

    static Term of(String code, ValueKind kind) {
        boolean optional = kind == ValueKind.EMPTY || kind == ValueKind.ANY;
        return new Term(
                code, kind, PRIMARY, optional, null, Set.of(), "", null, List.of(), false, "", false, Set.of(),
                Set.of());
    }

    static Term command(String statement) {
        return EMPTY.withStatement(statement).withCommand(true);
    }

    /** The literal of a number or a text; anything else is empty. */
    static Term literal(@Nullable Object value) {
        if (value instanceof String text) {
            return of(quote(text), ValueKind.TEXT).withConstant(text).withTexts(Set.of(text));
        } else if (value instanceof Double decimal && Double.isFinite(decimal)) {
            return of(decimal.toString(), ValueKind.DECIMAL)
                    .withConstant(decimal)
                    .withRank(UNARY);
        } else if (value instanceof Integer whole) {
            return of(whole.toString(), ValueKind.WHOLE).withConstant(whole).withRank(UNARY);
        } else if (value instanceof Long wide) {
            return of("boxed(" + wide + "L)", ValueKind.ANY);
        }
        return EMPTY;
    }

    static Term coded(ValueKind kind, int code) {
        return kind == ValueKind.WHOLE
                ? literal(code)
                : of(kind.literal(code), kind).withConstant(code);
    }

    /** A Java string, with nothing in it that could end it or the rule. */
    static String quote(String text) {
        return '"' + DrlText.escape(text) + '"';
    }

    /** A call of a function, which has the effects of its arguments. */
    static Term call(String function, ValueKind kind, Term... arguments) {
        String code = Stream.of(arguments).map(Term::code).collect(Collectors.joining(", ", function + "(", ")"));
        return of(code, kind).after(arguments);
    }

    /** The same term, worked out from these. */
    Term after(Term... parts) {
        return withActs(acts || Stream.of(parts).anyMatch(Term::acts))
                .withSources(
                        kind != ValueKind.NUMBER
                                ? List.of()
                                : Stream.concat(Stream.of(this), Stream.of(parts))
                                        .flatMap(part -> part.sources.stream())
                                        .toList());
    }

    /** Its code, in brackets unless it binds at least this tightly. */
    String within(int least) {
        return rank >= least ? code : "(" + code + ")";
    }

    Term operator(String symbol, int binding, Term right, ValueKind result) {
        String joined = within(binding) + " " + symbol + " " + right.within(binding + 1);
        return of(joined, result).withRank(binding).after(this, right);
    }

    Term prefixed(String prefix, ValueKind result) {
        String operand = prefix.equals("-") && code.startsWith("-") ? "(" + code + ")" : within(UNARY);
        return of(prefix + operand, result).withRank(UNARY).after(this);
    }
}

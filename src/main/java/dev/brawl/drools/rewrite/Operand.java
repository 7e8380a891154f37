package dev.brawl.drools.rewrite;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lombok.With;
import org.jspecify.annotations.Nullable;

/**
 * A translated expression.
 *
 * @param java its Java, which needs no brackets around it
 * @param drl its DRL, if it is so simple that Drools can be trusted to compile it, and may index it
 * @param value what is known of its value
 * @param guards the tests that must pass for it to have a value, such as that a link is there
 * @param fixed whether it is a literal or a constant
 */
@With
record Operand(String java, @Nullable String drl, ValueInfo value, List<Operand> guards, boolean fixed) {
    static final Operand WRONG = of("null", ValueInfo.WRONG);

    /** An expression made of these parts, which has a value only if they all do. */
    static Operand of(String java, ValueInfo value, Operand... parts) {
        return of(java, value, List.of(parts));
    }

    static Operand of(String java, ValueInfo value, List<Operand> parts) {
        List<Operand> guards =
                parts.stream().flatMap(part -> part.guards.stream()).distinct().toList();
        return new Operand(java, null, value, guards, false);
    }

    static Operand literal(String java, Class<?> type, boolean plain) {
        return new Operand(java, plain ? java : null, ValueInfo.of(type), List.of(), true);
    }

    static Operand test(String java, Operand... parts) {
        return of("(" + java + ")", ValueInfo.BOOLEAN, parts);
    }

    static String list(List<Operand> operands) {
        return operands.stream().map(Operand::java).collect(Collectors.joining(", "));
    }

    Class<?> type() {
        return value.type();
    }

    Operand guardedBy(Operand guard) {
        return withGuards(
                Stream.concat(guards.stream(), Stream.of(guard)).distinct().toList());
    }

    /** The same, where null counts as having no value. */
    Operand present() {
        return guardedBy(test(java + " != null").withDrl(drl == null ? null : drl + " != null"));
    }

    Operand castTo(ValueInfo target) {
        return of("((" + target.type().getCanonicalName() + ") " + java + ")", target, this);
    }

    /** The Java that says whether it has a value. */
    String hasValue() {
        return guards.isEmpty()
                ? "true"
                : guards.stream().map(Operand::java).collect(Collectors.joining(" && ", "(", ")"));
    }

    /** The Java that says whether it has a value, and this test of it passes. */
    String guarded(String test) {
        return guards.isEmpty() ? test : "(" + hasValue() + " && " + test + ")";
    }
}

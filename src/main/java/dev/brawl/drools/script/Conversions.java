package dev.brawl.drools.script;

import static dev.brawl.drools.script.ValueKind.ANY;
import static dev.brawl.drools.script.ValueKind.BOOLEAN;
import static dev.brawl.drools.script.ValueKind.DECIMAL;
import static dev.brawl.drools.script.ValueKind.EMPTY;
import static dev.brawl.drools.script.ValueKind.ENTITY;
import static dev.brawl.drools.script.ValueKind.NUMBER;
import static dev.brawl.drools.script.ValueKind.TEXT;
import static dev.brawl.drools.script.ValueKind.WHOLE;

import dev.brawl.script.Dynamic;
import java.util.Set;

/** Gives a term as another kind. */
final class Conversions {
    private Conversions() {}

    static Term convert(Term term, ValueKind kind) {
        noteUse(term, kind);
        if (term.kind() == kind) {
            return term;
        } else if (kind == BOOLEAN) {
            return truth(term);
        } else if (term.kind() == EMPTY) {
            return Term.of(kind.blank, kind).withOptional(!kind.isWhole());
        }
        return switch (kind) {
            case ANY, EMPTY -> dynamic(term);
            case WHOLE -> whole(term);
            case DECIMAL, NUMBER -> decimal(term).withKind(kind);
            case TEXT -> Term.call("text", TEXT, dynamic(term)).withOptional(true);
            case ENTITY -> Term.call("entity", ENTITY, dynamic(term)).withOptional(true);
            default ->
                term.constant() instanceof Number code
                        ? Term.coded(kind, code.intValue())
                        : Term.call(kind.decoder, kind, whole(term));
        };
    }

    /** As it is written when it is added to a text. */
    static Term spelt(Term term) {
        if (term.kind() == TEXT && !term.optional()) {
            return term;
        }
        return term.kind().isWhole() ? whole(term) : Term.call("spell", TEXT, dynamic(term));
    }

    /** The opposite of a boolean. */
    static Term not(Term test) {
        if (test.constant() != null) {
            return Term.coded(BOOLEAN, Dynamic.isTrue(test.constant()) ? 0 : 1);
        }
        Term plain = test.code().matches("[\\w$]+ != (null|0)")
                ? Term.of(test.code().replace("!=", "=="), BOOLEAN).withRank(Term.EQUALITY)
                : test.prefixed("!", BOOLEAN);
        return plain.withIfTrue(test.ifFalse()).withIfFalse(test.ifTrue());
    }

    /** Whether it is not empty. */
    static Term isFilled(Term term) {
        Term test = term.kind().isDouble()
                ? Term.call("isNumber", BOOLEAN, term)
                : term.operator("!=", Term.EQUALITY, Term.EMPTY, BOOLEAN);
        return test.withIfTrue(self(term));
    }

    private static Term truth(Term term) {
        if (term.constant() != null || term.kind() == EMPTY) {
            return Term.coded(BOOLEAN, Dynamic.isTrue(term.constant()) ? 1 : 0);
        } else if (term.kind() == ENTITY) {
            return isFilled(term);
        } else if (term.kind().isNumeric() && !term.optional()) {
            return decimal(term).operator("!=", Term.EQUALITY, Term.literal(0), BOOLEAN);
        }
        return Term.call("isTrue", BOOLEAN, term).withIfTrue(self(term));
    }

    private static Term whole(Term term) {
        if (term.kind() == WHOLE) {
            return term;
        } else if (term.constant() instanceof Number number) {
            return term.label().isEmpty() || term.kind() == ValueKind.FACING
                    ? Term.literal(number.intValue())
                    : Term.call("constant", WHOLE, Term.literal(term.label()))
                            .withConstant(number)
                            .withLabel(term.label());
        } else if (term.kind() == BOOLEAN) {
            String code = term.within(Term.CONDITIONAL + 1) + " ? 1 : 0";
            return Term.of(code, WHOLE).withRank(Term.CONDITIONAL).after(term);
        } else if (term.kind().isCoded()) {
            return Term.call("code", WHOLE, term);
        }
        return term.kind().isDouble() ? term.prefixed("(int) ", WHOLE) : Term.call("whole", WHOLE, term);
    }

    private static Term decimal(Term term) {
        if (term.kind().isWhole()) {
            return whole(term);
        }
        return term.kind().isDouble()
                ? term
                : Term.call("decimal", DECIMAL, term).withOptional(true);
    }

    /** Here it matters whether a number is whole, so the variables that blur that become dynamic on the next pass. */
    private static Term dynamic(Term term) {
        term.sources().forEach(source -> source.widen(ANY));
        if (term.kind().isWhole()) {
            return whole(term).withKind(ANY);
        }
        boolean mayBeNan = (term.kind() == DECIMAL || term.kind() == NUMBER) && term.optional();
        return mayBeNan ? Term.call("boxed", ANY, term) : term.withKind(ANY);
    }

    private static void noteUse(Term term, ValueKind kind) {
        ScriptVariable variable = term.variable();
        if (variable != null && kind != ANY && kind != BOOLEAN) {
            variable.use(kind == ENTITY, kind != ENTITY);
        }
    }

    private static Set<ScriptVariable> self(Term term) {
        ScriptVariable variable = term.variable();
        return variable == null ? Set.of() : Set.of(variable);
    }
}

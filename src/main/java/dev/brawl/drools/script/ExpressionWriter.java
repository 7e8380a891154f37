package dev.brawl.drools.script;

import static dev.brawl.drools.script.Conversions.convert;
import static dev.brawl.drools.script.ValueKind.ANY;
import static dev.brawl.drools.script.ValueKind.BOOLEAN;

import dev.brawl.base.Names;
import dev.brawl.model.ModelScripts;
import dev.brawl.openbor.scripts.ScriptBaseVisitor;
import dev.brawl.openbor.scripts.ScriptParser.AssignmentContext;
import dev.brawl.openbor.scripts.ScriptParser.BinaryContext;
import dev.brawl.openbor.scripts.ScriptParser.BracketedContext;
import dev.brawl.openbor.scripts.ScriptParser.CallContext;
import dev.brawl.openbor.scripts.ScriptParser.ConditionalContext;
import dev.brawl.openbor.scripts.ScriptParser.ExpressionContext;
import dev.brawl.openbor.scripts.ScriptParser.LiteralContext;
import dev.brawl.openbor.scripts.ScriptParser.LogicalContext;
import dev.brawl.openbor.scripts.ScriptParser.NameContext;
import dev.brawl.openbor.scripts.ScriptParser.PostfixContext;
import dev.brawl.openbor.scripts.ScriptParser.PrefixContext;
import dev.brawl.openbor.scripts.ScriptParser.UnaryContext;
import dev.brawl.openbor.scripts.ScriptPlace;
import dev.brawl.script.Dynamic;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;

/** Translates expressions. */
@RequiredArgsConstructor
final class ExpressionWriter extends ScriptBaseVisitor<Term> {
    private static final int OR = 3;
    private static final int AND = 4;

    /** The engine's commands that give 1 for success. The others give the empty value. */
    private static final Set<String> REPORT_SUCCESS = Names.words("""
            setlocalvar setscriptvar setentityvar setglobalvar setindexedvar killentity tossentity changeentityproperty
            setentityproperty setspawnentry
            """);

    private final Writing out;

    /** A command has no value in Java, so it is written ahead of the statement that wants one. */
    Term value(ExpressionContext expression) {
        Term term = expression instanceof CallContext call ? call(call, true) : visit(expression);
        if (!term.command()) {
            return term;
        } else if (out.conditional > 0 && term.acts()) {
            return out.unsupported("this command cannot give a value here; make it a statement of its own");
        } else if (out.conditional == 0) {
            out.perform(term);
        }
        boolean succeeds = expression instanceof CallContext call
                && REPORT_SUCCESS.contains(call.NAME().getText());
        return succeeds ? Term.literal(1) : Term.EMPTY;
    }

    Term test(ExpressionContext expression) {
        return convert(value(expression), BOOLEAN);
    }

    /** OpenBOR gives a script's own variables their first values again each time that it runs. */
    void startSharedVariables() {
        for (SharedVariable shared : out.linker.sharedVariables(out.procedure.unit)) {
            if (shared.stored && shared.first != null) {
                out.perform(store(shared, firstValue(shared)));
            }
        }
    }

    @Override
    public Term visitLiteral(LiteralContext literal) {
        Object value = Dynamic.parse(literal.getText());
        return value == null
                ? out.unsupported("the number " + literal.getText() + " is too large")
                : Term.literal(value);
    }

    @Override
    public Term visitBracketed(BracketedContext bracketed) {
        return value(bracketed.expression());
    }

    @Override
    public Term visitCall(CallContext call) {
        return call(call, false);
    }

    @Override
    public Term visitName(NameContext name) {
        return read(name.getText());
    }

    @Override
    public Term visitAssignment(AssignmentContext assignment) {
        String name = assignment.NAME().getText();
        String symbol = assignment.op.getText();
        Term value = value(assignment.value().expression());
        return assign(
                name,
                symbol.equals("=")
                        ? value
                        : Arithmetic.of(symbol.replace("=", "")).apply(read(name), value));
    }

    @Override
    public Term visitPrefix(PrefixContext prefix) {
        return step(prefix.NAME().getText(), prefix.op.getText(), true);
    }

    @Override
    public Term visitPostfix(PostfixContext postfix) {
        return step(postfix.NAME().getText(), postfix.op.getText(), false);
    }

    @Override
    public Term visitUnary(UnaryContext unary) {
        Term operand = value(unary.expression());
        return switch (unary.op.getText()) {
            case "!" -> Conversions.not(convert(operand, BOOLEAN));
            case "-" -> negative(operand);
            case "~" -> Arithmetic.BIT_XOR.apply(operand, Term.literal(-1));
            default -> operand;
        };
    }

    @Override
    public Term visitBinary(BinaryContext binary) {
        return Arithmetic.of(binary.op.getText()).apply(value(binary.left), value(binary.right));
    }

    /** OpenBOR always works out both sides, so Java may skip the second only if that does nothing. */
    @Override
    public Term visitLogical(LogicalContext logical) {
        boolean both = logical.op.getText().equals("&&");
        Term left = test(logical.left);
        Set<ScriptVariable> before = new HashSet<>(out.filled);
        if (!out.linker.eagerOperands.contains(logical.right)) {
            out.filled.addAll(both ? left.ifTrue() : left.ifFalse());
        }
        int written = out.lines.size();
        Term right = test(logical.right);
        out.filled.retainAll(before);
        if (right.acts() || out.lines.size() > written) {
            out.linker.inference.note(out.linker.eagerOperands.add(logical.right));
        }
        if (left.constant() != null && right.constant() != null) {
            long ones = Stream.of(left, right)
                    .filter(side -> Dynamic.isTrue(side.constant()))
                    .count();
            return Term.coded(BOOLEAN, ones >= (both ? 2 : 1) ? 1 : 0);
        }
        Set<ScriptVariable> known = new HashSet<>(both ? left.ifTrue() : left.ifFalse());
        known.addAll(both ? right.ifTrue() : right.ifFalse());
        Term joined = right.acts()
                ? left.operator(both ? "&" : "|", both ? 7 : 5, right, BOOLEAN)
                : left.operator(logical.op.getText(), both ? AND : OR, right, BOOLEAN);
        return both ? joined.withIfTrue(known) : joined.withIfFalse(known);
    }

    @Override
    public Term visitConditional(ConditionalContext conditional) {
        Term test = test(conditional.test);
        if (test.constant() != null) {
            return value(Dynamic.isTrue(test.constant()) ? conditional.yes : conditional.no);
        }
        Term yes = branch(conditional.yes, test.ifTrue());
        Term no = branch(conditional.no, test.ifFalse());
        ValueKind kind = yes.kind().or(no.kind());
        boolean optional = yes.optional() || no.optional();
        if (kind == ValueKind.EMPTY
                || (optional && kind.isWhole())
                || (kind == ValueKind.NUMBER && yes.kind() != no.kind())) {
            kind = ANY;
        }
        String code = test.within(OR) + " ? " + side(yes, kind).within(OR) + " : "
                + side(no, kind).within(Term.CONDITIONAL);
        return Term.of(code, kind)
                .withRank(Term.CONDITIONAL)
                .withOptional(optional || kind == ANY)
                .withTexts(Stream.concat(yes.texts().stream(), no.texts().stream())
                        .collect(Collectors.toCollection(TreeSet::new)))
                .after(test, yes, no);
    }

    /** Java would unbox one side of a conditional to match the other. */
    static Term side(Term term, ValueKind kind) {
        Term side = convert(term, kind);
        return kind == ANY && term.kind().isNumeric() ? Term.call("boxed", ANY, side) : side;
    }

    private Term branch(ExpressionContext expression, Set<ScriptVariable> known) {
        Set<ScriptVariable> before = new HashSet<>(out.filled);
        out.filled.addAll(known);
        out.conditional++;
        Term term = value(expression);
        out.conditional--;
        out.filled.retainAll(before);
        return term;
    }

    private Term call(CallContext call, boolean wantsValue) {
        int warnings = out.warnings.size();
        List<Term> arguments = call.expression().stream().map(this::value).toList();
        ScriptPlace statement = out.place;
        out.at(call.getStart());
        Term result = new CallWriter(out, call.NAME().getText(), arguments).write(wantsValue);
        out.place = statement;
        if (result.command() && !result.acts() && arguments.stream().noneMatch(Term::acts)) {
            // Nothing reads the arguments of a call that is dropped.
            out.warnings.subList(warnings, out.warnings.size()).clear();
        }
        return result;
    }

    private Term read(String name) {
        ScriptVariable variable = out.find(name);
        if (name.equals(out.starting)) {
            return Term.EMPTY;
        } else if (variable != null) {
            return variable.alias != null
                    ? variable.alias
                    : variable.read(variable.javaName, out.filled.contains(variable));
        } else if (out.procedure.given.containsKey(name)) {
            return out.procedure.given.get(name).apply(out);
        }
        SharedVariable shared = out.linker.sharedVariable(out.procedure.unit, name);
        if (shared == null) {
            // OpenBOR declares these two at the top of an animation script's main function.
            boolean implied = out.procedure.hasHookLocals
                    && out.procedure.hook.equals(ModelScripts.ANIMATION)
                    && (name.equals("frame") || name.equals("animhandle"));
            if (implied) {
                return new CallWriter(out, "getlocalvar", List.of(Term.literal(name))).write(true);
            }
            // OpenBOR lets a function's name stand alone, where it does nothing.
            return out.procedure.unit.function(name).isPresent() ? Term.EMPTY : undeclared(name);
        }
        Term first = firstValue(shared);
        shared.stored = out.linker.inference.raise(shared.stored, first.acts());
        if (!shared.stored) {
            return first;
        }
        Term stored = Term.call(out.locals() + ".shared", ANY, Term.literal(name));
        return first.constant() == null ? stored : Term.call("valueOr", ANY, stored, convert(first, ANY));
    }

    private Term firstValue(SharedVariable shared) {
        if (shared.first == null || shared.isBeingRead) {
            return Term.EMPTY;
        }
        shared.isBeingRead = true;
        out.snippet = shared.snippet;
        Term first = value(shared.first);
        out.snippet = out.procedure.snippet;
        shared.isBeingRead = false;
        return first;
    }

    private Term assign(String name, Term value) {
        ScriptVariable variable = out.find(name);
        if (variable == null) {
            SharedVariable shared = out.linker.sharedVariable(out.procedure.unit, name);
            return shared == null ? undeclared(name) : store(shared, value);
        }
        variable.reassign();
        Term stored = variable.accept(value);
        boolean optional = value.optional() || stored.optional();
        variable.mayBeEmptied(optional);
        if (optional) {
            out.filled.remove(variable);
        } else {
            out.filled.add(variable);
        }
        String code = variable.javaName + " = " + stored.code();
        if (variable.kind == ValueKind.EMPTY || (optional && variable.kind.isWhole())) {
            return Term.of(code, ANY).withRank(Term.ASSIGNMENT).withActs(true).withStatement(code + ";");
        }
        return variable.read(code, !optional)
                .withVariable(null)
                .withRank(Term.ASSIGNMENT)
                .withActs(true)
                .withStatement(code + ";");
    }

    private Term store(SharedVariable shared, Term value) {
        shared.stored = out.linker.inference.raise(shared.stored, true);
        out.noteEffects(true, false);
        Term call = Term.call(out.locals() + ".share", ANY, Term.literal(shared.name), convert(value, ANY));
        return call.withActs(true).withStatement(call.code() + ";");
    }

    private Term step(String name, String symbol, boolean givesNewValue) {
        Term before = read(name);
        Term after = assign(name, Arithmetic.of(symbol.substring(1)).apply(before, Term.literal(1)));
        if (before.variable() != null
                && (before.kind() == ValueKind.WHOLE || before.kind().isDouble())) {
            String code = givesNewValue ? symbol + before.code() : before.code() + symbol;
            return before.withCode(code)
                    .withRank(Term.UNARY)
                    .withVariable(null)
                    .withActs(true)
                    .withStatement(code + ";");
        }
        return givesNewValue
                ? after
                : Term.call("first", ANY, convert(before, ANY), after).withStatement(after.statement());
    }

    private Term negative(Term operand) {
        if (operand.constant() instanceof Number) {
            return Term.literal(Dynamic.minus(0, operand.constant()));
        } else if (operand.kind().isDouble()) {
            return operand.prefixed("-", operand.kind()).withOptional(operand.optional());
        }
        return operand.kind().isWhole()
                ? convert(operand, ValueKind.WHOLE).prefixed("-", ValueKind.WHOLE)
                : Arithmetic.MINUS.apply(Term.literal(0), operand);
    }

    private Term undeclared(String name) {
        return out.unsupported("\"" + name + "\" is not declared" + out.linker.missingHint(out.procedure.unit));
    }
}

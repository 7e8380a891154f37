package dev.brawl.drools.script;

import dev.brawl.openbor.scripts.ScriptBaseVisitor;
import dev.brawl.openbor.scripts.ScriptParser;
import dev.brawl.openbor.scripts.ScriptParser.BranchContext;
import dev.brawl.openbor.scripts.ScriptParser.ChoiceContext;
import dev.brawl.openbor.scripts.ScriptParser.ConditionalContext;
import dev.brawl.openbor.scripts.ScriptParser.DeclarationContext;
import dev.brawl.openbor.scripts.ScriptParser.DeclaratorContext;
import dev.brawl.openbor.scripts.ScriptParser.DoLoopContext;
import dev.brawl.openbor.scripts.ScriptParser.ExitContext;
import dev.brawl.openbor.scripts.ScriptParser.ExpressionContext;
import dev.brawl.openbor.scripts.ScriptParser.ForLoopContext;
import dev.brawl.openbor.scripts.ScriptParser.JumpContext;
import dev.brawl.openbor.scripts.ScriptParser.NestedContext;
import dev.brawl.openbor.scripts.ScriptParser.PlainContext;
import dev.brawl.openbor.scripts.ScriptParser.SelectionContext;
import dev.brawl.openbor.scripts.ScriptParser.StatementContext;
import dev.brawl.openbor.scripts.ScriptParser.VariablesContext;
import dev.brawl.openbor.scripts.ScriptParser.WhileLoopContext;
import dev.brawl.script.Dynamic;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Writes statements. Each visit tells whether Java would think the next one reachable, since it refuses one that is not. */
final class StatementWriter extends ScriptBaseVisitor<Boolean> {
    private final Writing out;
    private final ExpressionWriter expressions;
    private final Deque<Breakable> enclosing = new ArrayDeque<>();

    /** Whether the procedure does nothing more after the statement under way. */
    private boolean isLast = true;

    private boolean isInCase;

    /** A loop or a switch. */
    @RequiredArgsConstructor
    private static final class Breakable {
        final boolean isLoop;
        boolean broken;
        boolean continued;
    }

    private StatementWriter(Writing out) {
        this.out = out;
        this.expressions = new ExpressionWriter(out);
    }

    static void write(Procedure procedure, Linker linker) {
        Writing out = new Writing(procedure, linker);
        procedure.parameters.forEach((name, parameter) -> {
            out.declare(name, parameter);
            if (!parameter.mayBeEmptied) {
                out.filled.add(parameter);
            }
        });
        StatementWriter writer = new StatementWriter(out);
        if (procedure.error != null) {
            out.place = procedure.error.place.file().equals(out.place.file()) ? procedure.error.place : out.place;
            out.perform(out.unsupported(procedure.error));
        } else if (procedure.isRule()) {
            writer.expressions.startSharedVariables();
        }
        if (writer.all(procedure.statements) && procedure.returnsValue) {
            writer.giveResult(Term.EMPTY);
        }
        procedure.lines = out.finish();
        procedure.warnings = out.warnings;
        procedure.mayFail = linker.inference.raise(procedure.mayFail, !out.warnings.isEmpty());
    }

    @Override
    public Boolean visitNested(NestedContext nested) {
        out.line("{");
        boolean goesOn = body(nested);
        out.line("}");
        return goesOn;
    }

    @Override
    public Boolean visitDeclaration(DeclarationContext declaration) {
        declare(declaration.variables());
        return true;
    }

    @Override
    public Boolean visitPlain(PlainContext plain) {
        if (plain.expression() != null) {
            perform(plain.expression());
        }
        return true;
    }

    @Override
    public Boolean visitChoice(ChoiceContext choice) {
        boolean goesOn = choose("if", expressions.test(choice.expression()), choice);
        out.line("}");
        return goesOn;
    }

    @Override
    public Boolean visitWhileLoop(WhileLoopContext loop) {
        return searching(() -> loop("", loop.test, null, loop.statement()));
    }

    @Override
    public Boolean visitForLoop(ForLoopContext loop) {
        int first = out.lines.size();
        if (loop.variables() != null) {
            declare(loop.variables());
        } else if (loop.first != null) {
            perform(loop.first);
        }
        boolean fits = loop.first instanceof ScriptParser.AssignmentContext
                && loop.step != null
                && out.lines.size() == first + 1;
        String start = fits ? out.lines.remove(first).text().strip() : "";
        Supplier<Boolean> whole = () -> loop(start, loop.test, loop.step, loop.statement());
        return loop.test == null ? searching(whole) : whole.get();
    }

    @Override
    public Boolean visitDoLoop(DoLoopContext loop) {
        return searching(() -> doLoop(loop));
    }

    private boolean doLoop(DoLoopContext loop) {
        out.filled = out.lasting();
        out.line("do {");
        Breakable exits = new Breakable(true);
        boolean reachesTest = inside(exits, () -> body(loop.statement())) || exits.continued;
        out.at(loop.test.getStart());
        Term test = repeated(() -> expressions.test(loop.test));
        out.line("} while (" + test.code() + ");");
        return exits.broken || (reachesTest && !Dynamic.isTrue(test.constant()));
    }

    @Override
    public Boolean visitSelection(SelectionContext selection) {
        Term subject = expressions.value(selection.expression());
        List<Term> labels = selection.branch().stream()
                .map(branch -> branch.expression() == null ? Term.EMPTY : expressions.value(branch.expression()))
                .toList();
        List<Term> cases =
                labels.stream().filter(label -> label.kind() != ValueKind.EMPTY).toList();
        boolean texts = subject.kind() == ValueKind.TEXT
                && !subject.optional()
                && cases.stream().allMatch(label -> label.constant() instanceof String);
        boolean numbers =
                subject.kind().isWhole() && cases.stream().allMatch(label -> label.constant() instanceof Integer);
        Term[] all = Stream.concat(Stream.of(subject), labels.stream())
                .map(term -> texts || numbers ? term : Conversions.convert(term, ValueKind.ANY))
                .toArray(Term[]::new);
        Term selector = texts
                ? subject
                : numbers ? Conversions.convert(subject, ValueKind.WHOLE) : Term.call("caseOf", ValueKind.WHOLE, all);
        out.line("switch (" + selector.code() + ") {");
        Breakable exits = new Breakable(false);
        Set<String> written = new HashSet<>();
        boolean goesOn = true;
        out.open();
        for (int i = 0; i < labels.size(); i++) {
            BranchContext branch = selection.branch(i);
            Object label = texts || numbers ? labels.get(i).constant() : (Object) i;
            String heading = branch.expression() == null
                    ? "default:"
                    : "case " + Term.literal(label).code() + ":";
            out.at(branch.getStart());
            out.indent++;
            if (written.add(heading)) {
                out.line(heading);
                goesOn = true;
            }
            out.indent++;
            isInCase = true;
            goesOn = goesOn && inside(exits, () -> all(branch.statement()));
            isInCase = false;
            out.indent -= 2;
        }
        out.close();
        out.line("}");
        return goesOn || exits.broken || !written.contains("default:");
    }

    @Override
    public Boolean visitJump(JumpContext jump) {
        String word = jump.word.getText();
        Breakable target = enclosing.stream()
                .filter(each -> each.isLoop || word.equals("break"))
                .findFirst()
                .orElse(null);
        if (target == null) {
            out.perform(out.unsupported("this \"" + word + "\" is not in a loop"));
            return true;
        }
        target.broken |= word.equals("break");
        target.continued |= word.equals("continue");
        out.line(word + ";");
        return false;
    }

    @Override
    public Boolean visitExit(ExitContext exit) {
        Procedure procedure = out.procedure;
        if (procedure.returnsValue) {
            giveResult(exit.expression() == null ? Term.EMPTY : expressions.value(exit.expression()));
        } else {
            if (exit.expression() != null) {
                out.perform(expressions.visit(exit.expression()));
            }
            if (procedure.returnEndsScript) {
                out.noteEffects(true, false);
                out.line(out.locals() + ".skipCommands();");
            }
            out.line("return;");
        }
        return false;
    }

    private void giveResult(Term value) {
        Term result = out.procedure.result.accept(value);
        out.procedure.result.mayBeEmptied(result.optional() || value.optional());
        out.line("return " + result.code() + ";");
    }

    private boolean all(List<StatementContext> statements) {
        boolean wasLast = isLast;
        boolean goesOn = true;
        for (int i = 0; goesOn && i < statements.size(); i++) {
            StatementContext statement = statements.get(i);
            isLast = i + 1 == statements.size()
                    ? wasLast
                    : statements.get(i + 1) instanceof ExitContext exit
                            && (exit.expression() == null || !out.procedure.returnsValue);
            out.at(statement.getStart());
            out.snippet.commentsBefore(statement.getStart()).forEach(this::comment);
            int first = out.lines.size();
            goesOn = visit(statement);
            if (statement instanceof PlainContext || statement instanceof DeclarationContext) {
                commentAfter(statement, first);
            }
        }
        isLast = wasLast;
        return goesOn;
    }

    private void comment(String written) {
        JavaNames.comment(written).forEach(out::line);
    }

    private void commentAfter(ParserRuleContext statement, int first) {
        for (String written : out.snippet.commentsAfter(statement.getStop())) {
            if (first < out.lines.size()) {
                DrlLine line = out.lines.get(first);
                out.lines.set(
                        first,
                        new DrlLine(
                                (line.text() + " " + String.join(" ", JavaNames.comment(written))).stripTrailing(),
                                line.place()));
            }
        }
    }

    /** The inside of a pair of braces. */
    private boolean body(StatementContext statement) {
        boolean wasInCase = isInCase;
        isInCase = false;
        out.open();
        out.indent++;
        boolean goesOn =
                all(statement instanceof NestedContext nested ? nested.block().statement() : List.of(statement));
        if (statement instanceof NestedContext) {
            out.snippet.commentsBefore(statement.getStop()).forEach(this::comment);
        }
        out.indent--;
        out.close();
        out.at(statement.getStop());
        isInCase = wasInCase;
        return goesOn;
    }

    private void perform(ExpressionContext expression) {
        if (expression instanceof ConditionalContext conditional) {
            Term test = expressions.test(conditional.test);
            branches("if", test, () -> indented(conditional.yes), () -> {
                out.line("} else {");
                return indented(conditional.no);
            });
            out.line("}");
            return;
        }
        out.ranScripts = false;
        out.perform(expressions.visit(expression));
        stopIfRunAgain();
    }

    private boolean indented(ExpressionContext expression) {
        out.indent++;
        perform(expression);
        out.indent--;
        return true;
    }

    /** OpenBOR drops the rest of a script once that same script has run inside one of its calls. */
    private void stopIfRunAgain() {
        if (out.ranScripts && !isLast && out.linker.stopsWhenRunAgain) {
            out.line(out.locals() + ".stopIfRunAgain();");
        }
    }

    private void declare(VariablesContext variables) {
        out.ranScripts = false;
        for (DeclaratorContext declarator : variables.declarator()) {
            String name = declarator.NAME().getText();
            ScriptVariable variable = out.procedure.variable(declarator);
            Term value = declarator.expression() == null ? Term.EMPTY : startOf(name, declarator.expression());
            boolean isSelf = name.equals("self") && value.code().matches("\\$?self") && !variable.reassigned;
            variable.alias = isSelf ? value : null;
            Term stored = variable.accept(value);
            out.declare(name, variable);
            if (isInCase && !isSelf) {
                // A later case can jump past this line.
                variable.javaName = out.declareFirst(variable.javaName, variable.kind);
                out.line(variable.javaName + " = " + stored.code() + ";");
            } else if (!isSelf) {
                out.line(variable.kind.javaType + " " + variable.javaName + " = " + stored.code() + ";");
            }
            if (value.optional() || stored.optional()) {
                out.filled.remove(variable);
            } else {
                out.filled.add(variable);
            }
        }
        stopIfRunAgain();
    }

    private Term startOf(String name, ExpressionContext expression) {
        out.starting = name;
        Term value = expressions.value(expression);
        out.starting = "";
        return value;
    }

    private boolean choose(String opening, Term test, ChoiceContext choice) {
        return branches(opening, test, () -> body(choice.yes), () -> {
            if (choice.no == null) {
                return true;
            } else if (choice.no instanceof ChoiceContext next) {
                out.at(next.getStart());
                return choose("} else if", repeated(() -> expressions.test(next.expression())), next);
            }
            out.line("} else {");
            return body(choice.no);
        });
    }

    private boolean branches(String opening, Term test, BooleanSupplier yes, BooleanSupplier no) {
        out.line(opening + " (" + test.code() + ") {");
        Set<ScriptVariable> otherwise = new HashSet<>(out.filled);
        otherwise.addAll(test.ifFalse());
        out.filled.addAll(test.ifTrue());
        boolean yesGoesOn = yes.getAsBoolean();
        Set<ScriptVariable> afterYes = out.filled;
        out.filled = otherwise;
        boolean noGoesOn = no.getAsBoolean();
        if (!noGoesOn) {
            out.filled = afterYes;
        } else if (yesGoesOn) {
            out.filled.retainAll(afterYes);
        }
        return yesGoesOn || noGoesOn;
    }

    private boolean loop(
            String start,
            @Nullable ExpressionContext condition,
            @Nullable ExpressionContext step,
            StatementContext body) {
        out.filled = out.lasting();
        Term test = condition == null
                ? Term.coded(ValueKind.BOOLEAN, 1)
                : searching(() -> repeated(() -> expressions.test(condition)));
        if (test.constant() != null && !Dynamic.isTrue(test.constant())) {
            out.perform(Term.command(start));
            return true;
        }
        Set<ScriptVariable> before = new HashSet<>(out.filled);
        String next = step == null ? "" : stepOf(repeated(() -> expressions.visit(step)));
        out.filled = before;
        out.line(
                next.isEmpty() && start.isEmpty()
                        ? "while (" + test.code() + ") {"
                        : "for (" + (start.isEmpty() ? ";" : start) + " " + test.code() + "; " + next + ") {");
        Breakable exits = new Breakable(true);
        inside(exits, () -> {
            out.filled.addAll(test.ifTrue());
            return body(body);
        });
        out.line("}");
        return exits.broken || test.constant() == null;
    }

    private String stepOf(Term step) {
        if (step.statement().matches(".*;")) {
            return step.statement().substring(0, step.statement().length() - 1);
        } else if (step.command() && step.acts()) {
            return out.unsupported("move this command into the body of its loop")
                    .code();
        }
        return step.acts() ? "discard(" + step.code() + ")" : "";
    }

    private <T> T searching(Supplier<T> part) {
        out.searching++;
        T written = part.get();
        out.searching--;
        return written;
    }

    private Term repeated(Supplier<Term> expression) {
        out.conditional++;
        Term term = expression.get();
        out.conditional--;
        return term;
    }

    private boolean inside(Breakable exits, BooleanSupplier body) {
        Set<ScriptVariable> lasting = out.lasting();
        boolean wasLast = isLast;
        isLast = false;
        out.filled = new HashSet<>(lasting);
        enclosing.push(exits);
        boolean goesOn = body.getAsBoolean();
        enclosing.pop();
        out.filled = lasting;
        isLast = wasLast;
        return goesOn;
    }
}

package dev.brawl.drools.script;

import static dev.brawl.drools.script.Conversions.convert;
import static dev.brawl.drools.script.ValueKind.ANY;
import static dev.brawl.drools.script.ValueKind.EMPTY;
import static dev.brawl.drools.script.ValueKind.ENTITY;
import static dev.brawl.drools.script.ValueKind.TEXT;

import dev.brawl.drools.script.EngineRow.Parameter;
import dev.brawl.script.Dynamic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import lombok.RequiredArgsConstructor;
import org.apache.commons.lang3.StringUtils;

/** Fills in a row of the engine's table for one call. If an argument that it needs is empty, the call does nothing. */
@RequiredArgsConstructor
final class RowWriter {
    private static final Pattern GAP = Pattern.compile("\\{(\\w+)(?::(\\w+))?}");

    private static final Pattern LITERAL = Pattern.compile("-?\\d+|null");
    private static final Pattern QUOTED = Pattern.compile("\"(\\\\.|[^\"\\\\])*+\"");

    private final Writing out;
    private final String name;
    private final List<Term> arguments;
    private final List<String> guards = new ArrayList<>();

    /** Takes the first row that fits the arguments as they are, or else the last that has enough of them. */
    Term write(List<EngineRow> rows) {
        EngineRow row = rows.stream()
                .filter(each -> fits(each, true))
                .findFirst()
                .or(() -> rows.stream().filter(each -> fits(each, false)).reduce((earlier, later) -> later))
                .orElse(null);
        if (row == null) {
            return out.unsupported("\"" + name + "\" is not supported with these arguments");
        } else if (row.code().equals("unsupported")) {
            return out.unsupported("\"" + name + "\" is not supported");
        }
        for (int i = 0; i < arguments.size(); i++) {
            boolean read = row.code().contains("{" + i + "}") || row.code().contains("{rest}");
            if (!read && arguments.get(i).acts() && out.conditional == 0) {
                out.perform(arguments.get(i));
            }
        }
        if (row.code().isEmpty()) {
            return Term.command("");
        }
        out.noteEffects(row.acts(), row.runsScripts());
        out.linker.changesModels |= row.code().contains(".changeModel(");
        Map<Integer, Term> values = new HashMap<>();
        for (int i = 0; i < row.parameters().size(); i++) {
            int uses = StringUtils.countMatches(row.code(), "{" + i + "}");
            if (uses > 0) {
                values.put(i, argument(i, row.parameters().get(i), uses));
            }
        }
        String code = GAP.matcher(row.code()).replaceAll(gap -> Matcher.quoteReplacement(fill(gap, row, values)));
        boolean acts = row.acts() || arguments.stream().anyMatch(Term::acts);
        String guard = String.join(" && ", guards);
        String statement = guard.isEmpty() ? code + ";" : "if (" + guard + ") {\n    " + code + ";\n}";
        Parameter result = row.result();
        if (result == null) {
            return Term.command(statement).withActs(true);
        }
        Term value = result(code, result);
        return (guard.isEmpty() ? value : guarded(guard, value))
                .withActs(acts)
                .withStatement(row.acts() ? statement : "");
    }

    private boolean fits(EngineRow row, boolean exactly) {
        List<Parameter> parameters = row.parameters();
        boolean open =
                parameters.stream().anyMatch(parameter -> parameter.type().equals("..."));
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            Term argument = i < arguments.size() ? arguments.get(i) : null;
            boolean needed = !parameter.optional() && parameter.fallback() == null;
            if (argument == null
                    ? needed
                    : parameter.isLiteral() && !Dynamic.equal(argument.constant(), Dynamic.parse(parameter.type()))) {
                return false;
            } else if (parameter.kind() == EMPTY) {
                if (argument == null || argument.kind() != EMPTY) {
                    return false;
                }
            } else if (exactly
                    && needed
                    && argument != null
                    && parameter.kind() != ENTITY
                    && parameter.kind() != ANY
                    && !isPlainly(argument, parameter.kind())) {
                return false;
            }
        }
        return !exactly || open || arguments.size() <= parameters.size();
    }

    private static boolean isPlainly(Term argument, ValueKind kind) {
        return !argument.optional() && (kind.isNumeric() ? argument.kind().isNumeric() : argument.kind() == kind);
    }

    private Term argument(int index, Parameter parameter, int uses) {
        ValueKind kind = parameter.kind();
        Term argument = index < arguments.size() ? arguments.get(index) : Term.EMPTY;
        Term fallback = parameter.fallback();
        if (fallback != null && argument.optional()) {
            argument = argument.kind() == EMPTY
                    ? fallback
                    : argument.kind().isDouble()
                            ? Term.call("decimalOr", ValueKind.DECIMAL, argument, fallback)
                            : Term.call("valueOr", ANY, convert(argument, ANY), fallback);
        } else if (parameter.type().equals("key")) {
            boolean plain = !argument.optional() && argument.kind() == TEXT;
            return plain
                    ? argument
                    : argument.constant() != null
                            ? Term.literal(Dynamic.key(argument.constant()))
                            : Term.call("key", TEXT, convert(argument, ANY));
        } else if (fallback == null && !parameter.optional() && kind != ANY && !isPlainly(argument, kind)) {
            Term checked = kind.isNumeric() && !argument.kind().isDouble()
                    ? convert(argument, ANY)
                    : convert(argument, kind.isNumeric() ? argument.kind() : kind);
            argument = kept(
                    checked,
                    first -> kind.isNumeric()
                            ? "isNumber(" + first.code() + ")"
                            : first.within(Term.EQUALITY + 1) + " != null");
        }
        if (uses > 1 && argument.acts()) {
            argument = kept(argument, first -> "discard(" + first.code() + ")");
        }
        return convert(argument, kind);
    }

    /** Adds a guard on a term. One that has effects is kept in a variable, so that it is worked out once. */
    private Term kept(Term term, Function<Term, String> guard) {
        if (term.code().equals("null")) {
            guards.add("false");
            return Term.of("((" + term.kind().javaType + ") null)", term.kind());
        } else if (!term.acts()) {
            guards.add(guard.apply(term));
            return term;
        }
        String variable = out.declareFirst("value", term.kind());
        guards.add(guard.apply(term.withCode(variable + " = " + term.code()).withRank(Term.ASSIGNMENT)));
        return Term.of(variable, term.kind()).withSources(term.sources());
    }

    private String fill(MatchResult gap, EngineRow row, Map<Integer, Term> values) {
        return switch (gap.group(1)) {
            case "self" -> out.self().code();
            case "world" -> out.world();
            case "locals" -> out.locals();
            case "local" ->
                convert(new CallWriter(out, "getlocalvar", List.of(Term.literal(gap.group(2)))).write(true), ANY)
                        .code();
            case "word" -> name;
            case "name" -> Term.quote(name);
            case "rest" ->
                arguments.stream()
                        .skip(row.parameters().size() - 1L)
                        .map(argument -> ", "
                                + (argument.code().equals("null")
                                        ? "(Object) null"
                                        : ExpressionWriter.side(argument, ANY).code()))
                        .collect(Collectors.joining());
            default -> {
                Term value = Objects.requireNonNull(values.get(Integer.valueOf(gap.group(1))));
                String before = row.code().substring(0, gap.start());
                String after = row.code().substring(gap.end());
                boolean alone = (before.isEmpty() || before.endsWith("(") || before.endsWith(", "))
                        && (after.isEmpty()
                                || after.startsWith(",")
                                || after.startsWith(")")
                                || after.startsWith("{rest"));
                yield value.within(alone ? Term.CONDITIONAL : after.startsWith(".") ? Term.PRIMARY : Term.UNARY);
            }
        };
    }

    private static Term result(String code, Parameter type) {
        if (LITERAL.matcher(code).matches()) {
            return Term.literal(Dynamic.parse(code));
        }
        int depth = 0;
        int rank = "!(-".indexOf(code.charAt(0)) >= 0 ? Term.UNARY : Term.PRIMARY;
        for (char each : QUOTED.matcher(code).replaceAll("").toCharArray()) {
            depth += each == '(' ? 1 : each == ')' ? -1 : 0;
            rank = each == ' ' && depth == 0 ? Term.CONDITIONAL : rank;
        }
        Term term = Term.of(code, type.kind()).withRank(rank);
        return term.withOptional(term.optional() || type.optional());
    }

    private static Term guarded(String guard, Term value) {
        ValueKind kind = value.kind().isWhole() || value.kind() == EMPTY ? ANY : value.kind();
        String code =
                guard + " ? " + ExpressionWriter.side(value, kind).within(Term.CONDITIONAL + 1) + " : " + kind.blank;
        return Term.of(code, kind).withRank(Term.CONDITIONAL).withOptional(true);
    }
}

package dev.brawl.drools.script;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a seeded script that uses the whole language, and leaves its results in variables of its entity. */
final class RandomScript {
    static final int VARIABLES = 5;

    private static final List<String> OPERATORS = List.of(
            "+", "-", "*", "/", "%", "+", "-", "<", ">", "<=", ">=", "==", "!=", "&&", "||", "&", "|", "^", "<<", ">>");
    private static final List<String> NUMBERS = List.of(
            "0",
            "1",
            "2",
            "3",
            "7",
            "-4",
            "10",
            "0x10",
            "010",
            "0.5",
            "2.0",
            "-1.25",
            "100000",
            "2147483647",
            "5000000000");
    private static final List<String> READS = List.of(
            "getentityproperty(me, \"health\")",
            "getentityproperty(me, \"x\")",
            "getentityproperty(me, \"direction\")",
            "getentityproperty(me, \"animationid\")",
            "getentityproperty(nobody, \"x\")",
            "getentityproperty(nobody, \"health\")",
            "openborconstant(\"ANI_IDLE\")",
            "openborconstant(\"ATK_BURN\")",
            "NULL()");

    private final Random random;
    private final boolean dynamic;
    private int functions;
    private int counters;

    /** A dynamic one is the same script, with each value passed through a variable so that its type is not known. */
    RandomScript(long seed, boolean dynamic) {
        this.random = new Random(seed);
        this.dynamic = dynamic;
    }

    String write() {
        StringBuilder text = new StringBuilder(
                "void hide(void value) { setglobalvar(\"hidden\", value); return getglobalvar(\"hidden\"); }\n");
        for (; functions < 2; functions++) {
            text.append("int f" + functions + "(int v0, float v1) {\n" + declarations(2) + statements(1, false));
            text.append("return " + expression(2) + ";\n}\n");
        }
        text.append("void main() {\n" + declarations(0) + statements(2, false) + statements(2, false));
        for (int i = 0; i < VARIABLES; i++) {
            text.append("setentityvar(me, \"v" + i + "\", v" + i + ");\n");
        }
        return text + "}\n";
    }

    private String declarations(int from) {
        StringBuilder text = new StringBuilder(
                "void me = getlocalvar(\"self\"); void nobody = getentityproperty(me, \"parent\");\n");
        for (int i = from; i < VARIABLES; i++) {
            text.append(pick(List.of("int", "float", "void")) + " v" + i + " = " + leaf() + ";\n");
        }
        return text.toString();
    }

    private String statements(int depth, boolean inLoop) {
        return IntStream.rangeClosed(0, random.nextInt(3))
                .mapToObj(i -> statement(depth, inLoop) + "\n")
                .collect(Collectors.joining());
    }

    private String statement(int depth, boolean inLoop) {
        String counter = "i" + counters++;
        return switch (random.nextInt(depth == 0 ? 5 : 11)) {
            case 0, 1, 2 -> variable() + " = " + expression(3) + ";";
            case 3 -> variable() + " " + pick(List.of("+=", "-=", "*=", "/=")) + " " + expression(1) + ";";
            case 4 ->
                inLoop
                        ? "if (" + expression(1) + ") " + pick(List.of("break;", "continue;"))
                        : variable() + pick(List.of("++;", "--;"));
            case 5, 6 ->
                "if (" + expression(2) + ") {" + statements(depth - 1, inLoop) + "} else {"
                        + statements(depth - 1, inLoop) + "}";
            case 7 -> "if (" + variable() + " != NULL()) {" + statements(depth - 1, inLoop) + "}";
            case 8 ->
                "int %1$s; for (%1$s = 0; %1$s < 3; %1$s++) {%2$s}".formatted(counter, statements(depth - 1, true));
            case 9 -> "int %1$s = 2; while (%1$s--) {%2$s}".formatted(counter, statements(depth - 1, true));
            default ->
                "switch (" + variable() + ") { case 1: " + statements(0, false) + "case 2: " + statements(0, false)
                        + "break; default: " + statements(0, false) + "}";
        };
    }

    private String expression(int depth) {
        return switch (random.nextInt(depth == 0 ? 3 : 12)) {
            case 0, 1 -> variable();
            case 2 -> leaf();
            case 3 -> pick(List.of("-", "!")) + "(" + variable() + ")";
            case 4 -> "(" + expression(depth - 1) + " ? " + expression(depth - 1) + " : " + expression(depth - 1) + ")";
            case 5 ->
                functions == 0 ? leaf() : "f" + random.nextInt(functions) + "(" + variable() + ", " + leaf() + ")";
            default -> "(" + expression(depth - 1) + " " + pick(OPERATORS) + " " + expression(depth - 1) + ")";
        };
    }

    private String leaf() {
        String value = pick(random.nextInt(5) == 0 ? READS : NUMBERS);
        return dynamic ? "hide(" + value + ")" : value;
    }

    private String variable() {
        return "v" + random.nextInt(VARIABLES);
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}

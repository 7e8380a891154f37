package dev.brawl.drools.compile;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import lombok.RequiredArgsConstructor;

/**
 * Turns a pack's lambdas into the cases of a few switches. Otherwise each of them becomes a class when the pack is
 * loaded, and the native rules have about a thousand.
 */
final class LambdaMerger {
    /** Keeps a switch well below the size at which the JVM stops compiling a method. */
    private static final int CASES_PER_CLASS = 150;

    private static final String MASK = "org.drools.model.BitMask";

    private final Map<String, Merged> open = new HashMap<>();
    private final List<Merged> all = new ArrayList<>();
    private int objects;

    /** The static method {@code case$number} of a merged class. */
    record Case(String className, int number, boolean generic) {}

    /**
     * Makes a case of a lambda whose body is a block.
     *
     * @param masks the Java of each mask of an update that it uses, by the name of its variable
     */
    Case add(GeneratedLambda lambda, Map<String, String> masks) {
        String face = lambda.face();
        Merged home = open.get(face);
        if (home == null || home.size == CASES_PER_CLASS) {
            home = new Merged(
                    "Merged" + all.size() + face + "_",
                    lambda.kind(),
                    lambda.names().size());
            open.put(face, home);
            all.add(home);
        }
        return new Case(home.name, home.add(lambda, masks), home.arity > 0 || home.kind == LambdaKind.FUNCTION);
    }

    /** The Java for a new object that runs this case, with or without type arguments. */
    String newObject(Case merged, boolean typed) {
        return "new " + merged.className + (typed && merged.generic ? "<>(" : "(") + merged.number + ", " + objects++
                + ")";
    }

    /** The source of each class, without its package and imports, by name. */
    Map<String, String> sources() {
        Map<String, String> sources = new HashMap<>();
        all.forEach(merged -> sources.put(merged.name, merged.source()));
        return sources;
    }

    @RequiredArgsConstructor
    private static final class Merged {
        private final String name;
        private final LambdaKind kind;
        private final int arity;
        private final StringBuilder cases = new StringBuilder();
        private final StringBuilder members = new StringBuilder();
        private final Map<String, String> fields = new HashMap<>();
        private int size;

        /** The name of a field that holds this mask. */
        private String fieldFor(String mask) {
            return fields.computeIfAbsent(mask, key -> {
                String field = "brawl$mask" + members.length();
                members.append("private static final " + MASK + " " + field + " = " + mask + ";\n");
                return field;
            });
        }

        /** Returns the number of its case. */
        int add(GeneratedLambda lambda, Map<String, String> masks) {
            String call = IntStream.range(0, arity)
                    .mapToObj(i -> "(" + lambda.types().get(i) + ") a" + i)
                    .collect(joining(", ", "case$" + size + "(", ");"));
            cases.append("case " + size + ": ")
                    .append(
                            switch (kind) {
                                case PREDICATE -> "return " + call;
                                case FUNCTION -> "return (R$) " + call;
                                case BLOCK -> call + " return;";
                            })
                    .append('\n');
            StringBuilder locals = new StringBuilder();
            masks.forEach((variable, mask) -> locals.append(MASK + " " + variable + " = " + fieldFor(mask) + ";\n"));
            members.append("public static " + kind.result + " case$" + size + lambda.parameters() + throwing())
                    .append(masks.isEmpty() ? lambda.body() : "{" + locals + lambda.body() + "}")
                    .append('\n');
            return size++;
        }

        /** Drools tells lambdas apart by their toString, so each object has a number of its own for that. */
        String source() {
            String parameters =
                    IntStream.range(0, arity).mapToObj(i -> "T$" + i + " a" + i).collect(joining(", "));
            String result = kind == LambdaKind.FUNCTION ? "R$" : kind.result;
            return """
                    public final class %1$s%2$s implements org.drools.model.functions.%3$s%2$s {
                    private final int case$, brawl$number;
                    %1$s(int id, int number) { case$ = id; brawl$number = number; }
                    public %4$s %5$s(%6$s)%7$s {
                    switch (case$) {
                    %8$sdefault: throw new IllegalStateException();
                    }
                    }
                    public String toString() { return getClass().getName().concat(Integer.toString(brawl$number)); }
                    %9$s}
                    """.formatted(
                            name,
                            typeParameters(),
                            kind.face + arity,
                            result,
                            kind.method,
                            parameters,
                            throwing(),
                            cases,
                            members);
        }

        private String throwing() {
            return kind == LambdaKind.FUNCTION ? "" : " throws Exception";
        }

        private String typeParameters() {
            List<String> types = new ArrayList<>();
            IntStream.range(0, arity).forEach(i -> types.add("T$" + i));
            if (kind == LambdaKind.FUNCTION) {
                types.add("R$");
            }
            return types.isEmpty() ? "" : "<" + String.join(", ", types) + ">";
        }
    }
}

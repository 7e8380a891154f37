package dev.brawl.drools.compile;

import static java.util.stream.Collectors.joining;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import dev.brawl.drools.bridge.JavaGenerator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Turns a pack's lambdas into the cases of a few switches. Otherwise each of them becomes a class when the pack is
 * loaded, and the native rules have about a thousand.
 */
final class LambdaMerger {
    /** Keeps a switch well below the size at which the JVM stops compiling a method. */
    private static final int CASES_PER_CLASS = 150;

    private final Map<String, Merged> open = new HashMap<>();
    private final List<Merged> all = new ArrayList<>();

    void merge(MethodDeclaration rule) {
        for (LambdaExpr lambda : rule.findAll(LambdaExpr.class)) {
            LambdaKind kind = LambdaKind.of(lambda).orElse(null);
            if (kind != null && standsAlone(lambda, kind)) {
                String face = kind.face + lambda.getParameters().size();
                Merged merged = open.get(face);
                if (merged == null || merged.lambdas.size() == CASES_PER_CLASS) {
                    merged = new Merged("Merged" + all.size() + face + "_", face, kind, new ArrayList<>());
                    open.put(face, merged);
                    all.add(merged);
                }
                lambda.replace(merged.add(lambda));
            }
        }
    }

    /** The source of each class, by simple name, with the imports of a unit that the lambdas came from. */
    Map<String, String> sources(CompilationUnit origin) {
        String head = origin.getPackageDeclaration().orElseThrow()
                + origin.getImports().stream().map(Object::toString).collect(joining());
        Map<String, String> sources = new HashMap<>();
        all.forEach(merged -> sources.put(merged.name, head + merged.source()));
        return sources;
    }

    /**
     * Whether its parameters have types, and it uses neither a variable that Drools declares around it, nor a function
     * whose name the merged class would hide.
     */
    private static boolean standsAlone(LambdaExpr lambda, LambdaKind kind) {
        return lambda.getBody().isBlockStmt()
                && lambda.getParameters().stream()
                        .allMatch(parameter -> parameter.getType().isReferenceType())
                && lambda.findAll(NameExpr.class).stream()
                        .noneMatch(name -> name.getNameAsString().matches("(mask|var)_.*"))
                && lambda.findAll(MethodCallExpr.class).stream()
                        .noneMatch(call ->
                                !call.hasScope() && call.getNameAsString().equals(kind.method));
    }

    private record Merged(String name, String face, LambdaKind kind, List<LambdaExpr> lambdas) {
        ObjectCreationExpr add(LambdaExpr lambda) {
            ClassOrInterfaceType type = new ClassOrInterfaceType(null, name);
            lambdas.add(lambda);
            if (!typeParameters().isEmpty()) {
                type.setDiamondOperator();
            }
            return new ObjectCreationExpr(
                    null, type, new NodeList<>(new IntegerLiteralExpr(Integer.toString(lambdas.size() - 1))));
        }

        String source() {
            String types = typeParameters();
            String parameters = IntStream.range(0, arity())
                    .mapToObj(i -> "T$" + i + " a" + i)
                    .collect(joining(", "));
            String result = kind == LambdaKind.FUNCTION ? "R$" : kind.result;
            String throwing = kind == LambdaKind.FUNCTION ? "" : " throws Exception";
            StringBuilder cases = new StringBuilder();
            StringBuilder methods = new StringBuilder();
            for (int id = 0; id < lambdas.size(); id++) {
                List<Parameter> declared = lambdas.get(id).getParameters();
                String call = "case$" + id
                        + IntStream.range(0, arity())
                                .mapToObj(i -> "(" + declared.get(i).getType() + ") a" + i)
                                .collect(joining(", ", "(", ");"));
                cases.append("case " + id + ": ");
                cases.append(kind == LambdaKind.BLOCK ? call + " return;\n" : "return (" + result + ") " + call + "\n");
                methods.append("private static " + kind.result + " case$" + id)
                        .append(declared.stream().map(Object::toString).collect(joining(", ", "(", ")")))
                        .append(throwing + "\n")
                        .append(JavaGenerator.print(lambdas.get(id).getBody()))
                        .append('\n');
            }
            // Drools tells lambdas apart by their toString.
            return """
                    final class %1$s%2$s implements org.drools.model.functions.%3$s%2$s {
                    private final int case$;
                    %1$s(int id) { case$ = id; }
                    public %4$s %5$s(%6$s)%7$s {
                    switch (case$) {
                    %8$sdefault: throw new IllegalStateException();
                    }
                    }
                    public String toString() { return getClass().getName().concat(Integer.toString(case$)); }
                    %9$s}
                    """.formatted(name, types, face, result, kind.method, parameters, throwing, cases, methods);
        }

        private int arity() {
            return lambdas.get(0).getParameters().size();
        }

        private String typeParameters() {
            List<String> types = new ArrayList<>();
            IntStream.range(0, arity()).forEach(i -> types.add("T$" + i));
            if (kind == LambdaKind.FUNCTION) {
                types.add("R$");
            }
            return types.isEmpty() ? "" : "<" + String.join(", ", types) + ">";
        }
    }
}

package dev.brawl.drools.compile;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.body.MethodDeclaration;
import dev.brawl.drools.bridge.JavaCompilation;
import dev.brawl.drools.bridge.JavaGenerator;
import dev.brawl.drools.rewrite.ParsedPack;
import dev.brawl.drools.rewrite.RuleDraft;
import dev.brawl.drools.syntax.PackProblems;
import dev.brawl.model.Problem;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Takes Drools' generated code through the instrumenter and the Java compiler. */
final class PackClasses {
    final String mainClass;

    private final String javaPackage;
    private final List<RuleDraft> rules;
    private final OriginComments origins = new OriginComments();
    private final Map<String, String> sources = new TreeMap<>();

    /** Keeps only text, so that the syntax trees, which are many times larger, are freed before Java is compiled. */
    PackClasses(JavaGenerator generated, ParsedPack pack, List<RuleDraft> rules) {
        this.rules = rules;
        javaPackage = pack.javaPackage();
        mainClass = generated.mainClass();
        List<CompilationUnit> units = generated.ruleClasses();
        HashOrders orders = new HashOrders();
        units.get(0).getImports().forEach(imported -> orders.shadow(imported.getNameAsString()));
        generated.declaredTypes().forEach(type -> orders.shadow(type.getNameAsString()));
        Stream.of(units, generated.declaredTypes(), generated.accumulateClasses(), generated.functions())
                .flatMap(List::stream)
                .forEach(orders::fix);
        SetterCalls setters = new SetterCalls();
        generated.declaredTypes().forEach(setters::inDeclaredType);
        Instrumenter instrumenter = new Instrumenter(javaPackage, generated.constraintTexts(), origins, setters);
        Iterator<MethodDeclaration> functions = generated.functions().iterator();
        pack.forEachFunction((file, line) -> instrumenter.instrumentFunction(functions.next(), file, line));
        Map<String, Integer> indexOfMethod = new HashMap<>();
        for (int i = 0; i < rules.size(); i++) {
            indexOfMethod.put(
                    JavaGenerator.methodName(rules.get(i).name(), rules.get(i).isQuery()), i);
        }
        LambdaMerger merger = new LambdaMerger();
        for (CompilationUnit unit : units) {
            for (MethodDeclaration method : unit.getType(0).getMethods()) {
                Integer index = indexOfMethod.get(method.getNameAsString());
                if (index != null) {
                    instrumenter.instrumentRule(method, rules.get(index), index);
                    if (!rules.get(index).isQuery()) {
                        merger.merge(method);
                    }
                }
            }
        }
        merger.sources(units.get(0)).forEach(this::add);
        units.forEach(unit -> add(unit.getType(0).getNameAsString(), JavaGenerator.print(unit)));
        sources.putAll(generated.otherSources());
    }

    JavaCompilation compile(ParsedPack pack, ClassLoader loader, PackProblems problems) {
        JavaCompilation java = new JavaCompilation(sources, loader);
        for (JavaCompilation.JavaError error : java.errors) {
            String message = error.message().replace(javaPackage + ".", "");
            // An import has no line here, and each use of what it names has an error of its own.
            if (message.startsWith("The import ")
                    && java.errors.stream().anyMatch(other -> !other.message().startsWith("The import "))) {
                continue;
            }
            problems.add(origins.error(sources.getOrDefault(error.path(), ""), error.line(), message)
                    .or(() -> inAccumulate(error.path(), message))
                    .orElseGet(() -> pack.errorInDeclarations(message)));
        }
        return java;
    }

    /** Drools makes a class of the code inside an accumulate, and names it after the rule. */
    private Optional<Problem> inAccumulate(String path, String message) {
        String method = "rule_" + path.replaceFirst(".*/(.*)Accumulate\\d+\\.java", "$1");
        return rules.stream()
                .filter(rule -> JavaGenerator.methodName(rule.name(), false).equalsIgnoreCase(method))
                .findFirst()
                .map(rule -> Problem.error(rule.file(), rule.line(), message));
    }

    private void add(String className, String source) {
        sources.put(javaPackage + "/" + className + ".java", source);
    }
}

package dev.brawl.drools.compile;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import dev.brawl.drools.bridge.compiler.JavaCompilation;
import dev.brawl.drools.bridge.compiler.JavaGenerator;
import dev.brawl.drools.bridge.compiler.JavaTrees;
import dev.brawl.drools.rewrite.ParsedPack;
import dev.brawl.drools.syntax.PackProblems;
import dev.brawl.model.Problem;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Takes Drools' generated code through the instrumenter and the Java compiler. */
final class PackClasses {
    private static final int CHARACTERS_PER_LIST = 40_000;
    private static final int RULE_CLASSES_PER_RUN = 8;
    private static final String ALL = "All";

    final String mainClass;
    private final ParsedPack pack;
    private final String javaPackage;
    private final OriginComments origins = new OriginComments();

    /** By path. From the first of the classes that build rules on, each uses only those before it. */
    private final Map<String, String> sources = new LinkedHashMap<>();

    private final int firstRuleClass;

    /** Keeps only the text of each rule, since its syntax tree is many times larger. */
    PackClasses(ParsedPack pack) {
        this.pack = pack;
        JavaGenerator generator = pack.generator;
        javaPackage = pack.javaPackage();
        mainClass = javaPackage + "." + generator.mainName() + ALL;
        Instrumenter instrumenter = new Instrumenter(javaPackage, generator, origins);
        for (int i = 0; i < pack.functions().size(); i++) {
            instrumenter.instrumentFunction(
                    generator.functions().get(i), pack.functions().get(i));
        }
        RuleWriter writer = new RuleWriter(pack, instrumenter, origins);
        pack.generate(writer);
        generator.accumulateClasses().forEach(instrumenter::instrumentAccumulate);

        CompilationUnit main = generator.mainClass();
        Map<String, String> conditions = writer.conditionMethods.sources();
        conditions
                .keySet()
                .forEach(name -> main.getImports().add(new ImportDeclaration(javaPackage + "." + name, true, true)));
        String head = "package " + javaPackage + ";\n"
                + main.getImports().stream().map(JavaTrees::print).collect(Collectors.joining())
                + "import static " + javaPackage + "." + generator.mainName() + ".*;\n";
        sources.putAll(generator.otherSources());
        add(generator.mainName(), JavaTrees.print(main));
        conditions.forEach((name, source) -> add(name, head + source));
        writer.merger.sources().forEach((name, source) -> add(name, head + source));
        firstRuleClass = sources.size();
        String all = classOfAll(generator.mainName(), writer);
        writer.ruleMethods.sources().forEach((name, source) -> add(name, head + source));
        add(generator.mainName() + ALL, head + all);
    }

    /** The subclass of Drools' main class that gives the rules. One method has no room to list them all. */
    private static String classOfAll(String mainName, RuleWriter writer) {
        StringBuilder calls = new StringBuilder();
        StringBuilder part = new StringBuilder();
        for (Iterator<String> rules = writer.rules.iterator(); rules.hasNext(); ) {
            part.append("all.add(").append(rules.next()).append(");\n");
            if (part.length() > CHARACTERS_PER_LIST || !rules.hasNext()) {
                String name = "list$" + calls.length();
                String home = writer.ruleMethods.add("static void " + name + "(java.util.List all) {\n" + part + "}");
                calls.append(home).append('.').append(name).append("(all);\n");
                part.setLength(0);
            }
        }
        return """
                public final class %s extends %s {
                private final java.util.List all = new java.util.ArrayList();
                { %s }
                public java.util.List<org.drools.model.Rule> getRules() { return all; }
                }
                """.formatted(mainName + ALL, mainName, calls);
    }

    JavaCompilation compile(ClassLoader loader, PackProblems problems) {
        JavaCompilation java = new JavaCompilation(loader);
        // Until it ends, a run of the compiler keeps each method in which it has inferred a type.
        List<String> paths = List.copyOf(sources.keySet());
        for (int from = 0, to; from < paths.size() && java.errors.isEmpty(); from = to) {
            to = Math.min(paths.size(), Math.max(from, firstRuleClass) + RULE_CLASSES_PER_RUN);
            java.compile(paths.subList(from, to).stream()
                    .collect(Collectors.toMap(path -> path, sources::get, (one, other) -> one, TreeMap::new)));
        }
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
        String name = path.replaceFirst(".*/(.*)Accumulate\\d+\\.java", "$1");
        return pack.rules.stream()
                .filter(rule -> JavaGenerator.identifier(rule.name()).equalsIgnoreCase(name))
                .findFirst()
                .map(rule -> Problem.error(rule.file(), rule.line(), message));
    }

    private void add(String className, String source) {
        sources.put(javaPackage + "/" + className + ".java", source);
    }
}

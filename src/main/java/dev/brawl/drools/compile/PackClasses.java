package dev.brawl.drools.compile;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import dev.brawl.drools.bridge.compiler.JavaCompilation;
import dev.brawl.drools.bridge.compiler.JavaGenerator;
import dev.brawl.drools.bridge.compiler.JavaTrees;
import dev.brawl.drools.rewrite.ParsedPack;
import dev.brawl.drools.rewrite.RuleGeneration;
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

    /** A run of the Java compiler holds the trees of all its sources until it ends, so a large pack takes several. */
    private static final int CHARACTERS_PER_RUN = 1_000_000;

    private static final String ALL = "All";

    final String mainClass;
    private final ParsedPack pack;
    private final String javaPackage;
    private final OriginComments origins = new OriginComments();

    /** The sources that use each other and nothing below: types, functions and queries. All maps are by path. */
    private final Map<String, String> base = new TreeMap<>();

    /** The classes of merged lambdas, which use only the base. */
    private final Map<String, String> lambdas = new TreeMap<>();

    /** The classes that build the rules. Each uses the base, the lambdas and those before it. */
    private final Map<String, String> builders = new LinkedHashMap<>();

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
        new RuleGeneration<>(pack, writer).run();
        generator.accumulateClasses().forEach(instrumenter::instrumentAccumulate);

        CompilationUnit main = generator.mainClass();
        Map<String, String> conditions = writer.conditionMethods.sources();
        conditions
                .keySet()
                .forEach(name -> main.getImports().add(new ImportDeclaration(javaPackage + "." + name, true, true)));
        String head = "package " + javaPackage + ";\n"
                + main.getImports().stream().map(JavaTrees::print).collect(Collectors.joining())
                + "import static " + javaPackage + "." + generator.mainName() + ".*;\n";
        base.putAll(generator.otherSources());
        base.put(pathOf(generator.mainName()), JavaTrees.print(main));
        conditions.forEach((name, source) -> base.put(pathOf(name), head + source));
        writer.merger.sources().forEach((name, source) -> lambdas.put(pathOf(name), head + source));
        String all = classOfAll(generator.mainName(), writer);
        writer.ruleMethods.sources().forEach((name, source) -> builders.put(pathOf(name), head + source));
        builders.put(pathOf(generator.mainName() + ALL), head + all);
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
        Map<String, String> sources = new LinkedHashMap<>(lambdas);
        sources.putAll(builders);
        compileInRuns(java, sources);
        sources.putAll(base);
        for (JavaCompilation.JavaError error : java.errors) {
            String message = error.message().replace(javaPackage + ".", "");
            // An import has no line here, and each use of what it names has an error of its own.
            if (message.startsWith("The import ")
                    && java.errors.stream().anyMatch(other -> !other.message().startsWith("The import "))) {
                continue;
            }
            List<Problem> placed = origins.errors(sources.getOrDefault(error.path(), ""), error.line(), message);
            placed.forEach(problems::add);
            if (placed.isEmpty()) {
                problems.add(inAccumulate(error.path(), message).orElseGet(() -> pack.errorInDeclarations(message)));
            }
        }
        return java;
    }

    /** A class with an error has no class file. So a broken base joins each run, and no builder follows an error. */
    private void compileInRuns(JavaCompilation java, Map<String, String> sources) {
        Map<String, String> run = new TreeMap<>(base);
        int characters = 0;
        for (Map.Entry<String, String> source : sources.entrySet()) {
            if (characters > CHARACTERS_PER_RUN) {
                java.compile(run);
                boolean baseIsBroken = java.errors.stream().anyMatch(error -> base.containsKey(error.path()));
                run = new TreeMap<>(baseIsBroken ? base : Map.of());
                characters = 0;
            }
            if (java.errors.isEmpty() || !builders.containsKey(source.getKey())) {
                run.put(source.getKey(), source.getValue());
                characters += source.getValue().length();
            }
        }
        if (characters > 0) {
            java.compile(run);
        }
    }

    /** Drools makes a class of the code inside an accumulate, and names it after the rule. */
    private Optional<Problem> inAccumulate(String path, String message) {
        String name = path.replaceFirst(".*/(.*)Accumulate\\d+\\.java", "$1");
        return pack.rules.stream()
                .filter(rule -> JavaGenerator.identifier(rule.name()).equalsIgnoreCase(name))
                .findFirst()
                .map(rule -> Problem.error(rule.file(), rule.line(), message));
    }

    private String pathOf(String className) {
        return javaPackage + "/" + className + ".java";
    }
}

package dev.brawl.drools.compile;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import dev.brawl.model.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.model.codegen.execmodel.AccumulateClassWriter;
import org.drools.model.codegen.execmodel.DeclaredTypeWriter;
import org.drools.model.codegen.execmodel.JavaParserCompiler;
import org.drools.model.codegen.execmodel.PackageModel;
import org.drools.model.codegen.execmodel.generator.QueryGenerator;
import org.drools.modelcompiler.util.StringUtil;
import org.kie.memorycompiler.CompilationProblem;

/** Takes Drools' generated code through the instrumenter and the Java compiler. */
final class PackClasses {
    final String modelClass;

    private final String javaPackage;
    private final String folder;
    private final Places places = new Places();
    private final Map<String, String> sources = new TreeMap<>();

    /** Keeps only text, so that the syntax trees, which are many times larger, are freed before Java is compiled. */
    PackClasses(PackageModel model, Declarations declarations, List<RuleDraft> rules) {
        javaPackage = model.getName();
        folder = model.getPathName();
        modelClass = javaPackage + "." + model.getRulesFileName();
        addRules(model, declarations, rules);
        for (TypeDeclaration<?> type : model.getGeneratedPOJOsSource()) {
            DeclaredTypeWriter writer = new DeclaredTypeWriter(type, model);
            sources.put(writer.getName(), writer.getSource());
        }
        for (var accumulator : model.getGeneratedAccumulateClasses()) {
            AccumulateClassWriter writer = new AccumulateClassWriter(accumulator, model);
            sources.put(writer.getName(), writer.getSource());
        }
        add(
                PackageModel.DOMAIN_CLASSESS_METADATA_FILE_NAME + model.getPackageUUID(),
                model.getDomainClassesMetadataSource());
    }

    JavaCompilation compile(Declarations declarations, ClassLoader loader, Problems problems, String fallbackFile) {
        JavaCompilation java = new JavaCompilation(sources, loader);
        for (CompilationProblem error : java.errors) {
            String message = error.getMessage().replace(javaPackage + ".", "");
            Problem problem = places.error(sources.getOrDefault(error.getFileName(), ""), error.getStartLine(), message)
                    .orElseGet(() -> declarations.errorAbout(message, fallbackFile));
            problems.add(problem);
        }
        return java;
    }

    private void addRules(PackageModel model, Declarations declarations, List<RuleDraft> rules) {
        PackageModel.RuleSourceResult generated = OneThread.rulesSource(model);
        CompilationUnit main = generated.getMainRuleClass();
        List<CompilationUnit> units = new ArrayList<>(generated.getModelClasses());
        units.add(main);
        Instrumenter instrumenter = new Instrumenter(model.getName(), model.getAllConstraintsMap(), places);
        List<FunctionDescr> functions = declarations.tree.getFunctions();
        for (int i = 0; i < functions.size(); i++) {
            DrlSource source = declarations.sourceOf(functions.get(i));
            instrumenter.instrumentFunction(
                    model.getFunctions().get(i),
                    source.file().name(),
                    source.line(functions.get(i).getLine()));
        }
        Map<String, Integer> indexOfMethod = new HashMap<>();
        for (int i = 0; i < rules.size(); i++) {
            String prefix = rules.get(i).tree.isQuery() ? QueryGenerator.QUERY_METHOD_PREFIX : "rule_";
            indexOfMethod.put(prefix + StringUtil.toId(rules.get(i).tree.getName()), i);
        }
        LambdaMerger merger = new LambdaMerger();
        for (CompilationUnit unit : units) {
            Instrumenter.declarePatterns(unit, main);
            for (MethodDeclaration method : unit.getType(0).getMethods()) {
                Integer index = indexOfMethod.get(method.getNameAsString());
                if (index != null) {
                    instrumenter.instrumentRule(method, rules.get(index), index);
                    if (!rules.get(index).tree.isQuery()) {
                        merger.merge(method);
                    }
                }
            }
        }
        merger.sources(units.get(0)).forEach(this::add);
        for (CompilationUnit unit : units) {
            add(
                    unit.getType(0).getNameAsString(),
                    JavaParserCompiler.getPrettyPrinter().print(unit));
        }
    }

    private void add(String className, String source) {
        sources.put(folder + "/" + className + ".java", source);
    }
}

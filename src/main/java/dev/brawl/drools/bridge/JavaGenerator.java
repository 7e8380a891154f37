package dev.brawl.drools.bridge;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.drools.base.util.Drools;
import org.drools.compiler.builder.impl.KnowledgeBuilderConfigurationImpl;
import org.drools.compiler.builder.impl.KnowledgeBuilderFactoryServiceImpl;
import org.drools.compiler.lang.descr.CompositePackageDescr;
import org.drools.drl.ast.descr.ImportDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.model.codegen.execmodel.AccumulateClassWriter;
import org.drools.model.codegen.execmodel.DeclaredTypeWriter;
import org.drools.model.codegen.execmodel.JavaParserCompiler;
import org.drools.model.codegen.execmodel.ModelBuilderImpl;
import org.drools.model.codegen.execmodel.PackageModel;
import org.drools.model.codegen.execmodel.PackageSources;
import org.drools.model.codegen.execmodel.generator.DrlxParseUtil;
import org.drools.model.codegen.execmodel.generator.QueryGenerator;
import org.drools.model.functions.PredicateInformation;
import org.drools.modelcompiler.util.StringUtil;
import org.jspecify.annotations.Nullable;
import org.kie.internal.builder.KnowledgeBuilderConfiguration;
import org.kie.internal.builder.KnowledgeBuilderResult;
import org.kie.internal.builder.conf.ExternaliseCanonicalModelLambdaOption;
import org.kie.internal.builder.conf.ParallelRulesBuildThresholdOption;
import org.kie.internal.builder.conf.ReproducibleExecutableModelGenerationOption;

/** One run of Drools' code generator, on a pack's declarations and some of its rules. */
public final class JavaGenerator {
    private static final int NEVER = -1;

    /** What Drools refused. Only {@link #types} may be called unless this is empty. */
    public final List<String> errors = new ArrayList<>();

    private final ModelBuilderImpl<PackageSources> builder;
    private final String javaPackage;
    private @Nullable PackageModel model;

    /** Generates the code, which may use the classes of this loader. */
    public JavaGenerator(PackageDescr declarations, List<RuleDescr> rules, ClassLoader loader) {
        javaPackage = declarations.getNamespace();
        KnowledgeBuilderConfiguration configuration =
                new KnowledgeBuilderFactoryServiceImpl().newKnowledgeBuilderConfiguration(loader);
        // A class for each lambda would take longer to load than all the rest of a start.
        configuration.setOption(ExternaliseCanonicalModelLambdaOption.DISABLED);
        configuration.setOption(ParallelRulesBuildThresholdOption.get(NEVER));
        configuration.setOption(ReproducibleExecutableModelGenerationOption.ENABLED);
        builder = new ModelBuilderImpl<>(
                this::keep, configuration.as(KnowledgeBuilderConfigurationImpl.KEY), null, false);
        EnumArguments enums = new EnumArguments(declarations);
        CompositePackageDescr whole = new CompositePackageDescr(null, declarations);
        rules.forEach(whole::addRule);
        try {
            DroolsTypes.preferSingleImports(
                    builder.getOrCreatePackageRegistry(whole).getTypeResolver(),
                    whole.getImports().stream().map(ImportDescr::getTarget).toList());
            build(whole);
        } catch (RuntimeException e) {
            // Drools throws for many mistakes in a rule, where it should report an error.
            errors.add(e.getMessage() == null ? "Drools cannot compile this: " + e : e.getMessage());
        } catch (Error e) {
            if (!DroolsTypes.isAmbiguity(e)) {
                throw e;
            }
            errors.add(String.valueOf(e.getMessage()));
        }
        enums.restore(model == null ? List.of() : declaredTypes());
        for (KnowledgeBuilderResult error : builder.getErrors().getErrors()) {
            errors.add(0, error.getMessage());
        }
    }

    /** The version of Drools. */
    public static String version() {
        return Drools.getFullVersion();
    }

    /** The name of the generated method that builds a rule or query. */
    public static String methodName(String rule, boolean query) {
        return (query ? QueryGenerator.QUERY_METHOD_PREFIX : "rule_") + StringUtil.toId(rule);
    }

    /** Generated code as text. */
    public static String print(Node code) {
        return JavaParserCompiler.getPrettyPrinter().print(code);
    }

    /** Finds the pack's types by name, declared ones included. */
    public Function<String, Optional<Class<?>>> types() {
        return DroolsTypes.resolver(builder.getPackageRegistry(javaPackage).getTypeResolver());
    }

    /** The name of the class that describes the rules to Drools. */
    public String mainClass() {
        return javaPackage + "." + model().getRulesFileName();
    }

    /** Makes the classes that build the rules, with the main class last. Call it once. */
    public List<CompilationUnit> ruleClasses() {
        PackageModel.RuleSourceResult generated = SequentialPrinting.rulesSource(model());
        List<CompilationUnit> units = new ArrayList<>(generated.getModelClasses());
        units.add(generated.getMainRuleClass());
        return units;
    }

    /** The methods of the pack's functions, in the order of their declarations. */
    public List<MethodDeclaration> functions() {
        return model().getFunctions();
    }

    /** A function from the id of a constraint in the generated code to its text. */
    public Function<String, Optional<String>> constraintTexts() {
        Map<String, PredicateInformation> constraints = model().getAllConstraintsMap();
        return id -> Optional.ofNullable(constraints.get(id)).map(PredicateInformation::getStringConstraint);
    }

    /** The pack's declared types, which may be changed until {@link #otherSources} is called. */
    public List<TypeDeclaration<?>> declaredTypes() {
        List<TypeDeclaration<?>> types = new ArrayList<>();
        model().getGeneratedPOJOsSource().forEach(types::add);
        return types;
    }

    /** The classes made of the code inside accumulates, which may still be changed. */
    public List<TypeDeclaration<?>> accumulateClasses() {
        List<TypeDeclaration<?>> types = new ArrayList<>();
        model().getGeneratedAccumulateClasses().forEach(each -> types.add(each.getGeneratedClass()));
        return types;
    }

    /** The sources of the declared types and of Drools' helper classes, by path. */
    public Map<String, String> otherSources() {
        Map<String, String> sources = new HashMap<>();
        for (TypeDeclaration<?> type : model().getGeneratedPOJOsSource()) {
            DeclaredTypeWriter writer = new DeclaredTypeWriter(type, model());
            sources.put(writer.getName(), writer.getSource());
        }
        for (var accumulator : model().getGeneratedAccumulateClasses()) {
            AccumulateClassWriter writer = new AccumulateClassWriter(accumulator, model());
            sources.put(writer.getName(), writer.getSource());
        }
        String metadata = PackageModel.DOMAIN_CLASSESS_METADATA_FILE_NAME + model().getPackageUUID();
        sources.put(javaPackage + "/" + metadata + ".java", model().getDomainClassesMetadataSource());
        return sources;
    }

    /**
     * Drools caches getters by class name, so two versions of a declared type would share them. It empties that cache
     * after a build that succeeds, and this does the same after one that fails.
     */
    private void build(CompositePackageDescr whole) {
        synchronized (JavaGenerator.class) {
            try {
                builder.buildPackages(List.of(whole));
            } finally {
                DrlxParseUtil.clearAccessorCache();
            }
        }
    }

    private PackageModel model() {
        return Objects.requireNonNull(model);
    }

    private PackageSources keep(PackageModel generated) {
        model = generated;
        return new PackageSources();
    }
}

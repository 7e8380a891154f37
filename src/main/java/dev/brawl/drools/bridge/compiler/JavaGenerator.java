package dev.brawl.drools.bridge.compiler;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.type.Type;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.drools.base.util.Drools;
import org.drools.compiler.builder.impl.BuildResultCollector;
import org.drools.compiler.builder.impl.BuildResultCollectorImpl;
import org.drools.compiler.builder.impl.KnowledgeBuilderConfigurationImpl;
import org.drools.compiler.builder.impl.KnowledgeBuilderFactoryServiceImpl;
import org.drools.compiler.lang.descr.CompositePackageDescr;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.ImportDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.QueryDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.model.codegen.execmodel.AccumulateClassWriter;
import org.drools.model.codegen.execmodel.DeclaredTypeWriter;
import org.drools.model.codegen.execmodel.ModelBuilderImpl;
import org.drools.model.codegen.execmodel.PackageModel;
import org.drools.model.codegen.execmodel.PackageSources;
import org.drools.model.codegen.execmodel.generator.DrlxParseUtil;
import org.drools.model.codegen.execmodel.generator.ModelGenerator;
import org.drools.model.codegen.execmodel.generator.QueryGenerator;
import org.drools.model.codegen.execmodel.generator.RuleContext;
import org.drools.model.functions.PredicateInformation;
import org.drools.modelcompiler.util.StringUtil;
import org.drools.mvel.parser.ast.expr.DrlNameExpr;
import org.jspecify.annotations.Nullable;
import org.kie.internal.builder.KnowledgeBuilderConfiguration;
import org.kie.internal.builder.KnowledgeBuilderResult;
import org.kie.internal.builder.ResultSeverity;
import org.kie.internal.builder.conf.ParallelRulesBuildThresholdOption;
import org.kie.internal.builder.conf.ReproducibleExecutableModelGenerationOption;

/**
 * Drools' code generator, on one pack. It is given one rule at a time, so that each error belongs to a rule, and no
 * more than one rule's syntax tree is in memory.
 */
public final class JavaGenerator {
    private static final int NEVER = -1;

    /** What Drools refused in the declarations. Nothing may be called unless this is empty. */
    public final List<String> errors = new ArrayList<>();

    private final ModelBuilderImpl<PackageSources> builder;
    private final String javaPackage;
    private final Map<String, BuildResultCollector> queryErrors = new HashMap<>();
    private @Nullable PackageModel model;

    /** Drools cannot compile a rule. */
    public static final class Refusal extends Exception {
        private static final long serialVersionUID = 1L;

        private Refusal(String message) {
            super(message);
        }
    }

    /** Generates the code of the declarations, which may use the classes of this loader. */
    public JavaGenerator(PackageDescr declarations, ClassLoader loader) {
        javaPackage = declarations.getNamespace();
        KnowledgeBuilderConfiguration configuration =
                new KnowledgeBuilderFactoryServiceImpl().newKnowledgeBuilderConfiguration(loader);
        configuration.setOption(ParallelRulesBuildThresholdOption.get(NEVER));
        configuration.setOption(ReproducibleExecutableModelGenerationOption.ENABLED);
        builder = new ModelBuilderImpl<>(
                this::keep, configuration.as(KnowledgeBuilderConfigurationImpl.KEY), null, false);
        EnumArguments enums = new EnumArguments(declarations);
        CompositePackageDescr whole = new CompositePackageDescr(null, declarations);
        exclusively(() ->
                errors.addAll(errorsOf(() -> List.of(builder.getErrors().getErrors()), () -> {
                    DroolsTypes.preferSingleImports(
                            builder.getOrCreatePackageRegistry(whole).getTypeResolver(),
                            whole.getImports().stream()
                                    .map(ImportDescr::getTarget)
                                    .toList());
                    builder.buildPackages(List.of(whole));
                })));
        enums.restore(model == null ? List.of() : declaredTypes());
    }

    /** The version of Drools. */
    public static String version() {
        return Drools.getFullVersion();
    }

    /**
     * Runs the work that generates one pack's rules. Drools caches getters by class name in a static map, so two
     * versions of a declared type would share them.
     */
    public static synchronized void exclusively(Runnable work) {
        try {
            work.run();
        } finally {
            DrlxParseUtil.clearAccessorCache();
        }
    }

    /** A name as Drools writes it in those of methods and classes. */
    public static String identifier(String name) {
        return StringUtil.toId(name);
    }

    /** Finds the pack's types by name, declared ones included. */
    public Function<String, Optional<Class<?>>> types() {
        return DroolsTypes.resolver(model().getPkg().getTypeResolver());
    }

    /** Call it for each query, before any rule or query is generated. */
    public void declare(RuleDescr query) throws Refusal {
        BuildResultCollector results = new BuildResultCollectorImpl();
        queryErrors.put(query.getName(), results);
        refuseAny(errorsOf(
                results::getAllResults,
                () -> QueryGenerator.processQueryDef(
                        model(),
                        new RuleContext(
                                builder, results, model(), model().getPkg().getTypeResolver(), query))));
    }

    /**
     * The method that builds a rule or query. That of a query is also a member of the main class.
     *
     * @param rule one that extends no other
     * @param called the functions that its conditions call, beside the declared ones; only their signatures are read
     */
    public MethodDeclaration generate(RuleDescr rule, List<FunctionDescr> called) throws Refusal {
        List<MethodDeclaration> functions = model().getFunctions();
        functions.addAll(0, called.stream().map(JavaGenerator::signature).toList());
        int accumulates = model().getGeneratedAccumulateClasses().size();
        try {
            MethodDeclaration method = rule instanceof QueryDescr query ? generateQuery(query) : generateRule(rule);
            JavaTrees.all(method, DrlNameExpr.class).forEach(name -> name.replace(new NameExpr(name.getName())));
            return method;
        } catch (Refusal e) {
            var classes = model().getGeneratedAccumulateClasses();
            classes.subList(accumulates, classes.size()).clear();
            throw e;
        } finally {
            functions.subList(0, called.size()).clear();
            model().getLambdaReturnTypes().clear();
        }
    }

    private MethodDeclaration generateRule(RuleDescr rule) throws Refusal {
        PackageDescr alone = new PackageDescr(javaPackage);
        alone.addRule(rule);
        BuildResultCollector results = new BuildResultCollectorImpl();
        List<String> refused = errorsOf(
                results::getAllResults,
                () -> ModelGenerator.generateModel(builder, results, model().getPkg(), alone, model()));
        Map<?, ?> units = privateMap(model(), "ruleUnitMembers");
        List<?> methods = units.values().stream()
                .flatMap(unit -> privateMap(unit, "ruleMethods").values().stream())
                .toList();
        units.clear();
        refuseAny(refused);
        return (MethodDeclaration) methods.get(0);
    }

    private MethodDeclaration generateQuery(QueryDescr query) throws Refusal {
        List<String> refused = errorsOf(
                Objects.requireNonNull(queryErrors.get(query.getName()))::getAllResults,
                () -> QueryGenerator.processQuery(model(), query));
        Map<?, ?> methods = privateMap(model(), "queryMethods");
        String name = QueryGenerator.QUERY_METHOD_PREFIX + identifier(query.getName());
        if (!refused.isEmpty()) {
            methods.remove(name);
        }
        refuseAny(refused);
        return (MethodDeclaration) Objects.requireNonNull(methods.get(name));
    }

    /** The text of the constraint that has this id in the generated code. */
    public Optional<String> constraintText(String id) {
        return Optional.ofNullable(model().getAllConstraintsMap().get(id))
                .map(PredicateInformation::getStringConstraint);
    }

    /** The simple name of the class that describes the rules to Drools. */
    public String mainName() {
        return model().getRulesFileName();
    }

    /** Makes that class, with the functions and the queries, but no rule. Call it once, after all are generated. */
    public CompilationUnit mainClass() {
        CompilationUnit main = model().getRulesSource().getMainRuleClass();
        // No rule of a pack has a date to parse, and the formatter would be built at every start.
        main.getType(0).getFieldByName(PackageModel.DATE_TIME_FORMATTER_FIELD).ifPresent(Node::remove);
        return main;
    }

    /** The classes and packages that the generated code imports, apart from Drools' own. */
    public Collection<String> imports() {
        return model().getImports();
    }

    /** The methods of the pack's functions, in the order of their declarations. */
    public List<MethodDeclaration> functions() {
        return model().getFunctions();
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
        List<Class<?>> types = new ArrayList<>();
        ((Set<?>) privateField(model(), "domainClasses")).forEach(type -> types.add((Class<?>) type));
        sources.put(javaPackage + "/" + metadata + ".java", PropertyIndexes.source(javaPackage, metadata, types));
        return sources;
    }

    private static MethodDeclaration signature(FunctionDescr function) {
        Type result = new ClassOrInterfaceType(null, function.getReturnType());
        MethodDeclaration method = new MethodDeclaration(new NodeList<>(), result, function.getName());
        for (String name : function.getParameterNames()) {
            method.addParameter(new Parameter(new ClassOrInterfaceType(null, "Object"), name));
        }
        return method;
    }

    /** Drools throws for many mistakes, where it should report an error. What it reports comes first. */
    private static List<String> errorsOf(
            Supplier<Collection<? extends KnowledgeBuilderResult>> results, Runnable step) {
        List<String> found = new ArrayList<>();
        try {
            step.run();
        } catch (RuntimeException e) {
            found.add(e.getMessage() == null ? "Drools cannot compile this: " + e : e.getMessage());
        } catch (Error e) {
            if (!DroolsTypes.isAmbiguity(e)) {
                throw e;
            }
            found.add(String.valueOf(e.getMessage()));
        }
        for (KnowledgeBuilderResult result : results.get()) {
            if (result.getSeverity() == ResultSeverity.ERROR) {
                found.add(0, result.getMessage());
            }
        }
        return found;
    }

    private static void refuseAny(List<String> errors) throws Refusal {
        if (!errors.isEmpty()) {
            throw new Refusal(errors.get(0).strip().lines().findFirst().orElse(""));
        }
    }

    private static Map<?, ?> privateMap(Object owner, String name) {
        return (Map<?, ?>) privateField(owner, name);
    }

    private static Object privateField(Object owner, String name) {
        try {
            Field field = owner.getClass().getDeclaredField(name);
            field.setAccessible(true);
            return field.get(owner);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("This is not the version of Drools that Brawl Rules was built for", e);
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

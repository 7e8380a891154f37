package dev.brawl.drools.compile;

import com.github.javaparser.ast.type.PrimitiveType;
import dev.brawl.base.Names;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.drools.compiler.builder.impl.KnowledgeBuilderConfigurationImpl;
import org.drools.compiler.builder.impl.KnowledgeBuilderFactoryServiceImpl;
import org.drools.compiler.lang.descr.CompositePackageDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.model.codegen.execmodel.ModelBuilderImpl;
import org.drools.model.codegen.execmodel.PackageModel;
import org.drools.model.codegen.execmodel.PackageSources;
import org.drools.model.codegen.execmodel.generator.DrlxParseUtil;
import org.drools.util.TypeResolver;
import org.jspecify.annotations.Nullable;
import org.kie.internal.builder.KnowledgeBuilderConfiguration;
import org.kie.internal.builder.KnowledgeBuilderResult;
import org.kie.internal.builder.conf.ExternaliseCanonicalModelLambdaOption;
import org.kie.internal.builder.conf.ParallelRulesBuildThresholdOption;
import org.kie.internal.builder.conf.ReproducibleExecutableModelGenerationOption;

/** One run of Drools' own code generator, on a pack's declarations and some of its rules. */
final class Generator {
    private static final int NEVER = -1;

    static {
        if (!PrimitiveType.Primitive.INT.asString().equals("int")) {
            spellPrimitives();
        }
    }

    final List<String> errors = new ArrayList<>();

    private final ModelBuilderImpl<PackageSources> builder;
    private final String javaPackage;
    private @Nullable PackageModel model;

    Generator(PackageDescr declarations, List<RuleDescr> rules, ClassLoader loader) {
        javaPackage = declarations.getNamespace();
        KnowledgeBuilderConfiguration configuration =
                new KnowledgeBuilderFactoryServiceImpl().newKnowledgeBuilderConfiguration(loader);
        // A class for each lambda would take longer to load than all the rest of a start.
        configuration.setOption(ExternaliseCanonicalModelLambdaOption.DISABLED);
        configuration.setOption(ParallelRulesBuildThresholdOption.get(NEVER));
        configuration.setOption(ReproducibleExecutableModelGenerationOption.ENABLED);
        builder = new ModelBuilderImpl<>(
                this::keep, configuration.as(KnowledgeBuilderConfigurationImpl.KEY), null, false);
        CompositePackageDescr whole = new CompositePackageDescr(null, declarations);
        rules.forEach(whole::addRule);
        try {
            build(whole);
        } catch (RuntimeException e) {
            // Drools answers many a mistake in a rule with an exception, and not with an error.
            errors.add(e.getMessage() == null ? "Drools cannot compile this: " + e : e.getMessage());
        }
        for (KnowledgeBuilderResult error : builder.getErrors().getErrors()) {
            errors.add(0, error.getMessage());
        }
    }

    /** The pack's types, declared ones included. */
    TypeResolver types() {
        return builder.getPackageRegistry(javaPackage).getTypeResolver();
    }

    /** The generated code, if there were no errors. */
    PackageModel model() {
        return Objects.requireNonNull(model);
    }

    /** Drools keeps getters in one static table by class name, which two versions of a declared type would share. */
    private void build(CompositePackageDescr whole) {
        synchronized (Generator.class) {
            try {
                builder.buildPackages(List.of(whole));
            } finally {
                DrlxParseUtil.clearAccessorCache();
            }
        }
    }

    /** The generator's library lowers their names in the default locale, which in Turkish takes the dot off "int". */
    private static void spellPrimitives() {
        try {
            Field spelling = PrimitiveType.Primitive.class.getDeclaredField("codeRepresentation");
            spelling.setAccessible(true);
            for (PrimitiveType.Primitive primitive : PrimitiveType.Primitive.values()) {
                spelling.set(primitive, Names.fold(primitive.name()));
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private PackageSources keep(PackageModel generated) {
        model = generated;
        return new PackageSources();
    }
}

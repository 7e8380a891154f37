package dev.brawl;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.GeneralCodingRules;
import dev.brawl.model.ModelText;
import dev.brawl.model.Models;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** Each may use only those before it. */
    private static final List<String> LAYERS = List.of(
            "dev.brawl.base..",
            "dev.brawl.model..",
            "dev.brawl.support..",
            "dev.brawl.openbor..",
            "dev.brawl.world..",
            "dev.brawl.event..",
            "dev.brawl.engine..",
            "dev.brawl.stage..",
            "dev.brawl.drools..",
            "dev.brawl",
            "dev.brawl.scenario..",
            "dev.brawl.check..",
            "dev.brawl.report..",
            "dev.brawl.cli..");

    private static final String[] LIBRARY =
            LAYERS.subList(0, LAYERS.indexOf("dev.brawl") + 1).toArray(String[]::new);

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .importUrl(RuleBook.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void eachPackageUsesOnlyThoseBeforeIt() {
        for (int i = 0; i + 1 < LAYERS.size(); i++) {
            noClasses()
                    .that()
                    .resideInAPackage(LAYERS.get(i))
                    .and()
                    .doNotBelongToAnyOf(Models.class, ModelText.class)
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(LAYERS.subList(i + 1, LAYERS.size()).toArray(String[]::new))
                    .check(PRODUCT);
        }
    }

    @Test
    void everyPackageHasItsPlaceInThatOrder() {
        noClasses()
                .should()
                .resideOutsideOfPackages(LAYERS.toArray(String[]::new))
                .check(PRODUCT);
    }

    @Test
    void onlyOnePackageSeesTheInternalsOfDrools() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.brawl.drools..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.drools..", "org.kie.internal..", "org.kie.memorycompiler..")
                .check(PRODUCT);
    }

    @Test
    void theLibraryNeedsNoOptionalDependency() {
        noClasses()
                .that()
                .resideInAnyPackage(LIBRARY)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "picocli..",
                        "ch.qos.logback..",
                        "org.snakeyaml..",
                        "com.google.gson..",
                        "com.github.difflib..",
                        "me.tongfei..",
                        "org.apache.commons.io..",
                        "org.junit..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheCommandPrints() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.brawl.cli..")
                .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
                .check(PRODUCT.that(DescribedPredicate.describe(
                        "are no programs",
                        type -> type.tryGetMethod("main", String[].class).isEmpty())));
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT.stream().map(JavaClass::getPackage).distinct())
                .allSatisfy(each -> assertThat(each.isAnnotatedWith(NullMarked.class))
                        .as(each.getName())
                        .isTrue());
    }
}

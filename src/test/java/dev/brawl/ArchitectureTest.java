package dev.brawl;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.GeneralCodingRules;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import dev.brawl.model.ModelText;
import dev.brawl.model.Models;
import dev.brawl.report.ScenarioTests;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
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
            "dev.brawl.script..",
            "dev.brawl.drools..",
            "dev.brawl",
            "dev.brawl.scenario..",
            "dev.brawl.check..",
            "dev.brawl.report..",
            "dev.brawl.balance..",
            "dev.brawl.lsp..",
            "dev.brawl.cli..");

    private static final String[] LIBRARY =
            LAYERS.subList(0, LAYERS.indexOf("dev.brawl") + 1).toArray(String[]::new);

    private static final Set<String> API = Set.of(
            "dev.brawl",
            "dev.brawl.model",
            "dev.brawl.world",
            "dev.brawl.event",
            "dev.brawl.event.decision",
            "dev.brawl.script");

    /** The one exception to that order: {@link Models} loads through the readers, from a {@link ModelText}. */
    private static final DescribedPredicate<JavaClass> DOOR = belongToAnyOf(Models.class, ModelText.class);

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .importUrl(RuleBook.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void eachPackageUsesOnlyThoseBeforeIt() {
        for (int i = 0; i + 1 < LAYERS.size(); i++) {
            DescribedPredicate<JavaClass> later =
                    resideInAnyPackage(LAYERS.subList(i + 1, LAYERS.size()).toArray(String[]::new));
            noClasses()
                    .that()
                    .resideInAPackage(LAYERS.get(i))
                    .and(not(DOOR))
                    .should()
                    .dependOnClassesThat(later)
                    .check(PRODUCT);
        }
    }

    @Test
    void theDoorLeadsOnlyToTheReaders() {
        noClasses()
                .that(DOOR)
                .should()
                .dependOnClassesThat(resideInAPackage("dev.brawl..")
                        .and(resideOutsideOfPackages("dev.brawl.base", "dev.brawl.model", "dev.brawl.openbor..")))
                .check(PRODUCT);
    }

    /** The engine and the code for Drools count as one package each, and have their own tests for what is inside. */
    @Test
    void noPackagesFormACycle() {
        SliceAssignment packages = new SliceAssignment() {
            @Override
            public SliceIdentifier getIdentifierOf(JavaClass type) {
                String name = type.getPackageName().replaceFirst("^(dev\\.brawl\\.(engine|drools))\\..*", "$1");
                return name.startsWith("dev.brawl") ? SliceIdentifier.of(name) : SliceIdentifier.ignore();
            }

            @Override
            public String getDescription() {
                return "packages";
            }
        };
        slices().assignedFrom(packages)
                .should()
                .beFreeOfCycles()
                .ignoreDependency(DOOR, resideInAPackage("dev.brawl.openbor.."))
                .check(PRODUCT);
    }

    @Test
    void noPublicSignatureOfTheApiNamesAnInternalType() {
        List<String> leaks = new ArrayList<>();
        for (JavaClass type : PRODUCT.that(DescribedPredicate.describe("are API", ArchitectureTest::isApi))) {
            Stream.concat(type.getSuperclass().stream(), type.getInterfaces().stream())
                    .flatMap(parent -> parent.getAllInvolvedRawTypes().stream())
                    .filter(ArchitectureTest::isInternal)
                    .forEach(parent -> leaks.add(type.getName() + " extends " + parent.getName()));
            type.getMembers().stream()
                    .filter(ArchitectureTest::isVisible)
                    .forEach(member -> member.getAllInvolvedRawTypes().stream()
                            .filter(ArchitectureTest::isInternal)
                            .forEach(named -> leaks.add(member.getFullName() + " names " + named.getName())));
        }
        assertThat(leaks).isEmpty();
    }

    @Test
    void eachPackageSaysWhetherItIsApi() {
        assertThat(PRODUCT.stream().map(JavaClass::getPackageName).distinct()).allSatisfy(name -> {
            Path info = Path.of("src/main/java", name.replace('.', '/'), "package-info.java");
            assertThat(info).content().containsPattern("\\A[/*\\s]+" + (API.contains(name) ? "API" : "Internal"));
        });
    }

    @Test
    void noTwoTypesShareAName() {
        Map<String, List<String>> byName = PRODUCT.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                .collect(groupingBy(JavaClass::getSimpleName, mapping(JavaClass::getName, toList())));
        assertThat(byName.values()).filteredOn(types -> types.size() > 1).isEmpty();
    }

    @Test
    void everyPackageHasItsPlaceInThatOrder() {
        noClasses()
                .should()
                .resideOutsideOfPackages(LAYERS.toArray(String[]::new))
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
                        "org.eclipse.lsp4j..",
                        "ch.qos.logback..",
                        "org.snakeyaml..",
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
    void theLibraryLogsThroughSlf4jAlone() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.brawl.cli..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("(java\\.util\\.logging|ch\\.qos\\.logback)\\..*|java\\.lang\\.System\\$Logger")
                .check(PRODUCT);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT.stream().map(JavaClass::getPackage).distinct())
                .allSatisfy(each -> assertThat(each.isAnnotatedWith(NullMarked.class))
                        .as(each.getName())
                        .isTrue());
    }

    private static boolean isApi(JavaClass type) {
        boolean inApi =
                type.getEnclosingClass().map(ArchitectureTest::isApi).orElse(API.contains(type.getPackageName()));
        return (inApi && isVisible(type)) || type.isEquivalentTo(ScenarioTests.class);
    }

    private static boolean isInternal(JavaClass type) {
        return type.getPackageName().startsWith("dev.brawl") && !isApi(type.getBaseComponentType());
    }

    private static boolean isVisible(HasModifiers element) {
        return element.getModifiers().contains(JavaModifier.PUBLIC)
                || element.getModifiers().contains(JavaModifier.PROTECTED);
    }
}

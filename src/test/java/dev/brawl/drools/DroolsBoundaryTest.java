package dev.brawl.drools;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.brawl.RuleBook;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** An upgrade of Drools must not reach past the bridge, the syntax trees and the table translator. */
class DroolsBoundaryTest {
    private static final String BRIDGE = "dev.brawl.drools.bridge..";

    /** What a package may see beyond the public KIE API. The bridge sees everything, and the rest see nothing. */
    private static final Map<String, List<String>> ALLOWED = Map.of(
            "dev.brawl.drools.syntax",
            List.of(
                    "org.drools.drl.ast.descr",
                    "org.drools.drl.parser",
                    "org.drools.mvel.parser.ast.expr",
                    "org.drools.mvel.parser.printer"),
            "dev.brawl.drools.rewrite",
            List.of("org.drools.drl.ast.descr"),
            "dev.brawl.drools.table",
            List.of("org.drools.drl.ast.descr", "org.drools.drl.parser"));

    private static final DescribedPredicate<JavaClass> INTERNAL = resideInAnyPackage(
                    "org.drools..", "org.kie..", "org.mvel2..")
            .and(DescribedPredicate.not(resideInAnyPackage("org.kie.api..")));

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .importUrl(RuleBook.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void otherPackagesSeeOnlyTheKieApi() {
        noClasses()
                .that(DescribedPredicate.not(resideInAnyPackage(ALLOWED.keySet().toArray(String[]::new))))
                .and()
                .resideOutsideOfPackage(BRIDGE)
                .should()
                .dependOnClassesThat(INTERNAL)
                .check(PRODUCT);
    }

    @Test
    void syntaxAndTableSeeOnlyTheirOwnPartsOfDrools() {
        ALLOWED.forEach((ours, theirs) -> noClasses()
                .that()
                .resideInAPackage(ours)
                .should()
                .dependOnClassesThat(
                        INTERNAL.and(DescribedPredicate.not(resideInAnyPackage(theirs.toArray(String[]::new)))))
                .check(PRODUCT));
    }

    @Test
    void onlyTheBridgeExtendsOrImplementsDrools() {
        noClasses()
                .that()
                .resideOutsideOfPackage(BRIDGE)
                .should()
                .beAssignableTo(INTERNAL)
                .check(PRODUCT);
    }

    @Test
    void onlyTheBridgeLooksUpPrivateMembersByName() {
        noClasses()
                .that()
                .resideInAPackage("dev.brawl.drools..")
                .and()
                .resideOutsideOfPackage(BRIDGE)
                .should()
                .callMethodWhere(calls("java.lang.Class.getDeclared(Field|Method|Constructor)"))
                .check(PRODUCT);
    }

    @Test
    void theBridgeKnowsNothingOfTheGame() {
        noClasses()
                .that()
                .resideInAPackage(BRIDGE)
                .should()
                .dependOnClassesThat(resideInAnyPackage("dev.brawl..")
                        .and(DescribedPredicate.not(resideInAnyPackage(BRIDGE, "dev.brawl.drools.pack"))))
                .check(PRODUCT);
    }

    @Test
    void thePackagesDependOneWay() {
        slices().matching("dev.brawl.drools.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void onlyTheCommandChangesTheSettingsOfItsProcess() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.brawl.cli..")
                .should()
                .callMethodWhere(calls("java.lang.System.(set|clear).*|java.util.(Locale|TimeZone).setDefault"
                        + "|.*.StaticJavaParser.(get|set).*Configuration|.*.Logger.setLevel"))
                .check(PRODUCT);
    }

    private static DescribedPredicate<JavaCall<?>> calls(String methods) {
        return DescribedPredicate.describe(
                methods, call -> (call.getTargetOwner().getName() + "." + call.getName()).matches(methods));
    }
}

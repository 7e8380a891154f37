package dev.brawl.engine;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.brawl.engine.state.Actor;
import dev.brawl.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A mechanism's constructor shows all that it depends on. */
class EngineLayoutTest {
    /** Each may use only those before it. */
    private static final String[] PARTS = Stream.of(
                    "state", "dispatch", "motion", "combat", "lifecycle", "clock", "host", "save", "replay")
            .map(part -> "dev.brawl.engine." + part)
            .toArray(String[]::new);

    private static final JavaClasses ENGINE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.brawl.engine", "dev.brawl.stage", "dev.brawl.world", "dev.brawl.event");

    @Test
    void eachPartUsesOnlyThoseBeforeIt() {
        for (int i = 0; i < PARTS.length; i++) {
            List<String> later = new ArrayList<>(List.of(PARTS).subList(i + 1, PARTS.length));
            later.add("dev.brawl.engine");
            noClasses()
                    .that()
                    .resideInAPackage(PARTS[i])
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(later.toArray(String[]::new))
                    .check(ENGINE);
        }
    }

    @Test
    void noMechanismReachesAnotherThroughAFacade() {
        JavaClass actor = ENGINE.get(Actor.class);
        noClasses()
                .that()
                .resideInAnyPackage("dev.brawl.engine.*", "dev.brawl.stage")
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "is a command of an entity",
                        call -> call.getTargetOwner().isAssignableTo(Entity.class)
                                && call.getTarget()
                                        .resolveMember()
                                        .filter(method -> isLeftToTheFacade(method, actor))
                                        .isPresent()))
                .check(ENGINE);
    }

    private static boolean isLeftToTheFacade(JavaMethod method, JavaClass actor) {
        boolean assigns =
                method.getOwner().isInterface() && method.getRawReturnType().isEquivalentTo(void.class);
        return assigns
                || (method.getModifiers().contains(JavaModifier.ABSTRACT)
                        && actor.getAllMethods().stream()
                                .noneMatch(own -> own.getName().equals(method.getName())
                                        && !own.getModifiers().contains(JavaModifier.ABSTRACT)));
    }
}

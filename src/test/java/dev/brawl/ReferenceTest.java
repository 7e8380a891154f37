package dev.brawl;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.event.AttackEvent;
import dev.brawl.event.DecisionEvent;
import dev.brawl.event.ForNativeRules;
import dev.brawl.model.Attack;
import dev.brawl.support.TextFiles;
import dev.brawl.world.Binding;
import dev.brawl.world.Entity;
import dev.brawl.world.EntityProperties;
import dev.brawl.world.Event;
import dev.brawl.world.Footing;
import dev.brawl.world.MoveProperties;
import dev.brawl.world.Moves;
import dev.brawl.world.Property;
import dev.brawl.world.Spawn;
import dev.brawl.world.Steering;
import dev.brawl.world.TerrainQueries;
import dev.brawl.world.Timers;
import dev.brawl.world.Variables;
import dev.brawl.world.World;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds docs/reference.md, docs/native-rules.md and docs/packs.md to what the code has. */
class ReferenceTest {
    private static final String REFERENCE = TextFiles.read(Path.of("docs/reference.md"));
    private static final Pattern NAME = Pattern.compile("`(\\w+)[^`]*`");

    @Test
    void theTablesNameEachMemberAndNoOther() {
        Predicate<Method> named = method -> !List.of(method.getParameterTypes()).contains(Property.class);
        Predicate<Method> reads = method -> method.getDeclaringClass().isAssignableFrom(EntityProperties.class)
                && method.getReturnType() != void.class;
        assertTable(
                "Entity properties",
                members(named.and(reads), EntityProperties.class, MoveProperties.class, Footing.class));
        assertTable(
                "Entity commands",
                members(
                        named.and(reads.negate()),
                        Entity.class,
                        EntityProperties.class,
                        Footing.class,
                        Steering.class));
        assertTable("Commands for moves", members(reads.negate(), Moves.class, MoveProperties.class));
        assertTable("Variables and timers", members(method -> true, Variables.class, Timers.class));
        assertTable("Attack fields", members(method -> true, AttackEvent.class));
        for (Class<?> chain : List.of(Attack.class, Spawn.class, Binding.class)) {
            assertTable(chain.getSimpleName(), members(method -> method.getReturnType() == chain, chain));
        }
    }

    @Test
    void theWorldsTableHasAllButWhatIsForTheGame() {
        Set<String> forTheGame = Set.of("advance", "on", "onCue", "trace", "session", "close", "record", "fingerprint");
        assertTable(
                "The world",
                members(method -> !forTheGame.contains(method.getName()), World.class, TerrainQueries.class));
    }

    @Test
    void eachEventHasARowWithItsOwnMembers() {
        List<Class<?>> events = new ClassFileImporter()
                .importPackages("dev.brawl.event").stream()
                        .filter(type ->
                                type.getPackageName().equals("dev.brawl.event") && type.isAssignableTo(Event.class))
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(type -> !Modifier.isAbstract(type.getModifiers()) && !type.isLocalClass())
                        .toList();
        assertTable("Events", events.stream().map(Class::getSimpleName).collect(Collectors.toSet()));
        for (Class<?> event : events) {
            String row = section(REFERENCE, "Events")
                    .lines()
                    .filter(line -> line.startsWith("| `" + event.getSimpleName() + "`"))
                    .findFirst()
                    .orElseThrow();
            String text = row
                    + "`self` `model` `tick` `settled`"
                    + section(REFERENCE, "Changing a hit")
                    + (row.contains("attack fields") ? section(REFERENCE, "Attack fields") : "");
            assertThat(names(text))
                    .as(event.getSimpleName())
                    .containsAll(Stream.of(event.getMethods())
                            .filter(method -> method.getDeclaringClass() != Object.class)
                            .filter(method -> !method.isAnnotationPresent(ForNativeRules.class))
                            .map(ReferenceTest::nameOf)
                            .toList());
        }
    }

    @Test
    void theNativeRulesPageListsEveryDecisionEventAndNoOther() {
        String page = TextFiles.read(Path.of("docs/native-rules.md"));
        List<String> listed = Pattern.compile("(?m)^\\| `(\\w+)` \\|")
                .matcher(page.substring(page.indexOf("## Decision events")))
                .results()
                .map(row -> row.group(1))
                .toList();
        List<String> events = new ClassFileImporter()
                .importPackages("dev.brawl.event").stream()
                        .filter(type -> type.isAssignableTo(DecisionEvent.class))
                        .filter(type -> !type.getModifiers().contains(JavaModifier.ABSTRACT))
                        .map(JavaClass::getSimpleName)
                        .toList();
        assertThat(listed).isNotEmpty().containsExactlyInAnyOrderElementsOf(events);
    }

    @Test
    void theCatalogueHasEachPackWithItsVariables() {
        String catalogue = TextFiles.read(Path.of("docs/packs.md"));
        Pattern variable = Pattern.compile("\\b(?:has|number|decimal|text|entity|set|add)\\(\"([\\w.]+)\"");
        assertThat(RuleBook.shippedPacks()).hasSize(27).allSatisfy(pack -> {
            String prefix = Pattern.compile("-(.)")
                    .matcher(pack)
                    .replaceAll(dash -> dash.group(1).toUpperCase());
            String source = PackSource.readShipped(pack).files().get(0).text();
            assertThat(variable.matcher(source).results().map(use -> use.group(1)))
                    .isNotEmpty()
                    .allSatisfy(name -> {
                        assertThat(name).startsWith(prefix);
                        assertThat(section(catalogue, pack)).contains("`" + name);
                    });
        });
    }

    private static void assertTable(String heading, Set<String> expected) {
        String firstColumn = section(REFERENCE, heading)
                .lines()
                .filter(line -> line.startsWith("| `"))
                .map(row -> row.split("\\|")[1])
                .collect(Collectors.joining());
        assertThat(names(firstColumn)).as(heading).containsExactlyInAnyOrderElementsOf(expected);
    }

    private static String section(String page, String heading) {
        return Pattern.compile("(?ms)^#+ " + heading + "$(.*?)(?=^#|\\z)")
                .matcher(page)
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElseThrow();
    }

    private static Set<String> names(String text) {
        return NAME.matcher(text).results().map(name -> name.group(1)).collect(Collectors.toSet());
    }

    private static Set<String> members(Predicate<Method> wanted, Class<?>... types) {
        return Stream.of(types)
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(method -> Modifier.isPublic(method.getModifiers()) && wanted.test(method))
                .map(ReferenceTest::nameOf)
                .collect(Collectors.toSet());
    }

    private static String nameOf(Method method) {
        String bare = method.getName().replaceFirst("^(get|is)(?=[A-Z])", "");
        return Character.toLowerCase(bare.charAt(0)) + bare.substring(1);
    }
}

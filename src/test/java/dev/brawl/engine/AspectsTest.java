package dev.brawl.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.brawl.engine.state.Actor;
import dev.brawl.event.Body;
import dev.brawl.event.BodyView;
import dev.brawl.event.Mark;
import dev.brawl.scenario.Suite;
import dev.brawl.scenario.trace.RunObserver;
import dev.brawl.world.Aspect;
import dev.brawl.world.Entity;
import dev.brawl.world.EntityProperties;
import dev.brawl.world.Event;
import dev.brawl.world.MoveProperties;
import dev.brawl.world.Property;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.World;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * A rule is matched again only if an aspect that its getters name has changed. A write to a property notes its aspect
 * by itself, so what is left to check is that each getter names all that it reads.
 */
class AspectsTest {
    private static final List<Method> ENTITY_GETTERS = gettersOf(BodyView.class);
    private static final List<Method> WORLD_GETTERS = gettersOf(World.class).stream()
            .filter(method -> method.getName().matches("(get|is).*"))
            .toList();

    /** Each getter whose change went unnoted, with what changed it. */
    private final Map<String, String> unnoted = new TreeMap<>();

    private int changesSeen;

    /** Reads the byte code, so it covers getters with arguments, and every branch of each. */
    @Test
    void eachGetterNamesTheAspectOfEveryPropertyThatItReads() {
        JavaClasses product =
                new ClassFileImporter().importPackages("dev.brawl.world", "dev.brawl.event", "dev.brawl.engine.state");
        Map<String, Set<Object>> unnamed = new TreeMap<>();
        int checked = 0;
        for (JavaClass type : product) {
            boolean seenByRules = type.isAssignableFrom(Body.class) || type.isAssignableTo(Event.class);
            for (JavaMethod getter : seenByRules ? type.getMethods() : Set.<JavaMethod>of()) {
                if (isGetter(getter)) {
                    Set<Object> read = new HashSet<>();
                    collectReads(getter, product.get(Actor.class), new HashSet<>(), read);
                    checked += read.size();
                    Property.aspectsOf(getter.reflect()).forEach(read::remove);
                    unnamed.put(getter.getFullName(), read);
                }
            }
        }
        unnamed.values().removeIf(Set::isEmpty);
        assertThat(unnamed).isEmpty();
        assertThat(checked).isGreaterThan(100);
    }

    private static boolean isGetter(JavaMethod method) {
        boolean view = Stream.of(EntityProperties.class, MoveProperties.class, BodyView.class)
                .anyMatch(method.getOwner()::isEquivalentTo);
        boolean ofEvent = method.getOwner().isAssignableTo(Event.class)
                && method.getName().matches("(get|is)(?!Settled).*");
        return (view || ofEvent) && !method.getRawReturnType().isEquivalentTo(void.class);
    }

    /** Adds the aspect of each property that the method reads, or the property itself if it has none. */
    private static void collectReads(JavaMethod method, JavaClass actor, Set<JavaMethod> seen, Set<Object> read) {
        if (!seen.add(method)) {
            return;
        }
        for (JavaFieldAccess access : method.getFieldAccesses()) {
            Field field =
                    access.getTarget().resolveMember().map(JavaField::reflect).orElse(null);
            if (field != null && field.getType() == Property.class) {
                Property<?> property = (Property<?>) ReflectionSupport.tryToReadFieldValue(field, null)
                        .toOptional()
                        .orElseThrow();
                read.add(property.aspect() == null ? property : property.aspect());
            } else if (field != null && field.getType() == Mark.class) {
                read.add(Aspect.STATE);
            }
        }
        method.getMethodCallsFromSelf()
                .forEach(call ->
                        call.getTarget().resolveMember().ifPresent(called -> collectReads(called, actor, seen, read)));
        if (method.getOwner().isAssignableFrom(Actor.class)) {
            actor.getMethods().stream()
                    .filter(own -> own.getName().equals(method.getName()))
                    .forEach(own -> collectReads(own, actor, seen, read));
        }
    }

    @Test
    void noFiringChangesAGetterWithoutOneOfItsAspects() {
        Suite suite = Suite.builder()
                .paths(List.of(Path.of("scenarios/native")))
                .jobs(1)
                .build();
        suite.map(scenario -> suite.run(scenario, new Audit()), result -> result, result -> {});

        assertThat(unnoted).isEmpty();
        assertThat(changesSeen).isGreaterThan(1000);
    }

    private static List<Method> gettersOf(Class<?>... types) {
        return Stream.of(types)
                .flatMap(type -> Stream.of(type.getMethods()))
                .filter(method -> method.getParameterCount() == 0)
                .toList();
    }

    private record Reading(Object owner, Method getter) {
        Object value() {
            try {
                Object value = getter.invoke(owner);
                return value instanceof List<?> list ? new ArrayList<>(list) : value;
            } catch (ReflectiveOperationException e) {
                throw new AssertionError(e);
            }
        }
    }

    private record Window(String cause, Map<Reading, Object> before, Set<Aspect> noted) {}

    private final class Audit implements RunObserver {
        private final Deque<Window> open = new ArrayDeque<>();
        private World world;

        @Override
        public void started(World started) {
            world = started;
        }

        @Override
        public void ruleStarted(RuleInfo rule, Event event) {
            begin(rule.name());
        }

        @Override
        public void ruleFinished(RuleInfo rule) {
            end();
        }

        @Override
        public void changed(Entity entity, Aspect aspect) {
            open.forEach(window -> window.noted.add(aspect));
        }

        private void begin(String cause) {
            Map<Reading, Object> values = new HashMap<>();
            WORLD_GETTERS.forEach(getter -> read(new Reading(world, getter), values));
            for (Entity entity : world.getEntities().stream().limit(6).toList()) {
                ENTITY_GETTERS.forEach(getter -> read(new Reading(entity, getter), values));
            }
            open.push(new Window(cause, values, EnumSet.noneOf(Aspect.class)));
        }

        private void read(Reading reading, Map<Reading, Object> values) {
            values.put(reading, reading.value());
        }

        private void end() {
            Window window = open.pop();
            window.before.forEach((reading, before) -> {
                if (!Objects.equals(before, reading.value())) {
                    changesSeen++;
                    if (Property.aspectsOf(reading.getter).stream().noneMatch(window.noted::contains)) {
                        unnoted.putIfAbsent(reading.getter.getName(), window.cause + " " + window.noted);
                    }
                }
            });
        }
    }
}

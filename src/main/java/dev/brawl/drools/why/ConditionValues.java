package dev.brawl.drools.why;

import dev.brawl.drools.bridge.DroolsParsers;
import dev.brawl.drools.bridge.DroolsTypes;
import dev.brawl.drools.bridge.PartialMatch;
import dev.brawl.drools.pack.DrlText;
import dev.brawl.drools.pack.ProductTypes;
import dev.brawl.drools.session.SessionView;
import dev.brawl.support.Constants;
import dev.brawl.world.Entity;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** The values that a condition names, such as {@code self.health is 40}. Only getters are called. */
@RequiredArgsConstructor
final class ConditionValues {
    private static final String STEP = "([$\\w]++)(?:\\(([^()]*+)\\))?";
    private static final Pattern PATH =
            Pattern.compile("(?<![\\w$.])(?=[$a-z])" + STEP + "(?:!?\\." + STEP + "){0,16}+(?!\\s*[:(])");
    private static final Pattern STEPS = Pattern.compile(STEP);
    private static final Pattern READER =
            Pattern.compile("(get|is|has)([A-Z].*)?|number|decimal|text|entity|exists|find|size");
    private static final int LONGEST = 80;

    private final SessionView view;
    private final PartialMatch match;

    static String show(@Nullable Object value) {
        String text = String.valueOf(value);
        if (value == null) {
            return "missing";
        } else if (value instanceof Entity entity) {
            return entity.getId();
        } else if (value instanceof Collection<?> all) {
            text = all.stream()
                    .limit(LONGEST)
                    .map(ConditionValues::show)
                    .toList()
                    .toString();
        } else if (value instanceof String) {
            text = '"' + DrlText.escape(text) + '"';
        } else if (value instanceof Float || value instanceof Double) {
            text = text.replaceFirst("\\.0$", "");
        }
        return text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text;
    }

    /** The values in a condition on the match's last object. */
    String of(String condition) {
        Set<String> readings = new LinkedHashSet<>();
        Matcher path = PATH.matcher(DrlText.bare(condition));
        for (int from = 0; path.find(from); ) {
            String text = condition.substring(path.start(), path.end());
            try {
                Reading reading = read(text);
                if (!(reading.value instanceof Boolean && condition.equals(text))) {
                    readings.add(reading.path + " is " + show(reading.value));
                }
                from = path.end();
            } catch (ReflectiveOperationException | IllegalArgumentException e) {
                // A keyword, or a call that is no getter. Its arguments may still be worth showing.
                from = path.start() + 1;
            }
        }
        return String.join(", ", readings);
    }

    /** A path as far as it leads, and what is there. */
    private record Reading(String path, @Nullable Object value) {}

    private Reading read(String path) throws ReflectiveOperationException {
        Matcher step = STEPS.matcher(DrlText.bare(path));
        Object value = match.lastObject();
        for (boolean first = true; step.find(); first = false) {
            String name = step.group(1);
            var variable = match.variable(name);
            if (first && variable.isPresent()) {
                value = variable.get().get();
            } else if (first && name.equals("world")) {
                value = view.world();
            } else if (!name.equals("this")) {
                value = step.group(2) == null
                        ? call(value, getter(value.getClass(), name), List.of())
                        : call(value, name, arguments(path.substring(step.start(2), step.end(2))));
            }
            if (value == null) {
                return new Reading(path.substring(0, step.end()), null);
            }
        }
        return new Reading(path, value);
    }

    private static String getter(Class<?> type, String property) {
        Method getter = DroolsTypes.getMethod(type, property);
        getter = getter == null ? DroolsTypes.accessor(type, property) : getter;
        return getter == null ? property : getter.getName();
    }

    private List<@Nullable Object> arguments(String list) throws ReflectiveOperationException {
        List<@Nullable Object> arguments = new ArrayList<>();
        for (String text : list.isBlank() ? List.<String>of() : DroolsParsers.splitAtCommas(list)) {

            if (text.startsWith("\"")) {
                arguments.add(text.substring(1, text.length() - 1).replaceAll("\\\\(.)", "$1"));
            } else if (text.matches("-?\\d+")) {
                arguments.add(Integer.valueOf(text));
            } else if (text.matches("[A-Z]\\w+\\.\\w+")) {
                Class<?> type = ProductTypes.find(text.replaceFirst("\\..*", ""))
                        .filter(ProductTypes::isConstant)
                        .orElseThrow(IllegalArgumentException::new);
                arguments.add(Constants.parse(type, text.replaceFirst(".*\\.", "")));
            } else if (PATH.matcher(text).matches()) {
                arguments.add(read(text).value);
            } else {
                throw new IllegalArgumentException(text);
            }
        }
        return arguments;
    }

    /** Calls a getter through the first of the target's classes and interfaces that is accessible. */
    private static @Nullable Object call(Object target, String name, List<@Nullable Object> arguments)
            throws ReflectiveOperationException {
        List<Class<?>> types = new ArrayList<>(List.of(target.getClass()));
        for (int i = 0; i < types.size() && READER.matcher(name).matches(); i++) {
            Class<?> type = types.get(i);
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals(name)
                        && method.getParameterCount() == arguments.size()
                        && Modifier.isPublic(method.getModifiers())
                        && method.trySetAccessible()) {
                    return method.invoke(target, arguments.toArray());
                }
            }
            types.addAll(List.of(type.getInterfaces()));
            if (type.getSuperclass() != null) {
                types.add(Objects.requireNonNull(type.getSuperclass()));
            }
        }
        throw new NoSuchMethodException(name);
    }
}

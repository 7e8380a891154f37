package dev.brawl.lsp;

import dev.brawl.event.ForNativeRules;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The members of the product's classes, as a rule names them. */
final class Members {
    private static final Pattern GETTER = Pattern.compile("(?:get|is)([A-Z]\\w*)");
    private static final Set<String> OF_OBJECT =
            Stream.of(Object.class.getMethods()).map(Method::getName).collect(Collectors.toSet());

    private Members() {}

    /** Its static methods or its others, with the overloads of a name together, the shortest first. */
    static Map<String, List<Method>> methods(Class<?> owner, boolean statics) {
        return Stream.of(owner.getMethods())
                .filter(method -> Modifier.isStatic(method.getModifiers()) == statics
                        && !method.isBridge()
                        && !OF_OBJECT.contains(method.getName())
                        && !method.isAnnotationPresent(ForNativeRules.class))
                .sorted(Comparator.comparing(Method::getParameterCount).thenComparing(Method::toString))
                .collect(Collectors.groupingBy(Method::getName));
    }

    /** What a condition can read with no brackets. */
    static Map<String, Method> properties(Class<?> owner) {
        Map<String, Method> properties = new HashMap<>();
        methods(owner, false).forEach((name, overloads) -> {
            Method method = overloads.get(0);
            boolean reads = GETTER.matcher(name).matches() || owner.isRecord() || name.equals("exists");
            if (reads && method.getParameterCount() == 0 && method.getReturnType() != void.class) {
                properties.put(propertyName(name), method);
            }
        });
        return properties;
    }

    /** The property that a getter reads. Any other name stays as it is. */
    static String propertyName(String method) {
        Matcher getter = GETTER.matcher(method);
        return getter.matches() ? StringUtils.uncapitalize(getter.group(1)) : method;
    }

    /** The property of this name, or else the methods. */
    static List<Method> find(Class<?> owner, String name) {
        return Stream.of(methods(owner, false).get(name), methods(owner, true).get(name))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(() -> Stream.ofNullable(properties(owner).get(name)).toList());
    }

    static String signature(Method method) {
        return Stream.of(method.getParameters())
                .map(each -> each.getType().getSimpleName() + " " + each.getName())
                .collect(Collectors.joining(
                        ", ", method.getReturnType().getSimpleName() + " " + method.getName() + "(", ")"));
    }
}

package dev.brawl.scenario.format;

import dev.brawl.event.ForNativeRules;
import dev.brawl.model.AttackType;
import dev.brawl.world.Aspect;
import dev.brawl.world.Entity;
import dev.brawl.world.EntityProperties;
import dev.brawl.world.Property;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * One getter of an event, an entity or the world, under its name in DRL. They are found by reflection, so scenarios
 * and traces can use a new getter at once.
 */
public record Accessor(String name, Class<?> type, Method getter) {
    /** These are shown first, in this order, and the rest by name. */
    private static final List<String> FIRST =
            List.of("tick", "self", "attacker", "other", "target", "role", "force", "attackType");

    private static final Set<Class<?>> PLAIN_TYPES =
            Set.of(int.class, long.class, float.class, double.class, boolean.class, String.class, AttackType.class);

    private static final ClassValue<Map<String, Accessor>> BY_TYPE = new ClassValue<>() {
        @Override
        protected Map<String, Accessor> computeValue(Class<?> type) {
            Map<String, Accessor> sorted = new TreeMap<>();
            for (Method method : type.getMethods()) {
                String name = nameOf(method);
                boolean hidden = name.equals("settled") || method.isAnnotationPresent(ForNativeRules.class);
                if (!name.isEmpty() && !hidden && isReadable(method)) {
                    sorted.put(name, new Accessor(name, method.getReturnType(), method));
                }
            }
            Map<String, Accessor> ordered = new LinkedHashMap<>();
            FIRST.stream().filter(sorted::containsKey).forEach(name -> ordered.put(name, sorted.get(name)));
            ordered.putAll(sorted);
            return Collections.unmodifiableMap(ordered);
        }
    };

    public static final Map<String, Accessor> OF_ENTITY = of(EntityProperties.class);

    public static Map<String, Accessor> of(Class<?> type) {
        return BY_TYPE.get(type);
    }

    public static Accessor ofEntity(String name) {
        return Objects.requireNonNull(OF_ENTITY.get(name), name);
    }

    @Nullable public Object read(Object owner) {
        return call(getter, owner);
    }

    /** Calls a getter or a setter. What it throws comes through unwrapped. */
    public static @Nullable Object call(Method method, Object owner, @Nullable Object... arguments) {
        try {
            return method.invoke(owner, arguments);
        } catch (ReflectiveOperationException e) {
            throw ExceptionUtils.<RuntimeException>asRuntimeException(Objects.requireNonNullElse(e.getCause(), e));
        }
    }

    /** Whether a scenario can write a value of this type as one word. */
    public static boolean isPlain(Class<?> type) {
        return PLAIN_TYPES.contains(type) || type.isEnum() || type == Entity.class;
    }

    public boolean dependsOn(Aspect aspect) {
        return Property.aspectsOf(getter).contains(aspect);
    }

    private static String nameOf(Method method) {
        String name = method.getName();
        int prefix = name.startsWith("get") ? 3 : name.startsWith("is") ? 2 : name.length();
        return StringUtils.uncapitalize(name.substring(prefix));
    }

    private static boolean isReadable(Method method) {
        Class<?> type = method.getReturnType();
        boolean list = method.getGenericReturnType() instanceof ParameterizedType generic
                && type == List.class
                && List.of(Entity.class, String.class).contains(generic.getActualTypeArguments()[0]);
        return method.getParameterCount() == 0 && !Modifier.isStatic(method.getModifiers()) && (isPlain(type) || list);
    }
}

package dev.brawl.scenario;

import dev.brawl.event.ForNativeRules;
import dev.brawl.model.AttackType;
import dev.brawl.world.Aspect;
import dev.brawl.world.Entity;
import dev.brawl.world.EntityView;
import dev.brawl.world.Reads;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Something that can be read of an event or an entity, under its name in DRL. Properties come from the getters, so a
 * new getter needs no list.
 */
record Property(String name, Class<?> type, Method getter) {
    /** These are shown first, in this order, and the rest by name. */
    private static final List<String> FIRST =
            List.of("tick", "self", "attacker", "other", "target", "role", "force", "attackType");

    private static final Set<Class<?>> PLAIN_TYPES =
            Set.of(int.class, long.class, float.class, double.class, boolean.class, String.class, AttackType.class);

    private static final ClassValue<Map<String, Property>> BY_TYPE = new ClassValue<>() {
        @Override
        protected Map<String, Property> computeValue(Class<?> type) {
            Map<String, Property> sorted = new TreeMap<>();
            for (Method method : type.getMethods()) {
                String name = nameOf(method);
                boolean hidden = name.equals("settled") || method.isAnnotationPresent(ForNativeRules.class);
                if (!name.isEmpty() && !hidden && isReadable(method)) {
                    sorted.put(name, new Property(name, method.getReturnType(), method));
                }
            }
            Map<String, Property> ordered = new LinkedHashMap<>();
            FIRST.stream().filter(sorted::containsKey).forEach(name -> ordered.put(name, sorted.get(name)));
            ordered.putAll(sorted);
            return Collections.unmodifiableMap(ordered);
        }
    };

    static final Map<String, Property> OF_ENTITY = of(EntityView.class);

    static Map<String, Property> of(Class<?> type) {
        return BY_TYPE.get(type);
    }

    static Property ofEntity(String name) {
        return Objects.requireNonNull(OF_ENTITY.get(name), name);
    }

    @Nullable
    Object read(Object owner) {
        try {
            return getter.invoke(owner);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot read " + name, e);
        }
    }

    boolean dependsOn(Aspect aspect) {
        Reads reads = getter.getAnnotation(Reads.class);
        return reads != null && Arrays.asList(reads.value()).contains(aspect);
    }

    private static String nameOf(Method method) {
        String name = method.getName();
        int prefix = name.startsWith("get") ? 3 : name.startsWith("is") ? 2 : name.length();
        return prefix == name.length() ? "" : Character.toLowerCase(name.charAt(prefix)) + name.substring(prefix + 1);
    }

    private static boolean isReadable(Method method) {
        Class<?> type = method.getReturnType();
        boolean entities = method.getGenericReturnType() instanceof ParameterizedType generic
                && type == List.class
                && generic.getActualTypeArguments()[0] == Entity.class;
        return method.getParameterCount() == 0
                && !Modifier.isStatic(method.getModifiers())
                && (PLAIN_TYPES.contains(type) || type.isEnum() || type == Entity.class || entities);
    }
}

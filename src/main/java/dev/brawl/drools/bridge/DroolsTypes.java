package dev.brawl.drools.bridge;

import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.drools.util.ClassTypeResolver;
import org.drools.util.ClassUtils;
import org.drools.util.StringUtils;
import org.drools.util.TypeResolver;
import org.jspecify.annotations.Nullable;

/** Finds classes and getters by name exactly as Drools does, so that our checks agree with its generated code. */
public final class DroolsTypes {
    private DroolsTypes() {}

    /** The method that Drools calls for this property. */
    public static @Nullable Method accessor(Class<?> type, String property) {
        return ClassUtils.getAccessor(type, property);
    }

    /** The property's {@code get} method, even if Drools would prefer a method named as the property is. */
    public static @Nullable Method getMethod(Class<?> type, String property) {
        return accessor(type, "get" + StringUtils.ucFirst(property));
    }

    /** The property that a method of this name reads, if it is a getter. */
    public static @Nullable String propertyOf(String method) {
        return ClassUtils.getter2property(method);
    }

    /** A function from a name to the class that it means under these imports. */
    public static Function<String, Optional<Class<?>>> resolver(Set<String> imports, ClassLoader loader) {
        return resolver(new ClassTypeResolver(new HashSet<>(imports), loader));
    }

    static Function<String, Optional<Class<?>>> resolver(TypeResolver types) {
        return name -> {
            try {
                return Optional.of(types.resolveType(name.replaceFirst("<.*", "")));
            } catch (ClassNotFoundException | NoClassDefFoundError e) {
                return Optional.empty();
            }
        };
    }
}

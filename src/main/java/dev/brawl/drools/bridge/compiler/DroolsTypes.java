package dev.brawl.drools.bridge.compiler;

import java.lang.reflect.Method;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.drools.drl.ast.descr.TypeFieldDescr;
import org.drools.util.ClassTypeResolver;
import org.drools.util.ClassUtils;
import org.drools.util.StringUtils;
import org.drools.util.TypeResolver;
import org.jspecify.annotations.Nullable;

/** Finds classes and getters by name exactly as Drools does, so that our checks agree with its generated code. */
public final class DroolsTypes {
    private static final ClassValue<Map<String, Optional<Method>>> ACCESSORS = new ClassValue<>() {
        @Override
        protected Map<String, Optional<Method>> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    private DroolsTypes() {}

    /** The method that Drools calls for this property. */
    public static @Nullable Method accessor(Class<?> type, String property) {
        return ACCESSORS
                .get(type)
                .computeIfAbsent(property, name -> Optional.ofNullable(ClassUtils.getAccessor(type, name)))
                .orElse(null);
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
        TypeResolver types = new ClassTypeResolver(new HashSet<>(imports), loader, "");
        preferSingleImports(types, imports);
        return resolver(types);
    }

    /** The type of a declared field, with its type arguments. */
    public static String typeOf(TypeFieldDescr field) {
        return field.getPattern().getGenericType().toString();
    }

    /** As in Java, the import of one class wins over that of a package. Drools would find its name ambiguous. */
    static void preferSingleImports(TypeResolver types, Collection<String> imports) {
        imports.stream()
                .filter(name -> !name.endsWith("*"))
                .forEach(name ->
                        resolver(types).apply(name).ifPresent(type -> types.registerClass(type.getSimpleName(), type)));
    }

    /** Drools throws a plain error for a name that two imports give. */
    static boolean isAmbiguity(Error error) {
        return error.getClass() == Error.class;
    }

    static Function<String, Optional<Class<?>>> resolver(TypeResolver types) {
        return name -> {
            try {
                return Optional.of(types.resolveType(name.replaceFirst("<.*", "")));
            } catch (ClassNotFoundException | NoClassDefFoundError e) {
                return Optional.empty();
            } catch (Error e) {
                if (!isAmbiguity(e)) {
                    throw e;
                }
                return Optional.empty();
            }
        };
    }
}

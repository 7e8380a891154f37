package dev.brawl.drools.table;

import dev.brawl.drools.bridge.compiler.DrlTokens;
import dev.brawl.drools.bridge.compiler.DroolsParsers;
import dev.brawl.drools.bridge.compiler.DroolsParsers.Token;
import dev.brawl.drools.bridge.compiler.DroolsTypes;
import dev.brawl.drools.pack.ProductTypes;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.apache.commons.lang3.ClassUtils;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.TypeDeclarationDescr;
import org.drools.drl.parser.DroolsParserException;
import org.jspecify.annotations.Nullable;

/** The types of the properties that a table compares, which say whether {@code 007} is a number or a text. */
@RequiredArgsConstructor
public final class PropertyTypes {
    /** The DRL of the pack's files. It is asked for only when a pattern is neither an event nor an entity. */
    private final Supplier<Stream<String>> drl;

    private final ClassLoader loader;
    private final Map<String, TypeDeclarationDescr> declared = new HashMap<>();
    private @Nullable Function<String, Optional<Class<?>>> imported;

    /** Knows the product's types, and none of a pack's. */
    public static PropertyTypes ofProduct() {
        return new PropertyTypes(Stream::empty, PropertyTypes.class.getClassLoader());
    }

    static boolean isEvent(String pattern) {
        return ProductTypes.find(typeName(pattern))
                .filter(Event.class::isAssignableFrom)
                .isPresent();
    }

    /** The type of a path such as {@code self.number("a")}, unboxed; {@code Object} if it is anything else. */
    Class<?> of(String pattern, String property) {
        List<String> path = outsideBrackets(property);
        path = path.subList(path.lastIndexOf(":") + 1, path.size());
        String type = typeName(pattern);
        for (String step : String.join("", path).split("!?\\.", -1)) {
            type = step.equals("this") ? type : memberType(type, step);
        }
        Class<?> found = load(type).orElse(Object.class);
        return ClassUtils.isPrimitiveWrapper(found) ? ClassUtils.wrapperToPrimitive(found) : found;
    }

    /** The name of the type of a property, or of a call that ends in empty brackets; empty if it is unknown. */
    private String memberType(String owner, String member) {
        boolean builtIn = owner.contains(".") || owner.equals(Entity.class.getSimpleName()) || isEvent(owner);
        String type = owner;
        Set<String> seen = new HashSet<>();
        while (!builtIn && declared().containsKey(type) && seen.add(type)) {
            TypeDeclarationDescr declaration = Objects.requireNonNull(declared.get(type));
            var field = declaration.getFields().get(member);
            if (field != null) {
                return field.getPattern().getObjectType();
            }
            type = declaration.getSuperTypeName() == null ? type : declaration.getSuperTypeName();
        }
        return load(type)
                .flatMap(found -> member.endsWith("()")
                        ? Arrays.stream(found.getMethods())
                                .filter(method -> member.equals(method.getName() + "()"))
                                .findFirst()
                        : Optional.ofNullable(member.isEmpty() ? null : DroolsTypes.accessor(found, member)))
                .map(Method::getReturnType)
                .map(found -> ClassUtils.primitiveToWrapper(found).getName())
                .orElse("");
    }

    private Optional<Class<?>> load(String type) {
        if (type.isEmpty()) {
            return Optional.empty();
        }
        return imported == null
                ? ProductTypes.find(type)
                        .or(() -> DroolsTypes.resolver(Set.of(), loader).apply(type))
                : imported.apply(type).or(() -> ProductTypes.find(type));
    }

    private Map<String, TypeDeclarationDescr> declared() {
        if (imported == null) {
            Set<String> imports = new HashSet<>();
            drl.get().flatMap(text -> parse(text).stream()).forEach(tree -> {
                tree.getTypeDeclarations().forEach(type -> declared.put(type.getTypeName(), type));
                tree.getImports().forEach(line -> imports.add(line.getTarget()));
                imports.add(tree.getName() + ".*");
            });
            imports.remove(".*");
            imported = DroolsTypes.resolver(imports, loader);
        }
        return declared;
    }

    /** Syntax errors are reported when the pack itself is parsed. */
    private static Optional<PackageDescr> parse(String text) {
        try {
            boolean declares = Stream.of("declare", "import", "package").anyMatch(text::contains);
            return Optional.ofNullable(declares ? DroolsParsers.drl().parse(false, text + "\n") : null);
        } catch (DroolsParserException e) {
            return Optional.empty();
        }
    }

    /** The {@code Entity} of {@code not $e : Entity(boss) from $list}. */
    private static String typeName(String pattern) {
        StringBuilder name = new StringBuilder();
        for (String word : DrlTokens.words(pattern)) {
            if (word.equals("(") || word.equals("from")) {
                break;
            } else if (!word.equals(".") && !name.toString().endsWith(".")) {
                name.setLength(0);
            }
            name.append(word);
        }
        return name.toString();
    }

    private static List<String> outsideBrackets(String code) {
        List<String> words = new ArrayList<>();
        int depth = 0;
        for (Token token : DroolsParsers.tokens(code)) {
            if (Math.min(depth, depth + token.nesting()) == 0) {
                words.add(token.text());
            }
            depth += token.nesting();
        }
        return words;
    }
}

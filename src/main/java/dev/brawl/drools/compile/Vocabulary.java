package dev.brawl.drools.compile;

import dev.brawl.drools.advice.Missing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.GlobalDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.util.TypeResolver;
import org.jspecify.annotations.Nullable;

/** The names that the rules of one pack can use: types, globals, functions and queries. */
final class Vocabulary {
    private final PackageDescr pack;
    private final TypeResolver resolver;
    private final List<String> queries;
    private final Map<String, Optional<Class<?>>> types = new HashMap<>();

    Vocabulary(PackageDescr pack, TypeResolver resolver, List<String> queries) {
        this.pack = pack;
        this.resolver = resolver;
        this.queries = queries;
    }

    @Nullable
    Class<?> type(String name) {
        return types.computeIfAbsent(name, this::resolve).orElse(null);
    }

    String noType(String name) {
        List<String> known = new ArrayList<>();
        pack.getClassAndEnumDeclarationDescrs().forEach(type -> known.add(type.getTypeName()));
        known.addAll(queries);
        return Missing.type(name, known);
    }

    /** Whether all members of this type are known, so that a name which is not among them is a mistake. */
    boolean isClosed(Class<?> type) {
        return Members.isProduct(type) || type.getPackageName().equals(pack.getNamespace());
    }

    @Nullable
    Value global(String name) {
        for (GlobalDescr global : pack.getGlobals()) {
            if (global.getIdentifier().equals(name)) {
                return Value.of(type(global.getType()));
            }
        }
        return null;
    }

    boolean isQuery(String name) {
        return queries.contains(name);
    }

    boolean isFunction(String name) {
        return functions().contains(name);
    }

    List<String> functions() {
        return pack.getFunctions().stream().map(FunctionDescr::getName).toList();
    }

    /** Whether the pack imports static members, whose names may then stand anywhere. */
    boolean hasStaticImports() {
        return !pack.getFunctionImports().isEmpty();
    }

    private Optional<Class<?>> resolve(String name) {
        try {
            return Optional.of(resolver.resolveType(name.replaceFirst("<.*", "")));
        } catch (ClassNotFoundException | NoClassDefFoundError e) {
            return Optional.empty();
        }
    }
}

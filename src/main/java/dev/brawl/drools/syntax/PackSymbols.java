package dev.brawl.drools.syntax;

import dev.brawl.drools.advice.UnknownNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import lombok.RequiredArgsConstructor;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.GlobalDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.jspecify.annotations.Nullable;

/** The names that the rules of one pack can use: types, globals, functions and queries. */
@RequiredArgsConstructor
final class PackSymbols {
    private final PackageDescr pack;
    private final Function<String, Optional<Class<?>>> resolver;
    private final List<String> queries;
    private final Map<String, Optional<Class<?>>> types = new HashMap<>();

    @Nullable Class<?> type(String name) {
        return types.computeIfAbsent(name, resolver).orElse(null);
    }

    String noType(String name) {
        List<String> known = new ArrayList<>();
        pack.getClassAndEnumDeclarationDescrs().forEach(type -> known.add(type.getTypeName()));
        known.addAll(queries);
        return UnknownNames.type(name, known);
    }

    /** Whether all members of this type are known, so that a name which is not among them is a mistake. */
    boolean isClosed(Class<?> type) {
        return TypeMembers.isProduct(type) || type.getPackageName().equals(pack.getNamespace());
    }

    @Nullable ValueInfo global(String name) {
        for (GlobalDescr global : pack.getGlobals()) {
            if (global.getIdentifier().equals(name)) {
                return ValueInfo.of(type(global.getType()));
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
}

package dev.brawl.drools.rewrite;

import dev.brawl.drools.advice.UnknownNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import lombok.RequiredArgsConstructor;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.GlobalDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.QueryDescr;
import org.jspecify.annotations.Nullable;

/** The names that the rules of one pack can use: types, globals, functions and queries. */
@RequiredArgsConstructor
final class PackSymbols {
    private final PackageDescr pack;
    private final Function<String, Optional<Class<?>>> resolver;
    private final List<QueryDescr> queries;
    private final Map<String, Optional<Class<?>>> types = new HashMap<>();

    @Nullable Class<?> type(String name) {
        return types.computeIfAbsent(name, resolver).orElse(null);
    }

    String noType(String name) {
        long homes = pack.getImports().stream()
                .map(imported -> imported.getTarget().replace("*", name))
                .distinct()
                .filter(full -> full.endsWith("." + name) && type(full) != null)
                .count();
        if (homes > 1) {
            return UnknownNames.ambiguous(name);
        }
        List<String> known = new ArrayList<>();
        pack.getClassAndEnumDeclarationDescrs().forEach(type -> known.add(type.getTypeName()));
        queries.forEach(query -> known.add(query.getName()));
        return UnknownNames.type(name, known);
    }

    @Nullable ValueInfo global(String name) {
        for (GlobalDescr global : pack.getGlobals()) {
            if (global.getIdentifier().equals(name)) {
                return valueOf(global.getType());
            }
        }
        return null;
    }

    /** The value of a type as a declaration writes it, such as {@code List<Entity>}. */
    ValueInfo valueOf(String written) {
        int open = written.indexOf('<');
        List<String> arguments = open < 0 || !written.endsWith(">")
                ? List.of()
                : List.of(written.substring(open + 1, written.length() - 1)
                        .replaceAll("<.*>", "")
                        .split(","));
        return ValueInfo.of(Objects.requireNonNullElse(type(written.strip()), Object.class))
                .withArguments(arguments.stream().map(this::valueOf).toList());
    }

    @Nullable QueryDescr query(String name) {
        return queries.stream()
                .filter(query -> query.getName().equals(name))
                .findFirst()
                .orElse(null);
    }

    ValueInfo resultOf(String function) {
        return pack.getFunctions().stream()
                .filter(each -> each.getName().equals(function))
                .map(each -> valueOf(Objects.requireNonNullElse(each.getReturnType(), "Object")))
                .reduce(TypeMembers::either)
                .orElse(ValueInfo.WRONG);
    }

    boolean isFunction(String name) {
        return functions().contains(name);
    }

    List<String> functions() {
        return pack.getFunctions().stream().map(FunctionDescr::getName).toList();
    }

    /** The class from which the pack imports a static member of this name. */
    @Nullable Class<?> importedFrom(String member) {
        for (var imported : pack.getFunctionImports()) {
            String target = imported.getTarget();
            Class<?> home = type(target.substring(0, Math.max(0, target.lastIndexOf('.'))));
            if (home != null
                    && (target.endsWith("." + member) || target.endsWith(".*"))
                    && (TypeMembers.field(home, member) != null
                            || !TypeMembers.methods(home, member).isEmpty())) {
                return home;
            }
        }
        return null;
    }
}

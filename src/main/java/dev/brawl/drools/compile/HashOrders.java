package dev.brawl.drools.compile;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import dev.brawl.drools.bridge.compiler.JavaTrees;
import dev.brawl.drools.session.StableOrder;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Gives the hash sets and maps that a pack makes the order of insertion, which every process and every save keeps. */
final class HashOrders {
    private static final String STABLE = StableOrder.class.getName();

    /** For each call, the method of {@link StableOrder} that stands for it, and the most arguments that it takes. */
    private static final Map<String, Map.Entry<String, Integer>> CALLS = Map.of(
            "Set.of", Map.entry("setOf", Integer.MAX_VALUE),
            "Set.copyOf", Map.entry("setCopyOf", 1),
            "Map.of", Map.entry("mapOfEntries", 20),
            "Map.ofEntries", Map.entry("mapOfEntries", Integer.MAX_VALUE),
            "Map.copyOf", Map.entry("mapCopyOf", 1),
            "Collectors.toSet", Map.entry("toSet", 0),
            "Collectors.toUnmodifiableSet", Map.entry("toUnmodifiableSet", 0),
            "Collectors.toMap", Map.entry("toMap", 3),
            "Collectors.groupingBy", Map.entry("groupingBy", 2));

    /** The simple names that mean a type of the pack's or the game's, and not the JDK's. */
    private final Set<String> shadowed = new HashSet<>();

    void shadow(String typeName) {
        if (!typeName.startsWith("java.util.")) {
            shadowed.add(typeName.substring(typeName.lastIndexOf('.') + 1));
        }
    }

    void fix(Node code) {
        JavaTrees.all(code, Expression.class).forEach(node -> {
            if (node instanceof ObjectCreationExpr creation) {
                fix(
                        creation.getType(),
                        creation.getAnonymousClassBody().isEmpty()
                                ? creation.getArguments().size()
                                : 0);
            } else if (node instanceof MethodReferenceExpr reference
                    && reference.getIdentifier().equals("new")
                    && reference.getScope().isTypeExpr()) {
                reference.getScope().asTypeExpr().getType().ifClassOrInterfaceType(type -> fix(type, 0));
            } else if (node instanceof MethodCallExpr call && call.getScope().isPresent()) {
                fix(call, call.getScope().orElseThrow());
            }
        });
    }

    private void fix(ClassOrInterfaceType type, int arguments) {
        String name = type.getNameAsString();
        boolean hashed = name.equals("HashSet") || name.equals("HashMap");
        if ((hashed || (name.equals("LinkedHashMap") && arguments == 3)) && isJdks(type.getNameWithScope(), name)) {
            type.setScope(new ClassOrInterfaceType(null, hashed ? "java.util" : STABLE));
            type.setName(hashed ? "Linked" + name : StableOrder.AccessOrderMap.class.getSimpleName());
        }
    }

    private void fix(MethodCallExpr call, Expression scope) {
        String owner = scope.isNameExpr()
                ? scope.asNameExpr().getNameAsString()
                : scope.isFieldAccessExpr() ? scope.asFieldAccessExpr().getNameAsString() : "";
        String name = owner + "." + call.getNameAsString();
        Map.Entry<String, Integer> stable = CALLS.get(name);
        NodeList<Expression> arguments = call.getArguments();
        boolean pairs = name.equals("Map.of");
        if (stable == null
                || arguments.size() > stable.getValue()
                || (pairs && arguments.size() % 2 != 0)
                || !isJdks(scope.toString(), owner)) {
            return;
        }
        if (pairs) {
            NodeList<Expression> entries = new NodeList<>();
            for (int i = 0; i < arguments.size(); i += 2) {
                entries.add(new MethodCallExpr(new NameExpr("java.util.Map"), "entry")
                        .addArgument(arguments.get(i).clone())
                        .addArgument(arguments.get(i + 1).clone()));
            }
            call.setArguments(entries);
        }
        call.setScope(new NameExpr(STABLE)).setName(stable.getKey());
    }

    private boolean isJdks(String written, String simpleName) {
        return written.equals(simpleName) ? !shadowed.contains(simpleName) : written.startsWith("java.util.");
    }
}

package dev.brawl.drools.compile;

import static org.drools.mvel.parser.printer.PrintUtil.printNode;

import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import dev.brawl.model.Constants;
import dev.brawl.model.Names;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The words for what can be wrong inside a constraint. */
final class Mistakes {
    private Mistakes() {}

    static Optional<String> comparedWithText(Value value, StringLiteralExpr literal) {
        Class<?> type = value.type();
        if (type == null || !value.isConstant()) {
            return Optional.empty();
        }
        String constant = Constants.find(type, literal.asString())
                .map(String::valueOf)
                .or(() -> Names.nearest(literal.asString(), Constants.names(type)))
                .orElse("NAME");
        return Optional.of("a constant is never equal to the text " + printNode(literal) + "; write "
                + type.getSimpleName() + "." + constant + " without quotes");
    }

    static Optional<String> comparedWithOtherConstant(Value left, Value right, Expression written) {
        Class<?> one = left.type();
        Class<?> other = right.type();
        if (one == null || other == null || one == other || !left.isConstant() || !right.isConstant()) {
            return Optional.empty();
        }
        return Optional.of(one.getSimpleName() + " is never equal to " + printNode(written) + ", which is "
                + other.getSimpleName());
    }

    /** Nothing if the name may be a member of a host's class that only Drools can find. */
    static Optional<String> unknownName(
            String name, @Nullable Class<?> pattern, Set<String> variables, Vocabulary vocabulary) {
        if (name.startsWith("$")) {
            return Optional.of(name + " is not bound before this" + Names.hint(name, variables));
        } else if (name.matches("[A-Z][A-Z0-9_]*")) {
            return Optional.of("write the constant " + name + " with its type, as in AttackType.BURN");
        } else if (Character.isUpperCase(name.charAt(0))) {
            return Optional.of(vocabulary.noType(name));
        }
        return Optional.ofNullable(pattern).filter(vocabulary::isClosed).map(type -> Members.noProperty(type, name));
    }

    static String unknownProperty(Class<?> type, String name) {
        return Value.of(type).isConstant() && Character.isUpperCase(name.charAt(0))
                ? type.getSimpleName() + " has no constant " + name + Names.hint(name, Constants.names(type))
                : Members.noProperty(type, name);
    }

    static String unknownMethod(Class<?> type, String name, int arguments) {
        List<String> names = Members.methods(type).stream().map(Method::getName).toList();
        return type.getSimpleName() + " has no method " + name
                + (names.contains(name) ? " with " + arguments + " arguments" : Names.hint(name, names));
    }
}

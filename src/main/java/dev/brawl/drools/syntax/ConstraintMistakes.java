package dev.brawl.drools.syntax;

import static org.drools.mvel.parser.printer.PrintUtil.printNode;

import com.github.javaparser.ast.expr.DoubleLiteralExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import dev.brawl.base.Names;
import dev.brawl.drools.advice.UnknownNames;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.DrlText;
import dev.brawl.event.DamageApplied;
import dev.brawl.support.Constants;
import dev.brawl.world.RuleInfo;
import java.lang.reflect.Method;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The error messages for mistakes inside a constraint. */
final class ConstraintMistakes {
    private ConstraintMistakes() {}

    static Optional<String> comparedWithText(ValueInfo value, StringLiteralExpr literal) {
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

    static Optional<String> comparedWithFraction(ValueInfo value, Expression other) {
        boolean fraction = other instanceof DoubleLiteralExpr literal && literal.asDouble() % 1 != 0;
        return fraction && value.equals(ValueInfo.QUOTIENT)
                ? Optional.of("dividing whole numbers drops the fraction; multiply instead, as in health < maxHealth * "
                        + other)
                : Optional.empty();
    }

    static String computedBinding(String variable) {
        return "a binding can use only its own pattern's properties; give " + variable + " a pattern of its own, as in "
                + variable + " : Integer() from $self.health - $other.health";
    }

    static Optional<String> comparedWithOtherConstant(ValueInfo left, ValueInfo right, Expression written) {
        Class<?> one = left.type();
        Class<?> other = right.type();
        if (one == null || other == null || one == other || !left.isConstant() || !right.isConstant()) {
            return Optional.empty();
        }
        return Optional.of(one.getSimpleName() + " is never equal to " + printNode(written) + ", which is "
                + other.getSimpleName());
    }

    /** For an unknown word in a comparison. The type of the other side shows what was meant. */
    static Optional<String> bareWord(ValueInfo left, String word) {
        Class<?> type = left.type();
        if (type == null || !word.matches("(?!ANI_)[a-zA-Z]\\w*")) {
            return Optional.empty();
        } else if (left.isConstant()) {
            return Constants.find(type, word)
                    .map(found -> "write the constant \"" + word + "\" with its type: " + DrlText.constant(type, word));
        }
        return type == String.class
                ? Optional.of("\"" + word + "\" means nothing here; if it is a name, put it in quotes")
                : Optional.empty();
    }

    /** A pack rule that tests {@code lethal} would never match, since native rules decide that later. */
    static Optional<String> undecided(Class<?> type, Method method, RuleDraft rule) {
        boolean early = rule.replaces.isEmpty()
                && !CompiledPack.packageFor(RuleInfo.NATIVE).equals(rule.tree.getNamespace());
        return early && type == DamageApplied.class && method.getName().equals("isLethal")
                ? Optional.of("\"lethal\" is decided after all pack rules have run; write self.health <= 0")
                : Optional.empty();
    }

    /** Nothing if the name may be a member of a host's class that only Drools can find. */
    static Optional<String> unknownName(
            String name, @Nullable Class<?> pattern, Set<String> variables, PackSymbols symbols) {
        if (name.startsWith("$")) {
            return Optional.of(name + " is not bound before this" + Names.hint(name, variables));
        } else if (name.matches("[A-Z][A-Z0-9_]*")) {
            return Optional.of(UnknownNames.bareConstant(name));
        } else if (Character.isUpperCase(name.charAt(0))) {
            return Optional.of(symbols.noType(name));
        }
        return Optional.ofNullable(pattern).filter(symbols::isClosed).map(type -> UnknownNames.property(type, name));
    }

    static String unknownProperty(Class<?> type, String name) {
        return ValueInfo.of(type).isConstant() ? UnknownNames.constant(type, name) : UnknownNames.property(type, name);
    }
}

package dev.brawl.drools.rewrite;

import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import dev.brawl.base.Names;
import dev.brawl.drools.advice.UnknownNames;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.DrlText;
import dev.brawl.drools.rewrite.ValueInfo.Rounding;
import dev.brawl.event.DamageApplied;
import dev.brawl.support.Constants;
import dev.brawl.world.RuleInfo;
import java.lang.reflect.Method;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The error messages for mistakes inside a constraint. */
final class ConstraintMistakes {
    private static final String DROPS_FRACTION =
            "dividing whole numbers drops the fraction; multiply instead, as in health < maxHealth * 0.25";

    private ConstraintMistakes() {}

    static String unknownForm(Expression node) {
        if (node.isAssignExpr() || node.isUnaryExpr()) {
            return "a condition cannot change a value; compare with ==";
        } else if (node.isSuperExpr()) {
            return "this comparison has nothing on its left; write it in full, as in health > 1";
        }
        String form = node.isLambdaExpr() || node.isMethodReferenceExpr() ? "a lambda" : "this kind of expression";
        return "a condition cannot hold " + form + "; put it in a function, and call that";
    }

    static String comparedWithText(ValueInfo value, String text) {
        Class<?> type = value.type();
        String constant = Constants.find(type, text)
                .map(String::valueOf)
                .or(() -> Names.nearest(text, Constants.names(type)))
                .orElse("NAME");
        return "a constant is never equal to the text \"" + text + "\"; write " + type.getSimpleName() + "." + constant
                + " without quotes";
    }

    /** What is wrong with comparing the first with the second. */
    static Optional<String> compared(Operand first, Operand second, boolean equality) {
        ValueInfo one = first.value();
        ValueInfo other = second.value();
        boolean fraction = other.isFloating() && !second.java().matches("\\(?-?\\d+\\.0*[dDfF]?\\)?");
        if (fraction && one.rounding() != Rounding.NONE && (second.fixed() || one.rounding() == Rounding.RATIO)) {
            return Optional.of(DROPS_FRACTION);
        } else if (one.isConstant() && other.isText()) {
            return Optional.of(
                    second.java().startsWith("\"")
                            ? comparedWithText(one, second.java().replace("\"", ""))
                            : "a constant is never equal to a text; compare its name() with the text");
        } else if (one.isText() && other.isConstant()) {
            return Optional.empty();
        } else if (!isScalar(one) || !isScalar(other)) {
            if (!one.overlaps(other) && !one.isWrong() && !other.isWrong()) {
                return Optional.of(never(one, other));
            } else if (!equality
                    && !Comparable.class.isAssignableFrom(one.boxed())
                    && !one.type().isAssignableFrom(Double.class)) {
                return Optional.of(one.type().getSimpleName() + " has no order; compare one of its properties");
            }
        }
        return Optional.empty();
    }

    private static boolean isScalar(ValueInfo value) {
        return value.isNumber() || value.isText() || value.unboxed() == char.class;
    }

    private static String never(ValueInfo one, ValueInfo other) {
        return one.type().getSimpleName() + " is never equal to " + other.type().getSimpleName()
                + "; compare values of one type";
    }

    /** For {@code 1 / 2}. */
    static Optional<String> zeroQuotient(Operand dividend, Operand divisor) {
        boolean zero = dividend.java().matches("[1-9]\\d{0,8}")
                && divisor.java().matches("[1-9]\\d{0,8}")
                && Integer.parseInt(dividend.java()) < Integer.parseInt(divisor.java());
        return zero ? Optional.of(DROPS_FRACTION) : Optional.empty();
    }

    /** For {@code health / maxHealth * 100}. */
    static Optional<String> scaledRatio(Operand ratio, Operand factor) {
        boolean scales = factor.value().isFloating()
                || ratio.java().contains(".getMax")
                || factor.java().matches("\\d{2,}[lL]?");
        return scales && ratio.value().rounding() == Rounding.RATIO ? Optional.of(DROPS_FRACTION) : Optional.empty();
    }

    /** What is wrong with looking for a part in a whole. */
    static Optional<String> searched(ValueInfo whole, Expression wholeNode, ValueInfo part, Expression partNode) {
        if (!whole.isMany() && !whole.type().isAssignableFrom(String.class)) {
            return Optional.of(wholeNode + " is no collection or text; compare it with == or in (...)");
        }
        ValueInfo member = whole.isText() ? whole : whole.element();
        Optional<String> text = (part.isConstant() ? wholeNode : partNode)
                .findFirst(StringLiteralExpr.class)
                .map(StringLiteralExpr::asString);
        if (text.isPresent()
                && (part.isConstant()
                        ? ExpressionTranslator.isList(wholeNode) && !member.isConstant()
                        : member.isConstant() && part.isText())) {
            return Optional.of(comparedWithText(part.isConstant() ? part : member, text.get()));
        }
        return member.overlaps(part) ? Optional.empty() : Optional.of(never(part, member));
    }

    /** A pattern that could never match what its {@code from} gives. */
    static Optional<String> source(ValueInfo wanted, ValueInfo given) {
        return result(wanted, given.isMany() ? given.element() : given);
    }

    static Optional<String> result(ValueInfo wanted, ValueInfo given) {
        return given.isWrong() || wanted.overlaps(given)
                ? Optional.empty()
                : Optional.of(
                        "this gives " + given.boxed().getSimpleName() + ", so the pattern would never match; write "
                                + given.boxed().getSimpleName() + "() in place of "
                                + wanted.type().getSimpleName() + "()");
    }

    /** Drools compares the parameter of a query itself, letter by letter. */
    static String unifiedName(String test) {
        return "here := would not ignore the case of a name; write " + test
                + ", or give the caller the entity and read the name there";
    }

    static String boundFromWorld(String variable) {
        return "a binding cannot read the world; give " + variable + " a pattern of its own, as in " + variable
                + " : Integer() from world.tick";
    }

    /** For an unknown word in a comparison. The type of the other side shows what was meant. */
    static Optional<String> bareWord(ValueInfo left, String word) {
        Class<?> type = left.type();
        if (!word.matches("(?!ANI_)[a-zA-Z]\\w*")) {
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

    static String unknownName(String name, @Nullable Class<?> pattern, Set<String> variables, PackSymbols symbols) {
        if (name.matches("[A-Z][A-Z0-9_]*")) {
            return UnknownNames.bareConstant(name);
        } else if (Character.isUpperCase(name.charAt(0))) {
            return symbols.type(name) == null ? symbols.noType(name) : name + " is a type, and a value is needed here";
        }
        return name.startsWith("$") || pattern == null
                ? name + " is not bound before this" + Names.hint(name, variables)
                : UnknownNames.property(pattern, name);
    }

    static String unknownProperty(Class<?> type, String name) {
        if (type == Object.class) {
            return "the type of this value is not known, so it has no \"" + name
                    + "\"; name the type, as in value#Entity." + name;
        }
        return ValueInfo.of(type).isConstant() ? UnknownNames.constant(type, name) : UnknownNames.property(type, name);
    }
}

package dev.brawl.drools.rewrite;

import dev.brawl.world.Entity;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Random expressions as DRL, each with its value in plain Java. A value is null if it reads through a missing link. */
final class RandomConditions {
    /** What an expression is about: the pattern's entity, and the variables {@code $s} and {@code $f}. */
    record Scene(Entity it, Entity self, int force) {}

    /** The rank is how tightly its text binds, so that brackets are written only where Java needs them. */
    record Term<T>(String drl, int rank, Function<Scene, T> value) {
        String at(int needed) {
            return rank < needed ? "(" + drl + ")" : drl;
        }

        T in(Scene scene) {
            return value.apply(scene);
        }
    }

    private static final int ATOM = 12;
    private static final List<String> COMPARISONS = List.of("==", "!=", "<", "<=", ">", ">=");

    private final Random random;

    /** How the DRL reaches the pattern's entity, such as {@code self.}. */
    String it = "";

    boolean hasVariables;

    RandomConditions(Random random) {
        this.random = random;
    }

    Term<Boolean> test(int depth) {
        return switch (random.nextInt(depth == 0 ? 7 : 12)) {
            case 0, 1, 2 -> compare(number(depth), pick(COMPARISONS), number(depth / 2));
            case 3 -> property("airborne", Entity::isAirborne);
            case 4 -> named();
            case 5 -> isIn(number(depth), number(0), number(0), random.nextBoolean());
            case 6 -> between(number(depth), number(0), number(0));
            case 7, 8 -> logic(test(depth - 1), random.nextBoolean(), test(depth - 1));
            case 9, 10 -> not(test(depth - 1));
            default -> choice(test(depth - 1), test(depth - 1), test(depth - 1));
        };
    }

    Term<Number> number(int depth) {
        return switch (random.nextInt(depth == 0 ? 5 : 14)) {
            case 0 -> literal();
            case 1, 2 -> property("health", Entity::getHealth);
            case 3 -> property("x", Entity::getX);
            case 4 -> hasVariables ? new Term<>("$f", ATOM, Scene::force) : literal();
            case 5, 6, 7 -> arithmetic(number(depth - 1), pick(List.of("+", "-", "*")), number(depth - 1));
            case 8 -> arithmetic(number(depth - 1), pick(List.of("/", "%")), literal());
            case 9 -> cast(pick(List.of("int", "long", "float", "double")), number(depth - 1));
            case 10 -> arithmetic(cast("int", number(depth - 1)), pick(List.of("&", "|", "^", ">>")), constant("3", 3));
            case 11 -> {
                Term<Number> operand = number(depth - 1);
                yield new Term<>("-" + operand.at(ATOM), 11, both(operand, operand, (a, b) -> apply(-1, "*", a)));
            }
            case 12 -> choice(test(depth - 1), cast("int", number(depth - 1)), constant("2", 2));
            default -> {
                Term<Number> one = number(depth - 1);
                Term<Number> other = number(0);
                yield new Term<>(
                        "Math.max(" + one.drl + ", " + other.drl + ")",
                        ATOM,
                        both(one, other, (a, b) -> apply(a, "max", b)));
            }
        };
    }

    /** Each decimal is exact as a float, since a decimal that is compared with a float is rounded to one. */
    private Term<Number> literal() {
        return pick(List.of(
                constant("3", 3),
                constant("15", 15),
                constant("85", 85),
                constant("100", 100),
                constant("0x1E", 30),
                constant("017", 15),
                constant("100L", 100L),
                constant("5000000000L", 5_000_000_000L),
                constant("0.25", 0.25),
                constant("1e2", 100.0),
                constant("2.5f", 2.5f),
                constant("30d", 30d)));
    }

    private static Term<Number> constant(String drl, Number value) {
        return new Term<>(drl, ATOM, scene -> value);
    }

    private <T> Term<T> property(String name, Function<Entity, T> getter) {
        boolean variable = hasVariables && random.nextInt(3) == 0;
        String link = pick(List.of("", "", "parent.", "parent!."));
        return new Term<>((variable ? "$s." : it) + link + name, ATOM, scene -> {
            Entity start = variable ? scene.self : scene.it;
            Entity end = link.isEmpty() ? start : start.getParent();
            return end == null ? null : getter.apply(end);
        });
    }

    private Term<Boolean> named() {
        Term<String> model = property("model", Entity::getModel);
        String name = pick(List.of("Boss", "imp", "IMP"));
        String form = pick(List.of(
                "%s == \"%s\"",
                "\"%2$s\" == %1$s",
                "%s in (\"twin\", \"%s\")",
                "%s memberOf List.of(\"%s\")",
                "%s matches \"%s\"",
                "%s str[startsWith] \"%s\"",
                "%s.equals(\"%s\")"));
        return new Term<>(
                String.format(Locale.ROOT, form, model.drl, name),
                5,
                both(model, model, (a, b) -> a.equalsIgnoreCase(name)));
    }

    private static Term<Number> cast(String type, Term<Number> operand) {
        return new Term<>("(" + type + ") " + operand.at(ATOM), 11, both(operand, operand, (a, b) -> as(type, a)));
    }

    private static Number as(String type, Number number) {
        return switch (type) {
            case "int" -> Integer.valueOf(number.intValue());
            case "long" -> (Number) number.longValue();
            case "float" -> (Number) number.floatValue();
            default -> (Number) number.doubleValue();
        };
    }

    private static String wider(Number a, Number b) {
        if (a instanceof Double || b instanceof Double) {
            return "double";
        }
        return a instanceof Float || b instanceof Float
                ? "float"
                : a instanceof Long || b instanceof Long ? "long" : "int";
    }

    private static Term<Number> arithmetic(Term<Number> left, String sign, Term<Number> right) {
        int rank = switch (sign) {
            case "|" -> 2;
            case "^" -> 3;
            case "&" -> 4;
            case ">>" -> 7;
            case "+", "-" -> 8;
            default -> 9;
        };
        return new Term<>(
                left.at(rank) + " " + sign + " " + right.at(rank + 1),
                rank,
                both(left, right, (a, b) -> apply(a, sign, b)));
    }

    private static Number apply(Number left, String sign, Number right) {
        String type = wider(left, right);
        if (type.equals("int") || type.equals("long")) {
            long a = left.longValue();
            long b = right.longValue();
            return as(
                    type,
                    switch (sign) {
                        case "+" -> a + b;
                        case "-" -> a - b;
                        case "*" -> a * b;
                        case "/" -> a / b;
                        case "%" -> a % b;
                        case "&" -> a & b;
                        case "|" -> a | b;
                        case "^" -> a ^ b;
                        case ">>" -> a >> b;
                        default -> Math.max(a, b);
                    });
        }
        double a = as(type, left).doubleValue();
        double b = as(type, right).doubleValue();
        return as(
                type,
                switch (sign) {
                    case "+" -> a + b;
                    case "-" -> a - b;
                    case "*" -> a * b;
                    case "/" -> a / b;
                    case "%" -> a % b;
                    default -> Math.max(a, b);
                });
    }

    private static Term<Boolean> compare(Term<Number> left, String sign, Term<Number> right) {
        return new Term<>(left.at(7) + " " + sign + " " + right.at(7), 5, both(left, right, (a, b) -> {
            String type = wider(a, b);
            double gap = type.equals("long")
                    ? Long.compare(a.longValue(), b.longValue())
                    : as(type, a).doubleValue() - as(type, b).doubleValue();
            return gap == 0 ? sign.contains("=") && !sign.equals("!=") : sign.matches(gap < 0 ? "<=?|!=" : ">=?|!=");
        }));
    }

    private static Term<Boolean> isIn(Term<Number> value, Term<Number> one, Term<Number> other, boolean negated) {
        return new Term<>(
                value.at(7) + (negated ? " not in (" : " in (") + one.drl + ", " + other.drl + ")",
                5,
                both(compare(value, "==", one), compare(value, "==", other), (a, b) -> (a || b) != negated));
    }

    private static Term<Boolean> between(Term<Number> value, Term<Number> low, Term<Number> high) {
        Term<Boolean> above = compare(value, ">", low);
        return new Term<>(above.drl + " && <= " + high.drl, 1, logic(above, true, compare(value, "<=", high)).value);
    }

    private static Term<Boolean> not(Term<Boolean> test) {
        return new Term<>("!" + test.at(ATOM), 11, both(test, test, (a, b) -> !a));
    }

    private static Term<Boolean> logic(Term<Boolean> left, boolean and, Term<Boolean> right) {
        int rank = and ? 1 : 0;
        return new Term<>(left.at(rank) + (and ? " && " : " || ") + right.at(rank), rank, scene -> {
            Boolean decisive = !and;
            return decisive.equals(left.in(scene)) || decisive.equals(right.in(scene))
                    ? decisive
                    : both(left, right, (a, b) -> and).apply(scene);
        });
    }

    private static <T> Term<T> choice(Term<Boolean> test, Term<T> one, Term<T> other) {
        return new Term<>(
                "(" + test.drl + " ? " + one.drl + " : " + other.drl + ")",
                ATOM,
                scene -> test.in(scene) == null ? null : (test.in(scene) ? one : other).in(scene));
    }

    private static <A, T> Function<Scene, T> both(Term<A> left, Term<A> right, BiFunction<A, A, T> operation) {
        return scene -> left.in(scene) == null || right.in(scene) == null
                ? null
                : operation.apply(left.in(scene), right.in(scene));
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}

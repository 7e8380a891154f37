package dev.brawl.drools.advice;

import dev.brawl.base.Names;
import dev.brawl.drools.pack.GeneratedNames;
import dev.brawl.drools.pack.ProductTypes;
import dev.brawl.drools.session.Comparisons;
import dev.brawl.drools.session.ExitGuard;
import dev.brawl.world.Entity;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;

/** Rewords what the Java compiler and Drools say of code that the designer has never seen. */
@RequiredArgsConstructor
final class JavaErrors {
    /** For a message about the code that Drools puts around the designer's. */
    static final String OPAQUE =
            "this cannot be compiled as it is written; check the types of its values, or split it up";

    private static final String EXIT =
            "The method (exit|halt)\\(\\w+\\) is undefined for the type (System|Runtime|Merged|Rules).*"
                    + "|The type (System|Runtime) does not define (exit|halt)\\(.*|The import java.lang.System.exit .*";

    private final String message;
    private final int line;
    private final RuleScope rule;

    static String plainType(String java) {
        String simple = java.replaceFirst("^(class |interface )?([a-z]\\w*\\.)*", "");
        return switch (simple) {
            case "int", "Integer" -> "whole number";
            case "long", "Long" -> "long whole number";
            case "double", "Double", "float", "Float" -> "decimal number";
            case "String", "char" -> "text";
            case "boolean", "Boolean" -> "true or false";
            case "Object" -> "value";
            case "Object[]" -> "values...";
            default -> simple.replace("[]", "...");
        };
    }

    /** Empty for an error that only follows from another. */
    String reworded() {
        String plain = GeneratedNames.remove(translated());
        return GeneratedNames.areIn(plain) ? OPAQUE : plain;
    }

    private String translated() {
        return Stream.of(
                        when(
                                "Cannot use (this|super) in a static context",
                                found -> "\"" + found.group(1)
                                        + "\" means nothing here; bind the fact to a variable, and name that"),
                        when(
                                "Void methods cannot return a value",
                                found -> "commands give no result; write return with no value"),
                        when(EXIT, found -> ExitGuard.REFUSAL),
                        when(
                                "Unable to find ambiguously defined class '(\\w+)'.*|The type (\\w+) is ambiguous",
                                found -> UnknownNames.ambiguous(found.group(found.group(1) == null ? 2 : 1))),
                        when("Cannot make a static reference to the non-static method (\\w+)\\(.*", this::notStatic),
                        when(
                                "Legacy accumulate .*",
                                found -> "the code of this accumulate can use only its own variables and those of its"
                                        + " patterns; write a function such as sum or collectList"),
                        when("The constructor (\\w+)\\((.*)\\) is undefined", JavaErrors::constructor),
                        when("Cannot coerce (\\S+) to (\\w+)!", JavaErrors::incomparable),
                        when(
                                "Duplicate declaration for variable '(.*?)'.*",
                                found -> "\"" + found.group(1) + "\" is bound twice; give one of them another name"),
                        when(
                                "Cannot invoke (\\w+)\\(.*\\) on the primitive type (\\w+)",
                                found -> "\"" + found.group(1) + "\" is called on a " + plainType(found.group(2))
                                        + ", which has no methods"),
                        when(
                                "syntax: Illegal left hand side.*",
                                found ->
                                        "write == to compare, or a setter to change a value; one = assigns to a variable"),
                        when(
                                "Unable to parse (left|right) part of expression: (.*)",
                                found -> "the " + found.group(1) + " side of " + found.group(2)
                                        + " cannot be worked out here; check its names, or write the value itself in place of a variable"),
                        when("For input string: (.*)", found -> found.group(1) + " is text, where a number is needed"),
                        when("Syntax error.*(VariableDeclarators|AssignmentOperator).*", found -> notACommand()),
                        when("The method (\\w+)\\(.*\\) is undefined for the type (\\S+)", this::undefinedMethod),
                        when(
                                "The method (\\w+)\\((.*)\\) in the type (\\S+) is not applicable for the arguments \\((.*)\\)",
                                this::wrongArguments),
                        when(
                                "Method (\\w+) on (?:class |interface )?(\\S+) with arguments .*",
                                found -> productType(plainType(found.group(2)))
                                        .map(type -> UnknownNames.method(type, found.group(1)))
                                        .orElse(UnknownNames.function(found.group(1), rule.functions()))),
                        when("([\\w$]+) cannot be resolved or is not a field", found -> field(found.group(1))),
                        when("The field \\S+\\.(\\w+) is not visible", found -> field(found.group(1))),
                        when("([\\w$.]+) cannot be resolved to a type", found -> type(found.group(1))),
                        when(
                                "([\\w$]+)[\\w.]* cannot be resolved(?: to a variable)?",
                                found -> variable(found.group(1))),
                        when("Type mismatch: cannot convert from (\\S+) to (\\S+)", JavaErrors::mismatch),
                        when(
                                "(?:(?:Comparison|Equality) operation requires compatible types. Found|Incompatible operand types) (.+) and (.+)",
                                JavaErrors::incomparable),
                        when(
                                "The operator (\\S+) is undefined for the argument type\\(s\\) (.*)",
                                found -> "\"" + found.group(1) + "\" does not work on: " + plainTypes(found.group(2))),
                        when(
                                "Predicate '(.*)' must be a Boolean expression.*",
                                found -> "\"" + found.group(1) + "\" is a value, and must be a Boolean expression;"
                                        + " compare it with something, or bind it with $name : before it"))
                .flatMap(Optional::stream)
                .findFirst()
                .orElse(message.replaceAll(
                        "\\b(?:class |interface )?(?:dev\\.brawl|java\\.lang)(?:\\.[a-z]+)*\\.(?=[A-Z])", ""));
    }

    private Optional<String> when(String pattern, Function<MatchResult, String> rewording) {
        Matcher found = Pattern.compile(pattern).matcher(message);
        return found.matches() ? Optional.of(rewording.apply(found)) : Optional.empty();
    }

    private String undefinedMethod(MatchResult found) {
        String name = found.group(1);
        Optional<String> collected = rule.uses(name, line).stream()
                .map(use -> rule.variables().getOrDefault(use.owner(), ""))
                .filter(written -> found.group(2).matches("List|Set") && written.matches("\\w+(List|Set)"))
                .findFirst();
        if (collected.isPresent()) {
            return "collect gives a plain " + found.group(2) + " here, which has no method \"" + name
                    + "\"; call it on new " + collected.get() + "<>(...)";
        }
        // A step of a modify has nothing before it, and is still a method of the fact.
        boolean hasOwner = rule.types().contains(found.group(2))
                || (!GeneratedNames.areIn(found.group(2))
                        && rule.uses(name, line).stream()
                                .anyMatch(use -> !use.owner().isEmpty()));
        return productType(found.group(2))
                .map(type -> UnknownNames.method(type, name))
                .orElseGet(() -> hasOwner
                        ? plainType(found.group(2)) + " has no method \"" + name + "\"" + accessorHint(name)
                        : UnknownNames.function(name, rule.functions()));
    }

    private String notStatic(MatchResult found) {
        return rule.uses(found.group(1), line).stream()
                .filter(use -> !use.owner().isEmpty())
                .map(use -> UnknownNames.notStatic(
                        use.owner(), use.name() + (use.arguments().isEmpty() ? "()" : "(...)")))
                .findFirst()
                .orElse(message);
    }

    /** The getters and setters of declared types are those of their fields. */
    private String accessorHint(String name) {
        String verb = name.startsWith("set") ? "set" : "get";
        return Names.hint(
                name,
                rule.fields().stream()
                        .map(field -> verb + Character.toUpperCase(field.charAt(0)) + field.substring(1))
                        .filter(accessor -> !accessor.equals(name))
                        .toList());
    }

    private String wrongArguments(MatchResult found) {
        if (found.group(1).matches("fact|changed|callable")) {
            // A call that the compiler adds fails to compile only when its argument has an error of its own.
            return "";
        }
        String given = found.group(4).isEmpty() ? "nothing" : plainTypes(found.group(4));
        if (found.group(3).equals(Comparisons.class.getSimpleName())) {
            return "these cannot be compared: " + given;
        }
        String advice = productType(found.group(3))
                .map(type -> UnknownNames.method(type, found.group(1)))
                .orElse("\"" + found.group(1) + "\" does not take these arguments; write " + found.group(1) + "("
                        + plainTypes(found.group(2)) + ")");

        return advice.replace("these arguments", "(" + given + ")")
                + withCasts(found.group(1), found.group(2), found.group(4));
    }

    /** The designer's own call, with a cast on each number that is too wide; empty if that would not mend it. */
    private String withCasts(String method, String wantedTypes, String givenTypes) {
        List<String> wanted = List.of(wantedTypes.split(", ", -1));
        List<String> given = List.of(givenTypes.split(", ", -1));
        for (RuleScope.Member call : rule.uses(method, line)) {
            if (call.arguments().size() == given.size() && wanted.size() == given.size()) {
                List<String> cast = IntStream.range(0, given.size())
                        .mapToObj(i -> cast(call.arguments().get(i), given.get(i), wanted.get(i)))
                        .toList();
                return cast.equals(call.arguments())
                        ? ""
                        : "; a cast makes it fit: " + method + "(" + String.join(", ", cast) + ")";
            }
        }
        return "";
    }

    /** The code for a number as a narrower type; the same code if it is not such a number. */
    private static String cast(String value, String from, String to) {
        List<String> widths = List.of("int", "long", "float", "double");
        if (!widths.contains(to) || widths.indexOf(Names.fold(from)) <= widths.indexOf(to)) {
            return value;
        }
        return widths.contains(from) ? "(" + to + ") (" + value + ")" : value + "." + to + "Value()";
    }

    private static String constructor(MatchResult found) {
        String type = found.group(1);
        return "new " + type + " does not take (" + plainTypes(found.group(2)) + "); "
                + (type.matches("Attack|Spawn")
                        ? "write " + type + ".of(...)"
                        : "a declared type takes all its fields in order, or none")
                + (found.group(2).matches("(?i).*\\b(long|double)\\b.*")
                        ? "; (int) before a number in brackets makes it a whole number"
                        : "");
    }

    private static String incomparable(MatchResult found) {
        return "these cannot be compared: " + plainType(found.group(1)) + " and " + plainType(found.group(2));
    }

    private static String mismatch(MatchResult found) {
        String cast = cast("value", found.group(1), found.group(2));
        return "this gives " + plainType(found.group(1)) + ", where " + plainType(found.group(2)) + " is needed"
                + (cast.equals("value") ? "" : "; write " + cast);
    }

    private String notACommand() {
        return rule.members().stream()
                .filter(member -> member.use() == RuleScope.Use.ALONE && member.line() == line)
                .findFirst()
                .map(member -> field(member.name()))
                .orElse("this is a value, and no command");
    }

    private String field(String name) {
        if (UnknownNames.methods(Entity.class)
                .anyMatch(method -> method.getName().equals(name))) {
            return "\"" + name + "\" needs brackets, even with nothing in them: " + name + "()";
        }
        Optional<RuleScope.Member> use = rule.uses(name, line).stream()
                .filter(member -> member.use() != RuleScope.Use.CALLED)
                .findFirst();
        String owner = use.map(RuleScope.Member::owner).orElse("");
        Optional<Class<?>> constants = productType(owner).filter(ProductTypes::isConstant);
        if (constants.isPresent()) {
            return UnknownNames.constant(constants.get(), name);
        }
        Optional<Class<?>> named = productType(owner);
        if (named.isPresent() && UnknownNames.properties(named.get()).contains(name)) {
            return UnknownNames.notStatic(owner, UnknownNames.getter(named.get(), name) + "()");
        }
        String written = rule.variables().getOrDefault(owner, "");
        Optional<Class<?>> type =
                productType(!written.isEmpty() ? written : owner.equals("world") ? "World" : "Entity");
        if (rule.types().contains(written) && !rule.fields().contains(name)) {
            return written + " has no \"" + name + "\"" + Names.hint(name, rule.fields());
        }
        if (type.isPresent() && !UnknownNames.properties(type.get()).contains(name)) {
            return UnknownNames.property(type.get(), name);
        }
        String capital = Character.toUpperCase(name.charAt(0)) + name.substring(1);
        String call = use.isPresent() && use.get().use() == RuleScope.Use.ASSIGNED
                ? "set" + capital + "(...)"
                : type.map(known -> UnknownNames.getter(known, name)).orElse("get" + capital) + "()";
        return "after \"then\", \"" + name + "\" is reached by a method: write " + (owner.isEmpty() ? "" : owner + ".")
                + call;
    }

    private String variable(String name) {
        if (rule.unsure().contains(name)) {
            return "";
        } else if (rule.globals().contains(name)) {
            return "the global \"" + name + "\" cannot be seen from here; give it to the function as a parameter";
        } else if (name.matches("[A-Z][A-Z0-9_]+")) {
            return UnknownNames.bareConstant(name);
        } else if (Character.isUpperCase(name.charAt(0))) {
            return type(name);
        }
        Set<String> bound = rule.variables().keySet();
        String property = name.replace("$", "");
        Optional<Class<?>> type = productType(rule.event());
        String unbound = "\"" + name + "\" is not bound";
        if (bound.contains("$" + property) && !bound.contains(name)) {
            return unbound + "; did you mean \"$" + property + "\"?";
        } else if (bound.contains(name)) {
            return "\"" + name + "\" is bound where the commands cannot see it, such as inside not or exists";
        } else if (type.isPresent() && UnknownNames.properties(type.get()).contains(property)) {
            return unbound + "; add $" + property + " : " + property + " inside " + rule.event() + "(...)"
                    + (name.startsWith("$") ? "" : ", and write $" + property + " here");
        } else if (!name.startsWith("$")
                && UnknownNames.properties(Entity.class).contains(name)) {
            return unbound + "; did you mean $self." + UnknownNames.getter(Entity.class, name) + "()?";
        }
        String hint = Names.hint("$" + property, bound);
        if (hint.isEmpty() && type.isPresent() && name.matches("\\$?(attacker|target|other|damage)")) {
            return UnknownNames.property(type.get(), property);
        }
        return unbound + (hint.isEmpty() && !name.startsWith("$") ? "; if it is text, put it in quotes" : hint);
    }

    /** A type that the pack declares hides the product's of the same name. */
    private Optional<Class<?>> productType(String name) {
        return rule.types().contains(name) ? Optional.empty() : ProductTypes.find(name);
    }

    private String type(String name) {
        return UnknownNames.type(name, rule.types());
    }

    private static String plainTypes(String list) {
        return Stream.of(list.split(", ", -1)).map(JavaErrors::plainType).collect(Collectors.joining(", "));
    }
}

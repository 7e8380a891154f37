package dev.brawl.drools.rewrite;

import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.ThisExpr;
import dev.brawl.drools.advice.UnknownNames;
import dev.brawl.drools.bridge.compiler.DroolsTypes;
import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.drools.pack.ProductTypes;
import dev.brawl.drools.syntax.DrlNodes;
import dev.brawl.world.Event;
import dev.brawl.world.World;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Translates the names, properties and calls in one expression, and notes what they read. */
@RequiredArgsConstructor
final class MemberAccess {
    private static final Set<String> NAME_TESTS = Set.of("equals", "startsWith", "endsWith", "contains");

    /** What Drools must pass to the Java, in DRL. */
    final List<String> inputs = new ArrayList<>();

    /** The settable properties that it reads of other patterns' facts, each as a variable and a property. */
    final List<Map.Entry<String, String>> watched = new ArrayList<>();

    boolean usesOwn;
    boolean usesEarlier;
    boolean usesWorld;
    boolean readsEntity;
    boolean readsOwnEntity;

    private final ExpressionTranslator translator;
    private final @Nullable PatternScope scope;

    /** False after the pattern, as in an {@code if}, where its object is reached through its variable. */
    private final boolean insidePattern;

    /** The name that the Java has for an input. */
    static String parameter(int input) {
        return "brawl$" + input + "$";
    }

    private Operand input(String drl, ValueInfo value) {
        if (!inputs.contains(drl)) {
            inputs.add(drl);
        }
        return Operand.of(parameter(inputs.indexOf(drl)), value).castTo(value).withDrl(drl);
    }

    Operand own() {
        if (scope == null) {
            return translator.refuse("\"this\" means nothing outside a pattern; use a variable");
        }
        usesOwn = true;
        return input(insidePattern ? "this" : translator.rule.variableOf(scope.descr), scope.value.withOwn(true));
    }

    void narrow(Expression tested, Class<?> type) {
        if (scope != null) {
            scope.narrowed.put(tested.toString(), type);
        }
    }

    Operand name(NameExpr written) {
        String name = written.getNameAsString();
        RuleDraft rule = translator.rule;
        if (written instanceof DrlNodes.BackReference back) {
            return scope == null || back.steps > scope.path.size()
                    ? translator.refuse("../" + name + " needs an earlier step of an OOPath")
                    : field(new FieldAccessExpr(new NameExpr(scope.path.get(scope.path.size() - back.steps)), name));
        } else if (scope != null && hasMember(scope.narrowed.getOrDefault("this", scope.value.type()), name)) {
            usesWorld |= name.equals("world");
            return field(new FieldAccessExpr(new ThisExpr(), name));
        } else if (scope != null && name.equals(scope.descr.getIdentifier())) {
            return own();
        } else if (scope != null && scope.bindings.containsKey(name)) {
            return translator.read(scope.bindings.get(name));
        }
        ValueInfo variable = rule.variables.get(name);
        if (variable != null) {
            usesEarlier = true;
            readsEntity |= variable.live();
            return input(name, variable.withOwn(false));
        }
        ValueInfo global = translator.symbols.global(name);
        if (global != null) {
            usesWorld |= global.type() == World.class;
            if (global.type() != World.class) {
                rule.readsAnything();
            }
            return input(name, global).withDrl(null);
        }
        Class<?> home = translator.symbols.importedFrom(name);
        if (home != null && TypeMembers.field(home, name) != null) {
            return constant(home, name);
        }
        Class<?> pattern = scope == null ? null : scope.value.type();
        return rule.hasUnknownVariables || rule.withAncestors().stream().anyMatch(part -> part.lostWords.contains(name))
                ? Operand.WRONG
                : translator.refuse(
                        ConstraintMistakes.unknownName(name, pattern, rule.variables.keySet(), translator.symbols));
    }

    static boolean hasMember(Class<?> type, String name) {
        return TypeMembers.getter(type, name) != null || TypeMembers.field(type, name) != null;
    }

    /** The class that an expression such as {@code Math} or {@code java.util.List} names. */
    private @Nullable Class<?> typeNamed(Expression node) {
        boolean named = (node.isNameExpr() || node.isFieldAccessExpr())
                && node.toString().matches("(\\w+\\.)*\\p{Lu}\\w*")
                && !translator.rule.variables.containsKey(node.toString());
        return named ? translator.symbols.type(node.toString()) : null;
    }

    private Operand follow(Expression owner, String member) {
        Operand value = translator.read(owner);
        Class<?> tested = scope == null ? null : scope.narrowed.get(owner.toString());
        if (tested != null
                && !hasMember(value.type(), member)
                && TypeMembers.methods(value.type(), member).isEmpty()) {
            return ExpressionTranslator.narrowed(value, tested);
        }
        return value.value().nullable() ? value.present() : value;
    }

    Operand field(FieldAccessExpr access) {
        String name = access.getNameAsString();
        Class<?> home = typeNamed(access.getScope());
        if (home != null) {
            return constant(home, name);
        }
        Operand owner = follow(access.getScope(), name);
        Class<?> type = owner.type();
        if (owner.value().isWrong()) {
            return owner;
        } else if (type.isArray() && name.equals("length")) {
            return Operand.of(owner.java() + ".length", ValueInfo.of(int.class), owner);
        }
        Method getter = TypeMembers.getter(type, name);
        Field field = TypeMembers.field(type, name);
        if (getter != null) {
            // For world.tick, Drools would choose the command tick() over getTick().
            boolean agreed = getter.equals(DroolsTypes.accessor(type, name));
            return property(owner, invoke(owner, getter, List.of()), agreed ? name : getter.getName() + "()");
        } else if (field != null) {
            translator.rule.readsAnything();
            ValueInfo value = TypeMembers.typed(field.getGenericType(), owner.value());
            return property(
                    owner,
                    Operand.of(
                            owner.java() + "." + name,
                            value.withOwn(owner.value().own()),
                            owner),
                    name);
        } else if (Map.class.isAssignableFrom(type)) {
            return element(new ArrayAccessExpr(access.getScope().clone(), new StringLiteralExpr(name)));
        }
        return translator.refuse(ConstraintMistakes.unknownProperty(type, name));
    }

    /** Drools tests a fact again only if a property has changed that it saw in the DRL. */
    private Operand property(Operand owner, Operand value, String member) {
        String start = owner.drl();
        if (start == null) {
            return value;
        }
        String drl = start.equals("this") ? member : start + "." + member;
        String name = member.endsWith("()") ? DroolsTypes.propertyOf(member.replace("()", "")) : member;
        if (name != null && inputs.contains(start) && TypeMembers.isSettable(owner.type(), name)) {
            if (start.equals("this")) {
                return input(name, value.value());
            }
            watched.add(Map.entry(start, name));
        }
        return owner.fixed() ? value : value.withDrl(drl);
    }

    private Operand constant(Class<?> home, String name) {
        Field field = TypeMembers.field(home, name);
        if (field == null && TypeMembers.getter(home, name) != null) {
            return translator.refuse(UnknownNames.notStatic(home.getSimpleName(), name));
        } else if (field == null || !Modifier.isStatic(field.getModifiers())) {
            return translator.refuse(ConstraintMistakes.unknownProperty(home, name));
        }
        boolean fixed = Modifier.isFinal(field.getModifiers());
        ValueInfo value = TypeMembers.typed(field.getGenericType(), ValueInfo.OBJECT);
        if (!fixed || !(value.isConstant() || value.type().isPrimitive() || TypeMembers.isProduct(home))) {
            translator.rule.readsAnything();
        }
        String java = home.getCanonicalName() + "." + name;
        return new Operand(java, fixed && value.isConstant() ? java : null, value, List.of(), fixed);
    }

    Operand element(ArrayAccessExpr access) {
        translator.rule.needsOwnNodes = true;
        Operand owner = follow(access.getName(), "get");
        Operand index = translator.read(access.getIndex());
        if (access.getName().toString().matches("(.*\\.)?vars")) {
            return translator.refuse(
                    "vars[...] tells 1 from 1.0; read a variable with number, decimal, text, entity or has");
        } else if (owner.type().isArray()) {
            return Operand.of(
                    owner.java() + "[" + index.java() + "]", owner.value().element(), owner, index);
        }
        Method get = TypeMembers.overload(TypeMembers.methods(owner.type(), "get"), List.of(index.value()));
        if (get == null) {
            return owner.value().isWrong() ? owner : translator.refuse("[...] needs a list, a map or an array");
        }
        return invoke(owner, get, List.of(index));
    }

    /** The members of a list that is written out are fitted to the value that is looked for in it. */
    Operand call(MethodCallExpr call, ValueInfo sought) {
        String name = call.getNameAsString();
        Expression written = call.getScope().orElse(null);
        if (written == null && name.equals("eval") && call.getArguments().size() == 1) {
            return translator.read(call.getArgument(0));
        }
        Class<?> home = written == null ? translator.symbols.importedFrom(name) : typeNamed(written);
        boolean member =
                scope != null && !TypeMembers.methods(scope.value.type(), name).isEmpty();
        if (written == null && translator.symbols.isFunction(name)) {
            List<Operand> arguments = arguments(call, sought, null);
            translator.rule.readsAnything();
            return Operand.of(name + "(" + Operand.list(arguments) + ")", translator.symbols.resultOf(name), arguments);
        } else if (home != null && (written != null || !member)) {
            Operand type = Operand.of(Objects.requireNonNull(home.getCanonicalName()), ValueInfo.of(home));
            if (home == Objects.class
                    && name.equals("equals")
                    && call.getArguments().size() == 2) {
                Operand first = translator.read(call.getArgument(0));
                Operand second = translator.read(call.getArgument(1), first.value());
                first = translator.read(call.getArgument(0), second.value());
                return call(
                        call,
                        type,
                        List.of(
                                ExpressionTranslator.spelt(first, second.value()),
                                ExpressionTranslator.spelt(second, first.value())));
            }
            return call(call, type, arguments(call, sought, home));
        } else if (written == null
                && (scope == null || (!member && Event.class.isAssignableFrom(scope.value.type())))) {
            return translator.refuse(UnknownNames.function(name, translator.symbols.functions()));
        } else if (call.getArguments().size() == 1 && NAME_TESTS.contains(name)) {
            return nameTest(call, written == null ? new ThisExpr() : written);
        }
        Operand owner = follow(written == null ? new ThisExpr() : written, name);
        if (owner.value().name()
                && name.equals("matches")
                && call.getArguments().size() == 1) {
            return call(call, owner, List.of(Operators.regex(translator, owner.value(), call.getArgument(0))));
        }
        return call(call, owner, arguments(call, sought, owner.type()));
    }

    private Operand nameTest(MethodCallExpr call, Expression written) {
        String name = call.getNameAsString();
        Operand owner = follow(written, name);
        ValueInfo whole = name.equals("equals") ? owner.value() : owner.value().part();
        Operand argument = arguments(call, whole, owner.type()).get(0);
        if (owner.fixed() || ExpressionTranslator.isList(written)) {
            owner = translator.read(written, argument.value());
        } else {
            owner = ExpressionTranslator.spelt(
                    owner,
                    name.equals("equals") ? argument.value() : argument.value().part());
        }
        if (name.equals("equals")
                && owner.value().isConstant() != argument.value().isConstant()) {
            ConstraintMistakes.compared(owner, argument, true)
                    .or(() -> ConstraintMistakes.compared(argument, translator.read(written), true))
                    .ifPresent(translator::refuse);
        } else if (name.equals("contains") && owner.value().isMany()) {
            ConstraintMistakes.searched(owner.value(), written, argument.value(), call.getArgument(0))
                    .ifPresent(translator::refuse);
        }
        return call(call, owner, List.of(argument));
    }

    private List<Operand> arguments(MethodCallExpr call, ValueInfo other, @Nullable Class<?> callee) {
        List<Operand> arguments = new ArrayList<>();
        for (Expression argument : call.getArguments()) {
            Operand read = ExpressionTranslator.spelt(
                    translator.read(argument, other.name() ? other : ValueInfo.OBJECT), other);
            // Unknown code that is given an entity is assumed to read it.
            boolean given = read.value().isEntity() && (callee == null || !TypeMembers.isKnown(callee));
            readsEntity |= given;
            readsOwnEntity |= given && read.value().own();
            arguments.add(read);
        }
        return arguments;
    }

    private Operand call(MethodCallExpr call, Operand owner, List<Operand> arguments) {
        List<ValueInfo> values = arguments.stream().map(Operand::value).toList();
        if (owner.value().isWrong() || values.stream().anyMatch(ValueInfo::isWrong)) {
            return Operand.WRONG;
        }
        String name = call.getNameAsString();
        Class<?> type = owner.type();
        Method method = TypeMembers.overload(TypeMembers.methods(type, name), values);
        if (method == null) {
            return translator.refuse(UnknownNames.method(type, name));
        } else if (!Modifier.isStatic(method.getModifiers()) && owner.java().equals(type.getCanonicalName())) {
            return translator.refuse(UnknownNames.notStatic(type.getSimpleName(), name + "()"));
        }
        translator.rule.needsOwnNodes |= !TypeMembers.isProduct(type)
                || type == World.class
                || owner.value().isConstant();
        Operand result = invoke(owner, method, arguments);
        if (ExpressionTranslator.isList(call)
                && !values.isEmpty()
                && !values.get(0).type().isArray()) {
            ValueInfo member = values.stream().reduce(TypeMembers::either).orElseThrow();
            return result.withValue(result.value().withArguments(List.of(member.withType(member.boxed()))));
        }
        boolean plain = arguments.stream()
                        .allMatch(each -> each.fixed()
                                && each.drl() != null
                                && each.value().isText())
                && method.getGenericReturnType() instanceof Class<?>;
        return plain ? property(owner, result, name + "(" + Operand.list(arguments) + ")") : result;
    }

    private Operand invoke(Operand owner, Method method, List<Operand> arguments) {
        RuleDraft rule = translator.rule;
        if (ProductTypes.isCommand(method)) {
            return translator.refuse(method.getName() + " is a command, so it belongs after \"then\"");
        }
        ConstraintMistakes.undecided(owner.type(), method, rule).ifPresent(translator::refuse);
        int reads = TypeMembers.reads(owner.type(), method);
        rule.reads |= reads;
        rule.needsOwnNodes |= reads == CompiledRule.ANYTHING;
        boolean own = owner.value().own();
        boolean live = owner.value().isEntity() && reads != 0;
        readsEntity |= live;
        readsOwnEntity |= live && own;
        ValueInfo value = TypeMembers.result(owner.value(), method)
                .withOwn(own)
                .withLive(live || owner.value().live());
        List<Operand> parts = new ArrayList<>(arguments);
        parts.add(0, owner);
        Operand result =
                Operand.of(owner.java() + "." + method.getName() + "(" + Operand.list(arguments) + ")", value, parts);
        return value.type() == method.getReturnType() ? result : result.castTo(value);
    }
}

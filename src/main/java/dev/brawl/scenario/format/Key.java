package dev.brawl.scenario.format;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** An argument of a step: its name, and how to read it. The JSON Schema is made from these too. */
public record Key<T>(String name, Type type, BiFunction<YamlNode, KnownNames, T> reader) {
    public static final Key<Double> X = decimal("x");
    public static final Key<Double> Y = decimal("y");
    public static final Key<Double> Z = decimal("z");

    /** A value's type, as far as a schema can tell. */
    public sealed interface Type {}

    /** A number, a boolean, a constant, or text; {@code Object} for any of them. */
    public record Single(Class<?> type) implements Type {}

    public record ListOf(Type item) implements Type {}

    /** Variables, by name. */
    public record VariableMap() implements Type {}

    /** Whatever a command takes. */
    public record Anything() implements Type {}

    public record Group(Signature signature) implements Type {}

    public static Key<Integer> integer(String name) {
        return single(name, int.class, (node, names) -> node.integer());
    }

    public static Key<Double> decimal(String name) {
        return single(name, double.class, (node, names) -> node.decimal());
    }

    static Key<Boolean> flag(String name) {
        return single(name, boolean.class, (node, names) -> node.flag());
    }

    public static <T> Key<T> constant(String name, Class<T> type) {
        return single(name, type, (node, names) -> node.constant(type));
    }

    /** A key for a setter's parameter: a number, a flag, a text or a constant. */
    public static Key<Object> of(String name, Class<?> type) {
        return single(name, type, (node, names) -> node.as(type));
    }

    public static Key<String> id(String name) {
        return text(name, (node, names) -> names.id(node));
    }

    /** An id, or {@code null} for no link. */
    public static Key<Optional<String>> link(String name) {
        return single(
                name, Object.class, (node, names) -> node.isNull() ? Optional.empty() : Optional.of(names.id(node)));
    }

    public static Key<String> model(String name) {
        return text(name, (node, names) -> names.model(node));
    }

    public static Key<String> text(String name, BiFunction<YamlNode, KnownNames, String> reader) {
        return single(name, String.class, reader);
    }

    /** Keys of its own, in braces. */
    static Key<KeyValues> group(String name, List<Key<?>> required, List<Key<?>> optional) {
        Signature signature = new Signature(name, required, optional);
        return new Key<>(name, new Group(signature), signature::read);
    }

    /** A key of this name that takes a list of such values. */
    public Key<List<T>> list() {
        return new Key<>(
                name,
                new ListOf(type),
                (node, names) -> node.items().stream()
                        .map(item -> reader.apply(item, names))
                        .toList());
    }

    static <T> Key<T> single(String name, Class<?> type, BiFunction<YamlNode, KnownNames, T> reader) {
        return new Key<>(name, new Single(type), reader);
    }
}

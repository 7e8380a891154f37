package dev.brawl.scenario;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * An argument of a step: its name, and how to read it. The JSON Schema is made from these too.
 *
 * @param <T> the type of its value
 */
record Key<T>(String name, Form<T> form) {

    /** The type of a value, which tells the schema what to allow, and the way to read one. */
    record Form<T>(Type type, BiFunction<Node, Scope, T> reader) {}

    /** A value's type, as far as a schema can tell. */
    sealed interface Type {}

    /** A number, a boolean, a constant, or text; {@code Object} for any of them. */
    record Single(Class<?> type) implements Type {}

    record ListOf(Type item) implements Type {}

    /** Variables, by name. */
    record Free() implements Type {}

    record Group(Signature signature) implements Type {}

    static Key<Integer> integer(String name) {
        return single(name, int.class, (node, scope) -> node.integer());
    }

    static Key<Double> decimal(String name) {
        return single(name, double.class, (node, scope) -> node.decimal());
    }

    static Key<Boolean> flag(String name) {
        return single(name, boolean.class, (node, scope) -> node.flag());
    }

    static <T> Key<T> constant(String name, Class<T> type) {
        return single(name, type, (node, scope) -> node.constant(type));
    }

    static Key<String> id(String name) {
        return text(name, (node, scope) -> scope.id(node));
    }

    /** An id, or {@code null} for no link. */
    static Key<Optional<String>> link(String name) {
        return single(
                name, Object.class, (node, scope) -> node.isNull() ? Optional.empty() : Optional.of(scope.id(node)));
    }

    static Key<String> model(String name) {
        return text(name, (node, scope) -> scope.model(node));
    }

    static Key<String> text(String name, BiFunction<Node, Scope, String> reader) {
        return single(name, String.class, reader);
    }

    /** Keys of its own, in braces. */
    static Key<Arguments> group(String name, List<Key<?>> required, List<Key<?>> optional) {
        Signature signature = new Signature(name, required, optional);
        return new Key<>(name, new Form<>(new Group(signature), signature::read));
    }

    /** A key of this name that takes a list of such values. */
    Key<List<T>> list() {
        return new Key<>(
                name,
                new Form<>(
                        new ListOf(form.type),
                        (node, scope) -> node.items().stream()
                                .map(item -> form.reader.apply(item, scope))
                                .toList()));
    }

    static <T> Key<T> single(String name, Class<?> type, BiFunction<Node, Scope, T> reader) {
        return new Key<>(name, new Form<>(new Single(type), reader));
    }
}

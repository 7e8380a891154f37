package dev.brawl.drools.bridge;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import org.drools.base.reteoo.AccumulateContextEntry;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Accumulate;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.From;
import org.drools.core.common.DefaultFactHandle;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/** The objects that a rule's patterns have matched so far. Trying conditions on it leaves no trace in the session. */
@RequiredArgsConstructor(access = AccessLevel.PRIVATE)
public final class PartialMatch {
    final InternalSession session;
    private final List<Link> links;

    private record Link(RuleElement.ObjectPattern element, FactHandle handle) {}

    /** A match of no pattern yet, which reads this session's globals. */
    public PartialMatch(DroolsSession drools) {
        this(drools.session, List.of());
    }

    /** This match, followed by an object for one more pattern. */
    public PartialMatch with(RuleElement.ObjectPattern pattern, Object object) {
        // A temporal operator reads an event's times from its handle.
        FactHandle handle = session.getEntryPoints().stream()
                .map(entryPoint -> entryPoint.getFactHandle(object))
                .filter(own -> own != null && own.isEvent())
                .findFirst()
                .orElseGet(() -> new DefaultFactHandle(0, object));
        Link link = new Link(pattern, handle);
        return new PartialMatch(
                session, Stream.concat(links.stream(), Stream.of(link)).toList());
    }

    /** The patterns so far. */
    public List<RuleElement.ObjectPattern> patterns() {
        return links.stream().map(Link::element).toList();
    }

    /** The last pattern's object. */
    public Object lastObject() {
        return last().getObject();
    }

    /** A way to read the variable, if a pattern so far binds it. */
    public Optional<Supplier<@Nullable Object>> variable(String name) {
        for (int i = links.size() - 1; i >= 0; i--) {
            Link link = links.get(i);
            List<Declaration> bound =
                    new ArrayList<>(link.element.pattern.getDeclarations().values());
            bound.add(link.element.pattern.getDeclaration());
            for (Declaration each : bound) {
                // Drools renames the variables inside not and exists.
                if (each != null
                        && each.getIdentifier().replaceFirst("_\\d+_sCoPe$", "").equals(name)) {
                    return Optional.of(() -> each.getValue(session, link.handle));
                }
            }
        }
        return Optional.empty();
    }

    /** The objects that the {@code from} of the next pattern gives. */
    public Iterator<?> objectsFrom(RuleElement.ObjectPattern next) {
        return ((From) next.pattern.getSource()).getDataProvider().getResults(tuple(), session, null);
    }

    /** The result of the next pattern's {@code accumulate} over these matches, each one object longer than this. */
    public Object accumulate(RuleElement.ObjectPattern next, List<PartialMatch> inputs) {
        Accumulate sum = (Accumulate) next.pattern.getSource();
        Object memory = sum.createWorkingMemoryContext();
        AccumulateContextEntry state = new AccumulateContextEntry(null);
        state.setFunctionContext(sum.init(memory, state, sum.createFunctionContext(), tuple(), session));
        inputs.forEach(input -> sum.accumulate(memory, state, input.tuple(), input.last(), session));
        return sum.getResult(memory, state, tuple(), session);
    }

    FactHandle last() {
        return links.get(links.size() - 1).handle;
    }

    /** As much of Drools' tuple as a compiled condition asks for. */
    BaseTuple tuple() {
        return (BaseTuple) Proxy.newProxyInstance(
                BaseTuple.class.getClassLoader(),
                new Class<?>[] {BaseTuple.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "size" -> Integer.MAX_VALUE;
                    case "getFactHandle" -> last();
                    case "get" -> handle(arguments[0]);
                    case "getObject" -> handle(arguments[0]).getObject();
                    default -> throw new UnsupportedOperationException(method.getName());
                });
    }

    /** A global has no pattern, and reads nothing from the handle that it is given. */
    private FactHandle handle(Object which) {
        int index = which instanceof Declaration declaration ? declaration.getTupleIndex() : (Integer) which;
        for (int i = links.size() - 1; i >= 0; i--) {
            if (links.get(i).element.pattern.getTupleIndex() == index) {
                return links.get(i).handle;
            }
        }
        return last();
    }
}

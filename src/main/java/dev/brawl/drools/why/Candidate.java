package dev.brawl.drools.why;

import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.Pattern;
import org.drools.core.common.DefaultFactHandle;
import org.kie.api.runtime.rule.FactHandle;

/**
 * The objects that a rule's patterns have matched so far, outside any session.
 *
 * @param doubts the conditions on the way that could not be decided
 */
record Candidate(List<Link> links, List<MissReason> doubts) {
    static final Candidate EMPTY = new Candidate(List.of(), List.of());

    /** A pattern and its object. */
    record Link(Pattern pattern, FactHandle handle) {}

    /** How to read a variable, and from what. */
    record Variable(Declaration declaration, FactHandle handle) {}

    Candidate with(Pattern pattern, Object object) {
        Link link = new Link(pattern, new DefaultFactHandle(0, object));
        return new Candidate(Stream.concat(links.stream(), Stream.of(link)).toList(), doubts);
    }

    Candidate doubting(MissReason doubt) {
        return new Candidate(
                links, Stream.concat(doubts.stream(), Stream.of(doubt)).toList());
    }

    FactHandle last() {
        return links.get(links.size() - 1).handle;
    }

    Map<String, Variable> variables() {
        Map<String, Variable> variables = new HashMap<>();
        for (Link link : links) {
            Stream.concat(
                            Stream.ofNullable(link.pattern.getDeclaration()),
                            link.pattern.getDeclarations().values().stream())
                    .forEach(
                            declaration -> variables.put(written(declaration), new Variable(declaration, link.handle)));
        }
        return variables;
    }

    /** Drools renames the variables inside not and exists. */
    private static String written(Declaration declaration) {
        return declaration.getIdentifier().replaceFirst("_\\d+_sCoPe$", "");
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
            if (links.get(i).pattern.getTupleIndex() == index) {
                return links.get(i).handle;
            }
        }
        return last();
    }
}

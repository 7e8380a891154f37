package dev.brawl.drools.bridge;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import org.drools.base.base.ClassObjectType;
import org.drools.base.factmodel.GeneratedFact;
import org.drools.base.rule.EntryPointId;
import org.drools.base.rule.EvalCondition;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.core.reteoo.TerminalNode;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.util.ClassUtils;
import org.kie.api.KieBase;

/** A built network of rules. Any number of threads may share it. */
@RequiredArgsConstructor(access = AccessLevel.PACKAGE)
public final class RuleBase {
    final InternalKnowledgeBase base;

    /** For each rank, the end of every way through that rule's {@code or}s. */
    final TerminalNode[][] terminals;

    public final EventTimes times;

    private final Map<Integer, EventBranch> branches = new ConcurrentHashMap<>();

    /** The patterns for a type that is no event's, such as {@code Object}, which the events of one class match. */
    @RequiredArgsConstructor(access = AccessLevel.PRIVATE)
    public static final class Onlookers {
        final ObjectTypeNode[] nodes;

        /** Whether there is none. */
        public boolean isEmpty() {
            return nodes.length == 0;
        }
    }

    /** The onlookers of this class of event. */
    public Onlookers onlookers(Class<?> event, Class<?> rootOfEvents) {
        var entry = Objects.requireNonNull(base.getRete().getEntryPointNode(EntryPointId.DEFAULT));
        return new Onlookers(entry.getObjectTypeNodes().values().stream()
                .filter(node -> classOf(node).isAssignableFrom(event) && !rootOfEvents.isAssignableFrom(classOf(node)))
                .sorted(Comparator.comparingInt(ObjectTypeNode::getId))
                .toArray(ObjectTypeNode[]::new));
    }

    /** The branches that an event of this class takes in these rules. They are compiled after so many tries. */
    public EventBranches branchesFor(Class<?> event, IntStream ranks, int compileAfter) {
        List<EventBranch> found = ranks.boxed()
                .flatMap(rank -> Stream.of(terminals[rank]))
                .map(this::branchOf)
                .filter(branch -> branch.type().isAssignableFrom(event))
                .toList();
        return new EventBranches(found, compileAfter, Set.of());
    }

    EventBranch branchOf(TerminalNode end) {
        return branches.computeIfAbsent(end.getId(), id -> new EventBranch(end));
    }

    static Class<?> classOf(ObjectTypeNode node) {
        return ((ClassObjectType) node.getObjectType()).getClassType();
    }

    /** Whether a pack's class is one of its declared types, and not a rule's or a function's. */
    public static boolean isDeclaredType(Class<?> packClass) {
        return GeneratedFact.class.isAssignableFrom(packClass) || packClass.isEnum();
    }

    /** The classes that its packs declare, among others that they name. */
    public Stream<Class<?>> factTypes() {
        return base.getPackagesMap().values().stream()
                .flatMap(home -> home.getTypeDeclarations().values().stream())
                .flatMap(type -> Stream.ofNullable(type.getTypeClass()));
    }

    /** The KIE base as hosts and rules see it. All the worlds of a book share it, so none may change it. */
    KieBase readOnly() {
        Class<?>[] faces = {InternalKnowledgeBase.class};
        return (KieBase) Proxy.newProxyInstance(faces[0].getClassLoader(), faces, (self, method, arguments) -> {
            if (method.getName().matches("(add|remove)(?!EventListener).*")) {
                throw new UnsupportedOperationException(
                        "a rule book never changes, since other worlds share it; build another, and reload the world");
            }
            try {
                return method.invoke(base, arguments);
            } catch (InvocationTargetException e) {
                throw Objects.requireNonNull(e.getCause());
            }
        });
    }

    /** Gives the name and class of each global. */
    public void forEachGlobal(BiConsumer<String, Class<?>> action) {
        base.getGlobals().forEach((name, type) -> action.accept(name, ClassUtils.rawType(type)));
    }

    /** A rule's conditions as the network has them, once for each way through its {@code or}s. */
    public List<RuleElement> branches(int rank) {
        return Stream.of(terminals[rank]).map(end -> element(end.getSubRule())).toList();
    }

    static RuleElement element(RuleConditionElement element) {
        if (element instanceof Pattern pattern) {
            return new RuleElement.ObjectPattern(pattern);
        } else if (element instanceof EvalCondition eval) {
            return new RuleElement.Condition("", "", match -> eval.isAllowed(match.tuple(), match.session, null));
        }
        return new RuleElement.Group(
                element instanceof GroupElement group
                        ? RuleElement.Kind.valueOf(group.getType().name())
                        : RuleElement.Kind.OTHER,
                element.getNestedElements().stream().map(RuleBase::element).toList());
    }
}

package dev.brawl.drools.session;

import dev.brawl.drools.bridge.DroolsSession;
import dev.brawl.engine.dispatch.DispatchContext;
import dev.brawl.engine.dispatch.Journal;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.kie.api.event.rule.AgendaEventListener;
import org.kie.api.event.rule.RuleRuntimeEventListener;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.EntryPoint;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.runtime.rule.LiveQuery;
import org.kie.api.runtime.rule.ViewChangedEventListener;

/**
 * The session as the host holds it. Each call is a call into the world, so a second thread is refused and a rule's
 * failure is thrown. It stays valid when a reload replaces the session behind it.
 */
final class HostSession implements InvocationHandler {
    private static final Set<String> CHANGES = Set.of("insert", "update", "delete", "retract");

    final KieSession proxy;
    private final DispatchContext context;
    private final HostListeners listeners;
    private final Map<String, EntryPoint> entryPoints = new HashMap<>();
    private final List<OpenQuery> queries = new ArrayList<>();
    private WorldSession session;

    HostSession(WorldSession session, DispatchContext context) {
        this.session = session;
        this.context = context;
        this.listeners = new HostListeners(context.calls(), () -> this.session.restoring);
        session.drools.expose();
        Class<?>[] faces = DroolsSession.INTERFACES.toArray(new Class<?>[0]);
        proxy = (KieSession) Proxy.newProxyInstance(HostSession.class.getClassLoader(), faces, this);
    }

    /** Points the proxy at another session, and takes the host's listeners and live queries along. */
    void moveTo(WorldSession next) {
        listeners.move(session.drools.kie(), next.drools.kie());
        session = next;
        next.drools.expose();
        queries.forEach(OpenQuery::reopen);
    }

    @Override
    public @Nullable Object invoke(Object self, Method method, @Nullable Object @Nullable [] given) throws Throwable {
        return invokeAt(null, self, method, given);
    }

    /** A call on the entry point of this name, or with null on the session. */
    private @Nullable Object invokeAt(
            @Nullable String entryPoint, Object self, Method method, @Nullable Object @Nullable [] given)
            throws Throwable {
        @Nullable Object[] arguments = given == null ? new Object[0] : given;
        if (method.getDeclaringClass() == Object.class) {
            return method.getName().equals("equals") ? self == arguments[0] : method.invoke(this, arguments);
        }
        boolean outermost = !context.calls().isBusy();
        // The game may still have globals to set, so the rules that are due from the start wait.
        context.calls().enterAside();
        boolean outer = session.hostActs;
        session.hostActs = true;
        try {
            session.showEvents();
            if (arguments.length > 0 && arguments[0] instanceof FactHandle handle) {
                arguments[0] = current(handle);
            }
            if (CHANGES.contains(method.getName())) {
                Safeguards.fact(arguments[0] instanceof FactHandle handle ? handle.getObject() : arguments[0]);
            }
            tellJournal(method.getName(), outermost);
            return entryPoint == null
                    ? call(method, arguments, outermost)
                    : method.invoke(entrance(entryPoint), arguments);
        } catch (InvocationTargetException e) {
            throw Objects.requireNonNull(e.getCause());
        } finally {
            session.hostActs = outer;
            session.runner.reportThrown();
            // As in any KIE session, a call through the session fires no rule unless it is fireAllRules.
            context.calls().holdRules();
            context.calls().leave();
        }
    }

    private void tellJournal(String method, boolean outermost) {
        Journal journal = context.calls().journal;
        if (journal == null || (!outermost && context.calls().listening == 0)) {
            return;
        } else if (outermost && method.equals("fireAllRules")) {
            journal.called(null, "advance", new Object[0]);
        } else if (CHANGES.contains(method) || method.equals("execute") || method.equals("getAgenda")) {
            journal.disturbed();
        }
    }

    private @Nullable Object call(Method method, @Nullable Object[] arguments, boolean outermost)
            throws ReflectiveOperationException {
        switch (method.getName()) {
            case "getEntryPoint" -> {
                return entryPoint((String) Objects.requireNonNull(arguments[0]));
            }
            case "getEntryPoints" -> {
                return session.drools.kie().getEntryPoints().stream()
                        .map(each -> entryPoint(each.getEntryPointId()))
                        .toList();
            }
            case "getKieSession" -> {
                return session.drools.kie();
            }
            case "openLiveQuery" -> {
                OpenQuery query = new OpenQuery(
                        (String) arguments[0], (Object[]) arguments[1], (ViewChangedEventListener) arguments[2]);
                queries.add(query);
                return query;
            }
            case "dispose", "destroy", "close" ->
                throw new UnsupportedOperationException("the session belongs to its world; close the world instead");
            case "fireUntilHalt" ->
                throw new UnsupportedOperationException("a world runs on its caller's thread; use fireAllRules()");
            case "fireAllRules" -> {
                if (!outermost) {
                    // Ordinary rules fire when the command under way has finished.
                    return 0;
                }
            }
            case "getQueryResults" -> {
                return session.drools.query((String) arguments[0], (Object[]) arguments[1]);
            }
            case "addEventListener" -> arguments[0] = listeners.guard(method, Objects.requireNonNull(arguments[0]));
            case "removeEventListener" ->
                arguments[0] = listeners.unguard(method, Objects.requireNonNull(arguments[0]));
            case "getAgendaEventListeners" -> {
                return listeners.ofKind(AgendaEventListener.class);
            }
            case "getRuleRuntimeEventListeners" -> {
                return listeners.ofKind(RuleRuntimeEventListener.class);
            }
            default -> {}
        }
        return method.invoke(session.drools.kie(), arguments);
    }

    private @Nullable EntryPoint entryPoint(String name) {
        if (session.drools.kie().getEntryPointId().equals(name)) {
            return proxy;
        } else if (session.drools.kie().getEntryPoint(name) == null) {
            return null;
        }
        return entryPoints.computeIfAbsent(name, key -> (EntryPoint) Proxy.newProxyInstance(
                HostSession.class.getClassLoader(),
                new Class<?>[] {EntryPoint.class},
                (self, method, arguments) -> invokeAt(name, self, method, arguments)));
    }

    private EntryPoint entrance(String name) {
        EntryPoint entrance = session.drools.kie().getEntryPoint(name);
        if (entrance == null) {
            throw new IllegalStateException("since the last reload, no pack has the entry point \"" + name + "\"");
        }
        return entrance;
    }

    /** A handle that the host got before a restore or a reload still stands for its fact. */
    private FactHandle current(FactHandle handle) {
        HeldFact held = session.watcher.held.get(handle.getId());
        FactHandle current = held != null ? held.handle : session.drools.handleOf(handle.getObject());
        if (current == null && session.drools.isForeign(handle)) {
            throw new IllegalArgumentException(
                    "this handle's fact is no longer in the session: it was deleted, or is a declared fact that a load has replaced");
        }
        return current == null ? handle : current;
    }

    /** A live query. When another session takes over, its rows are deleted, and the new session's are inserted. */
    private final class OpenQuery implements LiveQuery {
        private final Supplier<@Nullable LiveQuery> open;
        private @Nullable LiveQuery current;

        OpenQuery(String name, Object[] arguments, ViewChangedEventListener listener) {
            current = session.drools.kie().openLiveQuery(name, arguments, listener);
            open = () -> session.network.hasQuery(name)
                    ? session.drools.kie().openLiveQuery(name, arguments, listener)
                    : null;
        }

        void reopen() {
            release();
            current = open.get();
        }

        @Override
        public void close() {
            if (queries.remove(this)) {
                release();
            }
        }

        private void release() {
            if (current != null) {
                current.close();
            }
        }
    }
}

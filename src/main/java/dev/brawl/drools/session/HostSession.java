package dev.brawl.drools.session;

import dev.brawl.drools.bridge.DroolsSession;
import dev.brawl.engine.dispatch.DispatchContext;
import dev.brawl.world.Event;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kie.api.event.rule.AgendaEventListener;
import org.kie.api.event.rule.RuleRuntimeEventListener;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.FactHandle;

/**
 * The session as the host holds it. Each call is a call into the world, so a second thread is refused and a rule's
 * failure is thrown. It stays valid when a reload replaces the session behind it.
 */
final class HostSession implements InvocationHandler {
    final KieSession proxy;
    private final DispatchContext context;
    private final Map<Registration, Listener> listeners = new LinkedHashMap<>();
    private WorldSession session;

    HostSession(WorldSession session, DispatchContext context) {
        this.session = session;
        this.context = context;
        session.drools.expose();
        Class<?>[] faces = DroolsSession.INTERFACES.toArray(new Class<?>[0]);
        proxy = (KieSession) Proxy.newProxyInstance(HostSession.class.getClassLoader(), faces, this);
    }

    /** Points the proxy at another session, and adds the host's listeners to that. */
    void moveTo(WorldSession next) {
        session = next;
        next.drools.expose();
        for (Listener listener : listeners.values()) {
            try {
                listener.add.invoke(next.drools.kie(), listener.guarded);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    @Override
    public @Nullable Object invoke(Object self, Method method, @Nullable Object @Nullable [] given) throws Throwable {
        @Nullable Object[] arguments = given == null ? new Object[0] : given;
        if (method.getDeclaringClass() == Object.class) {
            return method.getName().equals("equals") ? self == arguments[0] : method.invoke(this, arguments);
        }
        boolean outermost = !context.calls().isBusy();
        context.calls().enter();
        try {
            return call(method, arguments, outermost);
        } catch (InvocationTargetException e) {
            throw Objects.requireNonNull(e.getCause());
        } finally {
            session.runner.reportThrown();
            // As in any KIE session, a call through the session fires no rule unless it is fireAllRules.
            context.calls().holdRules();
            context.calls().leave();
        }
    }

    private @Nullable Object call(Method method, @Nullable Object[] arguments, boolean outermost)
            throws ReflectiveOperationException {
        if (arguments.length > 0 && arguments[0] instanceof FactHandle handle) {
            arguments[0] = current(handle);
        }
        switch (method.getName()) {
            case "getEntryPoint" -> {
                if (session.drools.kie().getEntryPointId().equals(arguments[0])) {
                    return proxy;
                }
            }
            case "update", "delete", "retract" -> {
                if (arguments[0] instanceof FactHandle handle && handle.getObject() instanceof Event event) {
                    Safeguards.fact(event);
                }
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
            case "addEventListener" -> arguments[0] = guard(method, Objects.requireNonNull(arguments[0]));
            case "removeEventListener" -> arguments[0] = unguard(method, Objects.requireNonNull(arguments[0]));
            case "getAgendaEventListeners" -> {
                return listenersOf(AgendaEventListener.class);
            }
            case "getRuleRuntimeEventListeners" -> {
                return listenersOf(RuleRuntimeEventListener.class);
            }
            default -> {}
        }
        return method.invoke(session.drools.kie(), arguments);
    }

    /** A handle that the host got before a reload still stands for its fact. */
    private FactHandle current(FactHandle handle) {
        if (!session.drools.isForeign(handle)) {
            return handle;
        }
        FactHandle current = session.drools.kie().getFactHandle(handle.getObject());
        if (current == null) {
            throw new IllegalArgumentException(
                    "this handle's fact is no longer in the session: it was deleted, or is a declared fact that a reload or restore has replaced");
        }
        return current;
    }

    private Object guard(Method add, Object original) {
        return listeners.computeIfAbsent(
                        new Registration(add.getParameterTypes()[0], original), key -> new Listener(add, original))
                .guarded;
    }

    private Object unguard(Method remove, Object original) {
        Listener listener = listeners.remove(new Registration(remove.getParameterTypes()[0], original));
        return listener == null ? original : listener.guarded;
    }

    private List<Object> listenersOf(Class<?> kind) {
        return listeners.keySet().stream()
                .filter(each -> each.kind == kind)
                .map(Registration::original)
                .toList();
    }

    private record Registration(Class<?> kind, Object original) {}

    /** Drools calls listeners in the middle of its work, so what one throws is kept for the outermost call. */
    private final class Listener implements InvocationHandler {
        private final Method add;
        private final Object original;
        private final Object guarded;

        Listener(Method add, Object original) {
            this.add = add;
            this.original = original;
            this.guarded =
                    Proxy.newProxyInstance(add.getDeclaringClass().getClassLoader(), add.getParameterTypes(), this);
        }

        @Override
        public @Nullable Object invoke(Object self, Method method, @Nullable Object[] arguments)
                throws ReflectiveOperationException {
            if (method.getDeclaringClass() == Object.class) {
                return method.getName().equals("equals") ? self == arguments[0] : method.invoke(original, arguments);
            }
            try {
                return method.invoke(original, arguments);
            } catch (InvocationTargetException e) {
                Throwable cause = e.getCause();
                context.calls()
                        .fail(
                                cause instanceof RuntimeException failure
                                        ? failure
                                        : new IllegalStateException("a session listener failed", cause));
                return null;
            }
        }
    }
}

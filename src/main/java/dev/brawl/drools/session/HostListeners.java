package dev.brawl.drools.session;

import dev.brawl.engine.dispatch.Calls;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import lombok.RequiredArgsConstructor;
import lombok.SneakyThrows;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieSession;

/** The game's KIE listeners. Drools calls them in the middle of its work, so the outermost call throws their failures. */
@RequiredArgsConstructor
final class HostListeners {
    private final Calls calls;
    private final BooleanSupplier muted;
    private final Map<Registration, Listener> listeners = new LinkedHashMap<>();

    /** Adds them to a session that takes the place of another. */
    @SneakyThrows(ReflectiveOperationException.class)
    void move(KieSession from, KieSession to) {
        List<Object> guarded =
                listeners.values().stream().map(each -> each.guarded).toList();
        // KIE's audit loggers add themselves to the session behind the proxy.
        Predicate<Object> direct = each -> !guarded.contains(each) && !(each instanceof FactWatcher);
        from.getAgendaEventListeners().stream().filter(direct).forEach(to::addEventListener);
        from.getRuleRuntimeEventListeners().stream().filter(direct).forEach(to::addEventListener);
        for (Listener listener : listeners.values()) {
            listener.add.invoke(to, listener.guarded);
        }
    }

    /** Returns what the session gets in its place. */
    Object guard(Method add, Object original) {
        return listeners.computeIfAbsent(
                        new Registration(add.getParameterTypes()[0], original), key -> new Listener(add, original))
                .guarded;
    }

    /** Forgets it, and returns what the session has in its place. */
    Object unguard(Method remove, Object original) {
        Listener listener = listeners.remove(new Registration(remove.getParameterTypes()[0], original));
        return listener == null ? original : listener.guarded;
    }

    List<Object> ofKind(Class<?> kind) {
        return listeners.keySet().stream()
                .filter(each -> each.kind == kind)
                .map(Registration::original)
                .toList();
    }

    private record Registration(Class<?> kind, Object original) {}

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
            calls.listening++;
            try {
                return muted.getAsBoolean() ? null : method.invoke(original, arguments);
            } catch (InvocationTargetException e) {
                Throwable cause = e.getCause();
                calls.fail(
                        cause instanceof RuntimeException failure
                                ? failure
                                : new IllegalStateException("a session listener failed", cause));
                return null;
            } finally {
                calls.listening--;
            }
        }
    }
}

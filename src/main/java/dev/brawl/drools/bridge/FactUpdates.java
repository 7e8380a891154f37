package dev.brawl.drools.bridge;

import java.util.List;
import org.drools.core.common.InternalWorkingMemory;
import org.drools.model.Drools;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieRuntime;
import org.kie.api.runtime.rule.EntryPoint;
import org.kie.api.runtime.rule.FactHandle;

/** Updates a fact whose setter is called while an event rule fires. The compiler inserts the calls to this class. */
public final class FactUpdates {
    /** A setter cannot reach the session of its fact, so the rule that is firing leaves it with the thread. */
    private static final ThreadLocal<@Nullable KieRuntime> SESSION = new ThreadLocal<>();

    /** The same for an ordinary rule, whose setters update nothing. */
    private static final ThreadLocal<@Nullable SessionOwner> OWNER = new ThreadLocal<>();

    private FactUpdates() {}

    /** Tells this owner of the setters that are called from now on. Returns the one that was told before. */
    static @Nullable SessionOwner follow(@Nullable SessionOwner owner) {
        SessionOwner outer = OWNER.get();
        OWNER.set(owner);
        return outer;
    }

    /** An event rule starts to fire. Returns what {@link #end} needs. */
    public static @Nullable KieRuntime begin(Drools rule) {
        KieRuntime outer = SESSION.get();
        SESSION.set(rule.getRuntime(KieRuntime.class));
        return outer;
    }

    /** Undoes {@link #begin}. */
    public static void end(@Nullable KieRuntime outer) {
        SESSION.set(outer);
    }

    /** Returns the object. If it is a fact, Drools reads this property again before it next matches anything. */
    public static <T> @Nullable T changed(@Nullable T object, String property) {
        KieRuntime session = SESSION.get();
        SessionOwner owner = session == null ? OWNER.get() : null;
        if (owner != null && object != null) {
            owner.setterCalled(object);
        } else if (session != null && object != null) {
            for (EntryPoint entryPoint : session.getEntryPoints()) {
                FactHandle handle = entryPoint.getFactHandle(object);
                if (handle != null) {
                    List<String> known = ((InternalWorkingMemory) session)
                            .getKnowledgeBase()
                            .getOrCreateExactTypeDeclaration(object.getClass())
                            .getAccessibleProperties();
                    if (known.contains(property)) {
                        entryPoint.update(handle, object, property);
                    } else {
                        entryPoint.update(handle, object);
                    }
                }
            }
        }
        return object;
    }
}

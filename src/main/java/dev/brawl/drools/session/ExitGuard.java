package dev.brawl.drools.session;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Member;
import java.util.Set;

/** Keeps a rule from ending the process by reflection. The compiler refuses a direct call, and inserts this check. */
public final class ExitGuard {
    /** What to tell the author of such a rule. */
    public static final String REFUSAL =
            "a rule cannot end the process with exit or halt; throw an exception, or tell the game with world.cue(...)";

    private static final Set<String> METHODS = Set.of("exit", "halt");

    private ExitGuard() {}

    /** Returns the object, or throws if it is such a method, a handle for one, or the object that has them. */
    public static <T> T callable(T object) {
        if (object instanceof Runtime
                || (memberOf(object) instanceof Member member
                        && METHODS.contains(member.getName())
                        && (member.getDeclaringClass() == System.class
                                || member.getDeclaringClass() == Runtime.class))) {
            throw new IllegalStateException(REFUSAL);
        }
        return object;
    }

    private static Object memberOf(Object object) {
        try {
            return object instanceof MethodHandle handle ? MethodHandles.reflectAs(Member.class, handle) : object;
        } catch (IllegalArgumentException e) {
            // The handle is made from others, which were checked when they were looked up.
            return object;
        }
    }
}

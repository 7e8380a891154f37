package dev.brawl.engine.dispatch;

import org.jspecify.annotations.Nullable;

/** The types that the packs of one rule book declare. */
public interface DeclaredTypes {
    /** Whether the class is one of them. */
    boolean isDeclared(Class<?> type);

    /** The one whose class has this name. A saved game may give any name, and no other class is found. */
    @Nullable Class<?> find(String name);
}

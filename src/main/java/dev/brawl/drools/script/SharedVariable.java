package dev.brawl.drools.script;

import dev.brawl.openbor.scripts.ScriptParser;
import dev.brawl.openbor.scripts.Snippet;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** A variable outside any function. One that nothing changes is written in place; the others are the world's. */
@RequiredArgsConstructor
final class SharedVariable {
    final String name;
    final Snippet snippet;
    final ScriptParser.@Nullable ExpressionContext first;
    boolean stored;
    boolean isBeingRead;
}

package dev.brawl.drools.script;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** A variable, parameter or result, with what the passes so far have learnt of it. What is learnt only ever grows. */
@RequiredArgsConstructor
final class ScriptVariable {
    private final Inference inference;

    String javaName = "";
    ValueKind kind = ValueKind.EMPTY;

    /** Whether an assignment or a caller can leave it empty. */
    boolean mayBeEmptied;

    boolean reassigned;

    /** The texts written out in the scripts that it can be given. */
    final Set<String> texts = new TreeSet<>();

    /** What stands in its place, if it is only another name for that. */
    @Nullable Term alias;

    boolean usedAsEntity;
    boolean usedOtherwise;

    private boolean takenForEntity;

    /** Makes room for this value, and gives it as this variable's Java type. */
    Term accept(Term value) {
        if (takenForEntity && value.kind() == ValueKind.ANY) {
            widen(ValueKind.ENTITY);
        } else {
            widen(value.kind());
        }
        inference.note(texts.addAll(value.texts()));
        ScriptVariable source = value.variable();
        if (source != null) {
            source.use(usedAsEntity, usedOtherwise);
        }
        return Conversions.convert(value.withVariable(null), kind);
    }

    void widen(ValueKind other) {
        ValueKind before = kind;
        kind = kind.or(other);
        inference.note(kind != before);
    }

    void mayBeEmptied(boolean may) {
        mayBeEmptied = inference.raise(mayBeEmptied, may);
    }

    void reassign() {
        reassigned = inference.raise(reassigned, true);
    }

    void use(boolean asEntity, boolean otherwise) {
        usedAsEntity = inference.raise(usedAsEntity, asEntity);
        usedOtherwise = inference.raise(usedOtherwise, otherwise);
    }

    /** A whole number has no empty value, so one that may be read while it is empty has to be dynamic. */
    Term read(String code, boolean filled) {
        if (!filled && kind.isWhole()) {
            widen(ValueKind.ANY);
        }
        Term term = Term.of(code, kind).withVariable(this).withTexts(texts);
        return term.withOptional(term.optional() || !filled)
                .withSources(kind == ValueKind.NUMBER ? List.of(this) : List.of());
    }

    /** Starts again. One that the first round saw used only as an entity is now typed as one. */
    void restart() {
        takenForEntity = usedAsEntity && !usedOtherwise;
        kind = ValueKind.EMPTY;
    }
}

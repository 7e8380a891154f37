package dev.brawl.drools.script;

import dev.brawl.drools.pack.DrlText;
import dev.brawl.model.AttackType;
import dev.brawl.script.Codes;
import java.util.Objects;
import java.util.function.IntFunction;
import lombok.RequiredArgsConstructor;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What a script's value is known to be. To a script, each kind that has a code is a whole number. */
@RequiredArgsConstructor
enum ValueKind {
    /** Nothing but the empty value. It is also where the inference of a variable starts. */
    EMPTY("Object", "null", "", null),
    BOOLEAN("boolean", "false", "", number -> String.valueOf(number != 0)),
    WHOLE("int", "0", "", String::valueOf),
    /** Its empty value is NaN, which behaves alike in sums and comparisons. */
    DECIMAL("double", "EMPTY", "", null),
    /** Whole or decimal, and used only where that makes no difference. */
    NUMBER("double", "EMPTY", "", null),
    TEXT("String", "null", "", null),
    ENTITY("Entity", "null", "", null),
    ANIMATION("String", "\"idle\"", "animation", code -> Term.quote(Codes.animation(code))),
    ATTACK_TYPE(
            "AttackType",
            "AttackType.NORMAL",
            "attackType",
            code -> DrlText.constant(AttackType.class, Codes.attackType(code).name())),
    ENTITY_TYPE("EntityType", "EntityType.NONE", "entityType", code -> "EntityType." + Codes.entityType(code)),
    FACING("Facing", "Facing.LEFT", "facing", code -> "Facing." + Codes.facing(code)),
    TRIGGER("Trigger", "Trigger.NONE", "trigger", code -> "Trigger." + Codes.trigger(code)),
    ANY("Object", "null", "", null);

    final String javaType;

    /** What a variable holds before it is given anything. */
    final String blank;

    /** The function that gives it for a code. */
    final String decoder;

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    private final @Nullable IntFunction<String> literal;

    /** The kind of one of the engine's constants, by its name in upper case. */
    static ValueKind ofConstant(String name) {
        return switch (StringUtils.substringBefore(name, '_')) {
            case "ANI" -> ANIMATION;
            case "ATK" -> ATTACK_TYPE;
            case "TYPE" -> ENTITY_TYPE;
            case "KILL" -> name.startsWith("KILL_ENTITY_TRIGGER_") ? TRIGGER : WHOLE;
            default -> name.equals("DIRECTION_LEFT") || name.equals("DIRECTION_RIGHT") ? FACING : WHOLE;
        };
    }

    boolean isWhole() {
        return literal != null;
    }

    boolean isCoded() {
        return !decoder.isEmpty();
    }

    boolean isDouble() {
        return this == DECIMAL || this == NUMBER;
    }

    boolean isNumeric() {
        return isWhole() || isDouble();
    }

    String literal(int code) {
        return Objects.requireNonNull(literal).apply(code);
    }

    /** Whether this code stands for a value of it, so that comparing values is the same as comparing codes. */
    boolean has(int code) {
        return switch (this) {
            case BOOLEAN, FACING -> code == 0 || code == 1;
            case ANIMATION -> Codes.code(Codes.animation(code)) == code;
            case ATTACK_TYPE -> Codes.code(Codes.attackType(code)) == code;
            case ENTITY_TYPE -> Codes.code(Codes.entityType(code)) == code;
            case TRIGGER -> Codes.code(Codes.trigger(code)) == code;
            default -> false;
        };
    }

    /** The narrowest kind that holds both. */
    ValueKind or(ValueKind other) {
        if (this == other || other == EMPTY) {
            return this;
        } else if (this == EMPTY) {
            return other;
        } else if (isWhole() && other.isWhole()) {
            return WHOLE;
        }
        return isNumeric() && other.isNumeric() ? NUMBER : ANY;
    }
}

package dev.brawl.drools.sentence;

import dev.brawl.base.Names;
import dev.brawl.drools.pack.DrlText;
import dev.brawl.model.AttackType;
import dev.brawl.model.Ending;
import dev.brawl.model.Facing;
import dev.brawl.model.Handler;
import dev.brawl.model.Invincibility;
import dev.brawl.model.Trigger;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

/** A gap in a sentence that takes one kind of phrase. A DSL names it as {@code {Number}} or {@code {Number2}}. */
enum SentenceSlot {
    WHO("(?:anyone|(?:an?|any|the) (?:" + Phrases.any(Phrases.KINDS.keySet()) + "|" + Phrases.TEXT + "))", "an enemy"),
    KIND("(?:" + Phrases.any(Phrases.KINDS.keySet()) + "|" + Phrases.TEXT + ")", "enemy"),
    ENTITY(Phrases.ENTITIES, "it"),
    KEEPER(Phrases.KEEPERS, "it"),
    WHOSE(Phrases.OWNERS, "its"),
    STATE(Phrases.STATES, "airborne"),
    SWITCH(Phrases.SWITCHES, "painless"),
    COMPARISON(Phrases.COMPARISONS, "is below"),
    BARRIER(Phrases.BARRIERS, "a wall"),
    NUMBER(Phrases.NUMBER, "10"),
    TIME(Phrases.NUMBER + " (?:ticks?|seconds?)", "2 seconds"),
    TEXT("(?:" + Phrases.TEXT + "|" + Phrases.ARGUMENT + ")", "\"name\""),
    ARGUMENT(Phrases.ARGUMENT, "the first argument"),
    TYPE("\\w+", "burn"),
    FACING("(?:left|right)", "left"),
    ENDING("\\w+", "fall"),
    HANDLER("\\w+", "none"),
    INVINCIBILITY("\\w+(?: \\w+)?", "hp minimum"),
    TRIGGER("\\w+(?: \\w+){0,8}", "pit");

    /** What it takes, with no capturing group. */
    final String pattern;

    final String example;

    SentenceSlot(Map<String, String> phrases, String example) {
        this(Phrases.any(phrases.keySet()), example);
    }

    SentenceSlot(String pattern, String example) {
        this.pattern = pattern;
        this.example = example;
    }

    /** The slot that a DSL means by this name, unless that is a name of the author's own. */
    static Optional<SentenceSlot> named(String name) {
        return Arrays.stream(values())
                .filter(slot -> name.matches(
                        slot.name().charAt(0) + Names.fold(slot.name().substring(1)) + "\\d?"))
                .findFirst();
    }

    /** The Java for a phrase of a sentence about this entity. An {@code IllegalArgumentException} says why not. */
    String translate(String phrase, String subject) {
        return switch (this) {
            case WHO -> Phrases.isKind(subject, phrase);
            case KIND -> Phrases.isKind("this", phrase).replace("this.", "");
            case ENTITY, KEEPER -> Phrases.lookUp(Phrases.KEEPERS, phrase);
            case WHOSE -> Phrases.lookUp(Phrases.OWNERS, phrase);
            case STATE -> Phrases.lookUp(Phrases.STATES, phrase);
            case SWITCH -> Phrases.lookUp(Phrases.SWITCHES, phrase);
            case COMPARISON -> Phrases.lookUp(Phrases.COMPARISONS, phrase);
            case BARRIER -> "Barrier." + Phrases.lookUp(Phrases.BARRIERS, phrase);
            case NUMBER -> Phrases.number(phrase);
            case TIME -> Phrases.ticks(phrase);
            case TEXT, ARGUMENT -> phrase.startsWith("\"") ? phrase : Phrases.argument("text", phrase);
            case TYPE -> DrlText.constant(AttackType.class, phrase);
            case FACING -> DrlText.constant(Facing.class, phrase);
            case ENDING -> DrlText.constant(Ending.class, phrase);
            case HANDLER -> DrlText.constant(Handler.class, phrase);
            case INVINCIBILITY -> DrlText.constant(Invincibility.class, phrase);
            case TRIGGER -> DrlText.constant(Trigger.class, phrase);
        };
    }
}

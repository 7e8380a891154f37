package dev.brawl.openbor.models;

import dev.brawl.base.Ticks;
import dev.brawl.model.Block;
import dev.brawl.model.DeathConfig;
import dev.brawl.model.DeathFlags;
import dev.brawl.model.Pain;
import dev.brawl.openbor.text.LineArguments;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** The commands for how a model blocks, feels pain, rises, dies and is grabbed. */
final class ReactionCommands {
    private static final Map<String, UnaryOperator<Pain>> PAIN_FLAGS = Map.of(
            "pain_disable", pain -> pain.withDisabled(true),
            "fall_disable", pain -> pain.withFallDisabled(true),
            "fall_disable_air", pain -> pain.withFallDisabledInAir(true),
            "back_pain", pain -> pain.withBack(true));

    private static final Map<String, UnaryOperator<Block>> BLOCK_FLAGS = Map.of(
            "disabled", block -> block.withDisabled(true),
            "active", block -> block.withActive(true),
            "back", block -> block.withBack(true),
            // These two concern the block button.
            "hold_impact", UnaryOperator.identity(),
            "hold_infinite", UnaryOperator.identity());

    private static final Map<String, UnaryOperator<DeathConfig>> DEATH_FLAGS = deathFlags();

    /** The grab force of a model that can grab nobody. */
    private static final int CANNOT_GRAB = -999_999;

    private ReactionCommands() {}

    static void register(CommandTable table) {
        pain(table);
        block(table);
        riseAndDeath(table);
        grab(table);
    }

    static DeathConfig deathConfig(LineArguments in, int from) {
        DeathConfig start = in.words(from).contains("default") ? DeathConfig.DEFAULT : DeathConfig.NONE;
        return in.flags(from, "death flag", start, DEATH_FLAGS);
    }

    /** For makeinv and riseinv: a negative time or a second argument stops the blinking, and both restore it. */
    static boolean blinks(LineArguments in) {
        return (in.decimal(1) < 0) == in.flag(2);
    }

    private static void pain(CommandTable table) {
        table.header(
                "pain_config",
                (model, in) -> model.pain(pain -> {
                    Pain cleared = noDrop(pain, 0).withDisabled(false).withBack(false);
                    return in.flags(1, "pain flag", cleared, PAIN_FLAGS);
                }));
        table.header("nopain", (model, in) -> model.pain(pain -> pain.withDisabled(in.flag(1))));
        table.header("backpain", (model, in) -> model.pain(pain -> pain.withBack(in.flag(1))));
        table.header("nodrop", (model, in) -> model.pain(pain -> noDrop(pain, in.integer(1))));
        table.header("knockdowncount", (model, in) -> model.pain(pain -> pain.withKnockdownCount(in.decimal(1))));
        table.header("jugglepoints", (model, in) -> model.pain(pain -> pain.withJugglePoints(in.integer(1))));
        table.header("escapehits", (model, in) -> model.pain(pain -> pain.withEscapeHits(in.integer(1))));
    }

    private static void block(CommandTable table) {
        table.header(
                "block_config",
                (model, in) -> model.block(block -> {
                    Block cleared = block.withDisabled(false).withActive(false).withBack(false);
                    return in.flags(1, "block flag", cleared, BLOCK_FLAGS);
                }));
        table.header("nopassiveblock", (model, in) -> model.block(block -> block.withActive(in.flag(1))));
        table.header("blockback", (model, in) -> model.block(block -> block.withBack(in.flag(1))));
        table.header("blockodds", (model, in) -> model.block(block -> block.withOdds(in.integer(1))));
        table.header("thold", (model, in) -> model.block(block -> block.withThreshold(in.integer(1))));
        table.header("blockpain", (model, in) -> model.block(block -> block.withPain(in.integer(1))));
        table.header("guardpoints", (model, in) -> model.block(block -> block.withGuardPoints(in.integer(1))));
        table.header("guardrate", (model, in) -> model.block(block -> block.withGuardRate(in.integer(1))));
    }

    private static void riseAndDeath(CommandTable table) {
        table.header(
                "risetime",
                (model, in) -> model.rise(rise -> rise.withTime(in.integer(1)).withAttackTime(in.integer(2))));
        table.header("riseattacktype", (model, in) -> model.rise(rise -> rise.withTypedAttack(in.flag(1))));
        table.header(
                "riseinv",
                (model, in) -> model.rise(rise -> rise.withInvincibility(Ticks.ofSeconds(Math.abs(in.decimal(1))))
                        .withBlinking(blinks(in))));
        table.header("death_config", (model, in) -> model.death(old -> deathConfig(in, 1)));
        table.header("falldie death", (model, in) -> model.death(death -> death.fallDie(in.integer(1))));
        table.header("nodieblink", (model, in) -> model.death(death -> death.noDieBlink(in.integer(1))));
    }

    private static void grab(CommandTable table) {
        table.header("grabdistance", (model, in) -> model.grab(grab -> grab.withDistance(in.decimal(1))));
        table.header("grabforce", (model, in) -> model.grab(grab -> grab.withForce(in.integer(1))));
        table.header("antigrab", (model, in) -> model.grab(grab -> grab.withResistance(in.integer(1))));
        table.header("paingrab", (model, in) -> model.grab(grab -> grab.withPainResistance(in.integer(1))));
        table.header(
                "cantgrab notgrab",
                (model, in) ->
                        model.grab(grab -> in.integer(1) == 2 ? grab.withForce(CANNOT_GRAB) : grab.withResistance(1)));
        table.header("grabturn", (model, in) -> model.grab(grab -> grab.withTurn(in.flag(1))));
        table.header("grabfinish", (model, in) -> model.grab(grab -> grab.withFinish(in.flag(1))));
        table.header("grabflip", (model, in) -> {
            int bits = in.integer(1);
            model.grab(grab -> grab.withFacesHeld((bits & 1) != 0).withTurnsHeld((bits & 2) != 0));
        });
        table.header(
                "throw",
                (model, in) -> model.grab(grab -> grab.withThrowX(in.decimal(1)).withThrowY(in.decimal(2))));
        table.header("throwdamage", (model, in) -> model.grab(grab -> grab.withThrowDamage(in.integer(1))));
        table.header("throwframewait", (model, in) -> model.grab(grab -> grab.withThrowFrame(in.integer(1))));
    }

    private static Pain noDrop(Pain pain, int mode) {
        return pain.withFallDisabled(mode == 1 || mode == 2).withFallDisabledInAir(mode == 2);
    }

    private static Map<String, UnaryOperator<DeathConfig>> deathFlags() {
        Map<String, BiFunction<DeathFlags, Boolean, DeathFlags>> stages = Map.of(
                "fall_land", DeathFlags::withFallLand,
                "fall_lie", DeathFlags::withFallLie,
                "death", DeathFlags::withDeath,
                "remove_vanish", DeathFlags::withRemoveVanish,
                "remove_corpse", DeathFlags::withRemoveCorpse,
                "blink_fall", DeathFlags::withBlinkFall,
                "blink_death", DeathFlags::withBlinkDeath,
                "blink_remove", DeathFlags::withBlinkRemove);
        Map<String, UnaryOperator<DeathConfig>> flags = new HashMap<>();
        stages.forEach((word, setter) -> {
            flags.put(word + "_air", death -> death.withAir(setter.apply(death.getAir(), true)));
            flags.put(word + "_ground", death -> death.withGround(setter.apply(death.getGround(), true)));
        });
        flags.put("default", UnaryOperator.identity());
        flags.put("source_model", death -> death.withSourceModel(true));
        return flags;
    }
}

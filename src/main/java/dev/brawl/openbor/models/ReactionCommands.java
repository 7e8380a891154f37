package dev.brawl.openbor.models;

import dev.brawl.base.Ticks;
import dev.brawl.model.Block;
import dev.brawl.model.DeathConfig;
import dev.brawl.model.DeathFlags;
import dev.brawl.model.Grab;
import dev.brawl.model.ModelBuilder;
import dev.brawl.model.Pain;
import dev.brawl.model.Rise;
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
        pain(table.group(ModelBuilder::pain));
        block(table.group(ModelBuilder::block));
        riseAndDeath(table.group(ModelBuilder::rise), table.group(ModelBuilder::death));
        grab(table.group(ModelBuilder::grab));
    }

    static DeathConfig deathConfig(LineArguments in) {
        DeathConfig start = in.words().contains("default") ? DeathConfig.DEFAULT : DeathConfig.NONE;
        return in.flags("death flag", start, DEATH_FLAGS);
    }

    /** For makeinv and riseinv: a negative time or a second argument stops the blinking, and both restore it. */
    static boolean blinks(LineArguments in) {
        return (in.decimal(1) < 0) == in.flag(2);
    }

    private static void pain(CommandGroup<Pain> pains) {
        pains.add("pain_config", (pain, in) -> {
            Pain cleared = noDrop(pain, 0).withDisabled(false).withBack(false);
            return in.flags("pain flag", cleared, PAIN_FLAGS);
        });
        pains.flag("nopain", Pain::withDisabled);
        pains.flag("backpain", Pain::withBack);
        pains.add("nodrop", (pain, in) -> noDrop(pain, in.integer(1)));
        pains.decimal("knockdowncount", Pain::withKnockdownCount);
        pains.integer("jugglepoints", Pain::withJugglePoints);
        pains.integer("escapehits", Pain::withEscapeHits);
    }

    private static void block(CommandGroup<Block> blocks) {
        blocks.add("block_config", (block, in) -> {
            Block cleared = block.withDisabled(false).withActive(false).withBack(false);
            return in.flags("block flag", cleared, BLOCK_FLAGS);
        });
        blocks.flag("nopassiveblock", Block::withActive);
        blocks.flag("blockback", Block::withBack);
        blocks.integer("blockodds", Block::withOdds);
        blocks.integer("thold", Block::withThreshold);
        blocks.integer("blockpain", Block::withPain);
        blocks.integer("guardpoints", Block::withGuardPoints);
        blocks.integer("guardrate", Block::withGuardRate);
    }

    private static void riseAndDeath(CommandGroup<Rise> rises, CommandGroup<DeathConfig> deaths) {
        rises.add("risetime", (rise, in) -> rise.withTime(in.integer(1)).withAttackTime(in.integer(2)));
        rises.flag("riseattacktype", Rise::withTypedAttack);
        rises.add(
                "riseinv",
                (rise, in) -> rise.withInvincibility(Ticks.ofSeconds(Math.abs(in.decimal(1))))
                        .withBlinking(blinks(in)));
        deaths.add("death_config", (old, in) -> deathConfig(in));
        deaths.integer("falldie death", DeathConfig::fallDie);
        deaths.integer("nodieblink", DeathConfig::noDieBlink);
    }

    private static void grab(CommandGroup<Grab> grabs) {
        grabs.decimal("grabdistance", Grab::withDistance);
        grabs.integer("grabforce", Grab::withForce);
        grabs.integer("antigrab", Grab::withResistance);
        grabs.integer("paingrab", Grab::withPainResistance);
        grabs.add(
                "cantgrab notgrab",
                (grab, in) -> in.integer(1) == 2 ? grab.withForce(CANNOT_GRAB) : grab.withResistance(1));
        grabs.flag("grabturn", Grab::withTurn);
        grabs.flag("grabfinish", Grab::withFinish);
        grabs.integer(
                "grabflip", (grab, bits) -> grab.withFacesHeld((bits & 1) != 0).withTurnsHeld((bits & 2) != 0));
        grabs.add("throw", (grab, in) -> grab.withThrowX(in.decimal(1)).withThrowY(in.decimal(2)));
        grabs.integer("throwdamage", Grab::withThrowDamage);
        grabs.integer("throwframewait", Grab::withThrowFrame);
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

package dev.brawl.openbor.models;

import dev.brawl.base.Ticks;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Recolor;
import dev.brawl.model.RecursiveEffect;
import dev.brawl.model.Xyz;
import dev.brawl.openbor.text.LineArguments;
import dev.brawl.openbor.text.Numbers;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** The commands for attack boxes: the one-line forms, their companions, and {@code attack.*}. */
final class AttackCommands {
    private static final float BLAST_LAUNCH_FACTOR = 2.083f;
    private static final int FAST_REPEAT_TIME = 10;
    private static final Set<String> COLOR_PURPOSES = Set.of("burn", "freeze", "ko", "shock");
    private static final RecursiveEffect NO_EFFECT = RecursiveEffect.of(0, 0, 0).withHp(false);

    private static final Map<String, UnaryOperator<RecursiveEffect>> MODES = Map.of(
            "hp", effect -> effect.withHp(true),
            "mp", effect -> effect.withMp(true),
            "non-lethal", effect -> effect.withNonLethal(true));

    private AttackCommands() {}

    static void register(CommandTable table) {
        boxes(table);
        damage(table);
        reactions(table);
        recursive(table);
        flashes(table);
        colors(table);
    }

    static Attack blasting(Attack attack, Xyz launch) {
        return attack.blast(true).launch(launch.getX() * BLAST_LAUNCH_FACTOR, launch.getY(), launch.getZ());
    }

    private static void boxes(CommandTable table) {
        oneLine(
                table,
                "attack",
                (attack, in) -> dropped(attack, in, numberedType(in.line().command())));
        oneLine(table, "burn", (attack, in) -> dropped(attack, in, AttackType.BURN));
        oneLine(table, "shock", (attack, in) -> dropped(attack, in, AttackType.SHOCK));
        oneLine(
                table,
                "steal",
                (attack, in) -> dropped(attack, in, AttackType.STEAL).steal(true));
        oneLine(table, "itembox", (attack, in) -> dropped(attack, in, AttackType.ITEM));
        oneLine(table, "lose", (attack, in) -> attack.type(AttackType.LOSE).drop(0));
        oneLine(
                table,
                "freeze",
                (attack, in) -> attack.type(AttackType.FREEZE).drop(0).freeze(in.seconds(6)));
        table.add(
                "blast",
                (reader, in) -> reader.inAnimation(in, (draft, same) -> {
                    BoxDraft box = draft.attackBox();
                    if (readBox(box, in, 6)) {
                        box.attack = blasting(box.attack, reader.settings.getLaunch())
                                .type(AttackType.BLAST)
                                .drop(1);
                    }
                }));
        table.animation("attackz hitz", (draft, in) -> draft.attackBox().depth(in.integer(1), in.integer(2)));
        AnimationCommands.boxParts(table, "attack", AnimationDraft::attackBox);
    }

    private static void damage(CommandTable table) {
        table.attack("attack.damage.force", (attack, in) -> attack.force(in.integer(1)));
        table.attack("attack.damage.type", (attack, in) -> attack.type(in.attackType(1)));
        table.attack("attack.tag", (attack, in) -> attack.tag(in.integer(1)));
        table.attack("attack.damage.steal", (attack, in) -> attack.steal(in.flag(1)));
        table.attack(
                "nokill attack.damage.lethal.disable",
                (attack, in) -> attack.toBuilder().nonLethal(in.flag(1)).build());
        table.attack("attack.damage.land.force", (attack, in) -> attack.landingForce(in.integer(1)));
        table.attack("attack.damage.land.mode", (attack, in) -> attack.blast(in.flag(1)));
        table.attack(
                "damageonlanding",
                (attack, in) ->
                        attack.landingForce(in.integer(1)).blast(in.flag(2)).landingType(landingType(in)));
        table.attack("guardcost attack.block.cost", (attack, in) -> attack.guardCost(in.integer(1)));
        table.attack("attack.block.penetrate", (attack, in) -> attack.blockPenetration(in.integer(1)));
        table.attack("jugglecost", (attack, in) -> attack.juggleCost(in.integer(1)));
        table.attack(
                "otg attack.ground.mode",
                (attack, in) -> attack.ground(in.numbered(1, 0, List.of(Attack.Ground.values()), Attack.Ground.ALSO)));
        table.attack("ignoreattackid", (attack, in) -> in.flag(1) ? attack.ignoreAttackId(true) : attack);
        table.attack("fastattack", (attack, in) -> in.flag(1) ? attack.repeatTime(FAST_REPEAT_TIME) : attack);
        table.attack(
                "attack.reaction.invincible.time",
                (attack, in) -> attack.repeatTime(
                        in.flag(1) ? in.integer(1) : Attack.of(0).getRepeatTime()));
    }

    private static void reactions(CommandTable table) {
        table.attack("attack.reaction.fall.force", (attack, in) -> attack.drop(in.integer(1)));
        table.attack("dropv", (attack, in) -> attack.launch(in.decimal(2), in.decimal(1), in.decimal(3)));
        launch(table, "x", Xyz::withX);
        launch(table, "y", Xyz::withY);
        launch(table, "z", Xyz::withZ);
        table.attack("attack.reaction.pause.time", (attack, in) -> attack.pause(in.integer(1)));
        table.attack(
                "noreflect attack.reaction.pain.disable",
                (attack, in) -> attack.toBuilder().painless(in.flag(1)).build());
        table.attack("stun", (attack, in) -> attack.freeze(in.seconds(1)).drop(0));
        table.attack(
                "attack.reaction.freeze.mode",
                (attack, in) -> attack.toBuilder().freeze(in.flag(1)).build());
        table.attack(
                "attack.reaction.freeze.time",
                (attack, in) -> attack.toBuilder().freezeTime(in.integer(1)).build());
        table.attack(
                "forcedirection attack.reaction.reposition.direction",
                (attack, in) -> attack.forceDirection(in.facingRule(1)));
        table.attack("grabin", (attack, in) -> attack.grab(in.integer(1), in.decimal(2)));
        table.attack(
                "attack.reaction.reposition.mode",
                (attack, in) -> attack.grab(in.integer(1), attack.getGrabDistance()));
        table.attack(
                "attack.reaction.reposition.distance",
                (attack, in) -> attack.grab(attack.getGrabMode(), in.integer(1)));
        table.attack("seal", (attack, in) -> attack.seal(Ticks.ofSeconds((float) in.integer(1)), in.integer(2)));
        table.attack("attack.seal.time", (attack, in) -> attack.seal(in.integer(1), attack.getSealCost()));
        table.attack("attack.seal.cost", (attack, in) -> attack.seal(attack.getSealTime(), in.integer(1)));
        table.attack("staydown", (attack, in) -> attack.stayDown(in.integer(1), in.integer(2)));
        table.attack(
                "attack.staydown.rise.time",
                (attack, in) -> attack.stayDown(in.integer(1), attack.getRiseAttackDelay()));
        table.attack(
                "attack.staydown.attack.time", (attack, in) -> attack.stayDown(attack.getStayDown(), in.integer(1)));
    }

    private static void recursive(CommandTable table) {
        String prefix = "attack.damage.recursive.";
        effect(table, prefix + "index", (effect, in) -> effect.withIndex(slot(in)));
        effect(table, prefix + "force", (effect, in) -> effect.withForce(in.integer(1)));
        effect(table, prefix + "rate", (effect, in) -> effect.withInterval(time(in, 1)));
        effect(table, prefix + "time", (effect, in) -> effect.withDuration(time(in, 1)));
        effect(table, prefix + "type", (effect, in) -> effect.withType(in.attackType(1)));
        effect(table, prefix + "tag", (effect, in) -> effect.withTag(in.integer(1)));
        effect(
                table,
                prefix + "mode",
                (effect, in) -> Numbers.isNumber(in.word(1))
                        ? mode(effect, in.integer(1))
                        : in.flags(1, "mode", mode(effect, 0), MODES));
        effect(
                table,
                "dot",
                (effect, in) -> mode(effect, in.integer(3))
                        .withIndex(slot(in))
                        .withDuration(time(in, 2))
                        .withForce(in.integer(4))
                        .withInterval(time(in, 5)));
    }

    private static void flashes(CommandTable table) {
        table.attack(
                "hitflash attack.effect.hit.flash.model",
                (attack, in) -> attack.toBuilder().hitFlash(in.model(1)).build());
        table.attack(
                "blockflash attack.effect.block.flash.model",
                (attack, in) -> attack.toBuilder().blockFlash(in.model(1)).build());
        table.attack(
                "attack.effect.hit.flash.disable",
                (attack, in) -> attack.toBuilder().noFlash(in.flag(1)).build());
    }

    private static void colors(CommandTable table) {
        table.attack("forcemap", (attack, in) -> attack.recolor(recolor(in, in.seconds(2))));
        table.attack(
                "attack.map.index",
                (attack, in) -> attack.recolor(recolor(in, attack.getRecolor().getTicks())));
        table.attack(
                "attack.map.time",
                (attack, in) -> attack.recolor(attack.getRecolor().withTicks(in.integer(1))));
    }

    private static Recolor recolor(LineArguments in, int ticks) {
        if (COLOR_PURPOSES.contains(in.word(1))) {
            return Recolor.of(0, in.word(1), ticks);
        }
        return Recolor.of(in.is(1, "none") ? 0 : in.integer(1), null, ticks);
    }

    private static void oneLine(CommandTable table, String name, BiFunction<Attack, LineArguments, Attack> rest) {
        table.animation(name, (draft, in) -> {
            if (readBox(draft.attackBox(), in, 7)) {
                draft.attackBox().edit(rest, in);
            }
        });
    }

    /** Reads the rectangle and the force, and then noblock, noflash, pause and depth from there on. */
    private static boolean readBox(BoxDraft box, LineArguments in, int from) {
        if (!box.readRectangle(in)) {
            return false;
        }
        box.attack = box.attack.toBuilder()
                .force(in.integer(5))
                .blockPenetration(in.integer(from))
                .noFlash(in.flag(from + 1))
                .pause(in.integer(from + 2))
                .build();
        int depth = in.integer(from + 3);
        box.depth(depth, depth);
        return true;
    }

    private static Attack dropped(Attack attack, LineArguments in, AttackType type) {
        return attack.type(type).drop(in.integer(6));
    }

    private static AttackType numberedType(String command) {
        return AttackType.numbered(Numbers.integer(command.substring("attack".length())));
    }

    /** Old files have a 0 here, which never named a type. */
    private static AttackType landingType(LineArguments in) {
        return !in.has(3) || Numbers.isNumber(in.word(3))
                ? AttackType.LAND
                : in.namedAttackType(3).orElse(AttackType.LAND);
    }

    private static void launch(CommandTable table, String axis, BiFunction<Xyz, Float, Xyz> setter) {
        table.attack(
                "attack.reaction.fall.velocity." + axis,
                (attack, in) -> attack.toBuilder()
                        .launch(setter.apply(attack.getLaunch(), in.decimal(1)))
                        .build());
    }

    private static void effect(
            CommandTable table, String name, BiFunction<RecursiveEffect, LineArguments, RecursiveEffect> change) {
        table.attack(
                name,
                (attack, in) -> attack.recursive(
                        change.apply(Objects.requireNonNullElse(attack.getRecursive(), NO_EFFECT), in)));
    }

    private static RecursiveEffect mode(RecursiveEffect effect, int number) {
        return effect.withHp(number == 1 || number == 3 || number == 4 || number == 5)
                .withMp(number == 2 || number == 3 || number == 5)
                .withNonLethal(number == 1 || number == 3);
    }

    private static int slot(LineArguments in) {
        int index = in.integer(1);
        if (index < 0 || index >= RecursiveEffect.SLOTS) {
            in.error(() -> "a recursive index must be from 0 to " + (RecursiveEffect.SLOTS - 1));
        }
        return index;
    }

    private static int time(LineArguments in, int position) {
        int hundredths = in.integer(position);
        if (hundredths < 0) {
            in.error(() -> "a recursive time or rate cannot be negative");
        }
        return Ticks.ofHundredths(hundredths);
    }
}

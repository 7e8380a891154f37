package dev.brawl.openbor.models;

import dev.brawl.base.Ticks;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Recolor;
import dev.brawl.model.RecursiveEffect;
import dev.brawl.model.Smartbomb;
import dev.brawl.model.Xyz;
import dev.brawl.openbor.text.LineArguments;
import dev.brawl.openbor.text.Numbers;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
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
        CommandGroup<Attack> attacks = (names, read) -> table.add(names, (reader, in) -> edit(reader, in, read));
        damage(attacks);
        reactions(attacks);
        recursive(attacks.part(
                "", attack -> Objects.requireNonNullElse(attack.getRecursive(), NO_EFFECT), Attack::recursive));
        colors(attacks);
        fields(attacks.part("", Attack::toBuilder, (attack, builder) -> builder.build()));
    }

    static Attack blasting(Attack attack, Xyz launch) {
        return attack.type(AttackType.BLAST)
                .blast(true)
                .launch(launch.getX() * BLAST_LAUNCH_FACTOR, launch.getY(), launch.getZ());
    }

    /** Changes the current attack box or, before the first animation, the smart bomb. */
    private static void edit(
            ModelReader reader, LineArguments in, Function<LineArguments, UnaryOperator<Attack>> read) {
        Smartbomb bomb = reader.model.smartbomb();
        if (bomb != null && reader.isInHeader()) {
            reader.model.smartbomb(bomb.withAttack(read.apply(in).apply(bomb.getAttack())));
        } else {
            reader.inAnimation(in, (draft, same) -> draft.attackBox().edit(read.apply(in)));
        }
    }

    private static void boxes(CommandTable table) {
        CommandGroup<Attack> oneLine = (name, read) -> table.animation(name, (draft, in) -> {
            if (readBox(draft.attackBox(), in, 7)) {
                draft.attackBox().edit(read.apply(in));
            }
        });
        oneLine.add("attack", (attack, in) -> dropped(attack, in, numberedType(in)));
        oneLine.add("burn", (attack, in) -> dropped(attack, in, AttackType.BURN));
        oneLine.add("shock", (attack, in) -> dropped(attack, in, AttackType.SHOCK));
        oneLine.add("steal", (attack, in) -> dropped(attack.steal(true), in, AttackType.STEAL));
        oneLine.add("itembox", (attack, in) -> dropped(attack, in, AttackType.ITEM));
        oneLine.add("lose", (attack, in) -> attack.type(AttackType.LOSE).drop(0));
        oneLine.add(
                "freeze", (attack, in) -> attack.type(AttackType.FREEZE).drop(0).freeze(in.seconds(6)));
        table.animation("blast", (draft, in) -> {
            BoxDraft box = draft.attackBox();
            if (readBox(box, in, 6)) {
                box.attack = blasting(box.attack, draft.settings.getLaunch()).drop(1);
            }
        });
        table.animation("attackz hitz", (draft, in) -> draft.attackBox().depth(in.integer(1), in.integer(2)));
        AnimationCommands.boxParts(table, "attack", AnimationDraft::attackBox);
    }

    private static void damage(CommandGroup<Attack> attacks) {
        attacks.integer("attack.damage.force", Attack::force);
        attacks.add("attack.damage.type", (attack, in) -> attack.type(in.attackType(1)));
        attacks.integer("attack.tag", Attack::tag);
        attacks.flag("attack.damage.steal", Attack::steal);
        attacks.integer("attack.damage.land.force", Attack::landingForce);
        attacks.flag("attack.damage.land.mode", Attack::blast);
        attacks.add(
                "damageonlanding",
                (attack, in) ->
                        attack.landingForce(in.integer(1)).blast(in.flag(2)).landingType(landingType(in)));
        attacks.integer("guardcost attack.block.cost", Attack::guardCost);
        attacks.integer("attack.block.penetrate", Attack::blockPenetration);
        attacks.integer("jugglecost", Attack::juggleCost);
        attacks.add(
                "otg attack.ground.mode",
                (attack, in) -> attack.ground(in.numbered(1, 0, List.of(Attack.Ground.values()), Attack.Ground.ALSO)));
        attacks.add("ignoreattackid", (attack, in) -> in.flag(1) ? attack.ignoreAttackId(true) : attack);
        attacks.add("fastattack", (attack, in) -> in.flag(1) ? attack.repeatTime(FAST_REPEAT_TIME) : attack);
        attacks.add(
                "attack.reaction.invincible.time",
                (attack, in) -> attack.repeatTime(
                        in.flag(1) ? in.integer(1) : Attack.of(0).getRepeatTime()));
    }

    private static void reactions(CommandGroup<Attack> attacks) {
        attacks.integer("attack.reaction.fall.force", Attack::drop);
        attacks.add("dropv", (attack, in) -> attack.launch(in.decimal(2), in.decimal(1), in.decimal(3)));
        CommandTable.axes(
                attacks.part(
                        "attack.reaction.fall.velocity.",
                        Attack::getLaunch,
                        (attack, launch) -> attack.toBuilder().launch(launch).build()),
                in -> in.decimal(1));
        attacks.integer("attack.reaction.pause.time", Attack::pause);
        attacks.add("stun", (attack, in) -> attack.freeze(in.seconds(1)).drop(0));
        attacks.value(
                "forcedirection attack.reaction.reposition.direction", in -> in.facingRule(1), Attack::forceDirection);
        attacks.add("grabin", (attack, in) -> attack.grab(in.integer(1), in.decimal(2)));
        attacks.add("seal", (attack, in) -> attack.seal(Ticks.ofSeconds((float) in.integer(1)), in.integer(2)));
        attacks.add("staydown", (attack, in) -> attack.stayDown(in.integer(1), in.integer(2)));
    }

    private static void recursive(CommandGroup<RecursiveEffect> effects) {
        String prefix = "attack.damage.recursive.";
        effects.add(prefix + "index", (effect, in) -> effect.withIndex(slot(in)));
        effects.integer(prefix + "force", RecursiveEffect::withForce);
        effects.add(prefix + "rate", (effect, in) -> effect.withInterval(time(in, 1)));
        effects.add(prefix + "time", (effect, in) -> effect.withDuration(time(in, 1)));
        effects.add(prefix + "type", (effect, in) -> effect.withType(in.attackType(1)));
        effects.integer(prefix + "tag", RecursiveEffect::withTag);
        effects.add(
                prefix + "mode",
                (effect, in) -> Numbers.isNumber(in.word(1))
                        ? mode(effect, in.integer(1))
                        : in.flags("mode", mode(effect, 0), MODES));
        effects.add(
                "dot",
                (effect, in) -> mode(effect, in.integer(3))
                        .withIndex(slot(in))
                        .withDuration(time(in, 2))
                        .withForce(in.integer(4))
                        .withInterval(time(in, 5)));
    }

    /** The properties that {@link Attack} has no method of its own to set. */
    private static void fields(CommandGroup<Attack.AttackBuilder> fields) {
        fields.flag("nokill attack.damage.lethal.disable", Attack.AttackBuilder::nonLethal);
        fields.flag("noreflect attack.reaction.pain.disable", Attack.AttackBuilder::painless);
        fields.flag("attack.reaction.freeze.mode", Attack.AttackBuilder::freeze);
        fields.integer("attack.reaction.freeze.time", Attack.AttackBuilder::freezeTime);
        fields.integer("attack.reaction.reposition.mode", Attack.AttackBuilder::grabMode);
        fields.integer("attack.reaction.reposition.distance", Attack.AttackBuilder::grabDistance);
        fields.integer("attack.seal.time", Attack.AttackBuilder::sealTime);
        fields.integer("attack.seal.cost", Attack.AttackBuilder::sealCost);
        fields.integer("attack.staydown.rise.time", Attack.AttackBuilder::stayDown);
        fields.integer("attack.staydown.attack.time", Attack.AttackBuilder::riseAttackDelay);
        fields.model("hitflash attack.effect.hit.flash.model", Attack.AttackBuilder::hitFlash);
        fields.model("blockflash attack.effect.block.flash.model", Attack.AttackBuilder::blockFlash);
        fields.flag("attack.effect.hit.flash.disable", Attack.AttackBuilder::noFlash);
    }

    private static void colors(CommandGroup<Attack> attacks) {
        attacks.add("forcemap", (attack, in) -> attack.recolor(recolor(in, in.seconds(2))));
        attacks.add(
                "attack.map.index",
                (attack, in) -> attack.recolor(recolor(in, attack.getRecolor().getTicks())));
        attacks.part("attack.map.", Attack::getRecolor, Attack::recolor).integer("time", Recolor::withTicks);
    }

    private static Recolor recolor(LineArguments in, int ticks) {
        if (COLOR_PURPOSES.contains(in.word(1))) {
            return Recolor.of(0, in.word(1), ticks);
        }
        return Recolor.of(in.is(1, "none") ? 0 : in.integer(1), null, ticks);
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

    private static AttackType numberedType(LineArguments in) {
        return AttackType.numbered(Numbers.integer(in.line().command().substring("attack".length())));
    }

    /** Old files have a 0 here, which never named a type. */
    private static AttackType landingType(LineArguments in) {
        return !in.has(3) || Numbers.isNumber(in.word(3))
                ? AttackType.LAND
                : in.namedAttackType(3).orElse(AttackType.LAND);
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

package dev.brawl.openbor.models;

import dev.brawl.base.AnimationNames;
import dev.brawl.base.Names;
import dev.brawl.base.Ticks;
import dev.brawl.model.Animation;
import dev.brawl.model.Animation.FollowCondition;
import dev.brawl.model.Counter;
import dev.brawl.model.EntityType;
import dev.brawl.model.Frame;
import dev.brawl.model.ModelBuilder;
import dev.brawl.model.Range;
import dev.brawl.model.Xyz;
import dev.brawl.openbor.text.LineArguments;
import dev.brawl.openbor.text.Numbers;
import java.util.List;
import java.util.function.Function;

/** The commands for animations, their frames and their body boxes. */
final class AnimationCommands {
    private AnimationCommands() {}

    static void register(CommandTable table) {
        frames(table);
        bodyBoxes(table);
        pushBox(table);
        wholeAnimation(table);
        frameEvents(table);
    }

    private static void frames(CommandTable table) {
        table.add("anim", ModelReader::startAnimation);
        table.add("frame", (reader, in) -> reader.inAnimation(in, reader::addFrame));
        table.add("delay", (reader, in) -> reader.duration = duration(in));
        table.animation("offset", (draft, in) -> {
            draft.offsetX = in.integer(1);
            draft.offsetY = in.integer(2);
        });
        CommandGroup<Frame> next = (names, read) -> table.animation(
                names, (draft, in) -> draft.next = read.apply(in).apply(draft.next));
        next.integer("move", Frame::withMoveX);
        next.integer("movea", Frame::withMoveY);
        next.integer("movez", Frame::withMoveZ);
        next.integer("seta", (frame, base) -> frame.withBase(Math.max(Frame.NO_BASE, base)));
        next.flag("idle", Frame::withIdle);
        table.animation("collision.index", (draft, in) -> draft.boxIndex = in.integer(1));
    }

    private static void bodyBoxes(CommandTable table) {
        table.animation("bbox", (draft, in) -> {
            if (draft.bodyBox().readRectangle(in)) {
                int back = in.integer(5);
                draft.bodyBox().depth(back, Numbers.isNumber(in.word(6)) ? in.integer(6) : back);
            }
        });
        table.animation("bboxz", (draft, in) -> draft.bodyBox().depth(in.integer(1), in.integer(2)));
        boxParts(table, "bbox", AnimationDraft::bodyBox);
    }

    private static void pushBox(CommandTable table) {
        table.animation("ebox", (draft, in) -> {
            draft.pushBox.readRectangle(in);
            draft.pushBox.depth(in.integer(5), in.integer(6));
        });
        table.animation("eboxz", (draft, in) -> draft.pushBox.depth(in.integer(1), in.integer(2)));
        boxParts(table, "ebox", draft -> draft.pushBox);
    }

    /** The commands that set one number of a box. */
    static void boxParts(CommandTable table, String prefix, Function<AnimationDraft, BoxDraft> box) {
        String depth = prefix + ".size.z.";
        table.animation(prefix + ".position.x", (draft, in) -> box.apply(draft).x = in.integer(1));
        table.animation(prefix + ".position.y", (draft, in) -> box.apply(draft).y = in.integer(1));
        table.animation(prefix + ".size.x", (draft, in) -> box.apply(draft).width = in.integer(1));
        table.animation(prefix + ".size.y", (draft, in) -> box.apply(draft).height = in.integer(1));
        table.animation(depth + "background " + depth + "1", (draft, in) -> box.apply(draft).back = in.integer(1));
        table.animation(depth + "foreground " + depth + "2", (draft, in) -> box.apply(draft).front = in.integer(1));
    }

    private static void wholeAnimation(CommandTable table) {
        CommandGroup<Animation.AnimationBuilder> whole = (names, read) -> table.animation(
                names, (draft, in) -> draft.animation = read.apply(in).apply(draft.animation));
        whole.add(
                "loop",
                (old, in) -> old.loop(in.flag(1)).loopStart(in.integer(2)).loopEnd(in.integer(3)));
        whole.add(
                "sync",
                (old, in) ->
                        old.sync(AnimationNames.isKnown(in.word(1)) ? AnimationNames.canonical(in.word(1)) : null));
        whole.decimal("bouncefactor", Animation.AnimationBuilder::bounceFactor);
        whole.flag("attackone", Animation.AnimationBuilder::attackOne);
        whole.add("range", (old, in) -> old.range(range(in.integer(1), in.integer(2))));
        whole.add("rangea", (old, in) -> old.rangeY(Range.of(in.integer(1), in.integer(2))));
        whole.add("rangez", (old, in) -> old.rangeZ(Range.of(in.integer(1), in.integer(2))));
        whole.add("rangeb", (old, in) -> old.rangeBase(Range.of(in.integer(1), in.integer(2))));
        whole.integer("followanim", (old, n) -> old.followAnimation(n > 0 ? Names.intern("follow" + n) : null));
        whole.add("followcond", (old, in) -> old.followCondition(choice(in, 1, 1, FollowCondition.values())));
        table.animation(
                "counterrange",
                (draft, in) -> draft.animation.counter(Counter.of(
                        Range.of(draft.frame(in, 1), draft.frame(in, 2)),
                        choice(in, 3, 1, Counter.Condition.values()),
                        in.integer(4) == 1)));
    }

    private static void frameEvents(CommandTable table) {
        table.animation("flipframe", (draft, in) -> draft.animation.flipFrame(draft.frame(in, 1)));
        table.animation(
                "landframe",
                (draft, in) -> draft.animation.landFrame(draft.frame(in, 1)).landEffect(in.model(2)));
        table.animation(
                "dropframe",
                (draft, in) -> draft.animation.dropFrame(draft.frame(in, 1)).dropEffect(in.model(2)));
        table.animation(
                "weaponframe",
                (draft, in) -> draft.animation.weaponFrame(
                        Animation.WeaponFrame.of(draft.frame(in, 1), in.integer(2), in.flag(3))));
        table.add(
                "jumpframe",
                (reader, in) -> reader.inAnimation(
                        in,
                        (draft, same) -> draft.animation.jump(
                                Animation.Jump.of(draft.frame(in, 1), jumpVelocity(reader.model, in), in.model(5)))));
        table.animation("dive", (draft, in) -> dive(draft, in.decimal(1), in.decimal(2)));
        table.animation("dive1", (draft, in) -> dive(draft, in.decimal(1), 0));
        table.animation("dive2", (draft, in) -> dive(draft, 0, in.decimal(2)));
    }

    private static int duration(LineArguments in) {
        return in.is(1, "infinite") ? Frame.FOREVER : Math.max(Frame.FOREVER, Ticks.ofHundredths(in.integer(1)));
    }

    private static Range range(int min, int max) {
        return Range.of(min == max ? (int) (min - 1.0) : min, max);
    }

    private static Xyz jumpVelocity(ModelBuilder model, LineArguments in) {
        float y = in.decimal(2);
        if (in.has(3)) {
            return Xyz.of(in.decimal(3), y, in.decimal(4));
        }
        if (y > 0) {
            boolean fighter = model.type() == EntityType.ENEMY || model.type() == EntityType.NPC;
            return Xyz.of(fighter ? 1.3f : 0, y, 0);
        }
        return model.type() == EntityType.PLAYER
                ? Xyz.of(2, model.jumpHeight() / 2, 0)
                : Xyz.of(0, model.jumpHeight(), 0);
    }

    private static void dive(AnimationDraft draft, float forward, float down) {
        draft.animation.dive(true).jump(Animation.Jump.of(0, Xyz.of(forward, 0 - down, 0), null));
    }

    /** The constant with that number; the first stands for any unlisted number too. */
    static <T> T choice(LineArguments in, int position, int firstNumber, T[] constants) {
        return in.numbered(position, firstNumber, List.of(constants), constants[0]);
    }
}

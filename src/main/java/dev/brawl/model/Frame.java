package dev.brawl.model;

import java.util.List;
import java.util.stream.Stream;
import lombok.AccessLevel;
import lombok.AllArgsConstructor;
import lombok.Value;
import lombok.With;
import org.jspecify.annotations.Nullable;

/** One immutable step of an animation: {@code Frame.of(20).body(box).attack(fist, punch)}. */
@Value
@With
@AllArgsConstructor(access = AccessLevel.PRIVATE)
public class Frame {
    /** The duration of a frame that holds until the animation is replaced. */
    public static final int FOREVER = -1;

    /** The base of a frame that sets none. */
    public static final int NO_BASE = -1;

    /** In ticks, or {@link #FOREVER}. */
    int duration;

    List<Box> bodyBoxes;
    List<AttackBox> attackBoxes;

    /** Movement along the facing on entering the frame: {@code move}. */
    int moveX;

    /** Added to the base on entering the frame: {@code movea}. */
    int moveY;

    int moveZ;

    /** The height that becomes the base ({@code seta}), or {@link #NO_BASE}. */
    int base;

    /** Whether the entity counts as idle on this frame, whatever the animation. */
    boolean idle;

    /** In order of first mention. */
    List<ChildSpawn> childSpawns;

    /** Its {@code @cmd} lines, in order. */
    List<CommandCall> commands;

    /** The block that others stand on, and are stopped by. */
    @Nullable Platform platform;

    /** What keeps it apart from others that have one: {@code ebox}. */
    @Nullable Box pushBox;

    /** A frame of that many ticks, with no boxes. */
    public static Frame of(int duration) {
        return new Frame(duration, List.of(), List.of(), 0, 0, 0, NO_BASE, false, List.of(), List.of(), null, null);
    }

    /** A copy with one more body box. */
    public Frame body(Box box) {
        return withBodyBoxes(plus(bodyBoxes, box));
    }

    /** A copy with one more attack box. A flat one gets the default depth of its model. */
    public Frame attack(Box box, Attack attack) {
        return withAttackBoxes(plus(attackBoxes, AttackBox.of(box, attack)));
    }

    /** A copy that spawns one more child. */
    public Frame child(ChildSpawn child) {
        return withChildSpawns(plus(childSpawns, child));
    }

    /** A copy with one more command, as {@code @cmd name arguments} gives. */
    public Frame command(String name, Object... arguments) {
        List<String> words = Stream.of(arguments).map(String::valueOf).toList();
        return withCommands(plus(commands, CommandCall.of(name, words, "", 0)));
    }

    private static <T> List<T> plus(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}

package dev.brawl.event;

import dev.brawl.model.CommandCall;
import dev.brawl.openbor.text.Numbers;
import dev.brawl.world.Aspect;
import dev.brawl.world.Reads;
import java.util.List;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** One {@code @cmd} line of the frame that has just started. Its arguments count from 0. */
@RequiredArgsConstructor
public final class FrameCommand extends OnDemandEvent {

    /** The lower-case name of the animation that has the line. */
    @Getter
    private final String animation;

    /** The frame that has it, from 0. */
    @Getter
    private final int frame;

    /** Its place among the lines of that frame, from 0. */
    @Getter(onMethod_ = @ForNativeRules)
    private final int index;

    private final CommandCall call;

    /** The first word after {@code @cmd}, in its own letter case. */
    public String getName() {
        return call.getName();
    }

    /** The words after that, as written, with any quotes. */
    public List<String> getArguments() {
        return call.getArguments();
    }

    /** The model file; empty for a frame built in code. */
    public String getFile() {
        return call.getFile();
    }

    /** The line in that file; 0 for a frame built in code. */
    public int getLine() {
        return call.getLine();
    }

    /** Whether the line has this argument. */
    public boolean has(int index) {
        return index >= 0 && index < getArguments().size();
    }

    /** The argument without its quotes; empty if it is missing. */
    public String text(int index) {
        String word = has(index) ? getArguments().get(index) : "";
        boolean quoted = word.length() > 1
                && (word.charAt(0) == '"' || word.charAt(0) == '\'')
                && word.charAt(word.length() - 1) == word.charAt(0);
        return quoted ? word.substring(1, word.length() - 1).replaceAll("\\\\([\"'\\\\])", "$1") : word;
    }

    /** The argument with its fraction; 0 if it is missing. One that is no number fails the rule. */
    public double decimal(int index) {
        return decimal(index, 0);
    }

    /** The same, or the fallback if it is missing. */
    public double decimal(int index, double fallback) {
        if (!has(index)) {
            return fallback;
        }
        String word = text(index);
        if (!Numbers.isOnlyNumber(word)) {
            throw new IllegalArgumentException(
                    (getFile().isEmpty() ? "" : getFile() + ":" + getLine() + ": ") + "\"@cmd " + getName()
                            + "\" needs a number in place of " + getArguments().get(index));
        }
        return Double.parseDouble(word);
    }

    /** As {@link #decimal(int)}, without the fraction. */
    public int number(int index) {
        return (int) decimal(index);
    }

    /** The same, or the fallback if it is missing. */
    public int number(int index, int fallback) {
        return (int) decimal(index, fallback);
    }

    /** The model that declares the animation: the entity's own, or that of its weapon. */
    @Reads(Aspect.WEAPON)
    public String getAnimationModel() {
        return declarerOf(animation);
    }
}

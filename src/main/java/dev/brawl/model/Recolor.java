package dev.brawl.model;

import lombok.Value;
import lombok.With;
import org.jspecify.annotations.Nullable;

/** The colours that an attack forces on its victim for a while: {@code forcemap}. */
@Value(staticConstructor = "of")
@With
public class Recolor {
    /** No change of colours. */
    public static final Recolor NONE = of(0, null, 0);

    /** The colour set, unless there is a purpose. */
    int index;

    /** Which of the victim's own special colour sets: {@code burn}, {@code freeze}, {@code ko} or {@code shock}. */
    @Nullable String purpose;

    int ticks;

    /** The colour set that it means for this victim; 0 if it means none that the victim has. */
    public int colorSetOf(Model victim) {
        int wanted = purpose == null ? index : victim.getSpecialColorSets().getOrDefault(purpose, 0);
        return wanted > 0 && wanted <= victim.getColorSets() ? wanted : 0;
    }
}

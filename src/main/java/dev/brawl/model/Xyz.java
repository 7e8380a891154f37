package dev.brawl.model;

import lombok.Value;
import lombok.With;

/** An offset or a velocity: x runs right, y up and z toward the viewer. */
@Value(staticConstructor = "of")
@With
public class Xyz {
    public static final Xyz ZERO = of(0, 0, 0);

    float x;
    float y;
    float z;
}

package dev.brawl.model;

import lombok.Value;
import lombok.With;

/** An attack on every hostile entity at once. */
@Value(staticConstructor = "of")
@With
public class Smartbomb {
    Attack attack;

    /** Whether everyone else is frozen until the user's special ends, when it goes off. */
    boolean freezeScreen;
}

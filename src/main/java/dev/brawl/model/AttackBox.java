package dev.brawl.model;

import lombok.Value;

/** An attack and the space that it covers. */
@Value(staticConstructor = "of")
public class AttackBox {
    Box box;
    Attack attack;

    AttackBox withDefaultDepth(int depth) {
        return box.getBack() == 0 && box.getFront() == 0 ? of(box.withDepth(depth, depth), attack) : this;
    }
}

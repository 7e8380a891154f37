package dev.brawl.bench;

import java.util.Set;
import lombok.Getter;
import lombok.Setter;
import lombok.Value;

/** The facts of textbook.drl. */
public final class TextbookFacts {
    private TextbookFacts() {}

    /** Compared by identity, as its fields change. */
    @Getter
    @Setter
    public static final class Fighter {
        private int health = 2_000_000_000;
        private int rage;
        private int armorHits;
        private boolean armor;
        private boolean dead;
        private boolean lastStandUsed;
        private String animation = "idle";
        private Set<String> animations = Set.of("idle", "pain", "fall");
    }

    @Value
    public static class Hit {
        Fighter target;
        int force;
    }

    @Value
    public static class Damaged {
        Fighter self;
        int force;
    }

    @Value
    public static class Hurt {
        Fighter self;
    }
}

package dev.brawl.world;

import lombok.Getter;
import org.jspecify.annotations.Nullable;

/**
 * A rule threw, ran away or was interrupted. The outermost call throws this after finishing its work, and the world
 * stays usable.
 */
public final class RuleException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The rule at fault; null for a runaway in which no pack rule took part. */
    @Getter
    private final transient @Nullable RuleInfo rule;

    /** Made by the dispatcher only. */
    public RuleException(String message, @Nullable RuleInfo rule, @Nullable Throwable cause) {
        super(message, cause);
        this.rule = rule;
    }
}

package dev.brawl.event;

import dev.brawl.model.Model;

/**
 * An event that comes too often to raise for nothing. It is raised only where a rule, a listener or a tracer asks for
 * it. A rule whose event says {@code model == "..."} asks for it on that model's entities alone.
 */
public abstract class OnDemandEvent extends EntityEvent {
    /** A weapon's model takes over the animations that it lacks from its bearer's. */
    @SuppressWarnings("ReferenceEquality")
    final String declarerOf(String animation) {
        Model used = getSelf().getDefinition();
        boolean own = used.getName().equals(getModel())
                || used.animation(animation)
                        == getSelf().getWorld().getModels().get(getModel()).animation(animation);
        return own ? getModel() : used.getName();
    }
}

package dev.brawl.engine;

import dev.brawl.event.Body;
import dev.brawl.world.Aspect;

/** What each part of {@link Actor}'s behaviour starts from. */
interface ActorPart extends Body, Scope {
    Actor actor();

    default void changed(Aspect aspect) {
        engine().changed(actor(), aspect);
    }

    @Override
    default int now() {
        return engine().level.now;
    }

    @Override
    default void decided() {
        changed(Aspect.DECISION);
    }
}

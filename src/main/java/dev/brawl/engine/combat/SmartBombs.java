package dev.brawl.engine.combat;

import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Population;
import dev.brawl.event.decision.SmartBombReached;
import dev.brawl.event.decision.SmartBombUsed;
import dev.brawl.model.Smartbomb;
import lombok.RequiredArgsConstructor;

/** Takes a smart bomb to every other entity. */
@RequiredArgsConstructor
public final class SmartBombs {
    private final Population population;
    private final Events events;
    private final Hits hits;

    public void use(Actor user) {
        Smartbomb bomb = user.getDefinition().getSmartbomb();
        if (bomb != null) {
            events.raise(user, new SmartBombUsed(bomb));
        }
    }

    public void setOff(Actor user, Smartbomb bomb) {
        for (Actor other : population.all()) {
            if (other.exists() && !other.equals(user) && other.getHealth() > 0) {
                events.raise(other, new SmartBombReached(user, bomb.getAttack(), hits.isHostile(user, other)));
            }
        }
    }
}

package dev.brawl.engine.combat;

import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.RecentSwings;
import dev.brawl.model.Attack;
import dev.brawl.world.HitResult;
import java.util.ArrayList;
import java.util.List;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** One attacker's hits of one tick, or the one hit that a host reports. */
@RequiredArgsConstructor
public final class Swing {
    record Blocked(Actor blocker, Attack attack) {}

    final Actor attacker;
    final int attackId;
    final List<Blocked> blocks = new ArrayList<>();

    @Nullable HitResult lastConnected;

    void spendOn(Actor target) {
        target.put(Actor.SWINGS, target.read(Actor.SWINGS).with(RecentSwings.key(attacker, attackId)));
    }
}

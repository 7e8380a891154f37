package dev.brawl.scenario.expect;

import dev.brawl.event.Body;
import dev.brawl.event.Mark;
import dev.brawl.event.Routine;
import dev.brawl.model.DeathFlags;
import dev.brawl.model.EntityType;
import dev.brawl.model.Frame;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds dead entities that are not removed in time. */
final class DeathTimer {
    /** The time allowed after its animation. The slowest native removal, of a bike that rolls out of bounds, needs half. */
    private static final int GRACE_TICKS = 30 * World.TICKS_PER_SECOND;

    private final Map<Entity, Long> since = new LinkedHashMap<>();
    private long now;
    private long restarted;

    void notice(Entity entity) {
        if (entity.isDead()) {
            since.putIfAbsent(entity, now);
        } else {
            since.remove(entity);
        }
    }

    /** Starts every timer again, because a step may have delayed a death on purpose. */
    void restart() {
        restarted = now;
    }

    /** Counts one tick, and returns an entity that should have been removed by now. */
    @Nullable Entity tick(World world) {
        if (++now % World.TICKS_PER_SECOND != 0) {
            return null;
        }
        since.keySet().removeIf(entity -> !entity.exists());
        if (!since.isEmpty() && world.getEntities().stream().anyMatch(DeathTimer::stopsTime)) {
            restart();
        }
        since.replaceAll((entity, earlier) -> mayStay((Body) entity) ? now : Math.max(earlier, restarted));
        return since.entrySet().stream()
                .filter(death -> now - death.getValue() > GRACE_TICKS + length((Body) death.getKey()))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(null);
    }

    private static boolean stopsTime(Entity entity) {
        return entity.getType() == EntityType.TEXT || ((Body) entity).isSmartBombing();
    }

    /** Whether its model or its state rightly keeps it from being removed. */
    private static boolean mayStay(Body body) {
        DeathFlags flags =
                body.getDefinition().deathBy(body.getLastDamageType()).flags(body.is(Mark.AIR_DEATH));
        boolean awaitsAnimation =
                (flags.isFallLie() || flags.isDeath()) && body.getCurrent().isEndless();
        boolean weightless = !body.isSubjectToGravity() || body.getAntigravity() >= 1;
        // As in OpenBOR, a flydie obstacle that a landing has stopped stays until the screen scrolls away.
        boolean stranded = body.getRoutine() == Routine.FLYING_OBSTACLE && body.getVelocityX() == 0;
        return body.isCorpse()
                || !(flags.isRemoveVanish() || flags.isRemoveCorpse())
                || awaitsAnimation
                || stranded
                || weightless
                || body.isFrozen()
                || body.getBoundTo() != null;
    }

    private static long length(Body body) {
        return body.getCurrent().getFrames().stream()
                .mapToLong(Frame::getDuration)
                .sum();
    }
}

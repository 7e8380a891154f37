package dev.brawl.scenario;

import dev.brawl.event.Body;
import dev.brawl.event.Mark;
import dev.brawl.model.Animation;
import dev.brawl.model.DeathFlags;
import dev.brawl.model.EntityType;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Times how long each dead entity has been left alone without going. */
final class Deaths {
    /** Beyond the length of its animation. The slowest native way out, a wreck rolling out of bounds, takes half. */
    private static final int PATIENCE = 30 * World.TICKS_PER_SECOND;

    private final Map<Entity, Long> since = new LinkedHashMap<>();
    private long now;

    void notice(Entity entity) {
        if (entity.isDead()) {
            since.putIfAbsent(entity, now);
        } else {
            since.remove(entity);
        }
    }

    /** A step may rightly have put a death back. */
    void restart() {
        since.replaceAll((entity, earlier) -> now);
    }

    /** Counts one tick, and returns an entity that should have gone by now. */
    @Nullable
    Entity tick(World world) {
        if (++now % World.TICKS_PER_SECOND != 0) {
            return null;
        }
        since.keySet().removeIf(entity -> !entity.exists());
        if (!since.isEmpty() && world.getEntities().stream().anyMatch(Deaths::stopsTime)) {
            restart();
        }
        since.replaceAll((entity, earlier) -> mayStay((Body) entity) ? now : earlier);
        return since.entrySet().stream()
                .filter(death -> now - death.getValue() > PATIENCE + length((Body) death.getKey()))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(null);
    }

    private static boolean stopsTime(Entity entity) {
        return entity.getType() == EntityType.TEXT || ((Body) entity).isSmartBombing();
    }

    /** Whether its model, or the host, keeps it from the end of its death. */
    private static boolean mayStay(Body body) {
        DeathFlags flags =
                body.getDefinition().deathBy(body.getLastDamageType()).flags(body.is(Mark.AIR_DEATH));
        boolean awaitsAnimation =
                (flags.isFallLie() || flags.isDeath()) && body.getCurrent().isEndless();
        boolean weightless = !body.isSubjectToGravity() || body.getDefinition().getAntigravity() >= 1;
        return body.isCorpse()
                || !(flags.isRemoveVanish() || flags.isRemoveCorpse())
                || awaitsAnimation
                || weightless
                || body.isFrozen()
                || body.getBoundTo() != null;
    }

    private static long length(Body body) {
        Animation animation = body.getCurrent();
        return IntStream.range(0, animation.getFrameCount())
                .mapToLong(index -> animation.frame(index).getDuration())
                .sum();
    }
}

package dev.brawl.engine;

import dev.brawl.event.LifeLost;
import dev.brawl.event.Mark;
import dev.brawl.event.ScoreAwarded;
import dev.brawl.event.decision.PlayerLost;
import dev.brawl.event.decision.PlayerReturned;
import dev.brawl.event.decision.SmartBombReached;
import dev.brawl.event.decision.SmartBombUsed;
import dev.brawl.event.decision.TimeRanOut;
import dev.brawl.model.Facing;
import dev.brawl.model.Smartbomb;
import dev.brawl.model.Trigger;
import dev.brawl.model.Xyz;
import dev.brawl.world.Aspect;
import dev.brawl.world.Saturating;
import dev.brawl.world.WorldSettings;
import java.util.function.Consumer;
import lombok.RequiredArgsConstructor;

/** Lives, score, and the causes that reach every player or every enemy at once. */
@RequiredArgsConstructor
final class Players {
    /** The distance between the places that are tried for a respawn. */
    private static final int SEARCH_STEP = 10;

    private final Engine engine;

    void loseLife(Actor actor) {
        PlayerSlot player = actor.gear.player;
        if (player == null || !actor.exists() || actor.is(Mark.LIFE_LOST)) {
            return;
        }
        player.lives--;
        actor.mark(Mark.LIFE_LOST);
        actor.changed(Aspect.OTHER);
        engine.raise(new LifeLost(actor));
        PlayerLost lost = new PlayerLost(actor);
        engine.raise(lost);
        if (lost.isRespawning()) {
            Actor successor = engine.spawner.create(actor.origin, null, safePlace(actor), Facing.RIGHT);
            successor.gear.player = player;
            successor.attachment = actor.attachment;
            engine.spawner.bringIn(successor, true, newcomer -> {});
            engine.raiseForOthers(successor, PlayerReturned::new);
        }
    }

    void award(Actor actor, int points) {
        PlayerSlot player = actor.gear.player;
        if (player != null && points != 0 && actor.exists()) {
            player.score = Saturating.add(player.score, points);
            actor.changed(Aspect.OTHER);
            engine.raise(new ScoreAwarded(actor, points));
        }
    }

    void timeOver() {
        forEachPlayer(player -> engine.raise(new TimeRanOut(player)));
    }

    void gameOver() {
        forEachPlayer(player -> engine.removals.remove(player, Trigger.LEVEL_GAME_OVER));
    }

    void useSmartBomb(Actor user) {
        Smartbomb bomb = user.getDefinition().getSmartbomb();
        if (bomb != null) {
            engine.raise(new SmartBombUsed(user, bomb));
        }
    }

    void setOff(Actor user, Smartbomb bomb) {
        for (Actor other : engine.population().all()) {
            if (other.exists() && !other.equals(user) && other.getHealth() > 0) {
                boolean hostile = engine.hits.isHostile(user, other);
                engine.raise(new SmartBombReached(other, user, bomb.getAttack(), hostile));
            }
        }
    }

    private void forEachPlayer(Consumer<Actor> step) {
        for (Actor actor : engine.population().all()) {
            if (actor.exists() && actor.isPlayer()) {
                step.accept(actor);
            }
        }
    }

    /** The nearest point to where it was that is on the screen, on the floor, and not over a pit. */
    private Xyz safePlace(Actor actor) {
        WorldSettings settings = engine.getSettings();
        float x = engine.level.keepOnScreen(actor.getX(), settings.getWidth());
        float z = Math.max(settings.getZmin(), Math.min(settings.getZmax(), actor.getZ()));
        for (int step = 0; step < settings.getWidth(); step += SEARCH_STEP) {
            for (float tried : new float[] {x - step, x + step}) {
                if (tried == engine.level.keepOnScreen(tried, settings.getWidth()) && !settings.hasPitAt(tried, z)) {
                    return Xyz.of(tried, 0, z);
                }
            }
        }
        return Xyz.of(x, 0, z);
    }
}

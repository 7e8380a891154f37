package dev.brawl.engine.lifecycle;

import dev.brawl.engine.combat.Statuses;
import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.engine.state.PlayerSlot;
import dev.brawl.event.LifeLost;
import dev.brawl.event.Mark;
import dev.brawl.event.ScoreAwarded;
import dev.brawl.event.decision.PlayerLost;
import dev.brawl.event.decision.PlayerReturned;
import dev.brawl.event.decision.TimeRanOut;
import dev.brawl.model.Facing;
import dev.brawl.model.Trigger;
import dev.brawl.world.Aspect;
import dev.brawl.world.Saturating;
import java.util.function.Consumer;
import lombok.RequiredArgsConstructor;

/** Lives, score and respawns, and the causes that reach every player at once. */
@RequiredArgsConstructor
public final class Players {
    private final Level level;
    private final Events events;
    private final Spawner spawner;
    private final Removals removals;
    private final Items items;

    public void setLives(Actor actor, int lives) {
        if (actor.player != null) {
            actor.player.lives = lives;
            level.changes.note(actor, Aspect.SCORE);
        }
    }

    public void setScore(Actor actor, int score) {
        if (actor.player != null) {
            actor.player.score = score;
            level.changes.note(actor, Aspect.SCORE);
        }
    }

    public void award(Actor actor, int points) {
        if (actor.player != null && points != 0 && actor.exists()) {
            actor.player.score = Saturating.add(actor.player.score, points);
            level.changes.note(actor, Aspect.SCORE);
            events.raise(actor, new ScoreAwarded(actor, points));
        }
    }

    public void loseLife(Actor actor) {
        PlayerSlot player = actor.player;
        if (player == null || !actor.isPlayer() || !actor.exists()) {
            return;
        }
        player.returning = true;
        try {
            takeLifeAndRespawn(actor);
        } finally {
            player.returning = false;
            level.players.noteLeaving(actor);
        }
    }

    private void takeLifeAndRespawn(Actor actor) {
        actor.put(Mark.LIFE_LOST, true);
        setLives(actor, actor.getLives() - 1);
        events.raise(actor, new LifeLost());
        PlayerLost lost = events.raise(actor, new PlayerLost(actor, actor.readInt(Actor.KEPT_WEAPON)));
        if (lost.isRespawning()) {
            Actor successor = spawner.create(actor.origin, null, lost.getPlace(), Facing.RIGHT);
            successor.player = actor.player;
            successor.put(Actor.ATTACHMENT, actor.getAttachment());
            successor.put(Actor.KEYS_HELD, actor.readInt(Actor.KEYS_HELD));
            spawner.bringIn(
                    successor, true, newcomer -> Statuses.setColorSet(newcomer, actor.readInt(Actor.OWN_COLOR_SET)));
            if (lost.getWeapon() != 0 && successor.exists()) {
                items.arm(successor, lost.getWeapon());
            }
            events.raiseForOthers(successor, PlayerReturned::new);
        }
    }

    public void timeOver() {
        forEachPlayer(player -> events.raise(player, new TimeRanOut()));
    }

    public void gameOver() {
        forEachPlayer(player -> removals.remove(player, Trigger.LEVEL_GAME_OVER));
    }

    private void forEachPlayer(Consumer<Actor> step) {
        for (Actor actor : level.population.all()) {
            if (actor.exists() && actor.isPlayer()) {
                step.accept(actor);
            }
        }
    }
}

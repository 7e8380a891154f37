package dev.brawl.engine.clock;

import dev.brawl.engine.combat.Foes;
import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.motion.Mover;
import dev.brawl.engine.state.Actor;
import dev.brawl.event.Mark;
import dev.brawl.event.Routine;
import dev.brawl.event.decision.BombStruck;
import dev.brawl.event.decision.DebrisLanded;
import dev.brawl.event.decision.HomingDue;
import dev.brawl.event.decision.PropFinished;
import dev.brawl.event.decision.PuffDue;
import dev.brawl.event.decision.ScreenLeft;
import dev.brawl.event.decision.Travelled;
import dev.brawl.model.Subtype;
import dev.brawl.model.Xyz;
import lombok.RequiredArgsConstructor;

/** What each routine does at a think: it keeps the entity going, and raises the event for what it finds. */
@RequiredArgsConstructor
public final class Routines {
    private final Foes foes;
    private final Events events;
    private final Mover mover;

    void run(Actor actor) {
        boolean flying = actor.isIdling() && !actor.isDead() && !actor.isLinked();
        mover.lookForWall(actor);
        switch (actor.getRoutine()) {
            case NONE, FIGHTER -> {}
            case TRAP -> actor.put(Mark.ATTACKING, true);
            case SHOT -> {
                if (flying) {
                    steerShot(actor);
                    travel(actor);
                }
            }
            case STAR -> {
                if (flying) {
                    travel(actor);
                }
            }
            case BOMB -> {
                if (flying && !actor.is(Mark.DETONATED)) {
                    flyBomb(actor);
                }
            }
            case BIKER, WALKER, RUNAWAY, FLYING_OBSTACLE -> travel(actor);
            case STEAMER -> events.raise(actor, new PuffDue(actor));
            case TEXT, STEAM -> playOut(actor);
            case BROKEN_OBSTACLE -> {
                if (!actor.isAirborne()) {
                    events.raise(actor, new DebrisLanded(actor));
                }
            }
        }
        actor.put(Mark.AT_WALL, false);
    }

    private void travel(Actor actor) {
        events.raise(actor, actor.getOffScreen() > 0 ? new ScreenLeft(actor) : new Travelled(actor));
    }

    private void flyBomb(Actor bomb) {
        Xyz speed = bomb.read(Actor.SPEED);
        // One that is tossed into a wall never gets up any speed to rebound with.
        if (!bomb.is(Mark.AT_WALL)) {
            mover.slide(bomb, speed.getX() * bomb.getFacing().sign(), speed.getZ());
        }
        if (bomb.is(Mark.AT_WALL) || bomb.is(Mark.TRIGGERED) || !bomb.isAirborne()) {
            events.raise(bomb, new BombStruck(bomb));
        }
    }

    private void playOut(Actor prop) {
        if (!prop.isAnimating()) {
            events.raise(prop, new PropFinished(prop));
        } else if (prop.getRoutine() == Routine.STEAM) {
            prop.put(Actor.BASE, prop.getY() + 1);
            mover.teleport(prop, prop.getX(), prop.getBase(), prop.getZ());
        }
    }

    private void steerShot(Actor shot) {
        Xyz speed = shot.read(Actor.SPEED);
        if (shot.getDefinition().getSubtype() == Subtype.CHASE || shot.is(Mark.HOMING)) {
            events.raise(shot, new HomingDue(foes.prey(shot), speed.getX()));
        } else if (shot.readFlag(Actor.STEERS_ALONG_X_ONLY)) {
            mover.slide(shot, speed.getX() * shot.getFacing().sign(), shot.getVelocityZ());
        } else {
            mover.setVelocity(shot, speed.getX() * shot.getFacing().sign(), speed.getY(), speed.getZ());
        }
    }
}

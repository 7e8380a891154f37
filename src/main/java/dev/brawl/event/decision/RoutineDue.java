package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.event.Mark;
import dev.brawl.event.Routine;
import lombok.Getter;

/** What the think of a shot, star, bomb, biker or prop has found. A think raises one of these at most. */
@Getter
public abstract class RoutineDue extends DecisionEvent {
    /** What it does by itself. */
    private final Routine routine;
    /** How far it is beyond the nearer side of the screen; 0 or less on the screen. */
    private final float offScreen;
    /** Whether it faces away from the screen. */
    private final boolean leaving;
    /** Whether it has hit a wall since its last think. */
    private final boolean atWall;
    /** Whether it had health as the event began. */
    private final boolean intact;

    RoutineDue(Body self) {
        this.routine = self.getRoutine();
        this.offScreen = self.getOffScreen();
        this.leaving = self.isFacingOffScreen();
        this.atWall = self.is(Mark.AT_WALL);
        this.intact = self.getHealth() > 0;
    }

    /** Has it fall back the way it came, at this share of its speed and this upward speed, and ends the event. */
    public void rebound(double share, double upward) {
        settle();
        getBody().fallFreely();
        getBody().setBase(0);
        getBody().slide(getSelf().getVelocityX() * -share, 0);
        getBody().lift(upward);
        getBody().collapse();
    }
}

package dev.brawl.engine;

import dev.brawl.event.Action;
import dev.brawl.event.Mark;
import dev.brawl.event.Routine;

/** What an entity is doing, and when it next thinks. */
final class Conduct {
    static final int NOT_ASKED = -1;

    /** One bit for each {@link Mark}. */
    long marks;

    Action action = Action.NONE;
    Routine routine = Routine.NONE;
    int spawnTick;
    int thinkTime;
    int waitTime = -1;
    int riseAttackTime;

    /** The situation in which the rules were last asked about its action; they are not asked twice in one. */
    int actionAsked = NOT_ASKED;

    /** The same for its routine. */
    int routineAsked = NOT_ASKED;
}

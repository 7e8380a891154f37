package dev.brawl.world;

/**
 * The part of a game that animates and moves entities. The world calls it in the middle of commands, on the calling
 * thread, so it should only take note, and report back through {@link HostReports} afterwards.
 */
public interface Host {
    /** Show this animation from this frame on. The world has entered that frame already; report the later ones. */
    void play(Entity entity, String animation, int frame);

    /** Move at this velocity, in units per hundredth of a second. After an upward one, report the landing. */
    void velocity(Entity entity, float x, float y, float z);

    /** Put the entity here. This is also the first call about a new entity. */
    void teleport(Entity entity, float x, float y, float z);

    /** Hold its animation and motion for so many ticks more. A freeze comes as one tick on each tick that it lasts. */
    void pause(Entity entity, int ticks);
}

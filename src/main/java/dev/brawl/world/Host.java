package dev.brawl.world;

/**
 * The part of a game that animates and moves entities. The world calls it in the middle of commands, on the calling
 * thread, so it should only take note, and report back through {@link HostReports} afterwards.
 */
public interface Host {
    /** Show this animation from this frame on. The world has entered that frame already; report the later ones. */
    void play(Entity entity, String animation, int frame);

    /** Move at this velocity, in units per hundredth of a second. The game applies gravity. */
    void velocity(Entity entity, float x, float y, float z);

    /** Put the entity here. This is also the first call about a new entity, and about one that a restore brings back. */
    void teleport(Entity entity, float x, float y, float z);

    /**
     * Hold its animation and motion for so many ticks more. A freeze comes as one tick on each tick that it lasts. A
     * game may ask {@link HostQueries#isPaused} and ignore this.
     */
    default void pause(Entity entity, int ticks) {}

    /** A frame has moved it this far along the floor. Override this to stop it at walls. */
    default void step(Entity entity, float dx, float dz) {
        teleport(entity, entity.getX(), entity.getY(), entity.getZ());
    }

    /** It has left the world, by a removal or by a restore. Nothing more is said about it. */
    default void removed(Entity entity) {}
}

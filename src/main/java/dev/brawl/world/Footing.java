package dev.brawl.world;

import org.jspecify.annotations.Nullable;

/** How one entity meets the terrain. Each value starts as its model's. */
public interface Footing {
    /** The entity on whose platform it stands, and which carries it. */
    @Reads({Aspect.LINKS, Aspect.POPULATION})
    @Nullable Entity getPlatform();

    /** How far it reaches up, for platforms over it. An animation's {@code animheight} takes its place. */
    @Reads(Aspect.TRAITS)
    int getHeight();

    /** Assigns {@link #getHeight}. */
    void setHeight(int height);

    /** Whether walls stop it and bear it. */
    @Reads(Aspect.TRAITS)
    boolean isSubjectToWall();

    /** Switches {@link #isSubjectToWall}. */
    void setSubjectToWall(boolean on);

    /** Whether platforms stop it and bear it. */
    @Reads(Aspect.TRAITS)
    boolean isSubjectToPlatform();

    /** Switches {@link #isSubjectToPlatform}. */
    void setSubjectToPlatform(boolean on);

    /** Whether obstacles and traps stop it. */
    @Reads(Aspect.TRAITS)
    boolean isSubjectToObstacle();

    /** Switches {@link #isSubjectToObstacle}. */
    void setSubjectToObstacle(boolean on);

    /** Whether basemaps lift it. */
    @Reads(Aspect.TRAITS)
    boolean isSubjectToBasemap();

    /** Switches {@link #isSubjectToBasemap}. */
    void setSubjectToBasemap(boolean on);

    /** Whether others rise through its platform from below. */
    @Reads(Aspect.TRAITS)
    boolean isNoHitHead();

    /** Switches {@link #isNoHitHead}. */
    void setNoHitHead(boolean on);

    /** Whether it sinks into pits. */
    @Reads(Aspect.STATE)
    boolean isSubjectToHole();

    /** Switches {@link #isSubjectToHole}. */
    void setSubjectToHole(boolean on);

    /** Whether it is kept on the screen. */
    @Reads(Aspect.STATE)
    boolean isSubjectToScreen();

    /** Switches {@link #isSubjectToScreen}. */
    void setSubjectToScreen(boolean on);

    /** Whether it stops at the far edge of the floor. */
    @Reads(Aspect.STATE)
    boolean isSubjectToMinZ();

    /** Switches {@link #isSubjectToMinZ}. */
    void setSubjectToMinZ(boolean on);

    /** Whether it stops at the near edge of the floor. */
    @Reads(Aspect.STATE)
    boolean isSubjectToMaxZ();

    /** Switches {@link #isSubjectToMaxZ}. */
    void setSubjectToMaxZ(boolean on);

    /** Whether its base stays where it is, in place of following the terrain. */
    @Reads(Aspect.STATE)
    boolean isNoAdjustBase();

    /** Switches {@link #isNoAdjustBase}. */
    void setNoAdjustBase(boolean on);
}

package dev.brawl.engine.state;

import dev.brawl.event.Mark;
import dev.brawl.model.Attack;
import dev.brawl.model.EntityType;
import dev.brawl.model.Model;
import dev.brawl.model.Models;
import dev.brawl.model.Xyz;
import dev.brawl.world.Aspect;
import dev.brawl.world.Entity;
import dev.brawl.world.Terrain;
import dev.brawl.world.WorldSettings;
import java.util.HashMap;
import java.util.Map;
import lombok.Getter;
import org.apache.commons.lang3.mutable.MutableInt;
import org.jspecify.annotations.Nullable;

/** All the data of one world. */
public final class Level {
    /** How far inside the screen a player is kept. */
    private static final int SCREEN_MARGIN = 10;
    /** The distance between the places that a search of the floor tries. */
    private static final int SEARCH_STEP = 10;

    private static final int MOST_SEARCH_STEPS = 200;

    public final Models models;
    public final WorldSettings settings;
    public final Changes changes = new Changes();
    public final Population population = new Population();
    public final Rests rests = new Rests(this);
    public final Places places = new Places(this);
    public final PlayerRoster players = new PlayerRoster();
    public final TimerQueue timers = new TimerQueue(changes);
    public final VariableStore variables = new VariableStore();
    public final Mentions mentions = new Mentions(variables);
    public final Dice dice;
    public final ScriptRuns scriptRuns = new ScriptRuns();
    public final Ground ground;

    /** For the ids that rules give: how many entities of each model have had one. */
    public final Map<String, MutableInt> numbered = new HashMap<>();

    /** The current tick. */
    public int now;
    /** Time that {@code advance} has been given, and that does not make a tick yet. */
    public long spareNanos;

    /** The top left corner of the screen. */
    public float cameraX;

    public float cameraY;
    public int lastAttackId = 1;

    /** Where the hit under way is. It is null between calls, so no snapshot holds it. */
    public @Nullable Xyz hitPlace;
    /** The attack of that hit, as it was offered. */
    public @Nullable Attack hitAttack;
    /** How many entities there have ever been. */
    public int spawned;
    /** Bosses that are not yet dead. */
    public int bosses;
    /** Text entities: while there is one, everything else is frozen. */
    public int texts;

    @Getter
    private boolean completed;

    /** Whose smart bomb has frozen the screen. */
    @Getter
    private @Nullable Actor smartBomber;

    public Level(Models models, WorldSettings settings) {
        this.models = models;
        this.settings = settings;
        this.ground = new Ground(settings);
        this.dice = new Dice(settings.getSeed());
    }

    public void setCompleted(boolean won) {
        completed = won;
        changes.note(null, Aspect.TIME);
    }

    public void setSmartBomber(@Nullable Actor user) {
        rests.endAll();
        smartBomber = user;
        changes.note(null, Aspect.STATE);
    }

    /** Puts a new entity in the first free slot. */
    public void add(Actor actor) {
        population.add(actor);
        places.update(actor);
        if (actor.origin.getType() == EntityType.TEXT && texts++ == 0) {
            rests.endAll();
        }
    }

    public void remove(Actor actor) {
        actor.wake();
        population.remove(actor);
        relist(actor);
        texts -= actor.origin.getType() == EntityType.TEXT ? 1 : 0;
    }

    /** Brings the indexes up to date with its place, frame, type, faction, routine and existence. */
    public void relist(Actor actor) {
        ground.solids.update(actor);
        places.update(actor);
    }

    /** Before a restore: empties the slots, and tells nobody. */
    public void clear() {
        rests.endAll();
        places.clear();
        population.clear();
    }

    public void moveCamera(float x, float y) {
        cameraX = x;
        cameraY = y;
        changes.note(null, Aspect.POSITION);
        for (int slot = 0; slot < population.extent(); slot++) {
            Actor actor = population.at(slot);
            if (actor != null && isOutOfBounds(actor)) {
                actor.wake();
            }
        }
    }

    /** Whether it is further off the screen than its {@code offscreenkill}. */
    public boolean isOutOfBounds(Actor actor) {
        float distance = actor.readInt(Actor.OFFSCREEN_KILL);
        float screenX = actor.getX() - cameraX;
        float screenY = actor.getZ() - actor.getY() - cameraY;
        boolean beside = screenX < -distance || screenX - settings.getWidth() > distance;
        return (beside || screenY < -distance || screenY - settings.getHeight() > distance) && !actor.is(Mark.PARKED);
    }

    /** The model of this name, if there is a name and such a model is loaded. */
    public @Nullable Model loaded(@Nullable String name) {
        return name == null ? null : models.find(name).orElse(null);
    }

    /** The same entity, if it is one of this world's. */
    public Actor own(Entity entity) {
        if (entity instanceof Actor actor && equals(actor.level)) {
            return actor;
        }
        throw new IllegalArgumentException(
                entity == null ? "an entity is needed here, not null" : entity + " belongs to another world");
    }

    /** The same, or null for none and for one that has been removed. */
    public @Nullable Actor existing(@Nullable Entity entity) {
        return entity != null && own(entity).exists() ? own(entity) : null;
    }

    /** The nearest x at which a player may stand. */
    public float keepOnScreen(float x) {
        return Math.max(cameraX + SCREEN_MARGIN, Math.min(cameraX + settings.getWidth() - SCREEN_MARGIN, x));
    }

    /** The nearest z that is between the edges of the floor. */
    public float keepOnFloor(float z) {
        return Math.max(settings.getZmin(), Math.min(settings.getZmax(), z));
    }

    /** The nearest point that is on the screen and between the edges of the floor, and where one can stand. */
    Xyz safePlaceNear(float nearX, float nearZ) {
        float x = keepOnScreen(nearX);
        float z = keepOnFloor(nearZ);
        Xyz best = Xyz.of(x, 0, z);
        double shortest = Double.POSITIVE_INFINITY;
        // A huge stage is searched more coarsely, so that a respawn always takes little time.
        int stepX = Math.max(SEARCH_STEP, settings.getWidth() / MOST_SEARCH_STEPS);
        int stepZ = (int) Math.max(SEARCH_STEP, ((long) settings.getZmax() - settings.getZmin()) / MOST_SEARCH_STEPS);
        for (long dz = 0; dz < shortest && dz < (long) settings.getZmax() - settings.getZmin() + stepZ; dz += stepZ) {
            for (long dx = 0;
                    Math.hypot((double) dx, (double) dz) < shortest && dx < (long) settings.getWidth() + stepX;
                    dx += stepX) {
                for (int corner = 0; corner < 4; corner++) {
                    float triedX = keepOnScreen(corner % 2 == 0 ? x - dx : x + dx);
                    float triedZ = keepOnFloor(corner < 2 ? z - dz : z + dz);
                    float floor = ground.floorAt(triedX, triedZ);
                    if (floor > Terrain.NO_FLOOR
                            && floor < Ground.TALLEST_LEDGE
                            && Math.hypot((double) dx, (double) dz) < shortest) {
                        best = Xyz.of(triedX, floor, triedZ);
                        shortest = Math.hypot((double) dx, (double) dz);
                    }
                }
            }
        }
        return best;
    }
}

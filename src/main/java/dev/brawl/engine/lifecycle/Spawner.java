package dev.brawl.engine.lifecycle;

import dev.brawl.engine.combat.Pools;
import dev.brawl.engine.combat.Statuses;
import dev.brawl.engine.dispatch.Calls;
import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.motion.Actions;
import dev.brawl.engine.motion.Mover;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.engine.state.Links;
import dev.brawl.engine.state.PlayerSlot;
import dev.brawl.engine.state.Population;
import dev.brawl.engine.state.PropertyStore;
import dev.brawl.event.Mark;
import dev.brawl.event.Routine;
import dev.brawl.event.Spawned;
import dev.brawl.event.decision.SpawnRequested;
import dev.brawl.event.decision.StageCrowded;
import dev.brawl.model.EntityType;
import dev.brawl.model.Facing;
import dev.brawl.model.Model;
import dev.brawl.model.Xyz;
import dev.brawl.world.Aspect;
import dev.brawl.world.Entity;
import dev.brawl.world.Spawn;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.function.Consumer;
import lombok.RequiredArgsConstructor;
import org.apache.commons.lang3.mutable.MutableInt;
import org.jspecify.annotations.Nullable;

/** Makes entities: a slot, a first animation, what the spawn's route adds, and then {@code Spawned}. */
@RequiredArgsConstructor
public final class Spawner {
    private static final float SADDLE_HEIGHT = 10;
    private static final float DROP_MARGIN = 10;

    private final Level level;
    private final Calls calls;
    private final Events events;
    private final Mover mover;
    private final Actions actions;
    private final Removals removals;
    private final Actor.Factory actors;

    private final IdentityHashMap<Model, PropertyStore.Values> initialValues = new IdentityHashMap<>();

    /** A spawn by a command. With a spawner, its place is an offset from that. */
    public Actor spawn(Spawn spawn, @Nullable Actor spawner) {
        Model model = level.models.get(spawn.getModel());
        String id = spawn.getId();
        if (id != null && level.population.find(id) != null) {
            throw new IllegalArgumentException("there is an entity with the id \"" + id + "\" already");
        }
        String item = spawn.getItem() == null
                ? null
                : level.models.get(spawn.getItem()).getName();
        Actor parent = level.existing(spawn.getParent() == null && spawn.isSummon() ? spawner : spawn.getParent());
        Actor owner = level.existing(spawn.getOwner());
        Facing facing =
                Objects.requireNonNullElse(spawn.getFacing(), spawner == null ? Facing.RIGHT : spawner.getFacing());
        Xyz at = Xyz.of(Mover.finite(spawn.getX()), Mover.finite(spawn.getY()), Mover.finite(spawn.getZ()));
        PlayerSlot player = playerOf(spawn, model);
        Actor actor = create(model, id, spawner == null ? at : beside(spawner, at, spawner.getFacing()), facing);
        actor.put(Actor.ATTACHMENT, spawn.getAttachment());
        actor.put(Actor.CARRIED, item);
        actor.player = player;
        return bringIn(actor, false, newcomer -> {
            link(newcomer, spawn, level.existing(parent), level.existing(owner));
            Entity source = spawn.getVarsSource();
            if (source != null) {
                newcomer.inheritVariables(source.getVars());
            }
            if (spawn.isBoss()) {
                newcomer.put(Mark.BOSS, true);
                level.bosses += newcomer.isDead() ? 0 : 1;
            }
        });
    }

    /** Spawns a model where the source is, with this routine unless that is {@code NONE}. */
    public @Nullable Actor drop(Actor source, @Nullable String model, Routine routine) {
        return spawnIfLoaded(model, beside(source, Xyz.ZERO, Facing.RIGHT), source.getFacing(), dropped -> {
            if (routine != Routine.NONE) {
                Actions.setRoutine(dropped, routine);
            }
        });
    }

    /** Spawns what it carries, on the screen so that a player can reach it. */
    public void dropCarried(Actor source) {
        float x = backOnScreen(source.getX(), 0, level.cameraX, level.settings.getWidth());
        float z = backOnScreen(source.getZ(), source.getY(), level.cameraY, level.settings.getHeight());
        spawnIfLoaded(source.getCarried(), Xyz.of(x, source.getY(), z), source.getFacing(), item -> {});
    }

    /** Spawns a bike's rider in its saddle, with its maximum health and its colours. */
    public @Nullable Actor spawnRider(Actor bike) {
        Xyz saddle = beside(bike, Xyz.of(0, SADDLE_HEIGHT, 0), Facing.RIGHT);
        return spawnIfLoaded(bike.getDefinition().getSpawns().getRider(), saddle, bike.getFacing(), rider -> {
            if (bike.getMaxHealth() > 0) {
                Pools.setMaxHealth(rider, bike.getMaxHealth());
                Pools.setHealth(rider, bike.getMaxHealth());
            }
            Statuses.setColorSet(rider, bike.getColorSet());
        });
    }

    /** Spawns a flash or dust, which lasts for one animation. */
    public void spawnEffect(Actor source, @Nullable String model, Xyz at) {
        spawnIfLoaded(model, at, source.getFacing(), effect -> {
            effect.put(Actor.BASE, at.getY());
            effect.put(Mark.ANIMATION_AUTOKILL, true);
        });
    }

    /** A spawn that a model asks for. A name that nobody loaded is passed over. */
    @Nullable Actor spawnIfLoaded(@Nullable String name, Xyz at, Facing facing, Consumer<Actor> route) {
        Model model = level.loaded(name);
        if (model == null) {
            return null;
        }
        if (level.population.isFull()) {
            // Every entity may ask on this tick, and an exception for each would take seconds.
            if (!calls.hasFailed()) {
                calls.fail(refusal(model));
            }
            return null;
        }
        return bringIn(create(model, null, at, facing), false, route);
    }

    /** The point at this offset from an entity, with x mirrored for that facing. */
    static Xyz beside(Actor origin, Xyz offset, Facing facing) {
        return Xyz.of(
                origin.getX() + offset.getX() * facing.sign(),
                origin.getY() + offset.getY(),
                origin.getZ() + offset.getZ());
    }

    /** An entity that is not in the world yet. */
    Actor create(Model model, @Nullable String id, Xyz at, Facing facing) {
        PropertyStore.Values initial = initialValues.computeIfAbsent(model, Spawner::initialValuesOf);
        Actor actor = actors.create(id, model, ++level.spawned, initial);
        actor.number = id == null ? nextNumber(model) : 0;
        Mover.place(actor, at.getX(), at.getY(), at.getZ());

        actor.put(Actor.FACING, facing);
        actor.put(Actor.OFFSCREEN_KILL, model.offscreenKill(level.settings.getWidth()));

        actor.schedule(Actor.SPAWN_TIME, 0);
        actor.schedule(Actor.GRAVITY_TIME, 0);
        actor.schedule(Actor.RECOVERY_TIME, 0);
        actor.schedule(Actor.MOVE_TIME, 1);
        actor.schedule(Actor.THINK_TIME, 1);
        return actor;
    }

    /** Puts it in the world, unless the level is being cleared: then it never exists. */
    Actor bringIn(Actor actor, boolean respawned, Consumer<Actor> route) {
        if (removals.isClearing()) {
            return actor;
        }
        if (level.population.isFull()) {
            throw refusal(actor.origin);
        }
        makeRoom(actor.origin);
        level.add(actor);
        if (actor.origin.getType() == EntityType.PLAYER) {
            level.players.join(actor);
        }
        level.changes.note(actor, Aspect.POPULATION);
        mover.teleport(actor, actor.getX(), actor.getY(), actor.getZ());
        events.raise(actor, new SpawnRequested(respawned));
        if (actor.exists() && actor.isOn(Actor.NO_ANIMATION)) {
            actions.showIdle(actor);
        }
        if (actor.exists()) {
            mover.settle(actor);
            route.accept(actor);
            events.raise(actor, new Spawned());
        }
        return actor;
    }

    private @Nullable PlayerSlot playerOf(Spawn spawn, Model model) {
        Integer index = spawn.getPlayerIndex();
        if (index != null && model.getType() != EntityType.PLAYER) {
            throw new IllegalArgumentException(
                    "\"" + model.getName() + "\" cannot be player " + index + ", because its type is not player");
        }
        return index == null ? null : level.players.resume(index, level.settings.getLives());
    }

    /** A coordinate that is drawn beyond an edge of the screen comes back to just inside that edge. */
    private static float backOnScreen(float at, float drawnAbove, float start, int size) {
        float drawn = at - drawnAbove - start;
        return drawn < 0 ? start + DROP_MARGIN : drawn > size ? start + size - DROP_MARGIN : at;
    }

    private static PropertyStore.Values initialValuesOf(Model model) {
        long marks = Mover.marksOf(model.getMovement())
                | Mark.DOUBLE_SPEED.bitIf(model.getScale() == 2)
                | Mark.NEVER_GRABBED.bitIf(!model.isGrabbable());
        return PropertyStore.Values.of(marks, property -> property.initial().apply(model));
    }

    private static IllegalStateException refusal(Model model) {
        return new IllegalStateException("cannot spawn \"" + model.getName() + "\": the world has reached its limit of "
                + Population.MOST_ENTITIES + " entities");
    }

    /** On a full stage, entities ahead of the first free slot may have to give way. */
    private void makeRoom(Model newcomer) {
        Population population = level.population;
        if (population.count() < level.settings.getSpawnOverride()) {
            return;
        }
        for (int slot = 0; slot < population.firstFreeSlot(); slot++) {
            Actor occupant = population.at(slot);
            if (occupant != null && occupant.getDefinition().getPriority() < 0) {
                events.raise(occupant, new StageCrowded(newcomer));
            }
        }
    }

    private int nextNumber(Model model) {
        MutableInt count = level.numbered.computeIfAbsent(model.getName(), name -> new MutableInt());
        do {
            count.increment();
        } while (level.population.isTaken(model, count.intValue()));
        return count.intValue();
    }

    private static void link(Actor actor, Spawn spawn, @Nullable Actor parent, @Nullable Actor owner) {
        if (parent != null) {
            Links.setParent(actor, parent);
            if (spawn.isSummon()) {
                parent.put(Actor.SUMMON, actor);
            }
        }
        if (owner != null) {
            Links.setOwner(actor, owner);
        }
    }
}

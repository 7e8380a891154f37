package dev.brawl.engine;

import dev.brawl.event.Mark;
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
import java.util.Objects;
import java.util.function.Consumer;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Makes entities: a slot, a first animation, what the spawn's route adds, and then {@code Spawned}. */
@RequiredArgsConstructor
final class Spawner {
    static final int MOST_ENTITIES = 100_000;

    private final Engine engine;

    /** A spawn by a command. With a spawner, its place is an offset from that. */
    Actor spawn(Spawn spawn, @Nullable Actor spawner) {
        Model model = engine.getModels().get(spawn.getModel());
        String id = spawn.getId();
        if (id != null && engine.find(id) != null) {
            throw new IllegalArgumentException("there is an entity with the id \"" + id + "\" already");
        }
        String item = spawn.getItem() == null
                ? null
                : engine.getModels().get(spawn.getItem()).getName();
        Actor parent = engine.living(spawn.getParent() == null && spawn.isSummon() ? spawner : spawn.getParent());
        Actor owner = engine.living(spawn.getOwner());
        Facing facing =
                Objects.requireNonNullElse(spawn.getFacing(), spawner == null ? Facing.RIGHT : spawner.getFacing());
        Xyz at = Xyz.of(Mover.finite(spawn.getX()), Mover.finite(spawn.getY()), Mover.finite(spawn.getZ()));
        Actor actor = create(model, id, spawner == null ? at : beside(spawner, at, spawner.getFacing()), facing);
        actor.attachment = spawn.getAttachment();
        actor.gear.carried = item;
        return bringIn(actor, false, newcomer -> {
            link(newcomer, spawn, Links.living(parent), Links.living(owner));
            Entity source = spawn.getVarsSource();
            if (source != null) {
                source.getVars().forEach(newcomer.variables::put);
            }
            if (spawn.isBoss()) {
                newcomer.mark(Mark.BOSS);
                engine.level.bosses += newcomer.isDead() ? 0 : 1;
            }
        });
    }

    /** A spawn that a model asks for. A name that nobody loaded is passed over. */
    @Nullable
    Actor spawnIfLoaded(@Nullable String name, Xyz at, Facing facing, Consumer<Actor> route) {
        Model model = loaded(name);
        if (model == null) {
            return null;
        }
        if (isFull()) {
            // Every entity may ask on this tick, and an exception for each would take seconds.
            if (!engine.calls.hasFailed()) {
                engine.calls.fail(refusal(model));
            }
            return null;
        }
        return bringIn(create(model, null, at, facing), false, route);
    }

    @Nullable
    Model loaded(@Nullable String name) {
        return name == null ? null : engine.getModels().find(name).orElse(null);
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
        int now = engine.level.now;
        Actor actor = new Actor(engine, id != null ? id : nextId(model), model, ++engine.level.spawned);
        Motion motion = actor.motion;
        motion.x = at.getX();
        motion.y = at.getY();
        motion.z = at.getZ();
        motion.facing = facing;
        motion.gravityTime = now;
        motion.moveTime = now + 1;
        motion.speed = Xyz.of(model.getSpeed(), 0, 0);
        motion.offscreenKill = model.offscreenKill(engine.getSettings().getWidth());
        actor.conduct.spawnTick = now;
        actor.conduct.thinkTime = now + 1;
        actor.conduct.marks = Mover.marksOf(model.getMovement())
                | Mover.bitIf(model.getScale() == 2, Mark.DOUBLE_SPEED)
                | Mover.bitIf(!model.isGrabbable(), Mark.NEVER_GRABBED);
        actor.vitals.recoveryTime = now;
        if (model.getType() == EntityType.PLAYER) {
            actor.gear.player = new PlayerSlot(engine.getSettings().getLives(), 0);
        }
        return actor;
    }

    /** Puts it in the world, unless the level is being cleared: then it never exists. */
    Actor bringIn(Actor actor, boolean respawned, Consumer<Actor> route) {
        if (engine.removals.isClearing()) {
            return actor;
        }
        if (isFull()) {
            throw refusal(actor.origin);
        }
        makeRoom(actor.getDefinition());
        engine.population().add(actor);
        engine.level.texts += actor.origin.getType() == EntityType.TEXT ? 1 : 0;
        actor.changed(Aspect.POPULATION);
        engine.mover.teleport(actor, actor.getX(), actor.getY(), actor.getZ());
        enter(actor, respawned);
        if (actor.exists()) {
            route.accept(actor);
            engine.raise(new Spawned(actor));
        }
        return actor;
    }

    private void enter(Actor actor, boolean respawned) {

        engine.raise(new SpawnRequested(actor, respawned));
        if (actor.exists() && actor.playback.isOn(Playback.NOTHING)) {
            engine.animator.showIdle(actor);
        }
    }

    private boolean isFull() {
        return engine.population().count() >= MOST_ENTITIES;
    }

    private static IllegalStateException refusal(Model model) {
        return new IllegalStateException("cannot spawn \"" + model.getName() + "\": the world has reached its limit of "
                + MOST_ENTITIES + " entities");
    }

    /** On a full stage, entities ahead of the first free slot may have to give way. */
    private void makeRoom(Model newcomer) {
        Population population = engine.population();
        if (population.count() < engine.getSettings().getSpawnOverride()) {
            return;
        }
        for (int slot = 0; slot < population.firstFreeSlot(); slot++) {
            Actor occupant = population.at(slot);
            if (occupant != null && occupant.getDefinition().getPriority() < 0) {
                engine.raise(new StageCrowded(occupant, newcomer));
            }
        }
    }

    private String nextId(Model model) {
        String id;
        do {
            id = model.getName() + "#" + engine.level.numbered.merge(model.getName(), 1, Integer::sum);
        } while (engine.find(id) != null);
        return id;
    }

    private static void link(Actor actor, Spawn spawn, @Nullable Actor parent, @Nullable Actor owner) {
        if (parent != null) {
            Kinship.setParent(actor, parent);
            if (spawn.isSummon()) {
                parent.setSubEntity(actor);
            }
        }
        if (owner != null) {
            Kinship.setOwner(actor, owner);
        }
    }
}

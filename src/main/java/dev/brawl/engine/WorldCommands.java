package dev.brawl.engine;

import dev.brawl.base.Names;
import dev.brawl.model.Attack;
import dev.brawl.world.Aspect;
import dev.brawl.world.Cue;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.HitResult;
import dev.brawl.world.Spawn;
import dev.brawl.world.Subscription;
import dev.brawl.world.World;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieSession;

/** The world's public reads and commands. */
interface WorldCommands extends World, Scope {
    @Override
    default int getTick() {
        return engine().level.now;
    }

    @Override
    default boolean isLevelCompleted() {
        return engine().level.completed;
    }

    @Override
    default @Nullable Entity find(String id) {
        return engine().population().find(id);
    }

    @Override
    default List<Entity> getEntities() {
        return Collections.unmodifiableList(engine().population().all());
    }

    @Override
    default List<Entity> entitiesOf(String model) {
        return Collections.unmodifiableList(engine().population().ofModel(Names.fold(model)));
    }

    @Override
    default Entity spawn(String model, double x, double y, double z) {
        return spawn(Spawn.of(model).at(x, y, z));
    }

    @Override
    default Entity spawn(Spawn spawn) {
        return engine().calls.get(() -> engine().spawner.spawn(spawn, null));
    }

    @Override
    default boolean chance(double p) {
        return engine().calls.get(() -> engine().level.dice.fraction() < p);
    }

    @Override
    default int random(int min, int max) {
        return engine().calls.get(() -> engine().level.dice.between(min, max));
    }

    @Override
    default void cue(String name, Object... values) {
        giveCue(name, values);
    }

    @Override
    default HitResult hit(Entity attacker, Entity target, Attack attack) {
        Engine engine = engine();
        return engine.calls.get(() -> engine.hits.hit(engine.own(attacker), engine.own(target), attack));
    }

    @Override
    default HitResult contact(Entity attacker, Entity target, Attack attack, int attackId) {
        Engine engine = engine();
        return engine.calls.get(() -> engine.hits.contact(engine.own(attacker), engine.own(target), attack, attackId));
    }

    @Override
    default HitResult contact(Entity attacker, Entity target, Attack attack) {
        Engine engine = engine();
        return engine.calls.get(() -> {
            Actor striker = engine.own(attacker);
            return engine.hits.isStriking(striker) && engine.hits.swinging(striker)
                    ? engine.hits.contact(striker, engine.own(target), attack, striker.playback.attackId)
                    : HitResult.REJECTED;
        });
    }

    @Override
    default void tick() {
        engine().clock.tick();
    }

    @Override
    default void advance(Duration elapsed) {
        engine().clock.advance(elapsed);
    }

    @Override
    default void timeOver() {
        command(engine().players::timeOver);
    }

    @Override
    default void gameOver() {
        command(engine().players::gameOver);
    }

    @Override
    default void completeLevel() {
        command(() -> {
            engine().level.completed = true;
            engine().changed(null, Aspect.OTHER);
        });
    }

    @Override
    default void endLevel() {
        command(() -> {
            engine().removals.clear();
            engine().level.completed = false;
            engine().clock.restart();
            engine().changed(null, Aspect.OTHER);
        });
    }

    @Override
    default <E extends Event> Subscription on(Class<E> type, Consumer<? super E> listener) {
        return engine().listeners.add(type, listener);
    }

    @Override
    default Subscription onCue(Consumer<Cue> listener) {
        return engine().listeners.add(Cue.class, listener);
    }

    @Override
    default KieSession session() {
        return engine().dispatcher().session();
    }

    @Override
    default void close() {
        engine().calls.close();
    }
}

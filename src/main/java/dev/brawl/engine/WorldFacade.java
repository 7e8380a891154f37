package dev.brawl.engine;

import dev.brawl.base.Names;
import dev.brawl.engine.motion.Mover;
import dev.brawl.engine.state.VariableReader;
import dev.brawl.model.Animation;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackBox;
import dev.brawl.model.Frame;
import dev.brawl.model.Models;
import dev.brawl.world.Cue;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.HitResult;
import dev.brawl.world.HostReports;
import dev.brawl.world.Recording;
import dev.brawl.world.Snapshots;
import dev.brawl.world.Spawn;
import dev.brawl.world.Subscription;
import dev.brawl.world.TerrainQueries;
import dev.brawl.world.Tracer;
import dev.brawl.world.World;
import dev.brawl.world.WorldSettings;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import lombok.experimental.Delegate;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieSession;

/** A world's reads and commands. Each command is one call into a mechanism. */
final class WorldFacade extends VariableReader implements World {
    final Engine engine;

    WorldFacade(Engine engine) {
        super(engine.level, engine.level.variables);
        this.engine = engine;
    }

    @Delegate
    private HostReports reports() {
        return engine.reports;
    }

    @Delegate
    private TerrainQueries terrain() {
        return level.ground;
    }

    @Delegate
    private Snapshots snapshots() {
        return engine.getSnapshots();
    }

    @Override
    public int getTick() {
        return level.now;
    }

    @Override
    public Models getModels() {
        return level.models;
    }

    @Override
    public WorldSettings getSettings() {
        return level.settings;
    }

    @Override
    public boolean isLevelCompleted() {
        return level.isCompleted();
    }

    @Override
    public @Nullable Entity find(String id) {
        return level.population.find(id);
    }

    @Override
    public @Nullable Entity player(int index) {
        return level.players.get(index);
    }

    @Override
    public List<Entity> getEntities() {
        return Collections.unmodifiableList(level.population.all());
    }

    @Override
    public List<Entity> entitiesOf(String model) {
        return Collections.unmodifiableList(level.population.ofModel(Names.fold(model)));
    }

    @Override
    public List<String> namesOf(Entity entity) {
        return level.mentions.of(entity.getId()).stream()
                .filter(name -> entity.equals(entity(name)))
                .toList();
    }

    @Override
    public Entity spawn(Spawn spawn) {
        engine.calls.note(null, "spawn", spawn);
        return engine.calls.get(() -> engine.spawner.spawn(spawn, null));
    }

    @Override
    public boolean chance(double p) {
        engine.calls.note(null, "chance", p);
        return engine.calls.get(() -> level.dice.fraction() < p);
    }

    @Override
    public int random(int min, int max) {
        engine.calls.note(null, "random", min, max);
        return engine.calls.get(() -> level.dice.between(min, max));
    }

    @Override
    public void cue(String name, Object... values) {
        engine.calls.noteAside();
        engine.calls.note(null, "cue", name, values);
        engine.calls.run(() -> engine.listeners.cue(null, name, values));
    }

    @Override
    public HitResult hit(Entity attacker, Entity target, Attack attack) {
        engine.calls.note(null, "hit", attacker, target, attack);
        return engine.calls.get(() -> engine.hits.hit(level.own(attacker), level.own(target), attack));
    }

    @Override
    public HitResult contact(Entity attacker, Entity target, Attack attack, int attackId) {
        engine.calls.note(null, "contact", attacker, target, attack, attackId);
        return engine.calls.get(() -> engine.hits.contact(level.own(attacker), level.own(target), attack, attackId));
    }

    @Override
    public HitResult contact(Entity attacker, Entity target, Attack attack) {
        engine.calls.note(null, "contact", attacker, target, attack);
        return engine.calls.get(() -> engine.hits.contact(level.own(attacker), level.own(target), attack));
    }

    @Override
    public void tick() {
        engine.clock.tick();
    }

    @Override
    public void advance(Duration elapsed) {
        engine.clock.advance(elapsed);
    }

    @Override
    public void timeOver() {
        engine.calls.note(null, "timeOver");
        engine.calls.run(engine.players::timeOver);
    }

    @Override
    public void gameOver() {
        engine.calls.note(null, "gameOver");
        engine.calls.run(engine.players::gameOver);
    }

    @Override
    public void completeLevel() {
        engine.calls.note(null, "completeLevel");
        engine.calls.run(() -> level.setCompleted(true));
    }

    @Override
    public void endLevel() {
        engine.calls.note(null, "endLevel");
        engine.calls.run(engine.clock::endLevel);
    }

    @Override
    public void set(String name, @Nullable Object value) {
        engine.calls.note(null, "set", name, value);
        engine.calls.run(() -> putVariable(null, name, value, false));
    }

    @Override
    public void setExactly(String name, @Nullable Object value) {
        engine.calls.note(null, "setExactly", name, value);
        engine.calls.run(() -> putVariable(null, name, value, true));
    }

    @Override
    public void add(String name, double amount) {
        engine.calls.note(null, "add", name, amount);
        engine.calls.run(() -> addToVariable(null, name, amount));
    }

    @Override
    public void add(String name, long amount) {
        engine.calls.note(null, "add", name, amount);
        engine.calls.run(() -> addToVariable(null, name, amount));
    }

    @Override
    public void after(int ticks, String name) {
        engine.calls.note(null, "after", ticks, name);
        engine.calls.run(() -> engine.clock.setTimer(null, name, ticks));
    }

    @Override
    public void cancelTimer(String name) {
        engine.calls.note(null, "cancelTimer", name);
        engine.calls.run(() -> engine.clock.cancelTimer(null, name));
    }

    @Override
    public boolean hasTimer(String name) {
        return level.timers.isPending(null, name);
    }

    @Override
    public Animation animationOf(Entity entity) {
        return level.own(entity).getCurrent();
    }

    @Override
    public Frame frameOf(Entity entity) {
        return level.own(entity).getCurrentFrame();
    }

    @Override
    public List<AttackBox> liveAttacksOf(Entity entity) {
        return entity.exists() && level.own(entity).isStriking()
                ? frameOf(entity).getAttackBoxes()
                : List.of();
    }

    @Override
    public float gravityOn(Entity entity) {
        return engine.mover.gravityOn(level.own(entity));
    }

    @Override
    public boolean isPaused(Entity entity) {
        return Mover.isPaused(level.own(entity));
    }

    @Override
    public <E extends Event> Subscription on(Class<E> type, Consumer<? super E> listener) {
        return engine.listeners.add(type, listener);
    }

    @Override
    public Subscription onCue(Consumer<Cue> listener) {
        return engine.listeners.add(Cue.class, listener);
    }

    @Override
    public void trace(@Nullable Tracer tracer) {
        engine.calls.runAside(() -> {
            level.changes.tracer = tracer;
            if (tracer != null) {
                tracer.attached(this);
            }
        });
    }

    @Override
    public Recording record(Duration length) {
        return engine.recordings.start(length);
    }

    @Override
    public String fingerprint() {
        return engine.recordings.fingerprint();
    }

    @Override
    public KieSession session() {
        return engine.getDispatcher().session();
    }

    @Override
    public void close() {
        engine.calls.close(engine.getDispatcher()::close);
    }
}

package dev.brawl.engine;

import dev.brawl.engine.combat.Pools;
import dev.brawl.engine.combat.Statuses;
import dev.brawl.engine.motion.Keys;
import dev.brawl.engine.state.Links;
import dev.brawl.event.Mark;
import dev.brawl.event.decision.SafeLandingAsked;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Handler;
import dev.brawl.model.Invincibility;
import dev.brawl.model.Model;
import dev.brawl.model.PlayerKey;
import dev.brawl.model.Trigger;
import dev.brawl.scenario.format.Values;
import dev.brawl.world.Binding;
import dev.brawl.world.Entity;
import dev.brawl.world.Property;
import dev.brawl.world.Spawn;
import dev.brawl.world.Variables;
import dev.brawl.world.World;
import java.util.Collection;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An entity's commands. Each is one call into a mechanism, and does nothing on a removed entity. */
abstract class EntityFacade extends FootingFacade {
    final Engine engine;
    private @Nullable PlayerVariables playerVars;

    EntityFacade(Engine engine, String id, Model origin, int serial, Values initial) {
        super(engine.level, id, origin, serial, initial);
        this.engine = engine;
    }

    @Override
    public World getWorld() {
        return engine.getWorld();
    }

    @Override
    public @Nullable Variables getPlayerVars() {
        if (player != null && playerVars == null) {
            playerVars = new PlayerVariables(engine, player);
        }
        return playerVars;
    }

    @Override
    public boolean damage(@Nullable Entity attacker, int force) {
        return ask(() -> engine.damage.deal(this, attacker, force));
    }

    @Override
    public boolean damage(@Nullable Entity attacker, Attack attack) {
        return ask(() -> engine.damage.deal(this, attacker, attack));
    }

    @Override
    public void kill(Trigger trigger) {
        command(() -> engine.removals.remove(this, trigger));
    }

    @Override
    public void knockOver(double x, double y, double z) {
        command(() -> engine.reactions.knockOver(this, x, y, z));
    }

    @Override
    public void setHealth(int health) {
        command(() -> Pools.setHealth(this, health));
    }

    @Override
    public void setMaxHealth(int maxHealth) {
        command(() -> Pools.setMaxHealth(this, maxHealth));
    }

    @Override
    public void setMp(int mp) {
        command(() -> Pools.setMp(this, mp));
    }

    @Override
    public void setGuardPoints(int guardPoints) {
        command(() -> Pools.setGuardPoints(this, guardPoints));
    }

    @Override
    public void setLives(int lives) {
        command(() -> engine.players.setLives(this, lives));
    }

    @Override
    public void setColorSet(int colorSet) {
        command(() -> Statuses.setColorSet(this, colorSet));
    }

    @Override
    public void setOffense(AttackType type, double factor) {
        command(() -> Statuses.setOffense(this, type, factor));
    }

    @Override
    public void setDefense(AttackType type, double factor) {
        command(() -> Statuses.setDefense(this, type, factor));
    }

    @Override
    public void setInvincible(int ticks, Invincibility... kinds) {
        command(() -> Statuses.setInvincible(this, ticks, kinds));
    }

    @Override
    public void freeze(int ticks) {
        command(() -> Statuses.freezeOrThaw(this, ticks));
    }

    @Override
    public void setHandler(Handler handler) {
        assign(HANDLER, handler);
    }

    @Override
    public void setGravity(boolean on) {
        command(() -> put(Mark.GRAVITY, on));
    }

    @Override
    public void moveTo(double x, double y, double z) {
        command(() -> engine.mover.teleport(this, x, y, z));
    }

    @Override
    public void setVelocity(double x, double y, double z) {
        command(() -> engine.mover.setVelocity(this, x, y, z));
    }

    @Override
    public void toss(double x, double y, double z) {
        command(() -> engine.mover.toss(this, x, y, z));
    }

    @Override
    public void pause(int ticks) {
        command(() -> engine.mover.pause(this, ticks));
    }

    @Override
    public void setParent(@Nullable Entity parent) {
        command(() -> Links.setParent(this, level.existing(parent)));
    }

    @Override
    public void setOwner(@Nullable Entity owner) {
        command(() -> Links.setOwner(this, level.existing(owner)));
    }

    @Override
    public void setSubEntity(@Nullable Entity subEntity) {
        command(() -> put(SUMMON, level.existing(subEntity)));
    }

    @Override
    public void setOpponent(@Nullable Entity opponent) {
        command(() -> put(OPPONENT, level.existing(opponent)));
    }

    @Override
    public @Nullable Entity spawn(Spawn spawn) {
        return exists() ? engine.calls.get(() -> engine.spawner.spawn(spawn, this)) : null;
    }

    @Override
    public void animate(String animation) {
        command(() -> engine.actions.perform(this, animation));
    }

    @Override
    public void attack(String animation) {
        command(() -> engine.actions.perform(this, animation, Mark.ATTACKING));
    }

    @Override
    public void block() {
        command(() -> engine.actions.perform(this, "block", Mark.BLOCKING));
    }

    @Override
    public void idle() {
        command(() -> engine.actions.idle(this));
    }

    @Override
    public boolean walk(double x, double z) {
        return ask(() -> engine.actions.walk(this, x, z));
    }

    @Override
    public boolean jump() {
        return ask(() -> engine.actions.jump(this));
    }

    @Override
    public void setKeys(Collection<PlayerKey> held) {
        command(() -> Keys.hold(this, held, engine.events));
    }

    @Override
    public boolean riseAttack() {
        return ask(() -> engine.reactions.startRiseAttack(this));
    }

    @Override
    public void landSafely() {
        command(() -> engine.events.raise(this, new SafeLandingAsked()));
    }

    @Override
    public boolean grab(Entity other) {
        return ask(() -> engine.grabs.grab(this, level.own(other)));
    }

    @Override
    public void release() {
        command(() -> Links.release(this));
    }

    @Override
    public void throwHeld() {
        command(() -> engine.grabs.startThrow(this));
    }

    @Override
    public void pickUp(Entity item) {
        command(() -> engine.items.pickUp(this, level.own(item), false));
    }

    @Override
    public void setWeapon(int number) {
        command(() -> engine.items.arm(this, number));
    }

    @Override
    public void smartBomb() {
        command(() -> engine.smartBombs.use(this));
    }

    @Override
    public void bindTo(Entity other, Binding binding) {
        command(() -> engine.bindings.bind(this, level.existing(other), binding));
    }

    @Override
    public void unbind() {
        command(() -> Links.unbind(this));
    }

    @Override
    public void cue(String name, Object... values) {
        command(() -> engine.listeners.cue(this, name, values));
    }

    @Override
    public <T> void assign(Property<T> property, @Nullable T value) {
        command(() -> {
            putSettable(property, value);
            level.ground.solids.update(this);
        });
    }

    @Override
    public void set(String name, @Nullable Object value) {
        command(() -> putVariable(this, name, value, false));
    }

    @Override
    public void setExactly(String name, @Nullable Object value) {
        command(() -> putVariable(this, name, value, true));
    }

    @Override
    public void add(String name, double amount) {
        command(() -> addToVariable(this, name, amount));
    }

    @Override
    public void add(String name, long amount) {
        command(() -> addToVariable(this, name, amount));
    }

    @Override
    public void after(int ticks, String name) {
        command(() -> engine.clock.setTimer(this, name, ticks));
    }

    @Override
    public void cancelTimer(String name) {
        command(() -> engine.clock.cancelTimer(this, name));
    }

    @Override
    public boolean hasTimer(String name) {
        return level.timers.isPending(this, name);
    }

    @Override
    final void command(Runnable work) {
        engine.calls.run(this, work);
    }

    final boolean ask(Supplier<Boolean> work) {
        return exists() && engine.calls.get(work);
    }
}

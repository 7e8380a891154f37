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

    EntityFacade(Engine engine, @Nullable String id, Model origin, int serial, Values initial) {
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
        note("damage", attacker, force);
        return ask(() -> engine.damage.deal(this, attacker, force));
    }

    @Override
    public boolean damage(@Nullable Entity attacker, Attack attack) {
        note("damage", attacker, attack);
        return ask(() -> engine.damage.deal(this, attacker, attack));
    }

    @Override
    public void kill(Trigger trigger) {
        note("kill", trigger);
        command(() -> engine.removals.remove(this, trigger));
    }

    @Override
    public void knockOver(double x, double y, double z) {
        note("knockOver", x, y, z);
        command(() -> engine.reactions.knockOver(this, x, y, z));
    }

    @Override
    public void setHealth(int health) {
        note("setHealth", health);
        command(() -> Pools.setHealth(this, health));
    }

    @Override
    public void setMaxHealth(int maxHealth) {
        note("setMaxHealth", maxHealth);
        command(() -> Pools.setMaxHealth(this, maxHealth));
    }

    @Override
    public void setMp(int mp) {
        note("setMp", mp);
        command(() -> Pools.setMp(this, mp));
    }

    @Override
    public void setGuardPoints(int guardPoints) {
        note("setGuardPoints", guardPoints);
        command(() -> Pools.setGuardPoints(this, guardPoints));
    }

    @Override
    public void setLives(int lives) {
        note("setLives", lives);
        command(() -> engine.players.setLives(this, lives));
    }

    @Override
    public void setColorSet(int colorSet) {
        note("setColorSet", colorSet);
        command(() -> Statuses.setColorSet(this, colorSet));
    }

    @Override
    public void setOffense(AttackType type, double factor) {
        note("setOffense", type, factor);
        command(() -> Statuses.setOffense(this, type, factor));
    }

    @Override
    public void setDefense(AttackType type, double factor) {
        note("setDefense", type, factor);
        command(() -> Statuses.setDefense(this, type, factor));
    }

    @Override
    public void setInvincible(int ticks, Invincibility... kinds) {
        note("setInvincible", ticks, kinds);
        command(() -> Statuses.setInvincible(this, ticks, kinds));
    }

    @Override
    public void freeze(int ticks) {
        note("freeze", ticks);
        command(() -> Statuses.freezeOrThaw(this, ticks));
    }

    @Override
    public void setHandler(Handler handler) {
        assign(HANDLER, handler);
    }

    @Override
    public void setGravity(boolean on) {
        note("setGravity", on);
        command(() -> put(Mark.GRAVITY, on));
    }

    @Override
    public void moveTo(double x, double y, double z) {
        note("moveTo", x, y, z);
        command(() -> engine.mover.teleport(this, x, y, z));
    }

    @Override
    public void setVelocity(double x, double y, double z) {
        note("setVelocity", x, y, z);
        command(() -> engine.mover.setVelocity(this, x, y, z));
    }

    @Override
    public void toss(double x, double y, double z) {
        note("toss", x, y, z);
        command(() -> engine.mover.toss(this, x, y, z));
    }

    @Override
    public void pause(int ticks) {
        note("pause", ticks);
        command(() -> engine.mover.pause(this, ticks));
    }

    @Override
    public void setParent(@Nullable Entity parent) {
        note("setParent", parent);
        command(() -> Links.setParent(this, level.existing(parent)));
    }

    @Override
    public void setOwner(@Nullable Entity owner) {
        note("setOwner", owner);
        command(() -> Links.setOwner(this, level.existing(owner)));
    }

    @Override
    public void setSubEntity(@Nullable Entity subEntity) {
        note("setSubEntity", subEntity);
        command(() -> put(SUMMON, level.existing(subEntity)));
    }

    @Override
    public void setOpponent(@Nullable Entity opponent) {
        note("setOpponent", opponent);
        command(() -> put(OPPONENT, level.existing(opponent)));
    }

    @Override
    public @Nullable Entity spawn(Spawn spawn) {
        note("spawn", spawn);
        return exists() ? engine.calls.get(() -> engine.spawner.spawn(spawn, this)) : null;
    }

    @Override
    public void animate(String animation) {
        note("animate", animation);
        command(() -> engine.actions.perform(this, animation));
    }

    @Override
    public void attack(String animation) {
        note("attack", animation);
        command(() -> engine.actions.perform(this, animation, Mark.ATTACKING));
    }

    @Override
    public void block() {
        note("block");
        command(() -> engine.actions.perform(this, "block", Mark.BLOCKING));
    }

    @Override
    public void idle() {
        note("idle");
        command(() -> engine.actions.idle(this));
    }

    @Override
    public boolean walk(double x, double z) {
        note("walk", x, z);
        return ask(() -> engine.actions.walk(this, x, z));
    }

    @Override
    public boolean jump() {
        note("jump");
        return ask(() -> engine.actions.jump(this));
    }

    @Override
    public void setKeys(Collection<PlayerKey> held) {
        note("setKeys", held);
        command(() -> Keys.hold(this, held, engine.events));
    }

    @Override
    public boolean riseAttack() {
        note("riseAttack");
        return ask(() -> engine.reactions.startRiseAttack(this));
    }

    @Override
    public void landSafely() {
        note("landSafely");
        command(() -> engine.events.raise(this, new SafeLandingAsked()));
    }

    @Override
    public boolean grab(Entity other) {
        note("grab", other);
        return ask(() -> engine.grabs.grab(this, level.own(other)));
    }

    @Override
    public void release() {
        note("release");
        command(() -> Links.release(this));
    }

    @Override
    public void throwHeld() {
        note("throwHeld");
        command(() -> engine.grabs.startThrow(this));
    }

    @Override
    public void pickUp(Entity item) {
        note("pickUp", item);
        command(() -> engine.items.pickUp(this, level.own(item), false));
    }

    @Override
    public void setWeapon(int number) {
        note("setWeapon", number);
        command(() -> engine.items.arm(this, number));
    }

    @Override
    public void smartBomb() {
        note("smartBomb");
        command(() -> engine.smartBombs.use(this));
    }

    @Override
    public void bindTo(Entity other, Binding binding) {
        note("bindTo", other, binding);
        command(() -> engine.bindings.bind(this, level.existing(other), binding));
    }

    @Override
    public void unbind() {
        note("unbind");
        command(() -> Links.unbind(this));
    }

    @Override
    public void cue(String name, Object... values) {
        noteAside();
        note("cue", name, values);
        command(() -> engine.listeners.cue(this, name, values));
    }

    @Override
    public <T> void assign(Property<T> property, @Nullable T value) {
        if (property.equals(ATTACHMENT)) {
            noteAside();
        } else {
            note("assign", property, value);
        }
        command(() -> {
            putSettable(property, value);
            level.relist(this);
        });
    }

    @Override
    public void set(String name, @Nullable Object value) {
        note("set", name, value);
        command(() -> putVariable(this, name, value, false));
    }

    @Override
    public void setExactly(String name, @Nullable Object value) {
        note("setExactly", name, value);
        command(() -> putVariable(this, name, value, true));
    }

    @Override
    public void add(String name, double amount) {
        note("add", name, amount);
        command(() -> addToVariable(this, name, amount));
    }

    @Override
    public void add(String name, long amount) {
        note("add", name, amount);
        command(() -> addToVariable(this, name, amount));
    }

    @Override
    public void after(int ticks, String name) {
        note("after", ticks, name);
        command(() -> engine.clock.setTimer(this, name, ticks));
    }

    @Override
    public void cancelTimer(String name) {
        note("cancelTimer", name);
        command(() -> engine.clock.cancelTimer(this, name));
    }

    @Override
    public boolean hasTimer(String name) {
        return level.timers.isPending(this, name);
    }

    @Override
    final void note(String command, @Nullable Object... arguments) {
        engine.calls.note(this, command, arguments);
    }

    /** For a command that changes nothing that a recording keeps. */
    private void noteAside() {
        if (exists()) {
            engine.calls.noteAside();
        }
    }

    @Override
    final void command(Runnable work) {
        engine.calls.run(this, work);
    }

    final boolean ask(Supplier<Boolean> work) {
        return exists() && engine.calls.get(work);
    }
}

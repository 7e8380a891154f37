package dev.brawl.engine;

import dev.brawl.event.Mark;
import dev.brawl.event.decision.SafeLandingAsked;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Facing;
import dev.brawl.model.Handler;
import dev.brawl.model.Invincibility;
import dev.brawl.model.Trigger;
import dev.brawl.world.Aspect;
import dev.brawl.world.Binding;
import dev.brawl.world.Entity;
import dev.brawl.world.Spawn;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The public commands. Each is one call into the world, and does nothing on a removed entity. */
interface ActorCommands extends ActorPart {
    private boolean ask(Supplier<Boolean> work) {
        return exists() && engine().calls.get(work);
    }

    @Override
    default void setHealth(int health) {
        command(() -> Damage.assignHealth(actor(), Math.min(health, getMaxHealth())));
    }

    @Override
    default void setMaxHealth(int maxHealth) {
        command(() -> {
            actor().vitals.maxHealth = maxHealth;
            changed(Aspect.HEALTH);
            setHealth(getHealth());
        });
    }

    @Override
    default void setMp(int mp) {
        command(() -> {
            actor().vitals.mp = Math.max(0, Math.min(mp, getMaxMp()));
            changed(Aspect.MP);
        });
    }

    @Override
    default void setGuardPoints(int guardPoints) {
        command(() -> {
            actor().vitals.guardPoints = Math.min(guardPoints, getMaxGuardPoints());
            changed(Aspect.GUARD);
        });
    }

    @Override
    default void setLives(int lives) {
        PlayerSlot player = actor().gear.player;
        if (player != null) {
            adjust(() -> player.lives = lives);
        }
    }

    @Override
    default void setFacing(Facing facing) {
        Objects.requireNonNull(facing, "facing");
        command(() -> {
            actor().motion.facing = facing;
            changed(Aspect.FACING);
        });
    }

    @Override
    default void setColorSet(int colorSet) {
        adjust(() -> {
            actor().gear.colorSet = colorSet >= 0 && colorSet <= getDefinition().getColorSets() ? colorSet : 0;
            actor().gear.colorModel = null;
            actor().gear.forcedColorUntil = 0;
        });
    }

    @Override
    default void moveTo(double x, double y, double z) {
        command(() -> engine().mover.teleport(actor(), x, y, z));
    }

    @Override
    default void setVelocity(double x, double y, double z) {
        command(() -> engine().mover.setVelocity(actor(), x, y, z));
    }

    @Override
    default void setParent(@Nullable Entity parent) {
        command(() -> Kinship.setParent(actor(), engine().living(parent)));
    }

    @Override
    default void setOwner(@Nullable Entity owner) {
        command(() -> Kinship.setOwner(actor(), engine().living(owner)));
    }

    @Override
    default void setSubEntity(@Nullable Entity subEntity) {
        command(() -> {
            actor().links.subEntity = engine().living(subEntity);
            changed(Aspect.LINKS);
        });
    }

    @Override
    default void setOpponent(@Nullable Entity opponent) {
        command(() -> Kinship.setOpponent(actor(), engine().living(opponent)));
    }

    @Override
    default void setOffense(AttackType type, double factor) {
        Vitals vitals = actor().vitals;
        adjust(() -> vitals.offenses = vitals.offenses.with(type, entry -> entry.withFactor((float) factor)));
    }

    @Override
    default void setDefense(AttackType type, double factor) {
        Vitals vitals = actor().vitals;
        adjust(() -> vitals.defenses = vitals.defenses.with(type, entry -> entry.withFactor((float) factor)));
    }

    @Override
    default void setGravity(boolean on) {
        command(() -> {
            if (on) {
                mark(Mark.GRAVITY);
            } else {
                unmark(Mark.GRAVITY);
            }
        });
    }

    @Override
    default void setHandler(Handler handler) {
        Objects.requireNonNull(handler, "handler");
        adjust(() -> actor().vitals.handler = handler);
    }

    @Override
    default void setWeapon(int number) {
        command(() -> engine().items.arm(actor(), number));
    }

    @Override
    default void setInvincible(int ticks, Invincibility... kinds) {
        Invincibility[] chosen = kinds.length == 0 ? new Invincibility[] {Invincibility.INTANGIBLE} : kinds;
        command(() -> {
            actor().vitals.invincibility = 0;
            changed(Aspect.STATE);
            if (ticks > 0) {
                Arrays.stream(chosen).forEach(kind -> addInvincibility(ticks, kind));
            }
        });
    }

    @Override
    default void attach(@Nullable Object attachment) {
        adjust(() -> actor().attachment = attachment);
    }

    @Override
    default void pause(int ticks) {
        command(() -> engine().mover.pause(actor(), ticks));
    }

    @Override
    default void freeze(int ticks) {
        command(() -> {
            if (ticks > 0) {
                freezeFor(ticks);
            } else {
                unmark(Mark.FROZEN);
            }
        });
    }

    @Override
    default void toss(double x, double y, double z) {
        command(() -> {
            slide(x * getFacing().sign(), z);
            lift(y);
        });
    }

    @Override
    default boolean damage(@Nullable Entity attacker, int force) {
        return damage(attacker, Damage.UNLAUNCHED.force(force));
    }

    @Override
    default boolean damage(@Nullable Entity attacker, Attack attack) {
        Actor source = attacker == null ? actor() : engine().own(attacker);
        Attack given = attack.getDrop() != 0 || attack.isLaunchGiven() ? attack : attack.launch(0, 0, 0);
        return ask(() -> takeDamage(source, given));
    }

    @Override
    default void kill() {
        kill(Trigger.SCRIPT_KILLENTITY_UNDEFINED);
    }

    @Override
    default void kill(Trigger trigger) {
        Objects.requireNonNull(trigger, "trigger");
        command(() -> engine().removals.remove(actor(), trigger));
    }

    @Override
    default @Nullable Entity spawn(String model) {
        return spawn(Spawn.of(model));
    }

    @Override
    default @Nullable Entity spawn(String model, double dx, double dy, double dz) {
        return spawn(Spawn.of(model).at(dx, dy, dz));
    }

    @Override
    default @Nullable Entity spawn(Spawn spawn) {
        return exists() ? engine().calls.get(() -> engine().spawner.spawn(spawn, actor())) : null;
    }

    @Override
    default void animate(String animation) {
        command(() -> engine().animator.perform(actor(), animation));
    }

    @Override
    default void attack(String animation) {
        command(() -> engine().animator.perform(actor(), animation, Mark.ATTACKING));
    }

    @Override
    default void block() {
        command(() -> engine().animator.perform(actor(), "block", Mark.BLOCKING));
    }

    @Override
    default void idle() {
        command(() -> engine().animator.idle(actor()));
    }

    @Override
    default boolean riseAttack() {
        return ask(() -> engine().reactions.startRiseAttack(actor()));
    }

    @Override
    default void landSafely() {
        command(() -> engine().raise(new SafeLandingAsked(actor())));
    }

    @Override
    default boolean grab(Entity other) {
        return ask(() -> engine().grabs.grab(actor(), engine().own(other)));
    }

    @Override
    default void release() {
        command(() -> Kinship.unlink(actor()));
    }

    @Override
    default void throwHeld() {
        command(() -> engine().grabs.startThrow(actor()));
    }

    @Override
    default void pickUp(Entity item) {
        command(() -> engine().items.pickUp(actor(), engine().own(item)));
    }

    @Override
    default void smartBomb() {
        command(() -> engine().players.useSmartBomb(actor()));
    }

    @Override
    default void bindTo(Entity other) {
        bindTo(other, 0, 0, 0);
    }

    @Override
    default void bindTo(Entity other, double dx, double dy, double dz) {
        bindTo(other, Binding.at(dx, dy, dz));
    }

    @Override
    default void bindTo(Entity other, Binding binding) {
        command(() -> Bindings.bind(actor(), engine().living(other), binding));
    }

    @Override
    default void unbind() {
        command(() -> Bindings.bind(actor(), null, null));
    }

    @Override
    default void cue(String name, Object... values) {
        giveCue(name, values);
    }

    private void adjust(Runnable assignment) {
        command(() -> {
            assignment.run();
            changed(Aspect.OTHER);
        });
    }
}

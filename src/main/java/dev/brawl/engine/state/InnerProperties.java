package dev.brawl.engine.state;

import static dev.brawl.world.Property.hidden;
import static dev.brawl.world.Property.readable;

import dev.brawl.event.BodyView;
import dev.brawl.model.Animation;
import dev.brawl.model.AttackType;
import dev.brawl.model.ByAttackType;
import dev.brawl.model.Defense;
import dev.brawl.model.Facing;
import dev.brawl.model.Frame;
import dev.brawl.model.Model;
import dev.brawl.model.Offense;
import dev.brawl.model.Xyz;
import dev.brawl.world.Aspect;
import dev.brawl.world.Binding;
import dev.brawl.world.Entity;
import dev.brawl.world.EntityProperties;
import dev.brawl.world.Property;
import java.util.List;
import java.util.Objects;

/** The stored values of an entity that have no getter of their own. Times are ticks of the level's clock. */
public final class InnerProperties {
    /** Stands for the animation of an entity that has never had one. */
    public static final Animation NO_ANIMATION = Animation.of("", Frame.of(Frame.FOREVER));

    public static final int NOT_ASKED = -1;

    // Giving and taking damage.
    public static final Property<ByAttackType<Offense>> OFFENSES =
            readable("offenses", generic(ByAttackType.class), Aspect.TRAITS, Model::getOffenses);
    public static final Property<ByAttackType<Defense>> DEFENSES =
            readable("defenses", generic(ByAttackType.class), Aspect.TRAITS, Model::getDefenses);
    /** One bit for each kind, by ordinal. */
    public static final Property<Integer> INVINCIBILITY = readable("invincibility", int.class, Aspect.STATE);

    public static final Property<Integer> INVINCIBLE_UNTIL = hidden("invincibleUntil", int.class);
    public static final Property<Integer> FROZEN_UNTIL = readable("frozenUntil", int.class, Aspect.STATE);
    public static final Property<Integer> SEAL_COST = readable("sealCost", int.class, Aspect.STATE);
    public static final Property<Integer> SEALED_UNTIL = readable("sealedUntil", int.class, Aspect.STATE);
    /** When the guard pool and magic points next recover. */
    public static final Property<Integer> RECOVERY_TIME = hidden("recoveryTime", int.class);
    /** Ticks left; it has expired below zero. */
    public static final Property<Integer> LIFESPAN = hidden("lifespan", int.class, Model::getLifespan);
    /** Its recursive effects, by rising slot; null for none. */
    public static final Property<List<ActiveEffect>> EFFECTS = hidden("effects", generic(List.class));

    // What it remembers of hits.
    public static final Property<Entity> LAST_HIT = readable("lastHit", Entity.class, Aspect.HITS);
    public static final Property<Integer> COMBO_HITS = readable("comboHits", int.class, Aspect.HITS);
    public static final Property<Integer> COMBO_UNTIL = readable("comboUntil", int.class, Aspect.HITS, model -> -1);
    public static final Property<Integer> RECOIL_UNTIL = readable("recoilUntil", int.class, Aspect.HITS, model -> -1);
    public static final Property<RecentSwings> SWINGS =
            hidden("swings", RecentSwings.class, model -> RecentSwings.NONE);
    /** Attack boxes pass through it up to and including this tick. */
    public static final Property<Integer> SAFE_UNTIL = hidden("safeUntil", int.class, model -> -1);

    public static final Property<Integer> KNOCKDOWN_UNTIL =
            hidden("knockdownUntil", int.class, model -> Integer.MAX_VALUE);
    /** The way that it turns if its back pain is cancelled. */
    public static final Property<Facing> PAIN_FACING = hidden("painFacing", Facing.class, model -> Facing.RIGHT);

    public static final Property<AttackType> LANDING_TYPE =
            hidden("landingType", AttackType.class, model -> AttackType.LAND);
    /** The id that its attack boxes share; 0 between swings. */
    public static final Property<Integer> ATTACK_ID = hidden("attackId", int.class);

    // Motion.
    /** What {@code movea} has added to the base. */
    public static final Property<Float> RAISED = hidden("raised", float.class);
    /** The height of the ground, as a host last reported it. */
    public static final Property<Float> FLOOR = hidden("floor", float.class);
    /** Movement that this tick has gathered and not yet made. */
    public static final Property<Float> PENDING_X = hidden("pendingX", float.class);

    public static final Property<Float> PENDING_Z = hidden("pendingZ", float.class);
    /** The first ticks on which gravity and movement apply again. */
    public static final Property<Integer> GRAVITY_TIME = hidden("gravityTime", int.class);

    public static final Property<Integer> MOVE_TIME = hidden("moveTime", int.class);
    /** The first tick after its hit stun. */
    public static final Property<Integer> PAUSED_UNTIL = hidden("pausedUntil", int.class);
    /** The velocity that it takes at each think as a shot or bomb, with x along its facing. */
    public static final Property<Xyz> SPEED = hidden("speed", Xyz.class, model -> Xyz.of(model.getSpeed(), 0, 0));
    /** Where it walks to, as a follower. */
    public static final Property<Float> DESTINATION_X = hidden("destinationX", float.class);

    public static final Property<Float> DESTINATION_Z = hidden("destinationZ", float.class);
    public static final Property<Integer> OFFSCREEN_KILL = hidden("offscreenKill", int.class);

    // Animation.
    public static final Property<Animation> ANIMATION =
            readable("animation", Animation.class, Aspect.ANIMATION, model -> NO_ANIMATION);
    /** When the built-in stage goes on to the next frame. */
    public static final Property<Integer> FRAME_TIME = hidden("frameTime", int.class);
    /** Whether the animation is the one for a spawn or a respawn. */
    public static final Property<Boolean> ENTERING = hidden("entering", boolean.class);
    /** Counts the starts and ends of animations, so that a wait can tell whether there has been one. */
    public static final Property<Integer> ANIMATION_CHANGES = hidden("animationChanges", int.class);

    // Thinking.
    public static final Property<Integer> SPAWN_TIME = hidden("spawnTime", int.class);
    public static final Property<Integer> THINK_TIME = hidden("thinkTime", int.class);
    public static final Property<Integer> WAIT_TIME = hidden("waitTime", int.class, model -> -1);
    public static final Property<Integer> RISE_ATTACK_TIME = hidden("riseAttackTime", int.class);
    /** The situation in which the native rules were last asked about its action. */
    public static final Property<Integer> ACTION_ASKED = hidden("actionAsked", int.class, model -> NOT_ASKED);
    /** The same for its routine. */
    public static final Property<Integer> ROUTINE_ASKED = hidden("routineAsked", int.class, model -> NOT_ASKED);

    // A removal does not look for these links, so that its cost does not grow with the world. They are checked when
    // read.
    public static final Property<Entity> SUMMON = readable("summon", Entity.class, Aspect.LINKS);
    public static final Property<Entity> OPPONENT = readable("opponent", Entity.class, Aspect.OPPONENT);
    public static final Property<Entity> BOUND_TO = readable("boundTo", Entity.class, Aspect.LINKS);
    public static final Property<Binding> BINDING = hidden("binding", Binding.class);

    // Colours and weapons.
    public static final Property<Integer> OWN_COLOR_SET = readable("ownColorSet", int.class, Aspect.COLOR);
    /** Null for its own model. */
    public static final Property<String> COLOR_MODEL = readable("colorModel", String.class, Aspect.COLOR);

    public static final Property<Integer> FORCED_COLOR_SET = readable("forcedColorSet", int.class, Aspect.COLOR);
    public static final Property<Integer> FORCED_COLOR_UNTIL = readable("forcedColorUntil", int.class, Aspect.COLOR);
    /** The number of the weapon whose model it uses; 0 while it is unarmed. */
    public static final Property<Integer> WEAPON_NUMBER = readable("weaponNumber", int.class, Aspect.WEAPON);

    public static final Property<Entity> HELD_ITEM = readable("heldItem", Entity.class, Aspect.WEAPON);
    /** As an item: how often it has been lost. */
    public static final Property<Integer> TIMES_DROPPED = hidden("timesDropped", int.class);
    /** As an item: how many of its shots have been thrown. */
    public static final Property<Integer> SHOTS_USED = readable("shotsUsed", int.class, Aspect.WEAPON);

    private InnerProperties() {}

    /** Every property of an entity, by name. Naming one from each declaring type loads them all. */
    public static List<Property<?>> all() {
        List.of(EntityProperties.HEALTH, BodyView.ACTION).forEach(Objects::requireNonNull);
        return Property.declared();
    }

    @SuppressWarnings("unchecked") // A class literal cannot name its type arguments.
    private static <T> Class<T> generic(Class<?> raw) {
        return (Class<T>) raw;
    }
}

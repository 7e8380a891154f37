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
import dev.brawl.model.Movement;
import dev.brawl.model.Offense;
import dev.brawl.model.Xyz;
import dev.brawl.world.Aspect;
import dev.brawl.world.Binding;
import dev.brawl.world.Entity;
import dev.brawl.world.EntityProperties;
import dev.brawl.world.MoveProperties;
import dev.brawl.world.Property;
import java.util.List;
import java.util.function.Predicate;

/** The stored values of an entity that have no getter of their own. Times are ticks of the level's clock. */
public interface InnerProperties {
    /** Naming one from each other declaring type loads them all, and ahead of these, whichever type is used first. */
    List<Property<?>> DECLARED_ELSEWHERE = List.of(EntityProperties.HEALTH, MoveProperties.STEADY, BodyView.ACTION);

    /** Stands for the animation of an entity that has never had one. */
    Animation NO_ANIMATION = Animation.of("", Frame.of(Frame.FOREVER));

    int NOT_ASKED = -1;

    // Every tick reads these. Declared first, they are stored beside the position, and share its cache lines.
    Property<Integer> SPAWN_TIME = hidden("spawnTime", int.class);
    Property<Integer> THINK_TIME = hidden("thinkTime", int.class);
    /** When the built-in stage goes on to the next frame. */
    Property<Integer> FRAME_TIME = hidden("frameTime", int.class);
    /** When the guard pool and magic points next recover. */
    Property<Integer> RECOVERY_TIME = hidden("recoveryTime", int.class);
    /** The first ticks on which gravity and movement apply again. */
    Property<Integer> GRAVITY_TIME = hidden("gravityTime", int.class);

    Property<Integer> MOVE_TIME = hidden("moveTime", int.class);
    /** Movement that this tick has gathered and not yet made. */
    Property<Float> PENDING_X = hidden("pendingX", float.class);

    Property<Float> PENDING_Z = hidden("pendingZ", float.class);
    /** Ticks left; it has expired below zero. */
    Property<Integer> LIFESPAN = hidden("lifespan", int.class, Model::getLifespan);

    Property<Integer> OFFSCREEN_KILL = readable("offscreenKill", int.class, Aspect.TRAITS);
    /** One bit for each kind, by ordinal. */
    Property<Integer> INVINCIBILITY = readable("invincibility", int.class, Aspect.STATE);
    /** Whether the animation is the one for a spawn or a respawn. */
    Property<Boolean> ENTERING = hidden("entering", boolean.class);
    /** Its recursive effects, by rising slot; null for none. */
    Property<List<ActiveEffect>> EFFECTS = hidden("effects", generic(List.class));
    /** The id that its attack boxes share; 0 between swings. */
    Property<Integer> ATTACK_ID = hidden("attackId", int.class);
    /** The situation in which the native rules were last asked about its following. */
    Property<Integer> ROUTINE_ASKED = hidden("routineAsked", int.class, model -> NOT_ASKED);

    // Giving and taking damage.
    Property<ByAttackType<Offense>> OFFENSES =
            readable("offenses", generic(ByAttackType.class), Aspect.TRAITS, Model::getOffenses);
    Property<ByAttackType<Defense>> DEFENSES =
            readable("defenses", generic(ByAttackType.class), Aspect.TRAITS, Model::getDefenses);

    Property<Integer> INVINCIBLE_UNTIL = readable("invincibleUntil", int.class, Aspect.TIME);
    Property<Integer> FROZEN_UNTIL = readable("frozenUntil", int.class, Aspect.STATE);
    Property<Integer> SEAL_COST = readable("sealCost", int.class, Aspect.STATE);
    Property<Integer> SEALED_UNTIL = readable("sealedUntil", int.class, Aspect.STATE);

    // What it remembers of hits.
    Property<Entity> LAST_HIT = readable("lastHit", Entity.class, Aspect.HITS);
    /** The hits that its current animation has made, blocked ones included. */
    Property<Integer> ANIMATION_HITS = hidden("animationHits", int.class);
    /** When it, or anything that it owns, last landed an unblocked hit. */
    Property<Integer> HIT_TIME = hidden("hitTime", int.class, model -> Integer.MIN_VALUE);
    /** How many attacks of its chain it has made, and how many moves in its present hold. */
    Property<Integer> CHAIN_ATTACKS = readable("chainAttacks", int.class, Aspect.HITS);

    Property<Integer> HOLD_MOVES = hidden("holdMoves", int.class);

    Property<Integer> COMBO_HITS = readable("comboHits", int.class, Aspect.HITS);
    Property<Integer> COMBO_UNTIL = readable("comboUntil", int.class, Aspect.HITS, model -> -1);
    Property<Integer> RECOIL_UNTIL = readable("recoilUntil", int.class, Aspect.HITS, model -> -1);
    Property<RecentSwings> SWINGS = hidden("swings", RecentSwings.class, model -> RecentSwings.NONE);
    /** Attack boxes pass through it up to and including this tick. */
    Property<Integer> SAFE_UNTIL = hidden("safeUntil", int.class, model -> -1);

    Property<Integer> KNOCKDOWN_UNTIL = hidden("knockdownUntil", int.class, model -> Integer.MAX_VALUE);
    /** The way that it turns if its back pain is cancelled. */
    Property<Facing> PAIN_FACING = hidden("painFacing", Facing.class, model -> Facing.RIGHT);

    Property<AttackType> LANDING_TYPE = hidden("landingType", AttackType.class, model -> AttackType.LAND);

    // Motion.
    /** What {@code movea} has added to the base. */
    Property<Float> RAISED = hidden("raised", float.class);
    /** The height of the ground, as a host last reported it. */
    Property<Float> FLOOR = hidden("floor", float.class);

    Property<Entity> PLATFORM = readable("platform", Entity.class, Aspect.LINKS);
    /** The platform whose underside has already stopped its rise. */
    Property<Entity> HEAD_AGAINST = hidden("headAgainst", Entity.class);

    /** The entity whose push box it met on the last tick. */
    Property<Entity> LAST_MET = hidden("lastMet", Entity.class);

    Property<Integer> HEIGHT = readable("height", int.class, Aspect.TRAITS, Model::getHeight);
    Property<Boolean> SUBJECT_TO_WALL = movementFlag("subjectToWall", Movement::isSubjectToWall);
    Property<Boolean> SUBJECT_TO_PLATFORM = movementFlag("subjectToPlatform", Movement::isSubjectToPlatform);
    Property<Boolean> SUBJECT_TO_OBSTACLE = movementFlag("subjectToObstacle", Movement::isSubjectToObstacle);
    Property<Boolean> SUBJECT_TO_BASEMAP = movementFlag("subjectToBasemap", Movement::isSubjectToBasemap);
    Property<Boolean> NO_HIT_HEAD = movementFlag("noHitHead", Movement::isNoHitHead);

    /** The first tick after its hit stun. */
    Property<Integer> PAUSED_UNTIL = readable("pausedUntil", int.class, Aspect.TIME);
    /** The velocity that it takes at each think as a shot or bomb, with x along its facing. */
    Property<Xyz> SPEED = readable("speed", Xyz.class, Aspect.TRAITS, model -> Xyz.of(model.getSpeed(), 0, 0));

    Property<Float> WALK_SPEED = readable("walkSpeed", float.class, Aspect.TRAITS, Model::getSpeed);

    /** A shot that a script has thrown keeps the velocity that it is given along y and z. */
    Property<Boolean> STEERS_ALONG_X_ONLY = hidden("steersAlongXOnly", boolean.class);

    /** Where it walks to, as a follower. */
    Property<Float> DESTINATION_X = hidden("destinationX", float.class);

    Property<Float> DESTINATION_Z = hidden("destinationZ", float.class);

    // Animation.
    Property<Animation> ANIMATION = readable("animation", Animation.class, Aspect.ANIMATION, model -> NO_ANIMATION);
    /** The name of the one that it played before, which only scripts read. */
    Property<String> PREVIOUS_ANIMATION = hidden("previousAnimation", String.class);
    /** Counts the starts and ends of animations, so that a wait can tell whether there has been one. */
    Property<Integer> ANIMATION_CHANGES = hidden("animationChanges", int.class);

    // Keys, with one bit for each.
    Property<Integer> KEYS_HELD = readable("keysHeld", int.class, Aspect.STATE);
    Property<Integer> KEYS_PRESSED = readable("keysPressed", int.class, Aspect.STATE);
    Property<Integer> KEYS_RELEASED = readable("keysReleased", int.class, Aspect.STATE);

    /** The tick on which those presses and releases are new. */
    Property<Integer> KEYS_TIME = readable("keysTime", int.class, Aspect.STATE);

    Property<Boolean> POSED = hidden("posed", boolean.class);

    /** The moves that commands do not start; null for none. */
    Property<List<String>> DISABLED_MOVES = readable("disabledMoves", generic(List.class), Aspect.TRAITS);

    // Thinking.
    Property<Integer> WAIT_TIME = hidden("waitTime", int.class, model -> -1);
    Property<Integer> RISE_ATTACK_TIME = hidden("riseAttackTime", int.class);
    /** The situation in which the native rules were last asked about its action. */
    Property<Integer> ACTION_ASKED = hidden("actionAsked", int.class, model -> NOT_ASKED);

    // A removal does not look for these links, so that its cost does not grow with the world. They are checked when
    // read.
    Property<Entity> SUMMON = readable("summon", Entity.class, Aspect.LINKS);
    Property<Entity> OPPONENT = readable("opponent", Entity.class, Aspect.OPPONENT);
    Property<Entity> BOUND_TO = readable("boundTo", Entity.class, Aspect.LINKS);
    Property<Binding> BINDING = readable("binding", Binding.class, Aspect.LINKS);

    /** Whether its binding is to its holder, and ends with the grab. */
    Property<Boolean> IN_ARMS = hidden("inArms", boolean.class);

    // Colours and weapons.
    Property<Integer> OWN_COLOR_SET = readable("ownColorSet", int.class, Aspect.COLOR);
    /** Null for its own model. */
    Property<String> COLOR_MODEL = readable("colorModel", String.class, Aspect.COLOR);

    Property<Integer> FORCED_COLOR_SET = readable("forcedColorSet", int.class, Aspect.COLOR);
    Property<Integer> FORCED_COLOR_UNTIL = readable("forcedColorUntil", int.class, Aspect.COLOR);
    /** The number of the weapon whose model it uses; 0 while it is unarmed. */
    Property<Integer> WEAPON_NUMBER = readable("weaponNumber", int.class, Aspect.WEAPON);

    Property<Entity> HELD_ITEM = readable("heldItem", Entity.class, Aspect.WEAPON);
    /** As a player: the weapon that a loss leaves it with, because it took that up under {@code weaploss 3}. */
    Property<Integer> KEPT_WEAPON = hidden("keptWeapon", int.class);
    /** As an item: how often it has been lost. */
    Property<Integer> TIMES_DROPPED = hidden("timesDropped", int.class);
    /** As an item: how many of its shots have been thrown. */
    Property<Integer> SHOTS_USED = readable("shotsUsed", int.class, Aspect.WEAPON);

    /** Every property of an entity, by name. */
    static List<Property<?>> all() {
        return Property.declared();
    }

    private static Property<Boolean> movementFlag(String name, Predicate<Movement> flag) {
        return readable(name, boolean.class, Aspect.TRAITS, model -> flag.test(model.getMovement()));
    }

    @SuppressWarnings("unchecked") // A class literal cannot name its type arguments.
    private static <T> Class<T> generic(Class<?> raw) {
        return (Class<T>) raw;
    }
}

package dev.brawl.model;

import java.util.Objects;
import lombok.Builder;
import lombok.Value;
import org.jspecify.annotations.Nullable;

/**
 * The damage and the effects of an attack, without its box. It is immutable: each method named like a property
 * returns a changed copy, as in {@code Attack.of(30).type(AttackType.BURN).drop(1)}. Times are in
 * ticks.
 */
@Value
@Builder(toBuilder = true, builderMethodName = "")
public class Attack {
    /** The launch of an attack that names none. */
    public static final Xyz DEFAULT_LAUNCH = Xyz.of(1.2f, 3, 0);

    private static final int DEFAULT_REPEAT_TIME = 40;

    /** Whether an attack reaches a target that lies on the ground: {@code otg} 0, 1 and 2. */
    public enum Ground {
        NEVER,
        ALSO,
        ONLY
    }

    /** Raw damage, before offense and defense. */
    int force;

    AttackType type;

    /** Knock-down force. */
    int drop;

    int blockPenetration;
    int guardCost;
    int juggleCost;

    /** The hit pause. */
    int pause;

    int tag;
    /** Set by {@link #noPain}. DRL cannot read a property that has the name of a method. */
    boolean painless;

    /** Set by {@link #noKill}. */
    boolean nonLethal;

    boolean steal;
    boolean freeze;
    int freezeTime;

    /** Whether a victim that it knocks down hurts others as it flies. */
    boolean blast;

    /** The velocity of a victim that it knocks down; x points behind the victim. */
    Xyz launch;

    /** False while the launch is only the default, which direct damage without drop ignores. */
    boolean launchGiven;

    int landingForce;
    AttackType landingType;
    Ground ground;

    /** How long the target is then safe from attack boxes. */
    int repeatTime;

    boolean ignoreAttackId;

    /** How the target turns; {@code NONE} faces it toward the attacker. */
    FacingRule forceDirection;

    /** {@code grabin}: 0 does not grab, 1 pulls the target in, and 2 moves both. */
    int grabMode;

    float grabDistance;

    /** Moves that cost more than this are sealed; 0 seals nothing. */
    int sealCost;

    int sealTime;

    /** Added to the time that the victim lies. */
    int stayDown;

    /** Added to the time before the victim can make a rise attack. */
    int riseAttackDelay;

    @Nullable RecursiveEffect recursive;

    Recolor recolor;

    boolean noFlash;

    /** The model spawned on a hit, in place of the target's own flash. */
    @Nullable String hitFlash;

    @Nullable String blockFlash;

    /** A normal attack of that force, with every other property at its default. */
    public static Attack of(int force) {
        return new AttackBuilder()
                .force(force)
                .type(AttackType.NORMAL)
                .launch(DEFAULT_LAUNCH)
                .landingType(AttackType.LAND)
                .ground(Ground.NEVER)
                .repeatTime(DEFAULT_REPEAT_TIME)
                .forceDirection(FacingRule.NONE)
                .recolor(Recolor.NONE)
                .build();
    }

    public Attack force(int value) {
        return toBuilder().force(value).build();
    }

    public Attack type(AttackType value) {
        return toBuilder().type(Objects.requireNonNull(value, "attack type")).build();
    }

    public Attack drop(int value) {
        return toBuilder().drop(value).build();
    }

    public Attack blockPenetration(int value) {
        return toBuilder().blockPenetration(value).build();
    }

    public Attack guardCost(int value) {
        return toBuilder().guardCost(value).build();
    }

    public Attack juggleCost(int value) {
        return toBuilder().juggleCost(value).build();
    }

    public Attack pause(int ticks) {
        return toBuilder().pause(ticks).build();
    }

    public Attack tag(int value) {
        return toBuilder().tag(value).build();
    }

    /** A copy that causes no pain and no fall, unless it kills. */
    public Attack noPain() {
        return toBuilder().painless(true).build();
    }

    /** A copy that leaves at least 1 health. */
    public Attack noKill() {
        return toBuilder().nonLethal(true).build();
    }

    /** A copy that gives the attacker the health it takes. */
    public Attack steal(boolean value) {
        return toBuilder().steal(value).build();
    }

    public Attack freeze(int ticks) {
        return toBuilder().freeze(true).freezeTime(ticks).build();
    }

    public Attack blast(boolean value) {
        return toBuilder().blast(value).build();
    }

    public Attack launch(double x, double y, double z) {
        return toBuilder()
                .launch(Xyz.of((float) x, (float) y, (float) z))
                .launchGiven(true)
                .build();
    }

    /** A copy whose victim takes this much more damage when it lands. */
    public Attack landingForce(int value) {
        return toBuilder().landingForce(value).build();
    }

    public Attack landingType(AttackType value) {
        return toBuilder().landingType(value).build();
    }

    public Attack ground(Ground value) {
        return toBuilder().ground(value).build();
    }

    public Attack repeatTime(int ticks) {
        return toBuilder().repeatTime(ticks).build();
    }

    public Attack ignoreAttackId(boolean value) {
        return toBuilder().ignoreAttackId(value).build();
    }

    public Attack forceDirection(FacingRule value) {
        return toBuilder().forceDirection(value).build();
    }

    public Attack grab(int mode, double distance) {
        return toBuilder().grabMode(mode).grabDistance((float) distance).build();
    }

    public Attack seal(int ticks, int cost) {
        return toBuilder().sealTime(ticks).sealCost(cost).build();
    }

    public Attack recolor(Recolor value) {
        return toBuilder().recolor(value).build();
    }

    public Attack stayDown(int ticks, int riseAttackTicks) {
        return toBuilder().stayDown(ticks).riseAttackDelay(riseAttackTicks).build();
    }

    public Attack recursive(@Nullable RecursiveEffect effect) {
        return toBuilder().recursive(effect).build();
    }

    /** A copy that goes on to deal this force at every interval, for the duration. It can kill. */
    public Attack recursive(int force, int interval, int duration) {
        return recursive(RecursiveEffect.of(force, interval, duration));
    }
}

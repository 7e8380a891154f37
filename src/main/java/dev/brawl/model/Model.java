package dev.brawl.model;

import dev.brawl.base.AnimationNames;
import dev.brawl.base.ModelOrigin;
import dev.brawl.base.Names;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import lombok.AccessLevel;
import lombok.AllArgsConstructor;
import lombok.Builder;
import lombok.Getter;
import org.jspecify.annotations.Nullable;

/**
 * What all entities of one kind share, with every default resolved. It is immutable, so worlds and
 * threads can share it. Times are in ticks, and names are lower-case and interned.
 */
@Getter
@AllArgsConstructor(access = AccessLevel.PRIVATE)
@Builder(toBuilder = true, builderMethodName = "", builderClassName = "Copy", access = AccessLevel.PACKAGE)
public final class Model {
    /** The lifespan of a model that has none. */
    public static final int UNLIMITED = Integer.MAX_VALUE;

    private final String name;
    private final EntityType type;
    private final Subtype subtype;

    /** The maximum health; see {@link #getStartHealth}. */
    private final int health;

    private final int mp;

    /** The points for killing it, or for picking it up. */
    private final int score;

    /** The points for each unit of force that a player hits it with. */
    private final int scoreMultiplier;

    /** Units moved in two ticks at scale 1. For a biker, 0 asks for a random speed. */
    private final float speed;

    /** The speed without the type's default; 0 if none was declared. */
    private final float declaredSpeed;

    /** 0 unless running is set up. */
    private final float runSpeed;

    /** Whether {@code running} or {@code run_config} lets it run. */
    private final boolean runEnabled;

    private final float jumpHeight;

    /** How far it reaches up, for platforms over it. */
    private final int height;

    /** The type of the walls at which it plays {@code hitwall}; below 0 for all. */
    private final int hitWallType;

    /** How far another's push box moves it in a tick: {@code pushingfactor}. At 0 it is only stopped. */
    private final float pushing;

    /** Whether it walks into pits though it is no player: {@code aimove ignoreholes}. */
    private final boolean ignoringPits;

    /** The share of gravity that it does not feel: 1 cancels it. */
    private final float antigravity;

    private final boolean bounce;

    /** The facing that it always has: {@code NONE}, {@code RIGHT} or {@code LEFT}. */
    private final FacingRule forcedFacing;

    private final Movement movement;
    private final Behavior behavior;
    private final Handler handler;

    /** Ticks until it expires, or {@link #UNLIMITED}. */
    private final int lifespan;

    /** 0 if none was declared; see {@link #offscreenKill}. */
    private final int declaredOffscreenKill;

    /** What is killed when it is removed: 1 its sub-entity, 2 all its children, any other value nobody. */
    private final int summonKill;

    /** Below 0, a spawn on a full stage may take its place. */
    private final int priority;

    /** Only those whose detection is at least this find it as a foe: the first number of {@code stealth}. */
    private final int stealth;

    /** The second number of {@code stealth}. */
    private final int detection;

    /** Whether it is removed when it hits, as a projectile: {@code remove}. */
    private final boolean removeOnHit;

    /** Whether its attacks miss while it is airborne: the second argument of {@code hitenemy}. */
    private final boolean groundAttacksOnly;

    /** How long a respawned player, or the collector of this item, is intangible. */
    private final int spawnInvincibility;

    /** Whether it blinks for that time. */
    private final boolean spawnBlinking;

    private final boolean instantItemDeath;

    /** Whether this item gives a credit. */
    private final boolean credit;

    private final int aggression;

    /** The number of colour sets besides set 0. */
    private final int colorSets;

    /** Those that it names for {@code burn}, {@code freeze}, {@code ko} and {@code shock}. */
    private final Map<String, Integer> specialColorSets;

    private final Faction faction;
    private final ByAttackType<Offense> offenses;
    private final ByAttackType<Defense> defenses;
    private final Pain pain;
    private final Block block;
    private final Rise rise;
    private final DeathConfig death;
    private final Grab grab;
    private final Weapon weapon;
    private final Energy energy;
    private final Spawns spawns;
    private final @Nullable Smartbomb smartbomb;

    /** Null for a model that does not follow its parent. */
    private final @Nullable Following following;

    /** By name, in order of declaration. Each has at least one frame. */
    private final Map<String, Animation> animations;

    private final ModelScripts scripts;

    /** The model that this is a changed copy of; null unless {@link #changed} made it. */
    private final @Nullable Model unchanged;

    /** What {@link #changed} has set, in the order in which it did. */
    private final Map<String, Double> changes;

    /** Its {@code atchain}, up to the first attack that it lacks. By default a player's is 1 1 2 3, and any other's 1. */
    private final List<String> attackChain;

    @Getter(AccessLevel.NONE)
    private final Set<String> cancelOnly;

    @Getter(AccessLevel.NONE)
    private final ModelOrigin origin;

    @Getter(AccessLevel.NONE)
    private final Map<String, Animation> bySpelling;

    Model(ModelBuilder from, ModelOrigin origin) {
        name = Names.intern(from.name);
        type = from.type;
        subtype = from.subtype;
        health = from.health;
        mp = from.mp;
        score = from.score;
        handler = TypeDefaults.handler(type, subtype);
        scoreMultiplier = TypeDefaults.scoreMultiplier(from.scoreMultiplier, type, handler);
        movement = from.movement;
        declaredSpeed = from.speed;
        speed = TypeDefaults.speed(from.speed, type, handler, movement);
        runSpeed = from.runSpeed;
        runEnabled = from.runEnabled;
        jumpHeight = from.jumpHeight;
        height = from.height;
        hitWallType = from.hitWallType;
        pushing = !from.pushed ? 0 : from.pushing == 0 ? 1 : from.pushing;
        ignoringPits = from.ignoringPits;
        antigravity = from.antigravity;
        bounce = from.bounce;
        forcedFacing = from.forcedFacing;
        behavior = from.behavior;
        lifespan = from.lifespan;
        declaredOffscreenKill = from.offscreenKill;
        summonKill = from.summonKill;
        priority = from.priority;
        stealth = from.stealth;
        detection = from.detection;
        removeOnHit = from.removeOnHit;
        groundAttacksOnly = from.groundAttacksOnly;
        spawnInvincibility = from.spawnInvincibility;
        spawnBlinking = from.spawnBlinking;
        instantItemDeath = from.instantItemDeath;
        credit = from.credit;
        aggression = from.aggression;
        colorSets = from.colorSets;
        specialColorSets = Map.copyOf(from.specialColorSets);
        faction = from.resolveFaction();
        offenses = from.offenses;
        defenses = from.defenses;
        pain = from.pain;
        block = from.block;
        rise = from.resolveRise();
        death = from.death;
        grab = from.grab.getThrowY() == 0 ? from.grab.withThrowY(jumpHeight) : from.grab;
        weapon = from.weapon;
        energy = from.energy;
        spawns = from.spawns;
        smartbomb = from.smartbomb;
        following = from.resolveFollowing();
        animations = Collections.unmodifiableMap(from.resolveAnimations());
        attackChain = Objects.requireNonNullElse(from.attackChain, TypeDefaults.attackChain(type)).stream()
                .map(move -> AnimationNames.canonical(move).intern())
                .takeWhile(animations::containsKey)
                .toList();
        cancelOnly = animations.values().stream()
                .flatMap(animation -> animation.getCancels().stream())
                .map(Cancel::getMove)
                .filter(move -> !from.keyedMoves.contains(move))
                .collect(Collectors.toUnmodifiableSet());
        this.origin = origin;
        scripts = from.scripts;
        unchanged = null;
        changes = Map.of();
        bySpelling = AnimationNames.withSynonyms(animations);
    }

    public static ModelBuilder builder() {
        return new ModelBuilder();
    }

    /** The animation of that name, in any letter case, or null if the model lacks it. */
    public @Nullable Animation animation(String animationName) {
        Animation exact = bySpelling.get(animationName);
        return exact != null || Names.isFolded(animationName) ? exact : bySpelling.get(Names.fold(animationName));
    }

    public boolean has(String animationName) {
        return animation(animationName) != null;
    }

    /** Where a target is in range of that animation, with x along the facing; null if it has no such animation. */
    public @Nullable Zone reach(String animationName) {
        Animation animation = animation(animationName);
        return animation == null ? null : TypeDefaults.reach(animation, jumpHeight, grab.getDistance());
    }

    /** Whether a {@code cancel} line names this move, and no {@code com} line does. */
    public boolean isCancelOnly(String move) {
        return cancelOnly.contains(AnimationNames.canonical(move));
    }

    public Offense offense(AttackType attackType) {
        return offenses.get(attackType);
    }

    public Defense defense(AttackType attackType) {
        return defenses.get(attackType);
    }

    /** The flags for a death by that type: its defense entry's, unless they defer to the model's. */
    public DeathConfig deathBy(AttackType attackType) {
        DeathConfig own = defense(attackType).getDeath();
        return own.isSourceModel() ? death : own;
    }

    /** A new model: this armed one, with what it takes over from the model of the entity that changes to it. */
    public Model wieldedBy(Model bearer) {
        return ArmedModels.combine(this, bearer);
    }

    /** The health of a new entity: shots always start with 1. */
    public int getStartHealth() {
        return handler == Handler.ARROW ? 1 : health;
    }

    /** The factor for its horizontal velocity. */
    public int getScale() {
        boolean stillProp = type == EntityType.NONE && !has("walk");
        boolean fast = handler == Handler.ARROW || handler == Handler.BIKER || type == EntityType.TRAP;
        return stillProp || fast ? 2 : 1;
    }

    /** Whether its kind can ever be grabbed. */
    public boolean isGrabbable() {
        return handler == Handler.PLAYER
                || type == EntityType.TRAP
                || (handler == Handler.STANDARD && subtype != Subtype.NOTGRAB);
    }

    /** How far off a screen of that width it is removed. */
    public int offscreenKill(int screenWidth) {
        return TypeDefaults.offscreenKill(this, screenWidth, 3000);
    }

    /** As {@link #offscreenKill}, when it is thrown as a knife. */
    public int knifeOffscreenKill(int screenWidth) {
        return TypeDefaults.offscreenKill(this, screenWidth, 200);
    }

    /** The distances at which a shot of subtype chase picks a target. */
    public Range getChaseRange() {
        Animation walk = animation("walk");
        return walk == null ? Range.of(0, 999) : TypeDefaults.range(walk, jumpHeight);
    }

    public boolean hasLifespan() {
        return lifespan != UNLIMITED;
    }

    /** A copy in which a script has changed one setting, such as {@code maxmp}, for one entity. */
    public Model changed(String setting, double value) {
        Map<String, Double> all = new LinkedHashMap<>(changes);
        all.remove(setting);
        all.put(setting, value);
        Model base = unchanged == null ? this : unchanged;
        Model copy = base;
        for (Map.Entry<String, Double> change : all.entrySet()) {
            copy = ModelChanges.apply(copy, change.getKey(), change.getValue()).build();
        }
        return copy.toBuilder()
                .unchanged(base)
                .changes(Collections.unmodifiableMap(all))
                .build();
    }

    /** Empty for a model built in code. */
    public String getFile() {
        return origin.file();
    }

    /** The line of its first OpenBOR script or {@code @cmd}; 0 if it has none. */
    public int getScriptLine() {
        return origin.script().line();
    }

    /** The file of that line. An include or a variant can make it differ from the model's own. */
    public String getScriptFile() {
        return origin.script().file();
    }

    public boolean hasScripts() {
        return getScriptLine() != 0;
    }

    /** A warning at whichever of these header commands was read last, or else at the start of the model. */
    public Problem warning(String message, String... commands) {
        return origin.header().stream()
                .filter(line -> List.of(commands).contains(line.command()))
                .reduce((earlier, later) -> later)
                .or(() -> origin.header().stream().findFirst())
                .map(line -> Problem.warning(line.file(), line.line(), message))
                .orElseGet(() -> Problem.warning(getFile(), 0, message));
    }

    @Override
    public String toString() {
        return name;
    }

    /** Copies a resolved model. Lombok fills it in. */
    @SuppressWarnings("NullAway.Init")
    static class Copy {}
}

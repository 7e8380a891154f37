package dev.brawl.model;

import dev.brawl.base.AnimationNames;
import dev.brawl.base.ModelOrigin;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import lombok.AccessLevel;
import lombok.Getter;
import lombok.Setter;
import lombok.experimental.Accessors;
import org.jspecify.annotations.Nullable;

/**
 * Builds a {@link Model} in code, with the defaults that a model file gets. As in a file, {@link
 * #type} and {@link #subtype} set movement flags and the like, so call them first. The settings are
 * described on {@link Model}.
 *
 * <pre>{@code
 * Frame standing = Frame.of(20).body(Box.of(-10, 0, 20, 60));
 * Model thug = Model.builder().name("thug").type(EntityType.ENEMY).health(50)
 *     .animation(Animation.looping("idle", standing))
 *     .animation(Animation.of("attack1", standing.attack(Box.of(10, 40, 30, 10), Attack.of(8))))
 *     .build();
 * }</pre>
 */
@Setter
@Accessors(fluent = true)
public final class ModelBuilder {
    String name = "";

    @Getter
    EntityType type = EntityType.NONE;

    Subtype subtype = Subtype.NONE;
    int health;
    int mp;
    int score;
    int scoreMultiplier;
    float speed;
    float runSpeed;
    boolean runEnabled;

    @Getter
    float jumpHeight = ModuleSettings.DEFAULT.getJumpHeight();

    int height;
    int hitWallType = -1;

    /** Whether push boxes move it, by 1 a tick unless {@code pushing} says otherwise: {@code entitypushing}. */
    boolean pushed;

    float pushing;
    boolean ignoringPits;
    float antigravity;
    boolean bounce;
    FacingRule forcedFacing = FacingRule.NONE;
    Behavior behavior = Behavior.NORMAL;
    int lifespan = Model.UNLIMITED;
    int offscreenKill;
    int summonKill = 1;
    int priority = 1;
    int stealth;
    int detection;
    boolean removeOnHit = true;
    boolean groundAttacksOnly;
    int spawnInvincibility;
    boolean spawnBlinking = true;
    boolean instantItemDeath;
    boolean credit;
    ModelScripts scripts = ModelScripts.NONE;
    int aggression;

    @Getter
    int colorSets;

    @Getter
    Map<String, Integer> specialColorSets = Map.of();

    @Getter
    @Nullable Smartbomb smartbomb;

    Movement movement = Movement.NONE;
    Pain pain = Pain.DEFAULT;
    Block block = Block.DEFAULT;
    Rise rise = Rise.DEFAULT;
    DeathConfig death = DeathConfig.DEFAULT;
    Grab grab = Grab.DEFAULT;
    Weapon weapon = Weapon.DEFAULT;
    Energy energy = Energy.DEFAULT;
    Spawns spawns = Spawns.DEFAULT;

    /** Null for the default of its type. */
    @Nullable List<String> attackChain;

    @Setter(AccessLevel.NONE)
    final Set<String> keyedMoves = new HashSet<>();

    @Getter
    ByAttackType<Offense> offenses = ByAttackType.of(Offense.DEFAULT);

    @Getter
    ByAttackType<Defense> defenses = ByAttackType.of(Defense.DEFAULT);

    private final Map<String, Animation> animations = new LinkedHashMap<>();

    // The defaults that these change are known only when the model is complete.
    private final List<UnaryOperator<Faction>> factionChanges = new ArrayList<>();
    private final List<UnaryOperator<Following>> followingChanges = new ArrayList<>();

    ModelBuilder() {}

    public ModelBuilder type(EntityType value) {
        type = value;
        TypeDefaults.applyType(this);
        return this;
    }

    public ModelBuilder subtype(Subtype value) {
        subtype = value;
        TypeDefaults.applySubtype(this);
        return this;
    }

    /** Adds an animation, or replaces the one of its name. One with no frames counts as missing. */
    public ModelBuilder animation(Animation animation) {
        if (animation.getFrames().isEmpty()) {
            animations.remove(animation.getName());
        } else {
            animations.put(animation.getName(), animation);
        }
        return this;
    }

    /** Says that keys start this freespecial, as {@code com} does, so that it needs no cancel. */
    public ModelBuilder keyedMove(String move) {
        keyedMoves.add(AnimationNames.canonical(move));
        return this;
    }

    public ModelBuilder movement(UnaryOperator<Movement> change) {
        movement = change.apply(movement);
        return this;
    }

    public ModelBuilder pain(UnaryOperator<Pain> change) {
        pain = change.apply(pain);
        return this;
    }

    public ModelBuilder block(UnaryOperator<Block> change) {
        block = change.apply(block);
        return this;
    }

    public ModelBuilder rise(UnaryOperator<Rise> change) {
        rise = change.apply(rise);
        return this;
    }

    public ModelBuilder death(UnaryOperator<DeathConfig> change) {
        death = change.apply(death);
        return this;
    }

    public ModelBuilder grab(UnaryOperator<Grab> change) {
        grab = change.apply(grab);
        return this;
    }

    public ModelBuilder weapon(UnaryOperator<Weapon> change) {
        weapon = change.apply(weapon);
        return this;
    }

    public ModelBuilder energy(UnaryOperator<Energy> change) {
        energy = change.apply(energy);
        return this;
    }

    public ModelBuilder spawns(UnaryOperator<Spawns> change) {
        spawns = change.apply(spawns);
        return this;
    }

    public ModelBuilder offense(AttackType attackType, UnaryOperator<Offense> change) {
        return offenses(offenses.with(attackType, change));
    }

    public ModelBuilder defense(AttackType attackType, UnaryOperator<Defense> change) {
        return defenses(defenses.with(attackType, change));
    }

    public ModelBuilder faction(UnaryOperator<Faction> change) {
        factionChanges.add(change);
        return this;
    }

    /** Makes the model follow its parent, with this change to the default settings. */
    public ModelBuilder following(UnaryOperator<Following> change) {
        followingChanges.add(change);
        return this;
    }

    /**
     * The model as it now stands. The builder can go on to make others.
     *
     * @throws IllegalStateException if it has no name
     */
    public Model build() {
        if (name.isBlank()) {
            throw new IllegalStateException("a model needs a name");
        }
        return new Model(this, ModelOrigin.CODE);
    }

    Faction resolveFaction() {
        return changed(Faction.defaults(type, subtype), factionChanges);
    }

    Rise resolveRise() {
        return rise.getTime() == Rise.TYPE_DEFAULT
                ? rise.withTime(TypeDefaults.riseTime(type, animations.containsKey("riseattack")))
                : rise;
    }

    @Nullable Following resolveFollowing() {
        if (subtype != Subtype.FOLLOW && followingChanges.isEmpty()) {
            return null;
        }
        Animation idle = animations.get("idle");
        Range declared = idle == null ? null : idle.getRange();
        Following defaults = Following.defaults(declared == null ? 0 : declared.getMin());
        Following own = changed(defaults, followingChanges);
        if (idle == null || (subtype != Subtype.FOLLOW && own.getRecallRange().equals(Zone.UNLIMITED))) {
            return own.withRoomForRecall();
        }
        int reach = TypeDefaults.range(idle, jumpHeight).getMax();
        Zone recall = declared == null
                ? own.recallRangeBeyond(reach)
                : Zone.UNLIMITED.withX(Range.around(reach)).withZ(Range.around(reach));
        return changed(defaults.withRecallRange(recall), followingChanges).withRoomForRecall();
    }

    Map<String, Animation> resolveAnimations() {
        Map<String, Animation> resolved = new LinkedHashMap<>(animations);
        resolved.replaceAll((key, animation) -> resolve(animation));
        return resolved;
    }

    private Animation resolve(Animation animation) {
        var resolved = animation.toBuilder().clearFrames();
        animation.getFrames().forEach(frame -> resolved.frame(resolve(frame)));
        return resolved.build();
    }

    private Frame resolve(Frame frame) {
        if (frame.getAttackBoxes().isEmpty()) {
            return frame;
        }
        int depth = (int) (grab.getDistance() / 3 + 1);
        return frame.withAttackBoxes(frame.getAttackBoxes().stream()
                .map(box -> box.withDefaultDepth(depth))
                .toList());
    }

    private static <T> T changed(T defaults, List<UnaryOperator<T>> changes) {
        T value = defaults;
        for (UnaryOperator<T> change : changes) {
            value = change.apply(value);
        }
        return value;
    }
}

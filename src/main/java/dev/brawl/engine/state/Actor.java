package dev.brawl.engine.state;

import dev.brawl.base.AnimationNames;
import dev.brawl.event.Body;
import dev.brawl.event.Mark;
import dev.brawl.event.Routine;
import dev.brawl.model.Animation;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Counter;
import dev.brawl.model.Defense;
import dev.brawl.model.EnergyCost;
import dev.brawl.model.EntityType;
import dev.brawl.model.Facing;
import dev.brawl.model.FacingRule;
import dev.brawl.model.Frame;
import dev.brawl.model.Model;
import dev.brawl.model.ModuleSettings;
import dev.brawl.model.Xyz;
import dev.brawl.model.Zone;
import dev.brawl.scenario.format.Values;
import dev.brawl.world.DamageSum;
import dev.brawl.world.Entity;
import dev.brawl.world.Property;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An entity as the mechanisms see it: its data, and what can be worked out from that. Its commands are the facade's. */
public abstract class Actor extends ValueReader {
    /** The order in which entities are visited. */
    public static final Comparator<Actor> SLOT_ORDER = Comparator.comparingInt(Actor::slot);

    /** An entity this far off its base is in the air. */
    private static final double AIRBORNE_HEIGHT = 0.1;

    /** Makes entities that are in no world yet. */
    public interface Factory {
        Actor create(@Nullable String id, Model origin, int serial, Values initial);
    }

    /** Null until someone asks for an automatic one. Most flashes and shots are gone before that. */
    private @Nullable String id;

    /** The number in its automatic id. */
    public int number;
    /** The model that it was spawned from. */
    public final Model origin;
    /** Never the same for two entities of one world. */
    public final int serial;

    public @Nullable PlayerSlot player;
    /** Whether its {@code RemovalStarted} has begun. */
    public boolean leaving;

    /** Counts the frames that it starts, so that a caller can tell whether the rules have started one. */
    public int framesStarted;

    /** Whether a script has ended the commands of the frame that is starting. */
    public boolean commandsSkipped;

    // The rest follows from the properties and the population, and a restore works it out again.

    /** The built-in stage's index of it. */
    public int cell;

    public int placeInCell = -1;

    /** Whether anything asked for its ticks or thinks when it last could have rested. */
    public boolean watched;

    /** Null until it is first a platform or an obstacle. */
    public Solids.@Nullable Listing listing;

    /** Whether it may have been over a platform when the stage last looked. */
    public boolean overPlatform = true;

    final int[] rosterPlaces = new int[Roster.Kind.WORLD.ordinal() + 1];

    @Nullable Roster children;

    @Nullable Roster owned;

    /** Its top owner, as of that count of {@link Population#ownerCuts}. */
    @Nullable Actor knownTop;

    long knownTopAt;

    PlaceTree.@Nullable Entry entry;
    int strayIn;
    int slot;
    boolean exists;
    int restEnd;
    int firstMissedTurn;

    private Frame shown = NO_ANIMATION.frame(0);

    protected Actor(Level level, @Nullable String id, Model origin, int serial, Values initial) {
        super(level, initial);
        this.id = id;
        this.origin = origin;
        this.serial = serial;
    }

    /** The id of a model's entity with this number. */
    public static String automaticId(Model model, int number) {
        return model.getName() + "#" + number;
    }

    @Override
    public final String getId() {
        if (id == null) {
            id = automaticId(origin, number);
        }
        return id;
    }

    final boolean hasId() {
        return id != null;
    }

    /** Its place in the order of entities. Closing a gap lowers it. */
    public final int slot() {
        return slot;
    }

    /** Whether an index other than the stage's holds its place. */
    public final boolean isIndexed() {
        return listing != null || entry != null;
    }

    /** The entity that this link leads to, removed or not. */
    public final @Nullable Actor link(Property<Entity> link) {
        return (Actor) readOptional(link);
    }

    /** The same, unless that has been removed. */
    public final @Nullable Actor existing(Property<Entity> link) {
        Actor other = link(link);
        return other != null && other.exists ? other : null;
    }

    /** Gives a newcomer these variables too, and tells no tracer. */
    public final void inheritVariables(Map<String, Object> values) {
        values.forEach((name, value) -> {
            variables.put(name, value, true);
            level.population.index.update(this, name);
        });
    }

    /** Whether this very animation is current. */
    @SuppressWarnings("ReferenceEquality")
    public final boolean isOn(Animation animation) {
        return getCurrent() == animation;
    }

    /** Puts it on this frame of its animation. Storing even an unchanged reference makes work for the collector. */
    @SuppressWarnings("ReferenceEquality")
    public final void show(int frame) {
        Frame next = getCurrent().frame(frame);
        if (shown != next) {
            boolean relists = next.getPlatform() != shown.getPlatform()
                    || (entry != null && next.getBodyBoxes().isEmpty() == hasBody());
            shown = next;
            if (relists) {
                level.relist(this);
            }
        }
        put(FRAME, frame);
        stir();
    }

    @Override
    final void endRest() {
        level.rests.end(this);
    }

    @Override
    public final Values copyValues() {
        if (resting) {
            level.rests.catchUp(this);
        }
        return super.copyValues();
    }

    @Override
    public final void restoreValues(Values values) {
        super.restoreValues(values);
        shown = getCurrent().frame(getFrame());
        placeInCell = -1;
        overPlatform = true;
        children = null;
        owned = null;
    }

    /** Whether the attack boxes of its frame are live. */
    public final boolean isStriking() {
        return !shown.getAttackBoxes().isEmpty() && (isFalling() ? is(Mark.BLASTED) : !isDown()) && !isHeldStill();
    }

    /** Whether a text, or another's smart bomb, has frozen the screen. */
    public final boolean isScreenFrozen() {
        return (level.texts > 0 || (level.getSmartBomber() != null && !isSmartBombing()))
                && origin.getType() != EntityType.TEXT;
    }

    @Override
    public boolean exists() {
        return exists;
    }

    @Override
    public int now() {
        return level.now;
    }

    @Override
    public String getModel() {
        return origin.getName();
    }

    @Override
    public ModuleSettings getModule() {
        return level.models.getSettings();
    }

    @Override
    public int getMaxMp() {
        return getDefinition().getMp();
    }

    @Override
    public int getMaxGuardPoints() {
        return getDefinition().getBlock().getGuardPoints();
    }

    @Override
    public boolean isGuardBroken() {
        return getMaxGuardPoints() > 0 && getGuardPoints() <= 0;
    }

    @Override
    public Defense defense(AttackType type) {
        return read(DEFENSES).get(type);
    }

    @Override
    public DamageSum damageFrom(Body source, Attack attack) {
        return DamageSum.of(attack, level.own(source).read(OFFENSES).get(attack.getType()), defense(attack.getType()));
    }

    @Override
    public boolean isHovering() {
        return getDefinition().getFollowing() != null
                && (!is(Mark.GRAVITY) || getDefinition().getAntigravity() == 1);
    }

    @Override
    public boolean isHeldStill() {
        return (isFrozen() && readInt(FROZEN_UNTIL) > level.now) || isScreenFrozen();
    }

    @Override
    public boolean isSmartBombing() {
        return equals(level.getSmartBomber());
    }

    @Override
    public boolean isPlayer() {
        return player != null && !is(Mark.LIFE_LOST);
    }

    @Override
    public int getPlayerIndex() {
        return player == null ? -1 : player.index;
    }

    @Override
    public int getLives() {
        return player == null ? 0 : player.lives;
    }

    @Override
    public int getScore() {
        return player == null ? 0 : player.score;
    }

    @Override
    public boolean isAirborne() {
        return Math.abs(getY() - getBase()) >= AIRBORNE_HEIGHT;
    }

    @Override
    public boolean isOverPit() {
        return level.ground.pitAt(getX(), getZ()) != null;
    }

    @Override
    public float getOffScreen() {
        float fromLeft = getX() - level.cameraX;
        return Math.max(-fromLeft, fromLeft - level.settings.getWidth());
    }

    @Override
    public boolean isFacingOffScreen() {
        return (getX() - level.cameraX) * getFacing().sign() > 0;
    }

    @Override
    public Xyz getSafePlace() {
        return level.safePlaceNear(getX(), getZ());
    }

    @Override
    public boolean hasBehind(Entity other) {
        return (other.getX() - getX()) * getFacing().sign() < 0;
    }

    @Override
    public Facing turned(FacingRule rule, Entity other) {
        return rule.apply(getFacing(), getX(), other.getFacing(), other.getX());
    }

    @Override
    public Animation getCurrent() {
        return read(ANIMATION);
    }

    @Override
    public String getAnimation() {
        return getCurrent().getName();
    }

    @Override
    public Frame getCurrentFrame() {
        return shown;
    }

    @Override
    public boolean hasAnimation(String name) {
        return getDefinition().has(name);
    }

    /** Whether {@code disableMove} forbids this animation. */
    public final boolean isDisabled(String move) {
        List<String> disabled = readOptional(DISABLED_MOVES);
        return disabled != null && disabled.contains(AnimationNames.canonical(move));
    }

    @Override
    public boolean canUse(String move) {
        Animation animation = getDefinition().animation(move);
        if (animation == null || isDisabled(move)) {
            return false;
        }
        EnergyCost energy = animation.getEnergyCost();
        return getSeal() == 0 || energy == null || energy.getCost() <= getSeal();
    }

    @Override
    public boolean hasInRange(@Nullable Entity other, String animation) {
        Zone reach = getDefinition().reach(animation);
        return other != null
                && reach != null
                && reach.contains(
                        ((int) other.getX() - (int) getX()) * getFacing().sign(),
                        (int) other.getY() - (int) getY(),
                        (int) other.getZ() - (int) getZ(),
                        (int) other.getBase() - (int) getBase());
    }

    @Override
    public float getSpeed() {
        boolean walks = getRoutine() == Routine.FIGHTER || getRoutine() == Routine.NONE;
        return walks ? readFloat(WALK_SPEED) : read(SPEED).getX();
    }

    @Override
    public boolean isDucking() {
        return getAnimation().equals("duck");
    }

    @Override
    public boolean isCountering() {
        Counter counter = getCurrent().getCounter();
        return counter != null
                && getCurrent().getFollowAnimation() != null
                && counter.getFrames().contains(getFrame());
    }

    @Override
    public String getColorModel() {
        return Objects.requireNonNullElse(readOptional(COLOR_MODEL), getModel());
    }

    @Override
    public @Nullable String getWeapon() {
        return readInt(WEAPON_NUMBER) == 0 ? null : getDefinition().getName();
    }

    @Override
    public boolean isArmed() {
        return readInt(WEAPON_NUMBER) != 0
                || existing(HELD_ITEM) != null
                || getDefinition().getWeapon().getLossIndex() > 0;
    }

    @Override
    public boolean isAnimal() {
        return getDefinition().getWeapon().isAnimal();
    }

    @Override
    public boolean isShotsCounted() {
        return getShotsLeft() > 0;
    }

    @Override
    public int getShotsLeft() {
        Actor item = existing(HELD_ITEM);
        return item == null ? 0 : item.getDefinition().getWeapon().getUses() - item.readInt(SHOTS_USED);
    }

    @Override
    public boolean isLinked() {
        return getHolder() != null || getHeld() != null;
    }

    @Override
    public @Nullable Entity getSubEntity() {
        return existing(SUMMON);
    }

    @Override
    public @Nullable Entity getOpponent() {
        return existing(OPPONENT);
    }

    @Override
    public @Nullable Entity getBoundTo() {
        return existing(BOUND_TO);
    }

    @Override
    public @Nullable Entity getLastHit() {
        return existing(LAST_HIT);
    }

    @Override
    public List<Entity> getChildren() {
        return Collections.unmodifiableList(Roster.inSlotOrder(children));
    }

    @Override
    public List<Entity> getOwned() {
        return Collections.unmodifiableList(Links.owned(this));
    }

    @Override
    public Actor getTopOwner() {
        return link(OWNER) == null ? this : Links.topOwner(this);
    }

    /** The same in every process, so that a hash set of entities has one order everywhere. */
    @Override
    public final int hashCode() {
        return serial;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public String toString() {
        return getId();
    }
}

package dev.brawl.script;

import static dev.brawl.script.Dynamic.decimalOr;

import dev.brawl.base.Names;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Links;
import dev.brawl.engine.state.RecentSwings;
import dev.brawl.event.Action;
import dev.brawl.event.Body;
import dev.brawl.event.HitAttempted;
import dev.brawl.event.Mark;
import dev.brawl.event.Routine;
import dev.brawl.model.Animation;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.DeathFlags;
import dev.brawl.model.EnergyCost;
import dev.brawl.model.EntityType;
import dev.brawl.model.Range;
import dev.brawl.model.Targets;
import dev.brawl.model.Zone;
import dev.brawl.world.Entity;
import dev.brawl.world.Property;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parts of OpenBOR's entity functions that no single command does. {@link Dynamic#EMPTY} leaves a number as it is. */
public final class EntityFunctions {
    private static final Map<String, Property<?>> STORED = Actor.PROPERTIES.stream()
            .filter(property -> property.type() == int.class)
            .collect(Collectors.toMap(Property::name, property -> property));

    private static final Map<String, Action> ACTIONS = Map.ofEntries(
            Map.entry("common_animation_normal", Action.ANIMATE),
            Map.entry("common_attack_proc", Action.ANIMATE),
            Map.entry("common_block", Action.ANIMATE),
            Map.entry("common_land", Action.ANIMATE),
            Map.entry("common_spawn", Action.ANIMATE),
            Map.entry("common_jump", Action.DROP),
            Map.entry("common_get", Action.ANIMATE),
            Map.entry("common_drop", Action.DROP),
            Map.entry("common_pain", Action.PAIN),
            Map.entry("common_fall", Action.FALL),
            Map.entry("common_lie", Action.LIE),
            Map.entry("common_rise", Action.RISE),
            Map.entry("common_grabbed", Action.HELD),
            Map.entry("common_turn", Action.TURN),
            Map.entry("player_blink", Action.LOSE_LIFE),
            Map.entry("bomb_explode", Action.EXPLODE),
            Map.entry("npc_recall", Action.RECALL),
            Map.entry("suicide", Action.VANISH));

    private EntityFunctions() {}

    /** The entity as native rules see it. */
    public static Body body(Entity entity) {
        return (Body) entity;
    }

    /** A stored whole number that has no getter, by its name in a saved game. */
    public static int stored(Entity entity, String name) {
        return entity.readInt(wholeNumber(name));
    }

    /** Assigns one, with no check. */
    public static void store(Entity entity, String name, int value) {
        ((Actor) entity).put(wholeNumber(name), value);
    }

    /** Changes a setting of its model for it alone, until it takes up another model. */
    public static void changeSetting(Entity entity, String setting, double value) {
        Double last = entity.getDefinition().getChanges().get(setting);
        if (last == null || last != value) {
            ((Actor) entity).put(Actor.DEFINITION, entity.getDefinition().changed(setting, value));
        }
    }

    /** The {@code nodieblink} that has the effect of its death flags. */
    public static int noDieBlinkOf(Entity entity) {
        DeathFlags flags = entity.getDefinition().getDeath().getGround();
        return flags.isRemoveCorpse() ? 3 : !flags.isFallLie() ? 0 : flags.isBlinkRemove() ? 1 : 2;
    }

    public static void setMark(Entity entity, Mark mark, boolean on) {
        ((Actor) entity).put(mark, on);
    }

    /** A property that concerns only the game, as a script last set it; 0 until one has. */
    public static Object noted(Entity entity, String name) {
        return Dynamic.valueOr(entity.value("script:" + name), 0);
    }

    /** The name that a script has given it, or else its model's. */
    public static String nameOf(Entity entity) {
        return entity.text("script:name", spelling(entity, entity.getModel()));
    }

    /** The name of a model of that entity's world, in the letter case of its list. */
    public static String spelling(Entity entity, String model) {
        String spelling = entity.getWorld().getModels().get(model).getScripts().spelling();
        return spelling.isEmpty() ? model : spelling;
    }

    public static void moveAlong(Entity entity, double x, double y, double z) {
        entity.moveTo(decimalOr(x, entity.getX()), decimalOr(y, entity.getY()), decimalOr(z, entity.getZ()));
    }

    public static void setVelocityAlong(Entity entity, double x, double y, double z) {
        entity.setVelocity(
                decimalOr(x, entity.getVelocityX()),
                decimalOr(y, entity.getVelocityY()),
                decimalOr(z, entity.getVelocityZ()));
    }

    /** As {@link Entity#toss}, with x to the right. */
    public static void toss(Entity entity, double x, double y, double z) {
        entity.toss(x * entity.getFacing().sign(), y, z);
    }

    /** With 0 the current animation does not restart, and with 2 another goes on from the same frame. */
    public static void setAnimation(Entity entity, String animation, int reset) {
        if (reset == 0) {
            entity.play(animation);
        } else if (reset != 2) {
            entity.restart(animation);
        } else {
            body(entity).continueAs(animation);
        }
    }

    public static void setAnimating(Entity entity, boolean on) {
        ((Actor) entity).put(Actor.ANIMATING, on);
    }

    /** By the name of OpenBOR's own function; null for none. */
    public static void setAction(Entity entity, @Nullable String name) {
        Action action = name == null ? Action.NONE : ACTIONS.get(Names.fold(name));
        if (action == null) {
            throw new IllegalArgumentException("the action \"" + name + "\" is not supported");
        }
        // As with setEnding, the dead go on with their death.
        if (!entity.isDead() || action != Action.ANIMATE) {
            body(entity).startAction(action);
            setMark(entity, Mark.AWAITS_GROUND, "common_attack_proc".equalsIgnoreCase(name));
        }
    }

    /** Unlike {@link Entity#setGrabbable}, this lasts only until it next rises. */
    public static void setNoGrab(Entity entity, boolean on) {
        entity.setGrabbable(!on);
        setMark(entity, Mark.GRABBABILITY_LAPSES, true);
    }

    /** Of an {@code aimove}, only flying as a shot or a bomb is not the game's. */
    public static void setMoveType(Entity entity, int type) {
        entity.set("script:aimove", type);
        Routine flight = Stream.of(Routine.SHOT, Routine.BOMB, Routine.STAR)
                .filter(each -> (type & Codes.constant("AIMOVE1_" + (each == Routine.SHOT ? "ARROW" : each))) != 0)
                .findFirst()
                .orElse(Routine.FIGHTER);
        if (EnumSet.of(Routine.FIGHTER, Routine.SHOT, Routine.BOMB, Routine.STAR)
                .contains(body(entity).getRoutine())) {
            body(entity).setRoutine(flight);
        }
    }

    /** 1 for the end of an animation, plus 2 for a hit. */
    public static int autokillOf(Entity entity) {
        return (body(entity).is(Mark.ANIMATION_AUTOKILL) ? 1 : 0)
                + (body(entity).is(Mark.HIT_AUTOKILL) ? 2 : 0);
    }

    public static void setAutokill(Entity entity, int causes) {
        setMark(entity, Mark.ANIMATION_AUTOKILL, (causes & 1) != 0);
        setMark(entity, Mark.HIT_AUTOKILL, (causes & 2) != 0);
    }

    public static void setNoDrop(Entity entity, int level) {
        entity.setSteady(level >= 1);
        entity.setSteadyInAir(level >= 2);
    }

    public static void setMoveDisabled(Entity entity, String move, boolean disabled) {
        if (disabled) {
            entity.disableMove(move);
        } else {
            entity.enableMove(move);
        }
    }

    /** Null lets go. */
    public static void setHeld(Entity holder, @Nullable Entity held) {
        if (held != null) {
            holder.seize(held);
        } else if (holder.getHeld() != null) {
            Links.release((Actor) holder);
        }
    }

    /** A grab links both sides at once, so only its end is left to do. */
    public static void setLink(Entity entity, @Nullable Entity other) {
        if (other == null) {
            Links.release((Actor) entity);
        }
    }

    public static @Nullable Entity heldItemOf(Entity entity) {
        return ((Actor) entity).existing(Actor.HELD_ITEM);
    }

    /** Lets the swings that have just hit it hit it again. */
    public static void forgetSwings(Entity entity) {
        ((Actor) entity).put(Actor.SWINGS, RecentSwings.NONE);
    }

    /** The number of the swing that last hit it, or 0. */
    public static int lastSwing(Entity entity) {
        return Math.abs((int) entity.read(Actor.SWINGS).first());
    }

    public static String previousAnimation(Entity entity) {
        return Objects.requireNonNullElse(entity.read(Actor.PREVIOUS_ANIMATION), "");
    }

    public static double offenseOf(Entity entity, AttackType type) {
        return entity.read(Actor.OFFENSES).get(type).getFactor();
    }

    public static int damageFrom(Entity target, Entity attacker, Attack attack) {
        return body(target).damageFrom(body(attacker), attack).damage();
    }

    public static void changeDefense(
            Entity entity,
            AttackType type,
            double factor,
            double pain,
            double knockdown,
            double blockPower,
            double blockThreshold) {
        ((Actor) entity)
                .put(
                        Actor.DEFENSES,
                        entity.read(Actor.DEFENSES)
                                .with(
                                        type,
                                        old -> old.withFactor((float) factor)
                                                .withPain((int) decimalOr(pain, old.getPain()))
                                                .withKnockdown((float) decimalOr(knockdown, old.getKnockdown()))
                                                .withBlockPower((int) decimalOr(blockPower, old.getBlockPower()))
                                                .withBlockThreshold(
                                                        (int) decimalOr(blockThreshold, old.getBlockThreshold()))));
    }

    public static int codeOf(Targets targets) {
        return targets.getTypes().stream().mapToInt(Codes::code).sum();
    }

    /** The types that some constants, or names such as {@code type_enemy}, give for a property. */
    public static Set<EntityType> typesOf(String property, @Nullable Object... types) {
        int bits = 0;
        for (Object type : types) {
            bits |= type instanceof String name
                    ? Codes.find(name)
                            .orElseThrow(() ->
                                    new IllegalArgumentException("\"" + name + "\" is not supported for " + property))
                    : Dynamic.whole(type);
        }
        return Codes.entityTypes(bits);
    }

    /** A number of one of its animations, such as {@code range.xmax}; empty if it lacks that. */
    public static @Nullable Object ofAnimation(Entity entity, String name, String property) {
        Animation animation = entity.getDefinition().animation(name);
        Zone reach = entity.getDefinition().reach(name);
        if (animation == null || reach == null) {
            return null;
        }
        EnergyCost cost = animation.getEnergyCost();
        String part = property.substring(property.indexOf('.') + 1);
        Range range = part.startsWith("x")
                ? reach.getX()
                : part.startsWith("a") ? reach.getY() : part.startsWith("z") ? reach.getZ() : reach.getBase();
        return switch (part) {
            case "cost" -> cost == null ? 0 : cost.getCost();
            case "mponly" -> cost == null ? 0 : cost.getSource().ordinal();
            case "frame" -> animation.getLandFrame();
            case "dropframe" -> animation.getDropFrame();
            default -> part.endsWith("min") ? range.getMin() : range.getMax();
        };
    }

    /** Whether the hit that this event is about has been cancelled. */
    public static boolean isCancelled(@Nullable Object event) {
        return event instanceof HitAttempted hit && hit.isCancelled();
    }

    /** Only a hit that has yet to be resolved can be cancelled. */
    public static void confirmHit(@Nullable Object event, boolean confirmed) {
        if (!confirmed && event instanceof HitAttempted hit) {
            hit.cancel();
        }
    }

    /** Sends a cue with one value, and gives the 0 that stands for a sound's channel. */
    public static int announce(Entity entity, String cue, @Nullable Object value) {
        entity.cue(cue, Dynamic.valueOr(value, ""));
        return 0;
    }

    @SuppressWarnings("unchecked") // The map holds whole numbers only.
    private static Property<Integer> wholeNumber(String name) {
        return (Property<Integer>) Objects.requireNonNull(STORED.get(name), name);
    }
}

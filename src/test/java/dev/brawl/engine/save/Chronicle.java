package dev.brawl.engine.save;

import static java.util.stream.Collectors.joining;

import dev.brawl.event.AnimationFinished;
import dev.brawl.event.AttackEvent;
import dev.brawl.event.HookEvent;
import dev.brawl.event.Landed;
import dev.brawl.event.LifeLost;
import dev.brawl.event.RemovalStarted;
import dev.brawl.event.ScoreAwarded;
import dev.brawl.event.TimerFired;
import dev.brawl.model.Animation;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Model;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.kie.api.definition.type.FactType;

/** Loads a saved game, plays on, and writes down all that a game could see of both. */
final class Chronicle {
    private static final List<String> PROPERTIES = List.of("""
            getModel getDefinition getType getHealth getMaxHealth getMp getGuardPoints getX getY getZ getBase
            getVelocityX getVelocityY getVelocityZ getFacing getAnimation getFrame getColorSet getColorModel getWeapon
            getSeal getLives getScore getCombo getEscapeCount isSubjectToGravity isDead isCorpse isBoss isAirborne
            isDown isFrozen isInvincible isBlinking isInPain isIdling isFalling isRising isAttacking isJumping
            isRunning isBlocking getParent getOwner getSubEntity getChildren getOwned getOpponent getHolder getHeld
            getBoundTo getVars""".split("\\s+"));

    private static final List<String> BLANK = List.of("null", "false", "0", "0.0f", "[]", "{}");

    private final List<String> lines = new ArrayList<>();
    private final Map<Object, String> shown = new HashMap<>();
    private final boolean hosted;
    private final World world;

    private Chronicle(boolean hosted) {
        this.hosted = hosted;
        world = hosted ? Cast.hostedWorld(lines::add) : Cast.stageWorld();
    }

    static List<String> of(byte[] save, boolean hosted) {
        Chronicle chronicle = new Chronicle(hosted);
        try (World world = chronicle.world) {
            chronicle.listen();
            world.restore(save);
            world.session().fireAllRules();
            chronicle.playOn();
        }
        return chronicle.lines;
    }

    private void listen() {
        Stream.of(HookEvent.class, TimerFired.class, ScoreAwarded.class).forEach(type -> world.on(type, this::note));
        Stream.of(Landed.class, LifeLost.class, AnimationFinished.class).forEach(type -> world.on(type, this::note));
        world.onCue(cue -> lines.add("cue " + cue.name() + " " + describe(cue.values())));
    }

    private void playOn() {
        noteChanges();
        for (int round = 1; round <= 10; round++) {
            world.advance(Duration.ofMillis(401));
            if (hosted) {
                world.getEntities().forEach(this::report);
            }
            if (round == 2 || round == 7) {
                exchangeBlows(round == 2 ? AttackType.SHOCK : AttackType.BURN);
            }
            noteChanges();
        }
    }

    private void report(Entity entity) {
        if (entity.isAirborne() || entity.getVelocityY() != 0) {
            world.landed(entity);
        } else if (!world.animationOf(entity).isLoop()) {
            world.animationFinished(entity);
        }
    }

    /** Brings out what no property shows: factions, offenses, defenses, remembered swings and the generator. */
    private void exchangeBlows(AttackType type) {
        List<Entity> all = world.getEntities();
        for (int i = 0; i < all.size(); i++) {
            Entity target = all.get((i + all.size() - 1) % all.size());
            lines.add("blow " + world.contact(all.get(i), target, Attack.of(8).type(type), 77));
        }
        lines.add("next " + world.spawn("apple", world.random(0, 1000), 0, 230).getId());
    }

    private void note(Event event) {
        String detail = "";
        if (event instanceof AttackEvent attack) {
            detail = " " + attack.getForce() + " " + attack.getAttackType();
        } else if (event instanceof RemovalStarted removal) {
            detail = " " + removal.getTrigger();
        } else if (event instanceof TimerFired timer) {
            detail = " " + timer.getName();
        }
        lines.add(event.getTick() + " " + event.getClass().getSimpleName() + " " + describe(event.getSelf()) + detail);
    }

    private void noteChanges() {
        lines.add("== tick " + world.getTick() + (world.isLevelCompleted() ? ", completed" : ""));
        noteChange("entities", describe(world.getEntities()));
        world.getVars().forEach((name, value) -> noteChange("variable " + name, describe(value)));
        world.getEntities().forEach(this::noteChanges);
        if (world.getVars().get("removed") instanceof Entity removed) {
            noteChanges(removed);
        }
        world.session().getObjects().stream()
                .map(this::describe)
                .sorted()
                .filter(fact -> shown.put(fact, fact) == null)
                .forEach(fact -> lines.add("fact " + fact));
        noteChange("facts", String.valueOf(world.session().getFactCount()));
    }

    private void noteChange(String subject, String now) {
        if (!now.equals(shown.put(subject, now))) {
            lines.add(subject + " " + now);
        }
    }

    private void noteChanges(Entity entity) {
        StringBuilder changes = new StringBuilder();
        for (String getter : PROPERTIES) {
            String now = describe(read(entity, getter));
            String before = shown.put(List.of(entity, getter), now);
            if (before == null ? !BLANK.contains(now) : !before.equals(now)) {
                changes.append(' ')
                        .append(getter.replaceFirst("get|is", ""))
                        .append('=')
                        .append(now);
            }
        }
        if (!changes.isEmpty()) {
            lines.add(describe(entity) + changes);
        }
    }

    private static Object read(Entity entity, String getter) {
        try {
            return Entity.class.getMethod(getter).invoke(entity);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private String describe(Object value) {
        if (value instanceof Entity entity) {
            return entity.getId() + (entity.exists() ? "" : "(removed)");
        } else if (value instanceof Model model) {
            return "model:" + model.getName();
        } else if (value instanceof Animation animation) {
            return "animation:" + animation.getName();
        } else if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> describe(entry.getKey()) + ":" + describe(entry.getValue()))
                    .collect(joining(",", "{", "}"));
        } else if (value instanceof Collection<?> all) {
            return all.stream().map(this::describe).collect(joining(",", value instanceof Set ? "set[" : "[", "]"));
        } else if (value instanceof long[] numbers) {
            return "longs" + Arrays.toString(numbers);
        } else if (value instanceof Float number) {
            return number + "f";
        } else if (value instanceof Number && !(value instanceof Integer)) {
            return value.getClass().getSimpleName() + ":" + value;
        } else if (value == null || value instanceof Comparable || value instanceof AttackType) {
            return Objects.toString(value).replaceAll("[^ -~]", "?");
        }
        return describeFact(value);
    }

    /** The library's own values are left to a test of their equality, which needs no names. */
    private String describeFact(Object value) {
        Class<?> type = value.getClass();
        if (!type.getPackageName().startsWith("pack_")) {
            return "value";
        }
        FactType declared = world.session().getKieBase().getFactType(type.getPackageName(), type.getSimpleName());
        return declared.getFields().stream()
                .map(field -> field.getName() + "=" + describe(declared.get(value, field.getName())))
                .sorted()
                .collect(joining(" ", type.getSimpleName() + "(", ")"));
    }
}

package dev.brawl.embedding;

import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Invincibility;
import dev.brawl.world.Binding;
import dev.brawl.world.Cue;
import dev.brawl.world.Entity;
import dev.brawl.world.EntityProperties;
import dev.brawl.world.Event;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.Spawn;
import dev.brawl.world.Tracer;
import dev.brawl.world.World;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** A fight in numbered steps. A step depends only on the seed, its number and the world, so any can be played again. */
final class RandomFight implements Tracer {
    private static final List<Method> GETTERS = Stream.of(EntityProperties.class.getMethods())
            .filter(method ->
                    method.getParameterCount() == 0 && !method.getName().equals("getWorld"))
            .sorted(Comparator.comparing(Method::getName))
            .toList();

    private static final List<String> MOVES =
            List.of("attack1", "attack1", "attack2", "freespecial", "freespecial2", "freespecial3");

    private final World world;
    private final long seed;
    private List<String> lines = new ArrayList<>();

    RandomFight(World world, long seed) {
        this.world = world;
        this.seed = seed;
        world.trace(this);
    }

    /** Every property of every entity. */
    static List<String> describe(World world) {
        List<String> lines = new ArrayList<>(List.of(world.getTick() + " " + world.getVars()));
        for (Entity entity : world.getEntities()) {
            StringBuilder line = new StringBuilder(entity.getVars() + " paused=" + world.isPaused(entity));
            for (Method getter : GETTERS) {
                try {
                    line.append(' ').append(getter.getName()).append('=').append(getter.invoke(entity));
                } catch (ReflectiveOperationException e) {
                    throw new AssertionError(e);
                }
            }
            lines.add(line.toString());
        }
        return lines;
    }

    /** Plays a step, and returns its events, firings and cues, and the state after it. */
    List<String> play(int step) {
        lines = new ArrayList<>();
        SplittableRandom random = new SplittableRandom(seed * 1000 + step);
        List<Entity> fighters = world.getEntities().stream()
                .filter(entity -> entity.hasAnimation("pain") && !entity.isDead())
                .toList();
        if (fighters.size() < 5) {
            String model = world.entitiesOf("hero").isEmpty() ? "hero" : "thug";
            world.spawn(Spawn.of(model).at(random.nextInt(100, 200), 0, 200));
        } else {
            int first = random.nextInt(fighters.size());
            int second = (first + random.nextInt(1, fighters.size())) % fighters.size();
            act(fighters.get(first), fighters.get(second), random);
        }
        world.advance(Duration.ofMillis(random.nextInt(90)));
        lines.addAll(describe(world));
        return List.copyOf(lines);
    }

    private void act(Entity one, Entity other, SplittableRandom random) {
        switch (random.nextInt(22)) {
            case 0 -> one.walk(random.nextInt(-1, 2), 0);
            case 1 -> one.jump();
            case 2 -> one.block();
            case 3 -> one.grab(other);
            case 4 -> one.throwHeld();
            case 5 -> one.kill();
            case 6 -> world.entitiesOf("hero").forEach(hero -> hero.setWeapon(random.nextInt(2)));
            case 7 -> one.setInvincible(50, Invincibility.HP_MINIMUM);
            case 8 -> one.setDefense(AttackType.BURN, 0.5);
            case 9 -> one.setOffense(AttackType.NORMAL, 1.5);
            case 10 -> one.bindTo(other, Binding.at(20, 0, 0));
            case 11 -> one.setParent(other);
            case 12 -> world.camera(random.nextInt(30), 0);
            case 13 -> world.hit(one, other, Attack.of(3).freeze(60));
            case 14 -> world.hit(one, other, Attack.of(3).recursive(2, 30, 200).pause(8));
            case 15 -> world.hit(one, other, Attack.of(70).drop(1).landingForce(4));
            case 16 -> world.hit(one, other, Attack.of(4).type(AttackType.of("attack42")));
            default -> one.attack(MOVES.get(random.nextInt(MOVES.size())));
        }
    }

    @Override
    public void eventStarted(Event event) {
        lines.add(event.getTick() + " " + event.getClass().getSimpleName() + " " + event.getSelf());
    }

    @Override
    public void ruleStarted(RuleInfo rule, Event event) {
        lines.add(rule.name());
    }

    @Override
    public void cued(Cue cue) {
        lines.add(cue.toString());
    }
}

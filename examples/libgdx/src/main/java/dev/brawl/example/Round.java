package dev.brawl.example;

import dev.brawl.RuleBook;
import dev.brawl.event.Obstructed;
import dev.brawl.event.Spawned;
import dev.brawl.model.Barrier;
import dev.brawl.model.EntityType;
import dev.brawl.model.Facing;
import dev.brawl.world.Entity;
import dev.brawl.world.Spawn;
import dev.brawl.world.Wall;
import dev.brawl.world.World;
import dev.brawl.world.WorldSettings;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One round: three thugs, then the boss. It knows nothing of libGDX, so a test can play it. */
final class Round {
    /** A wall with a slanted side closes the street on the left. */
    static final Wall WALL = new Wall(-40, 170, 75, 80, 150, 0, -30, 0);

    /** Low enough to jump onto. */
    static final Wall LEDGE = new Wall(130, 170, 90, 20, 24);

    static final WorldSettings STAGE = WorldSettings.builder()
            .width(480)
            .height(270)
            .zmin(170)
            .zmax(250)
            .wall(WALL)
            .wall(LEDGE)
            .build();

    private static final int REACH = 34;
    private static final int LANE = 6;
    private static final int DOG_SIGHT = 90;

    final World world;

    Round(RuleBook book) {
        world = book.newWorld(Cast.models(), STAGE);
        world.spawn("dog", 30, 0, 220);
        // Each life is a new entity, so the dog needs a new parent.
        world.on(Spawned.class, spawned -> {
            if (spawned.getModel().equals("hero")) {
                world.entitiesOf("dog").forEach(dog -> dog.setParent(spawned.getSelf()));
            }
        });
        // An enemy that walks into the ledge or the crate jumps onto it.
        world.on(Obstructed.class, stop -> {
            boolean low = stop.getBarrier() == Barrier.PLATFORM || LEDGE.equals(stop.getWall());
            if (low && stop.getSelf().getType() == EntityType.ENEMY) {
                stop.getSelf().jump();
            }
        });
        world.spawn("crate", 120, 0, 242);
        world.spawn("hero", 80, 0, 210);
        for (int i = 0; i < 3; i++) {
            world.spawn("thug", 280 + 70 * i, 0, 185 + 25 * i);
        }
    }

    void update(Controls controls, Duration elapsed) {
        update(controls, Controls.NONE, elapsed);
    }

    /** A second player steers the dog, which looks after itself while that player does nothing. */
    void update(Controls controls, Controls second, Duration elapsed) {
        hero().ifPresent(hero -> steer(hero, controls));
        hero().ifPresent(hero -> enemies().forEach(enemy -> chase(enemy, hero)));
        world.entitiesOf("dog").forEach(second.equals(Controls.NONE) ? this::guard : dog -> lead(dog, second));
        if (enemies().isEmpty() && !world.has("bossCalled")) {
            // What the round remembers is kept in the world, so snapshots hold it too.
            world.set("bossCalled", true);
            world.spawn(Spawn.of("boss").at(500, 0, 210).boss());
        }
        world.advance(elapsed);
    }

    Optional<Entity> hero() {
        return world.entitiesOf("hero").stream().findFirst();
    }

    Optional<Entity> nearestEnemy(Entity from) {
        return enemies().stream().min(Comparator.comparing(enemy -> Math.abs(enemy.getX() - from.getX())));
    }

    static boolean isNear(Entity one, Entity other) {
        return Math.abs(other.getX() - one.getX()) <= REACH && Math.abs(other.getZ() - one.getZ()) <= LANE;
    }

    private List<Entity> enemies() {
        return world.getEntities().stream()
                .filter(entity -> entity.getType() == EntityType.ENEMY && !entity.isDead())
                .toList();
    }

    private static void steer(Entity hero, Controls controls) {
        hero.walk(controls.x(), controls.z());
        if (controls.jump()) {
            hero.jump();
        } else if (controls.punch() && hero.getAnimation().equals("jump")) {
            hero.attack("jumpattack");
        } else if (controls.punch() && hero.isIdling()) {
            hero.attack("attack1");
        } else if (controls.bomb() && hero.isIdling()) {
            hero.attack("freespecial");
        }
    }

    private static void lead(Entity dog, Controls controls) {
        dog.walk(controls.x(), controls.z());
        if (controls.punch() && dog.isIdling()) {
            dog.attack("attack1");
        }
    }

    /** The dog goes for an enemy that comes close. While it is not steered, it follows its parent by itself. */
    private void guard(Entity dog) {
        nearestEnemy(dog)
                .filter(enemy -> Math.abs(enemy.getX() - dog.getX()) < DOG_SIGHT)
                .ifPresentOrElse(enemy -> chase(dog, enemy), () -> dog.walk(0, 0));
    }

    private void chase(Entity fighter, Entity target) {
        float dx = target.getX() - fighter.getX();
        float dz = target.getZ() - fighter.getZ();
        double haste = 1 + fighter.decimal("haste");
        fighter.walk(Math.abs(dx) > REACH ? haste * Math.signum(dx) : 0, Math.abs(dz) > LANE ? Math.signum(dz) : 0);
        if (fighter.isIdling() && !fighter.hasTimer("rest") && !target.isDown() && isNear(fighter, target)) {
            fighter.setFacing(dx < 0 ? Facing.LEFT : Facing.RIGHT);
            fighter.attack("attack1");
            fighter.after(world.random(200, 400), "rest");
        }
    }
}

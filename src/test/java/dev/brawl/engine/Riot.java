package dev.brawl.engine;

import dev.brawl.event.AnimationFinished;
import dev.brawl.event.DamageApplied;
import dev.brawl.event.Landed;
import dev.brawl.model.Attack;
import dev.brawl.model.Facing;
import dev.brawl.model.Models;
import dev.brawl.world.Entity;
import dev.brawl.world.Pit;
import dev.brawl.world.Spawn;
import dev.brawl.world.Wall;
import dev.brawl.world.World;
import dev.brawl.world.WorldSettings;
import java.util.List;
import java.util.Random;

/** A random fight among terrain. Its commands come between ticks, and from listeners in the middle of them. */
final class Riot {
    static final WorldSettings STAGE = WorldSettings.builder()
            .width(600)
            .wall(new Wall(400, 170, 40, 30, 20))
            .pit(new Pit(500, 160, 40, 40))
            .build();

    private static final String BODY = "bbox -10 -60 20 60;";
    private static final String STILL = "anim idle;loop 1;delay 30;" + BODY + "frame none;frame none;";
    private static final String FIGHTER = "health 60;mp 20;speed 10;offscreenkill 200;" + STILL
            + "anim walk;loop 1;delay 9;" + BODY + "frame none;anim pain;delay 13;" + BODY + "frame none;"
            + "anim fall;delay 20;frame none;frame none;anim rise;delay 15;frame none;anim grab;" + BODY + "frame none;"
            + "anim attack1;delay 8;" + BODY + "frame none;attack 0 -50 70 20 5 0 0 0 7;frame none;"
            + "attack 0 0 0 0;move 3;frame none;"
            + "anim attack2;delay 6;frame none;attack -60 -50 120 20 9 1;frame none;"
            + "anim attack3;custknife seeker;shootframe 1 30;delay 5;frame none;frame none;";
    private static final String SHOT = "type none;speed 12;lifespan 1;anim idle;loop 1;attack 0 0 9 9 2;frame none";

    static final Models MODELS = Worlds.models(
            "name hero;type player;makeinv 1;smartbomb 5 1 1 1;" + FIGHTER,
            "name thug;type enemy;guardpoints 4;" + FIGHTER,
            "name rogue;type enemy;candamage enemy npc;hostile enemy npc;stealth 1;" + FIGHTER,
            "name ghost;type npc;lifespan 2;nodieblink 2;" + FIGHTER,
            "name pet;type npc;subtype follow;" + FIGHTER,
            "name slab;type none;health 5;anim idle;loop 1;delay 40;platform -30 -10 0 0 60 60 30 15;frame none;"
                    + "platform 20 -10 0 0 60 60 30 25;frame none",
            "name crate;type obstacle;health 9;" + STILL + "anim fall;frame none",
            "name title;type text;anim idle;delay 10;frame none",
            "name seeker;subtype chase;" + SHOT);

    private static final List<String> CAST =
            List.of("hero", "thug", "thug", "thug", "rogue", "ghost", "ghost", "pet", "slab", "crate");

    private final World world;
    private final Random random;

    Riot(World world, long seed, int size) {
        this.world = world;
        this.random = new Random(seed);
        for (int i = 0; i < size; i++) {
            spawn();
        }
        world.on(DamageApplied.class, event -> meddle(event.getSelf()));
        world.on(AnimationFinished.class, event -> meddle(event.getSelf()));
        world.on(Landed.class, event -> meddle(event.getSelf()));
    }

    /** Gives a command, and runs a few ticks. */
    void play() {
        command(anyone());
        Worlds.tick(world, random.nextInt(25));
    }

    /** Half of all gather in one place and attack, so that many boxes overlap and many shots seek. */
    void charge() {
        String move = random.nextBoolean() ? "attack1" : "attack3";
        for (Entity entity : List.copyOf(world.getEntities())) {
            if (entity.hasAnimation(move) && !entity.isDead() && random.nextBoolean()) {
                entity.moveTo(random.nextInt(200, 330), 0, random.nextInt(165, 230));
                entity.attack(move);
            }
        }
        Worlds.tick(world, 24);
    }

    private void command(Entity entity) {
        switch (random.nextInt(24)) {
            case 0, 1, 2 -> spawn();
            case 3, 4, 5, 6, 7, 8 -> {
                String move = "attack" + random.nextInt(1, 4);
                if (entity.hasAnimation(move)) {
                    entity.attack(move);
                }
            }
            case 9 -> entity.moveTo(random.nextInt(600), random.nextInt(3) * 20, random.nextInt(170, 220));
            case 10 -> entity.setVelocity(random.nextInt(-1, 2), 0, 0);
            case 11 -> entity.setVelocity(0, 0, 0);
            case 12 -> world.camera(random.nextInt(-260, 260), 0);
            case 13 -> entity.damage(null, Attack.of(1).recursive(1, 30, 100));
            case 14 -> entity.damage(null, Attack.of(1).freeze(40));
            case 15 -> entity.setInvincible(random.nextInt(80));
            case 16 -> entity.grab(anyone());
            case 17 -> entity.release();
            case 18 -> entity.hover(random.nextInt(30));
            case 19 -> entity.setOpponent(entity.findNearestFoe());
            case 20 -> entity.setOpponent(entity.findTarget());
            case 21 -> entity.setOpponent(entity.findTarget("attack1"));
            case 22 -> entity.assign(Entity.TYPE, anyone().getType());
            default -> entity.toss(0, 2, 0);
        }
    }

    private void meddle(Entity near) {
        switch (random.nextInt(30)) {
            case 0, 1, 2, 3, 4, 5 -> anyone().pause(random.nextInt(1, 9));
            case 6 -> anyone().freeze(random.nextInt(1, 9));
            case 7 -> anyone().kill();
            case 8 -> anyone().moveTo(near.getX(), 0, near.getZ());
            case 9 -> world.spawn("title", 100, 0, 200);
            case 10 -> anyone().smartBomb();
            default -> {}
        }
    }

    private Entity anyone() {
        List<Entity> all = world.getEntities();
        return all.isEmpty() ? spawn() : all.get(random.nextInt(all.size()));
    }

    private Entity spawn() {
        Entity entity = world.spawn(Spawn.of(CAST.get(random.nextInt(CAST.size())))
                .at(random.nextInt(600), 0, random.nextInt(185, 205))
                .facing(random.nextBoolean() ? Facing.LEFT : Facing.RIGHT));
        Entity parent = entity.getModel().equals("pet") ? world.player(0) : null;
        entity.setParent(parent);
        return entity;
    }
}

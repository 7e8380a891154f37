package dev.brawl.embedding;

import dev.brawl.RuleBook;
import dev.brawl.model.Animation;
import dev.brawl.model.AttackBox;
import dev.brawl.model.Box;
import dev.brawl.world.Entity;
import dev.brawl.world.Host;
import dev.brawl.world.World;
import java.util.HashMap;
import java.util.Map;

/** A game with physics, animation and collisions of its own, written against the public contract alone. */
final class TestHost implements Host {
    static final class Puppet {
        float x;
        float y;
        float z;
        float velocityX;
        float velocityY;
        float velocityZ;
        String animation;
        int frame;
        int ticksShown;
        int ticksPaused;
    }

    final World world;
    final Map<Entity, Puppet> puppets = new HashMap<>();
    float floor;

    TestHost(RuleBook book) {
        world = book.newHostedWorld(Arena.MODELS, this);
    }

    @Override
    public void teleport(Entity entity, float x, float y, float z) {
        Puppet puppet = puppets.computeIfAbsent(entity, added -> new Puppet());
        puppet.x = x;
        puppet.y = y;
        puppet.z = z;
    }

    @Override
    public void velocity(Entity entity, float x, float y, float z) {
        Puppet puppet = puppets.get(entity);
        puppet.velocityX = x;
        puppet.velocityY = y;
        puppet.velocityZ = z;
    }

    @Override
    public void play(Entity entity, String animation, int frame) {
        Puppet puppet = puppets.get(entity);
        puppet.animation = animation;
        puppet.frame = frame;
        puppet.ticksShown = 0;
    }

    @Override
    public void pause(Entity entity, int ticks) {
        puppets.get(entity).ticksPaused += ticks;
    }

    @Override
    public void removed(Entity entity) {
        puppets.remove(entity);
    }

    /** One step of the game, which lasts so many ticks. */
    void update(int ticks) {
        for (int i = 0; i < ticks; i++) {
            world.tick();
        }
        for (Entity entity : world.getEntities()) {
            Puppet puppet = puppets.get(entity);
            if (entity.exists() && !world.isPaused(entity)) {
                move(entity, puppet, ticks / 2f);
                animate(entity, puppet, ticks);
                collide(entity);
            }
        }
    }

    private void move(Entity entity, Puppet puppet, float hundredths) {
        puppet.x += puppet.velocityX * hundredths;
        puppet.y += puppet.velocityY * hundredths;
        puppet.z += puppet.velocityZ * hundredths;
        if (puppet.y > entity.getBase()) {
            puppet.velocityY += world.gravityOn(entity) * hundredths;
        }
        world.place(entity, puppet.x, puppet.y, puppet.z, floor);
    }

    private void animate(Entity entity, Puppet puppet, int ticks) {
        Animation animation = world.animationOf(entity);
        int duration = world.frameOf(entity).getDuration();
        puppet.ticksShown += ticks;
        if (duration <= 0 || puppet.ticksShown < duration) {
            return;
        }
        puppet.ticksShown -= duration;
        if (animation.endsAfter(puppet.frame)) {
            world.animationFinished(entity);
        } else {
            puppet.frame = animation.frameAfter(puppet.frame);
            world.frameEntered(entity, puppet.frame);
        }
    }

    private void collide(Entity attacker) {
        for (AttackBox attack : world.liveAttacksOf(attacker)) {
            for (Entity target : world.getEntities()) {
                if (world.frameOf(target).getBodyBoxes().stream()
                        .anyMatch(body -> overlap(attacker, attack.getBox(), target, body))) {
                    world.contact(attacker, target, attack.getAttack());
                }
            }
        }
    }

    private static boolean overlap(Entity one, Box a, Entity other, Box b) {
        return one.getX() + a.minX(one.getFacing()) <= other.getX() + b.maxX(other.getFacing())
                && other.getX() + b.minX(other.getFacing()) <= one.getX() + a.maxX(one.getFacing())
                && one.getY() + a.getBottom() <= other.getY() + b.getTop()
                && other.getY() + b.getBottom() <= one.getY() + a.getTop()
                && Math.abs(one.getZ() - other.getZ()) <= a.getFront();
    }
}

package dev.brawl.balance;

import dev.brawl.engine.Engine;
import dev.brawl.engine.clock.Clock;
import dev.brawl.event.Action;
import dev.brawl.event.Body;
import dev.brawl.event.DamageApplied;
import dev.brawl.event.HitBlocked;
import dev.brawl.event.HitIncoming;
import dev.brawl.model.Facing;
import dev.brawl.model.Handler;
import dev.brawl.model.Model;
import dev.brawl.scenario.format.Values;
import dev.brawl.world.Entity;
import dev.brawl.world.Snapshot;
import dev.brawl.world.Spawn;
import dev.brawl.world.World;
import dev.brawl.world.WorldSettings;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * An attacker and a target that never acts, alone on a flat stage. Each command here is also written down as a step, so
 * that a scenario plays the very same fight. One bout serves for many fights in turn, as a restore is cheaper than a world.
 */
@SuppressWarnings("NullAway.Init")
final class Bout implements AutoCloseable {
    static final int SCREEN = 640;

    private static final int LANE = 200;
    private static final int ENTRANCE_GAP = 120;
    private static final int LONGEST_ENTRANCE = 15 * World.TICKS_PER_SECOND;

    /** A moment to come back to, in a fight of the present seed. */
    record Moment(Snapshot snapshot, Entity attacker, Entity target, Toll toll, Transcript transcript, int camera) {}

    /** A world, as it was before any fight, and the first number that its seed gives. */
    private record Ring(World world, Clock clock, Snapshot empty, int firstDraw) {}

    final Terms terms;
    World world;
    Entity attacker;
    Entity target;
    Toll toll;

    private final Map<Long, Ring> rings = new HashMap<>();
    private Ring ring;
    private Transcript transcript;
    private int camera;

    Bout(Terms terms) {
        this.terms = terms;
    }

    /** Starts a fight. Both make their entrance, and are then put this far apart; below zero the target is behind. */
    void begin(Model attacking, Model attacked, long seed, int distance) {
        ring = rings.computeIfAbsent(seed, this::newRing);
        world = ring.world;
        world.restore(ring.empty);
        toll = new Toll();
        camera = 0;
        transcript = new Transcript(terms, seed, List.of(attacking.getName(), attacked.getName()), 0, "", null);
        Map<String, Object> variables = terms.variablesOf("world");
        if (!variables.isEmpty()) {
            note("set: {vars: " + Values.show(variables) + "}");
            variables.forEach(world::set);
        }
        attacker = spawn("attacker", attacking, SCREEN / 2, Facing.RIGHT);
        target = spawn("target", attacked, SCREEN / 2 + ENTRANCE_GAP, Facing.LEFT);
        do {
            world.tick();
        } while (now() < LONGEST_ENTRANCE && (isEntering(attacker) || isEntering(target)));
        place(attacker, SCREEN / 2, Facing.RIGHT);
        place(target, SCREEN / 2 + distance, distance < 0 ? Facing.RIGHT : Facing.LEFT);
        toll = new Toll();
        toll.health = target.getHealth();
    }

    int now() {
        return world.getTick();
    }

    void tick() {
        tickOrSkip(1);
    }

    /** Runs a tick, or up to so many in which nothing happens. */
    void tickOrSkip(int most) {
        ring.clock.tickOrSkip(most);
        // A script may take health with no event.
        if (target.exists() && target.getHealth() != toll.health) {
            if (target.getHealth() < toll.health) {
                toll.hurt(now() - 1, (long) toll.health - target.getHealth(), toll.lastHurt != now() - 1);
            }
            toll.health = target.getHealth();
        }
    }

    /** Whether it could act now, as a fighter or as a holder. */
    boolean isFree(Entity entity) {
        return entity.isIdling()
                || (entity.getHeld() != null && ((Body) entity).getAction() == Action.HOLD)
                || world.frameOf(entity).isIdle();
    }

    static boolean isGone(Entity entity) {
        return entity.isDead() || !entity.exists();
    }

    /** Whether this fight has drawn a random number. It draws one itself, so ask only at the end. */
    boolean hasUsedChance() {
        return draw(world) != ring.firstDraw;
    }

    boolean tryMove(String move) {
        return noteIf(attacker.tryMove(move), "tryMove: {entity: attacker, animation: " + move + "}");
    }

    void force(String move) {
        note("attack: {entity: attacker, animation: " + move + "}");
        attacker.attack(move);
    }

    /** A model with no speed would never reach a target that it has knocked away, so it is lent one. */
    boolean walk(int x, int z) {
        if (attacker.getSpeed() == 0) {
            note("set: {entity: attacker, speed: 1}");
            attacker.setSpeed(1);
        }
        return noteIf(attacker.walk(x, z), "walk: {entity: attacker, x: " + x + ", z: " + z + "}");
    }

    boolean jump() {
        return noteIf(attacker.jump(), "jump: {entity: attacker}");
    }

    boolean grab() {
        return noteIf(attacker.grab(target), "grab: {entity: attacker, target: target}");
    }

    void release() {
        note("release: {entity: attacker}");
        attacker.release();
    }

    void face(Facing facing) {
        if (attacker.getFacing() != facing) {
            note("set: {entity: attacker, facing: " + Values.show(facing) + "}");
            attacker.setFacing(facing);
        }
    }

    /** One with no animation for it blocks as it stands. */
    void raiseGuard() {
        if (Lineup.canGuard(target.getDefinition())) {
            note("block: {entity: target}");
            target.block();
        } else {
            note("set: {entity: target, blocking: true}");
            target.setBlocking(true);
        }
    }

    /** No scenario shows this, since nothing happens to such a target. */
    void makeTargetIntangible() {
        target.setInvincible(terms.limit() + LONGEST_ENTRANCE);
    }

    /** With a blow of no force, which is not counted. */
    void makeTargetFlinch() {
        note("damage: {target: target, attacker: attacker, force: 0}");
        target.damage(attacker, 0);
        toll = new Toll();
        toll.health = target.getHealth();
    }

    void giveTargetHealth(int health) {
        note("set: {entity: target, maxHealth: " + health + ", health: " + health + "}");
        target.setMaxHealth(health);
        target.setHealth(health);
        toll.health = health;
    }

    /** Scrolls, as a level does, so that the screen's edge never stops the attacker. */
    void followAttacker() {
        int centred = (int) attacker.getX() - SCREEN / 2;
        if (Math.abs(centred - camera) > SCREEN / 8) {
            camera = centred;
            note("camera: {x: " + camera + "}");
            world.camera(camera, 0);
        }
    }

    /** Has the scenario check that the target has not recovered. */
    void noteStunned() {
        note("expect: {entities: {target: {idling: false}}}");
    }

    /** The fight so far, with a last step that checks where it has left the target. */
    Transcript transcript() {
        String state =
                target.exists() ? "health: " + target.getHealth() + ", dead: " + target.isDead() : "exists: false";
        return transcript.then(now(), "expect: {entities: {target: {" + state + "}}}");
    }

    Moment moment() {
        return new Moment(world.snapshot(), attacker, target, toll.copy(), transcript, camera);
    }

    void restore(Moment moment) {
        world.restore(moment.snapshot);
        attacker = moment.attacker;
        target = moment.target;
        toll = moment.toll.copy();
        transcript = moment.transcript;
        camera = moment.camera;
    }

    /** Frees its worlds. The next fight gets a new one. */
    @Override
    public void close() {
        rings.values().forEach(each -> each.world.close());
        rings.clear();
    }

    private Ring newRing(long seed) {
        WorldSettings settings =
                WorldSettings.builder().seed(seed).width(SCREEN).build();
        World made = terms.book().newWorld(terms.lineup().models, settings);
        Engine engine = Engine.of(made);
        engine.replays.turnOff();
        made.advance(Duration.ZERO);
        made.on(DamageApplied.class, this::damaged);
        made.on(HitIncoming.class, hit -> toll.contacts += hit.getSelf().equals(target) ? 1 : 0);
        made.on(HitBlocked.class, hit -> {
            if (hit.getSelf().equals(target)) {
                toll.blocks++;
                toll.lastBlock = now();
            }
        });
        Snapshot empty = made.snapshot();
        return new Ring(made, engine.clock, empty, draw(made));
    }

    /** The packs have had their say by now, so health that they gave back does not count. */
    private void damaged(DamageApplied event) {
        if (event.getSelf().equals(target)) {
            int left = target.exists() ? target.getHealth() : event.getHealthBefore() - event.getHealthLost();
            toll.hurt(now(), (long) event.getHealthBefore() - left, !event.isQuiet());
            toll.health = left;
            if (!event.isQuiet()) {
                toll.safeUntil = now() + event.getAttack().getRepeatTime();
            }
        }
    }

    private Entity spawn(String id, Model model, int x, Facing facing) {
        Map<String, Object> variables = terms.variablesOf(id);
        note("spawn: {id: " + id + ", model: " + Values.show(model.getName()) + ", x: " + x + ", z: " + LANE
                + (facing == Facing.LEFT ? ", facing: left" : "")
                + (variables.isEmpty() ? "" : ", vars: " + Values.show(variables)) + "}");
        Entity entity =
                world.spawn(Spawn.of(model.getName()).id(id).at(x, 0, LANE).facing(facing));
        variables.forEach(entity::set);
        return entity;
    }

    private void place(Entity entity, int x, Facing facing) {
        if (entity.getX() != x || entity.getZ() != LANE || entity.getFacing() != facing) {
            note("set: {entity: " + entity.getId() + ", x: " + x + ", z: " + LANE + ", facing: "
                    + (facing == Facing.LEFT ? "left}" : "right}"));
            entity.moveTo(x, entity.getY(), LANE);
            entity.setFacing(facing);
        }
    }

    /** An obstacle or a biker never idles, and has nothing to wait for. */
    private static boolean isEntering(Entity entity) {
        Body body = (Body) entity;
        boolean fighter = body.getHandler() == Handler.STANDARD || body.getHandler() == Handler.PLAYER;
        return !isGone(entity) && fighter && (!entity.isIdling() || entity.getVelocityY() != 0);
    }

    private boolean noteIf(boolean done, String step) {
        if (done) {
            note(step);
        }
        return done;
    }

    private void note(String step) {
        transcript = transcript.then(now(), step);
    }

    private static int draw(World world) {
        return world.random(0, Integer.MAX_VALUE);
    }
}

package dev.brawl.engine.save;

import dev.brawl.event.Body;
import dev.brawl.event.Mark;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Facing;
import dev.brawl.model.FacingRule;
import dev.brawl.model.Handler;
import dev.brawl.model.Invincibility;
import dev.brawl.model.Recolor;
import dev.brawl.model.RecursiveEffect;
import dev.brawl.world.Binding;
import dev.brawl.world.Entity;
import dev.brawl.world.Spawn;
import dev.brawl.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.kie.api.definition.type.FactType;

/** Stages the fights of the saved games among the resources. A released format's files are never written again. */
public final class SavedFights {
    private static final List<String> NAMES = List.of("brawl", "smart-bomb", "hosted", "values");

    private final World world;

    private SavedFights(World world) {
        this.world = world;
    }

    /** Writes each save into the folder that the argument names. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        for (String name : NAMES) {
            Files.write(folder.resolve(name + ".save"), save(name));
        }
        try (World world = Cast.stageWorld();
                InputStream first = SavedFights.class.getResourceAsStream("format-1/internals.save")) {
            world.restore(first);
            // These marks came after format 1, so its variable lacks them.
            ((Body) world.find("hero#1")).mark(Mark.MP_DRAINING, Mark.KNIFE_AVAILABLE, Mark.STAR_AVAILABLE);
            world.snapshot().save(folder.resolve("internals.save"));
        }
    }

    static boolean isHosted(String name) {
        return name.equals("hosted");
    }

    static byte[] save(String name) {
        Consumer<SavedFights> scene = switch (name) {
            case "brawl" -> SavedFights::brawl;
            case "smart-bomb" -> SavedFights::smartBomb;
            case "hosted" -> SavedFights::hosted;
            default -> SavedFights::values;
        };
        try (World world = isHosted(name) ? Cast.hostedWorld(told -> {}) : Cast.stageWorld()) {
            scene.accept(new SavedFights(world));
            return world.snapshot().toBytes();
        }
    }

    private void brawl() {
        world.camera(5, 2);
        Entity fallen = spawn("hero", "fallen", 100);
        world.hit(fallen, spawn("thug", "first-blood", 130), Attack.of(70));
        fallen.damage(null, 500);
        while (world.entitiesOf("hero").size() < 2) {
            world.tick();
        }
        Entity bomber = spawn("thug", "bomber", 400);
        bomber.attack("freespecial");
        spawn("hero", "bombed", 470);
        run(125);
        bomber.attack("freespecial");
        familiars();
        arms();
        run(20);
        grabs();
        wounds();
        world.after(300, "gate");
        world.after(300, "bell");
        world.advance(Duration.ofMillis(78));
        world.contact(world.find("knifer"), world.find("swung-at"), Attack.of(1).pause(30), 77);
        order("left waiting");
    }

    private void familiars() {
        Entity leader = spawn("thug", "leader", 800);
        leader.attack("freespecial2");
        world.spawn(Spawn.of("imp").id("follower").at(650, 0, 170).parent(leader));
        spawn("imp", "bound", 900)
                .bindTo(
                        leader,
                        Binding.at(-20, 30, 1).facing(FacingRule.OPPOSITE).matchFrame());
        Entity medium = spawn("hero", "medium", 1000);
        medium.setOffense(AttackType.SHOCK, 2.5);
        medium.setColorSet(2);
        medium.attack("freespecial4");
        spawn("thug", "climber", 1100).attack("attack3");
        spawn("thug", "walker", 2750).walk(1, 0.5);
        spawn("thug", "jumper", 1150).jump();
    }

    private void arms() {
        Entity armed = spawn("hero", "armed", 1300);
        Entity blade = spawn("blade", "blade", 1300);
        spawn("thug", "swung-at", 1370).setDefense(AttackType.SHOCK, 0.5);
        spawn("hero", "knifer", 1500).attack("freespecial3");
        world.spawn(Spawn.of("crate").id("crate").at(1650, 0, 200).carrying("apple"));
        armed.pickUp(blade);
        armed.attack("attack1");
        armed.after(50, "sheathe");
    }

    private void grabs() {
        spawn("hero", "holder", 1800).grab(spawn("thug", "held", 1820));
        Entity winding = spawn("thug", "winding-up", 1950);
        winding.grab(spawn("hero", "about-to-fly", 1970));
        winding.throwHeld();
        Entity thrower = spawn("hero", "thrower", 2150);
        thrower.grab(spawn("thug", "thrown", 2170));
        thrower.throwHeld();
    }

    private void wounds() {
        Entity hero = world.find("armed");
        Entity burnt = spawn("thug", "burnt", 2300);
        Attack lingering = Attack.of(2).seal(400, 3).recolor(Recolor.of(1, null, 200));
        burnt.damage(hero, lingering.type(AttackType.BURN).recursive(2, 60, 500));
        burnt.damage(
                null,
                Attack.of(1)
                        .recursive(RecursiveEffect.of(3, 90, 300).withIndex(4).withMp(true)));
        spawn("thug", "frozen", 2400).damage(hero, Attack.of(1).freeze(150));
        world.hit(
                hero,
                spawn("thug", "felled", 2450),
                Attack.of(4).drop(5).landingForce(6).stayDown(70, 20));
        Entity dying = world.spawn(Spawn.of("thug").id("dying").at(2550, 0, 200).carrying("apple"));
        dying.damage(hero, 99);
        Entity boss = world.spawn(Spawn.of("thug").id("boss").at(2650, 0, 200).boss());
        boss.setMaxHealth(45);
        boss.setMp(3);
        boss.setGuardPoints(2);
        boss.setInvincible(350, Invincibility.HP_MINIMUM, Invincibility.HP_RESET);
        boss.block();
        Entity ghost = spawn("thug", "ghost", 2700);
        ghost.setHandler(Handler.NONE);
        ghost.setGravity(false);
        ghost.moveTo(2700, 40.3, 190);
    }

    private void smartBomb() {
        Entity hero = spawn("hero", "hero", 100);
        world.spawn(Spawn.of("thug").id("boss").at(200, 0, 200).boss()).setHealth(20);
        spawn("thug", "thug", 300).attack("freespecial3");
        run(30);
        hero.smartBomb();
        run(10);
    }

    private void hosted() {
        Entity hero = spawn("hero", "hero", 100);
        Entity thug = spawn("thug", "thug", 130);
        Entity bomber = spawn("thug", "bomber", 300);
        world.place(thug, 128, 12, 200, 12);
        bomber.attack("freespecial");
        world.frameEntered(bomber, 1);
        hero.grab(spawn("imp", "held", 120));
        run(15);
        world.hit(hero, thug, Attack.of(5).drop(5).pause(20).recursive(1, 50, 200));
        world.moving(thug, 0.3, 1.7, 0);
        spawn("thug", "dying", 400).damage(hero, 99);
        run(3);
    }

    private void values() {
        Entity one = spawn("hero", "one", 100);
        Entity other = spawn("thug", "other", 200);
        Entity removed = spawn("imp", "removed", 300);
        removed.setOwner(other);
        removed.set("last words", "farewell");
        other.damage(removed, 5);
        other.damage(one, 5);
        removed.kill();
        SavedValues.of(one, other).forEach(world::set);
        world.set("removed", removed);
        world.set("longs", new long[] {1, Long.MIN_VALUE});
        one.set("not a number", Double.NaN);
        one.set("way", Facing.LEFT);
        one.add("half", 0.5);
        one.add("count", 3);
        order("announced");
        world.session().fireAllRules();
        order("left waiting");
    }

    private Entity spawn(String model, String id, int x) {
        return world.spawn(Spawn.of(model).id(id).at(x, 0, 200));
    }

    private void run(int ticks) {
        world.advance(Duration.ofMillis(5L * ticks));
    }

    private void order(String target) {
        FactType type = world.session().getKieBase().getFactType("pack_keeper", "Order");
        try {
            Object order = type.newInstance();
            type.set(order, "target", target);
            world.session().insert(order);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}

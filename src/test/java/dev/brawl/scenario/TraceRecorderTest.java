package dev.brawl.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.drools.Fight;
import dev.brawl.event.ForNativeRules;
import dev.brawl.event.HitAttempted;
import dev.brawl.model.Attack;
import dev.brawl.model.Models;
import dev.brawl.scenario.trace.TraceEntry;
import dev.brawl.world.Entity;
import dev.brawl.world.Spawn;
import dev.brawl.world.World;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TraceRecorderTest {
    /** What prepares a command, the command, and a line that it must give under its rule. */
    private static final List<String[]> CASES =
            """
            | $hit.setForce(3) | hit.force: 10 -> 3
            | $hit.setDrop(2) | hit.drop: 0 -> 2
            | $hit.cancel() | hit.cancelled: false -> true
            $hit.cancel() | $hit.absorb() | hit.absorbed: false -> true
            | $a.setHealth(5) | a.health: 100 -> 5
            | $a.setMaxHealth(200) | a.maxHealth: 100 -> 200
            | $a.setMp(5) | a.mp: 50 -> 5
            | $a.setGuardPoints(2) | a.guardPoints: 9 -> 2
            | $a.setLives(7) | a.lives: 3 -> 7
            | $a.setColorSet(1) | a.colorSet: 0 -> 1
            | $a.moveTo(1, 2, 3) | a.position = [1, 2, 3]
            | $a.setVelocity(1, 2, 3) | a.velocity = [1, 2, 3]
            | $a.setFacing(Facing.LEFT) | a.facing: right -> left
            | $a.setParent($b) | a.parent: null -> b
            | $a.setOwner($b) | a.owner: null -> b
            | $a.setSubEntity($b) | a.subEntity: null -> b
            | $a.setOpponent($b) | a.opponent: null -> b
            | $a.setOffense(AttackType.BURN, 2) | a.offense.burn: 1 -> 2
            | $a.setDefense(AttackType.NORMAL, 0.125) | a.defense.normal: 1 -> 0.125
            | $a.setGravity(false) | a.subjectToGravity: true -> false
            | $a.setSubjectToWall(false) | a.subjectToWall: true -> false
            | $a.setSubjectToPlatform(false) | a.subjectToPlatform: true -> false
            | $a.setSubjectToObstacle(false) | a.subjectToObstacle: true -> false
            | $a.setSubjectToBasemap(false) | a.subjectToBasemap: true -> false
            | $a.setSubjectToHole(false) | a.subjectToHole: true -> false
            | $a.setSubjectToScreen(false) | a.subjectToScreen: true -> false
            | $a.setSubjectToMinZ(false) | a.subjectToMinZ: true -> false
            | $a.setSubjectToMaxZ(false) | a.subjectToMaxZ: true -> false
            | $a.setNoHitHead(true) | a.noHitHead: false -> true
            | $a.setNoAdjustBase(true) | a.noAdjustBase: false -> true
            | $a.setHeight(70) | a.height: 0 -> 70
            | $a.setNoAdjustBase(true); $a.setBase(5) | a.base: 0 -> 5
            | $a.setHandler(Handler.NONE) | a.handler: player -> none
            | $a.setWeapon(1) | a.weapon: null -> sword
            | $a.setInvincible(9) | a.invincibleUntil: 0 -> 9
            $a.setInvincible(9) | $a.setInvincible(9, Invincibility.HP_RESET) | a.invincibility: [] -> [hp_reset]
            | $a.pause(20) | a.pausedUntil: 0 -> 20
            $a.freeze(5) | $a.freeze(20) | a.frozenUntil: 5 -> 20
            | $a.toss(1, 2, 0) | a.velocity = [1, 2, 0]
            | $a.knockOver(1, 2, 0) | a.animation: idle -> fall
            | $b.damage($a, 4) | b.health: 100 -> 96
            | $b.kill() | b.exists: true -> false
            | $a.spawn("apple") | Spawned apple#1
            | $a.animate("pain") | a.animation: idle -> pain
            | $a.attack("attack1") | a.attacking: false -> true
            | $a.block() | a.blocking: false -> true
            $a.block() | $a.idle() | a.blocking: true -> false
            | $a.walk(1, 0) | a.animation: idle -> walk
            | $a.jump() | a.jumping: false -> true
            | $a.setKeys(PlayerKey.UP) | KeysChanged a
            | $a.grab($b) | a.held: null -> b
            $a.grab($b) | $a.release() | a.held: b -> null
            $a.grab($b) | $a.throwHeld() | a.animation: grab -> throw
            $a.grab($b); $a.throwHeld() | $b.landSafely() | b.landingSafely: false -> true
            ((Body) $a).lieDown(50, -1) | $a.riseAttack() | a.riseAttacking: false -> true
            $a.setHealth(5) | $a.pickUp($a.spawn("apple")) | a.health: 5 -> 25
            | $a.smartBomb() | b.health: 100 -> 93
            $a.bindTo($b) | $a.bindTo($b, 5, 0, 0) | a.binding: {x: 0,
            $a.bindTo($b) | $a.unbind() | a.boundTo: b -> null
            | $hit.setAttack(Attack.of(3)) | hit.force: 10 -> 3
            | $hit.setAttackType(AttackType.BURN) | hit.attackType: normal -> burn
            | $hit.setBlockPenetration(2) | hit.blockPenetration: 0 -> 2
            | $hit.setGuardCost(2) | hit.guardCost: 0 -> 2
            | $hit.setPause(2) | hit.pause: 0 -> 2
            | $hit.setPainless(true) | hit.painless: false -> true
            | $hit.setLaunch(4, 5, 0) | hit.launch: [1.2, 3, 0] -> [4, 5, 0]
            | $a.play("walk") | a.animation: idle -> walk
            | $a.restart("walk") | a.animation: idle -> walk
            | $a.pose("fall", 0) | a.animation: idle -> fall
            | $a.switchToAttack("attack1") | a.attacking: false -> true
            | $a.switchToAnimation("get") | a.animation: idle -> get
            $a.block() | $a.switchToIdle("walk") | a.blocking: true -> false
            | $a.setGrabbable(false) | a.grabbable: true -> false
            | $a.setSpeed(3) | a.speed: 0 -> 3
            | $a.setAntigravity(0.5) | a.antigravity: 0 -> 0.5
            | $a.setBounty(5) | a.bounty: 0 -> 5
            | $a.setLandingForce(5) | a.landingForce: 0 -> 5
            | $a.seize($b) | a.held: null -> b
            $a.seize($b) | $a.carry(0, 30, 0) | b.boundTo: null -> a
            | $a.disableMove("jump") | a.disabledMoves: null -> [jump]
            $a.disableMove("jump") | $a.enableMove("jump") | a.disabledMoves: [jump] -> null
            $a.idle() | $a.tryMove("attack1") | a.attacking: false -> true
            | $a.setCombo(4) | a.combo: 0 -> 4
            | $a.setScore(4) | a.score: 0 -> 4
            | $a.addScore(4) | ScoreAwarded a
            | $a.setAttacking(true) | a.attacking: false -> true
            | $a.setBlocking(true) | a.blocking: false -> true
            | $a.setJumping(true) | a.jumping: false -> true
            | $a.setRunning(true) | a.running: false -> true
            | $a.setInPain(true) | a.inPain: false -> true
            | $a.setFalling(true) | a.falling: false -> true
            | $a.setDown(true) | a.down: false -> true
            | $a.setBlasted(true) | a.blasted: false -> true
            | $a.setSteady(true) | a.steady: false -> true
            | $a.setSteadyInAir(true) | a.steadyInAir: false -> true
            | $a.cue("roar") | cue roar on a
            | $a.attach("sprite") | a.attachment: null -> sprite
            | $a.assign(Entity.FACING, Facing.LEFT) | a.facing: right -> left
            | $a.set("n", 5000000000L) | a.vars.n: null -> 5000000000
            | world.add("n", 2) | world.vars.n: null -> 2
            | $a.setExactly("n", 2.5) | a.vars.n: null -> 2.5
            $a.set("n", 1) | $a.unset("n") | a.vars.n: 1 -> null
            | $a.after(50, "window") | a.timers.window = due at tick 50
            world.after(5, "wave") | world.cancelTimer("wave") | world.timers.wave = cancelled
            | world.hit($a, $b, Attack.of(6)) | b.health: 100 -> 94
            | world.contact($a, $b, Attack.of(6), 1) | b.health: 100 -> 94
            | world.timeOver() | a.health: 100 ->
            | world.gameOver() | a.exists: true -> false
            | world.completeLevel() | world.levelCompleted: false -> true
            | world.endLevel() | b.exists: true -> false
            | insert(new Note($a, 1, null)) | inserted Note {about: a, count: 1, next: null}
            | modify($note) { setNext($note) } | modified Note {about: null, count: 0, next: Note {
            | $note.setCount(2) | modified Note {about: null, count: 2, next: null}
            | delete($note) | deleted Note {about: null, count: 0, next: null}
            """.lines().map(line -> line.split(" ?\\| ", -1)).toList();

    private static final String BODY = "health 100;mp 50;guardpoints 9;remap a b;"
            + "idle pain fall block attack1 walk jump grab grabbed throw get riseattack"
                    .replaceAll("(\\w+) ?", "anim $1;bbox 0 0 20 60;frame none;");

    private static final Models MODELS = Models.parse(Stream.of(
                    "name hero;type player;weapons sword;smartbomb 7 0;" + BODY,
                    "name sword;type player;" + BODY,
                    "name thug;type enemy;" + BODY,
                    "name apple;type item;health 20;anim idle;frame none")
            .map(model -> model.replace(';', '\n'))
            .toArray(String[]::new));

    private static final RuleBook BOOK = book();

    static Stream<Integer> cases() {
        return Stream.iterate(0, i -> i < CASES.size(), i -> i + 1);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aCommandShowsItsChangeUnderItsRule(int number) {
        List<String> lines = new ArrayList<>();
        int depth = Integer.MAX_VALUE;
        for (TraceEntry entry :
                trace((a, b) -> a.getWorld().hit(b, a, Attack.of(10).tag(number + 1)))) {
            if (entry.depth() > depth) {
                lines.add(entry.what().toString());
            } else {
                depth = entry.what().toString().equals("rule \"Do " + number + "\"")
                        ? entry.depth()
                        : Integer.MAX_VALUE;
            }
        }
        assertThat(lines).as(CASES.get(number)[1]).anyMatch(line -> line.startsWith(CASES.get(number)[2]));
    }

    @Test
    void everyCommandOfTheApiHasACase() {
        Set<String> questions = Set.of(
                "equals", "exists", "player", "entity", "value", "number", "longNumber", "decimal", "text", "flag");
        assertThat(Stream.of(Entity.class, HitAttempted.class, World.class)
                        .flatMap(
                                type -> Stream.of(type == Entity.class ? type.getMethods() : type.getDeclaredMethods()))
                        .filter(method -> !method.isSynthetic() && !method.isAnnotationPresent(ForNativeRules.class))
                        .map(Method::getName)
                        .filter(name ->
                                !name.matches("(get|is|has|can|may|why|next|find|read|entitiesOf|namesOf).*|.*Key")
                                        && !questions.contains(name))
                        .filter(name -> CASES.stream().noneMatch(each -> each[1].contains("." + name + "("))))
                .as("the game's own calls, the dice, and what changes too often to show")
                .containsOnly(
                        "tick",
                        "advance",
                        "on",
                        "onCue",
                        "trace",
                        "session",
                        "close",
                        "record",
                        "fingerprint",
                        "chance",
                        "random",
                        "showFrame",
                        "swapFrame",
                        "setIdling",
                        "setEnding",
                        "hover");
    }

    @Test
    void whatAPackDecidesOnADecisionEventIsShown() {
        assertThat(trace((a, b) -> a.getWorld().contact(a, b, Attack.of(99), 1)))
                .extracting(entry -> entry.what().toString())
                .containsSubsequence("rule \"Miss\"", "ContactMade.rejected: false -> true");
    }

    @Test
    void aBindingShowsItsFirstPlaceAlone() {
        for (int speed = 0; speed < 2; speed++) {
            int direction = speed;
            List<TraceEntry> entries = trace((a, b) -> {
                b.bindTo(a, 20, 40, 0);
                a.walk(direction, 0);
                for (int tick = 0; tick < 200; tick++) {
                    a.getWorld().tick();
                }
            });
            assertThat(entries)
                    .filteredOn(entry -> entry.what().toString().startsWith("b.position"))
                    .hasSize(1);
        }
    }

    private static List<TraceEntry> trace(BiConsumer<Entity, Entity> play) {
        try (World world = BOOK.newWorld(MODELS)) {
            TraceRecorder recorder = new TraceRecorder();
            recorder.started(world);
            world.trace(recorder);
            Entity a = world.spawn(Spawn.of("hero").id("a").at(100, 0, 200));
            a.setInvincible(0);
            play.accept(a, world.spawn(Spawn.of("thug").id("b").at(120, 0, 200)));
            return recorder.trace().entries();
        }
    }

    private static RuleBook book() {
        StringBuilder drl = new StringBuilder("""
                declare Note about : Entity count : int next : Note end
                rule Start when then insert(new Note()); end
                rule Miss when $contact : ContactMade(attack.force == 99) then $contact.reject(); end
                """);
        for (int i = 0; i < CASES.size(); i++) {
            drl.append("""
                    rule "Prepare %1$d" when $hit : HitIncoming(tag == %1$d + 1, $a : self, $b : attacker) then %2$s; end
                    rule "Do %1$d" when $hit : HitIncoming(tag == %1$d + 1, $a : self, $b : attacker) $note : Note(count == 0)
                    then %3$s; end
                    """.formatted(i, CASES.get(i)[0], CASES.get(i)[1]));
        }
        return Fight.bookOf(drl.toString());
    }
}

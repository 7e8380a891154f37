package dev.brawl.scenario.run;

import static dev.brawl.scenario.format.AttackKeys.FORCE;
import static dev.brawl.scenario.format.Key.X;
import static dev.brawl.scenario.format.Key.Y;
import static dev.brawl.scenario.format.Key.Z;
import static dev.brawl.scenario.run.EntityKeys.ENTITY;

import dev.brawl.base.Names;
import dev.brawl.model.Attack;
import dev.brawl.model.FacingRule;
import dev.brawl.model.PlayerKey;
import dev.brawl.model.Trigger;
import dev.brawl.scenario.expect.Expectation;
import dev.brawl.scenario.format.AttackKeys;
import dev.brawl.scenario.format.Key;
import dev.brawl.scenario.format.KeySetter;
import dev.brawl.scenario.format.KeyValues;
import dev.brawl.scenario.format.KnownNames;
import dev.brawl.scenario.format.ProblemCollector;
import dev.brawl.scenario.format.ScenarioFiles;
import dev.brawl.scenario.format.Signature;
import dev.brawl.scenario.format.Step;
import dev.brawl.scenario.format.YamlNode;
import dev.brawl.world.Binding;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every kind of step: its keys, and what it does. */
final class Steps {
    private static final int MAX_WAIT = 10_000_000;
    private static final int MAX_STEPS = 200_000;
    private static final int USUAL_PATIENCE = 60 * World.TICKS_PER_SECOND;

    /** The keys of an expectation that a wait can be for. */
    static final List<String> AWAITED = List.of("includes", "fired", "entities", "world");

    private static final Pattern TIME = Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?|\\.\\d{1,9}) ?(ms|s|min|m|)");

    private static final Key<String> TARGET = Key.id("target");
    private static final Key<String> ATTACKER = Key.id("attacker");
    private static final Key<String> ITEM = Key.id("item");
    private static final Key<Integer> ATTACK_ID = Key.integer("attackId");
    private static final Key<Integer> TICKS = Key.integer("ticks");
    private static final Key<Trigger> TRIGGER = Key.constant("trigger", Trigger.class);
    private static final Key<String> ANIMATION = Key.text("animation", (node, names) -> names.animation(node));

    private static final List<KeySetter<Binding, ?>> BINDING = List.of(
            KeySetter.of(Key.constant("facing", FacingRule.class), Binding::facing),
            KeySetter.<Binding>flag("matchAnimation", Binding::matchAnimation),
            KeySetter.<Binding>flag("matchFrame", Binding::matchFrame),
            KeySetter.<Binding>flag("removeOnMismatch", Binding::removeOnMismatch));

    /** A step that is checked and ready to run. Only an {@code expect} has an expectation. */
    record Prepared(
            Step step, Consumer<Run> action, @Nullable Expectation expectation) {}

    /** A step that takes keys. Preparing it may refuse them. */
    record Kind(Signature signature, Function<KeyValues, Consumer<Run>> prepare) {}

    static final Map<String, Kind> KINDS = byName(
            new Kind(EntityKeys.SPAWN_KEYS, EntityKeys::spawn),
            new Kind(EntityKeys.SET_KEYS, EntityKeys::set),
            attacking("damage", List.of(TARGET, FORCE), KeySetter.keys(AttackKeys.FIELDS, ATTACKER), Steps::damage),
            attacking("hit", List.of(ATTACKER, TARGET, FORCE), KeySetter.keys(AttackKeys.FIELDS), Steps::hit),
            attacking(
                    "contact",
                    List.of(ATTACKER, TARGET, FORCE, ATTACK_ID),
                    KeySetter.keys(AttackKeys.FIELDS),
                    Steps::contact),
            command("attack", ANIMATION, Entity::attack),
            command("animate", ANIMATION, Entity::animate),
            step("tryMove", List.of(ENTITY), List.of(ANIMATION), Steps::tryMove),
            command("block", Entity::block),
            command("idle", Entity::idle),
            step("walk", List.of(ENTITY), List.of(X, Z), Steps::walk),
            command("jump", Entity::jump),
            command("keys", Key.constant("held", PlayerKey.class).list(), Entity::setKeys),
            step("kill", List.of(TARGET), List.of(TRIGGER), Steps::kill),
            between("grab", TARGET, Entity::grab),
            command("release", Entity::release),
            command("throw", Entity::throwHeld),
            command("landSafely", Entity::landSafely),
            command("riseAttack", Entity::riseAttack),
            step("bind", List.of(ENTITY, TARGET), KeySetter.keys(BINDING, X, Y, Z), Steps::bind),
            command("unbind", Entity::unbind),
            between("pickUp", ITEM, Entity::pickUp),
            command("smartbomb", Entity::smartBomb),
            command("pause", TICKS, Entity::pause),
            command("freeze", TICKS, Entity::freeze),
            step("toss", List.of(ENTITY), List.of(X, Y, Z), Steps::toss),
            command("hitWall", entity -> entity.getWorld().hitWall(entity)),
            step("camera", List.of(X), List.of(Y), (run, with) -> run.world.camera(with.get(X), with.get(Y, 0.0))),
            new Kind(CallStep.KEYS, CallStep::prepare),
            onWorld("timeOver", World::timeOver),
            onWorld("gameOver", World::gameOver),
            onWorld("completeLevel", World::completeLevel),
            onWorld("endLevel", World::endLevel));

    private static final List<String> NAMES = Stream.concat(
                    KINDS.keySet().stream(), Stream.of("wait", "repeat", "load", "expect"))
            .toList();

    private Steps() {}

    static List<Prepared> read(YamlNode list, KnownNames names) {
        declareIds(list, names);
        List<Prepared> steps = new ArrayList<>();
        read(list, names, steps);
        return List.copyOf(steps);
    }

    private static void read(YamlNode list, KnownNames names, List<Prepared> steps) {
        ProblemCollector problems = new ProblemCollector();
        for (YamlNode node : list.items()) {
            problems.attempt(() -> {
                YamlNode.Entry entry = entryOf(node);
                if (entry.name().equals("repeat")) {
                    repeat(entry.value().only("repeat", List.of("times", "steps")), names, steps);
                } else {
                    steps.add(prepare(new Step(steps.size(), entry), entry, names));
                }
            });
        }
        problems.throwIfAny();
    }

    private static void repeat(YamlNode repeat, KnownNames names, List<Prepared> steps) {
        YamlNode times = repeat.require("repeat", "times");
        YamlNode body = repeat.require("repeat", "steps");
        if (times.whole() < 1 || body.isEmpty()) {
            throw times.error("a repeat needs a step, and \"times\" of 1 or more");
        }
        body.share();
        List<Prepared> once = new ArrayList<>();
        read(body, names, once);
        if (times.whole() > (MAX_STEPS - steps.size()) / once.size()) {
            throw times.error("with its repeats, this scenario has more than the limit of " + MAX_STEPS + " steps");
        }
        for (long round = 0; round < times.whole(); round++) {
            once.forEach(
                    step -> steps.add(new Prepared(step.step.withIndex(steps.size()), step.action, step.expectation)));
        }
    }

    private static void declareIds(YamlNode list, KnownNames names) {
        for (YamlNode step : list.items()) {
            YamlNode repeated = Optional.ofNullable(step.find("repeat"))
                    .map(repeat -> repeat.find("steps"))
                    .orElse(null);
            if (repeated != null && !repeated.isBlank()) {
                declareIds(repeated, names);
            } else if (step.find("load") != null || step.find("call") != null) {
                names.allowAnyId();
            }
            declareId(step, names);
        }
    }

    private static void declareId(YamlNode step, KnownNames names) {
        YamlNode spawn = step.find("spawn");
        YamlNode id = spawn == null ? null : spawn.find("id");
        if (id != null && id.isScalar() && !id.isBlank()) {
            names.declare(id.text());
        }
    }

    /** A step with no arguments may be a bare name. */
    private static YamlNode.Entry entryOf(YamlNode node) {
        if (node.isEmpty() || node.kind == YamlNode.Kind.LIST) {
            throw node.expected("a step, such as \"wait: 10\"");
        }
        if (node.isScalar()) {
            YamlNode nothing = new YamlNode(node.file, YamlNode.Kind.PLAIN, "", node.line, node.end);
            nothing.shared = true;
            return new YamlNode.Entry(node, nothing, false);
        }
        Iterator<YamlNode.Entry> entries = node.entries().iterator();
        YamlNode.Entry first = entries.next();
        if (entries.hasNext()) {
            YamlNode.Entry second = entries.next();
            String fix = NAMES.contains(second.name()) ? "start it with \"- \"" : "indent it further";
            throw second.key()
                    .error("a step has one key, but \"" + second.name() + "\" stands beside \"" + first.name() + "\"; "
                            + fix);
        }
        return first;
    }

    private static Prepared prepare(Step step, YamlNode.Entry entry, KnownNames names) {
        if (step.isExpect()) {
            Expectation expectation = new Expectation(entry, names);
            return new Prepared(step, run -> run.check(expectation), expectation);
        }
        if (entry.name().equals("load")) {
            Path save = ScenarioFiles.resolve(
                    entry.key().file.resolveSibling(""), entry.value().text());
            if (!Files.isRegularFile(save)) {
                throw entry.value().error("there is no saved game " + save);
            }
            return new Prepared(step, run -> run.world.restore(save), null);
        }
        if (entry.name().equals("wait") && entry.value().kind == YamlNode.Kind.MAP) {
            return new Prepared(step, until(entry.value().only("wait", List.of("until", "atMost")), names), null);
        }
        if (entry.name().equals("wait")) {
            int ticks = ticks(entry.value());
            return new Prepared(step, run -> run.waitFor(ticks), null);
        }
        Kind kind = KINDS.get(entry.name());
        if (kind == null) {
            throw entry.name().contains(":")
                    ? entry.key().unknownKey("a step", NAMES)
                    : entry.key().unknown("step", NAMES);
        }
        return new Prepared(step, kind.prepare.apply(kind.signature.read(entry.value(), names)), null);
    }

    private static Consumer<Run> until(YamlNode wait, KnownNames names) {
        YamlNode until = wait.require("this wait", "until");
        if (until.isEmpty()) {
            throw until.expected("what to wait for, such as {includes: Landed}");
        }
        until.only("until", AWAITED).share();
        Expectation awaited = new Expectation(new YamlNode.Entry(until, until, true), names);
        YamlNode atMost = wait.find("atMost");
        int ticks = atMost == null ? USUAL_PATIENCE : ticks(atMost);
        return run -> run.waitUntil(awaited, ticks);
    }

    private static int ticks(YamlNode node) {
        Matcher time = TIME.matcher(Names.fold(node.text()));
        if (!time.matches()) {
            throw node.expected("a number of ticks, or a time such as 1.5s");
        }
        double ticksPerUnit = switch (time.group(2)) {
            case "" -> 1;
            case "ms" -> World.TICKS_PER_SECOND / 1000.0;
            case "s" -> World.TICKS_PER_SECOND;
            default -> World.TICKS_PER_SECOND * 60;
        };
        BigDecimal ticks = new BigDecimal(time.group(1)).multiply(BigDecimal.valueOf(ticksPerUnit));
        if (ticks.doubleValue() > MAX_WAIT) {
            throw node.error("a wait is longer than the limit of " + MAX_WAIT + " ticks");
        }
        if (ticks.stripTrailingZeros().scale() > 0) {
            throw node.error(node.text()
                    + " is not a whole number of ticks; a tick is 5 ms, and seconds are written as in 1.5s");
        }
        return ticks.intValue();
    }

    private static void damage(Run run, KeyValues with, Attack attack) {
        Entity attacker = run.entity(with.get(ATTACKER, with.get(TARGET)));
        run.entity(with.get(TARGET)).damage(attacker, attack);
    }

    private static void hit(Run run, KeyValues with, Attack attack) {
        run.world.hit(run.entity(with.get(ATTACKER)), run.entity(with.get(TARGET)), attack);
    }

    private static void contact(Run run, KeyValues with, Attack attack) {
        Entity attacker = run.entity(with.get(ATTACKER));
        run.world.contact(attacker, run.entity(with.get(TARGET)), attack, with.get(ATTACK_ID));
    }

    private static void kill(Run run, KeyValues with) {
        Entity target = run.entity(with.get(TARGET));
        with.find(TRIGGER).ifPresentOrElse(target::kill, target::kill);
    }

    private static void bind(Run run, KeyValues with) {
        Binding offset = Binding.at(with.get(X, 0.0), with.get(Y, 0.0), with.get(Z, 0.0));
        run.entity(with.get(ENTITY)).bindTo(run.entity(with.get(TARGET)), KeySetter.applyAll(BINDING, with, offset));
    }

    private static void tryMove(Run run, KeyValues with) {
        Entity entity = run.entity(with.get(ENTITY));
        with.find(ANIMATION)
                .or(() -> Optional.ofNullable(entity.nextChainAttack()))
                .ifPresent(entity::tryMove);
    }

    private static void walk(Run run, KeyValues with) {
        run.entity(with.get(ENTITY)).walk(with.get(X, 0.0), with.get(Z, 0.0));
    }

    private static void toss(Run run, KeyValues with) {
        run.entity(with.get(ENTITY)).toss(with.get(X, 0.0), with.get(Y, 0.0), with.get(Z, 0.0));
    }

    private static Kind step(
            String name, List<Key<?>> required, List<Key<?>> optional, BiConsumer<Run, KeyValues> action) {
        return new Kind(new Signature(name, required, optional), with -> run -> action.accept(run, with));
    }

    private interface AttackAction {
        void deal(Run run, KeyValues with, Attack attack);
    }

    private static Kind attacking(String name, List<Key<?>> required, List<Key<?>> optional, AttackAction action) {
        return new Kind(new Signature(name, required, optional), with -> {
            Attack attack = AttackKeys.attack(with);
            return run -> action.deal(run, with, attack);
        });
    }

    private static Kind command(String name, Consumer<Entity> command) {
        return step(name, List.of(ENTITY), List.of(), (run, with) -> command.accept(run.entity(with.get(ENTITY))));
    }

    private static <T> Kind command(String name, Key<T> key, BiConsumer<Entity, T> command) {
        return step(
                name,
                List.of(ENTITY, key),
                List.of(),
                (run, with) -> command.accept(run.entity(with.get(ENTITY)), with.get(key)));
    }

    private static Kind between(String name, Key<String> other, BiConsumer<Entity, Entity> command) {
        return step(
                name,
                List.of(ENTITY, other),
                List.of(),
                (run, with) -> command.accept(run.entity(with.get(ENTITY)), run.entity(with.get(other))));
    }

    private static Kind onWorld(String name, Consumer<World> command) {
        return step(name, List.of(), List.of(), (run, with) -> command.accept(run.world));
    }

    private static Map<String, Kind> byName(Kind... kinds) {
        Map<String, Kind> byName = new LinkedHashMap<>();
        for (Kind kind : kinds) {
            byName.put(kind.signature.name(), kind);
        }
        return Collections.unmodifiableMap(byName);
    }
}

package dev.brawl.scenario.run;

import static dev.brawl.scenario.format.AttackKeys.FORCE;
import static dev.brawl.scenario.format.Key.X;
import static dev.brawl.scenario.format.Key.Y;
import static dev.brawl.scenario.format.Key.Z;
import static dev.brawl.scenario.run.EntityKeys.ENTITY;

import dev.brawl.model.Attack;
import dev.brawl.model.FacingRule;
import dev.brawl.model.PlayerKey;
import dev.brawl.model.Trigger;
import dev.brawl.scenario.format.AttackKeys;
import dev.brawl.scenario.format.Key;
import dev.brawl.scenario.format.KeySetter;
import dev.brawl.scenario.format.KeyValues;
import dev.brawl.scenario.format.Signature;
import dev.brawl.world.Binding;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** Every kind of step that gives a command: its keys, and what it does. */
final class StepKinds {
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

    /** A step that takes keys. Preparing it may refuse them. */
    record Kind(Signature signature, Function<KeyValues, Consumer<Run>> prepare) {}

    static final Map<String, Kind> ALL = byName(
            new Kind(EntityKeys.SPAWN_KEYS, EntityKeys::spawn),
            new Kind(EntityKeys.SET_KEYS, EntityKeys::set),
            attacking("damage", List.of(TARGET, FORCE), KeySetter.keys(AttackKeys.FIELDS, ATTACKER), StepKinds::damage),
            attacking("hit", List.of(ATTACKER, TARGET, FORCE), KeySetter.keys(AttackKeys.FIELDS), StepKinds::hit),
            attacking(
                    "contact",
                    List.of(ATTACKER, TARGET, FORCE, ATTACK_ID),
                    KeySetter.keys(AttackKeys.FIELDS),
                    StepKinds::contact),
            command("attack", ANIMATION, Entity::attack),
            command("animate", ANIMATION, Entity::animate),
            step("tryMove", List.of(ENTITY), List.of(ANIMATION), StepKinds::tryMove),
            command("block", Entity::block),
            command("idle", Entity::idle),
            step("walk", List.of(ENTITY), List.of(X, Z), StepKinds::walk),
            command("jump", Entity::jump),
            command("keys", Key.constant("held", PlayerKey.class).list(), Entity::setKeys),
            step("kill", List.of(TARGET), List.of(TRIGGER), StepKinds::kill),
            between("grab", TARGET, Entity::grab),
            command("release", Entity::release),
            command("throw", Entity::throwHeld),
            command("landSafely", Entity::landSafely),
            command("riseAttack", Entity::riseAttack),
            step("bind", List.of(ENTITY, TARGET), KeySetter.keys(BINDING, X, Y, Z), StepKinds::bind),
            command("unbind", Entity::unbind),
            between("pickUp", ITEM, Entity::pickUp),
            command("smartbomb", Entity::smartBomb),
            command("pause", TICKS, Entity::pause),
            command("freeze", TICKS, Entity::freeze),
            step("toss", List.of(ENTITY), List.of(X, Y, Z), StepKinds::toss),
            command("hitWall", entity -> entity.getWorld().hitWall(entity)),
            step("camera", List.of(X), List.of(Y), (run, with) -> run.world.camera(with.get(X), with.get(Y, 0.0))),
            new Kind(CallStep.KEYS, CallStep::prepare),
            onWorld("timeOver", World::timeOver),
            onWorld("gameOver", World::gameOver),
            onWorld("completeLevel", World::completeLevel),
            onWorld("endLevel", World::endLevel));

    private StepKinds() {}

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

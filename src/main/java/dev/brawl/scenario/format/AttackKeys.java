package dev.brawl.scenario.format;

import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.FacingRule;
import dev.brawl.model.RecursiveEffect;
import java.util.List;

/** The attack fields of {@code damage}, {@code hit} and {@code contact}. */
public final class AttackKeys {
    public static final Key<Integer> FORCE = Key.integer("force");

    private static final Key<AttackType> TYPE = Key.constant("type", AttackType.class);
    /** The name that events give the type. */
    private static final Key<AttackType> ATTACK_TYPE = Key.constant("attackType", AttackType.class);
    /** Model files use it as a flag, so true is 1. */
    private static final Key<Integer> DROP =
            Key.single("drop", Object.class, (node, names) -> node.isFlag() ? (node.flag() ? 1 : 0) : node.integer());

    private static final Key<Integer> TICKS = Key.integer("ticks");
    private static final Key<Integer> COST = Key.integer("cost");
    private static final Key<Integer> RISE_ATTACK = Key.integer("riseAttack");
    private static final Key<Integer> MODE = Key.integer("mode");
    private static final Key<Double> DISTANCE = Key.decimal("distance");
    private static final Key<Integer> INTERVAL = Key.integer("interval");
    private static final Key<Integer> DURATION = Key.integer("duration");

    private static final List<KeySetter<RecursiveEffect, ?>> RECURSIVE = List.of(
            KeySetter.of(Key.integer("index"), RecursiveEffect::withIndex),
            KeySetter.of(Key.flag("hp"), RecursiveEffect::withHp),
            KeySetter.of(Key.flag("mp"), RecursiveEffect::withMp),
            KeySetter.of(Key.flag("nonLethal"), RecursiveEffect::withNonLethal),
            KeySetter.of(TYPE, RecursiveEffect::withType),
            KeySetter.of(Key.integer("tag"), RecursiveEffect::withTag));

    public static final List<KeySetter<Attack, ?>> FIELDS = List.of(
            KeySetter.of(TYPE, Attack::type),
            KeySetter.of(ATTACK_TYPE, Attack::type),
            KeySetter.of(DROP, Attack::drop),
            KeySetter.of(Key.integer("blockPenetration"), Attack::blockPenetration),
            KeySetter.of(Key.integer("guardCost"), Attack::guardCost),
            KeySetter.of(Key.integer("juggleCost"), Attack::juggleCost),
            KeySetter.of(Key.integer("pause"), Attack::pause),
            KeySetter.of(Key.integer("tag"), Attack::tag),
            KeySetter.<Attack>flag("noPain", Attack::noPain),
            KeySetter.<Attack>flag("noKill", Attack::noKill),
            KeySetter.of(Key.flag("steal"), Attack::steal),
            KeySetter.of(Key.flag("blast"), Attack::blast),
            KeySetter.of(Key.integer("freeze"), Attack::freeze),
            KeySetter.of(Key.integer("landingForce"), Attack::landingForce),
            KeySetter.of(Key.constant("landingType", AttackType.class), Attack::landingType),
            KeySetter.of(Key.constant("ground", Attack.Ground.class), Attack::ground),
            KeySetter.of(Key.integer("repeatTime"), Attack::repeatTime),
            KeySetter.of(Key.flag("ignoreAttackId"), Attack::ignoreAttackId),
            KeySetter.of(Key.constant("forceDirection", FacingRule.class), Attack::forceDirection),
            KeySetter.of(
                    Key.group("launch", List.of(), List.of(Key.X, Key.Y, Key.Z)),
                    (attack, launch) ->
                            attack.launch(launch.get(Key.X, 0.0), launch.get(Key.Y, 0.0), launch.get(Key.Z, 0.0))),
            KeySetter.of(
                    Key.group("grab", List.of(MODE), List.of(DISTANCE)),
                    (attack, grab) -> attack.grab(grab.get(MODE), grab.get(DISTANCE, 0.0))),
            KeySetter.of(
                    Key.group("seal", List.of(TICKS, COST), List.of()),
                    (attack, seal) -> attack.seal(seal.get(TICKS), seal.get(COST))),
            KeySetter.of(
                    Key.group("stayDown", List.of(TICKS), List.of(RISE_ATTACK)),
                    (attack, down) -> attack.stayDown(down.get(TICKS), down.get(RISE_ATTACK, 0))),
            KeySetter.of(
                    Key.group("recursive", List.of(FORCE, INTERVAL, DURATION), KeySetter.keys(RECURSIVE)),
                    (attack, effect) -> attack.recursive(recursive(effect))));

    private AttackKeys() {}

    public static Attack attack(KeyValues arguments) {
        if (arguments.has(TYPE) && arguments.has(ATTACK_TYPE)) {
            throw arguments.node().error("\"type\" and \"attackType\" mean the same; write one of them");
        }
        return KeySetter.applyAll(FIELDS, arguments, Attack.of(arguments.get(FORCE)));
    }

    private static RecursiveEffect recursive(KeyValues arguments) {
        var plain = RecursiveEffect.of(arguments.get(FORCE), arguments.get(INTERVAL), arguments.get(DURATION));
        return KeySetter.applyAll(RECURSIVE, arguments, plain);
    }
}

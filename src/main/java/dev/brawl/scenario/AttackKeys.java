package dev.brawl.scenario;

import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.FacingRule;
import dev.brawl.model.RecursiveEffect;
import java.util.List;

/** The attack fields of {@code damage}, {@code hit} and {@code contact}. */
final class AttackKeys {
    static final Key<Integer> FORCE = Key.integer("force");

    private static final Key<AttackType> TYPE = Key.constant("type", AttackType.class);
    /** The name that events give the type. */
    private static final Key<AttackType> ATTACK_TYPE = Key.constant("attackType", AttackType.class);
    /** Model files use it as a flag, so true is 1. */
    private static final Key<Integer> DROP =
            Key.single("drop", Object.class, (node, scope) -> node.isFlag() ? (node.flag() ? 1 : 0) : node.integer());

    private static final Key<Double> X = Key.decimal("x");
    private static final Key<Double> Y = Key.decimal("y");
    private static final Key<Double> Z = Key.decimal("z");
    private static final Key<Integer> TICKS = Key.integer("ticks");
    private static final Key<Integer> COST = Key.integer("cost");
    private static final Key<Integer> RISE_ATTACK = Key.integer("riseAttack");
    private static final Key<Integer> MODE = Key.integer("mode");
    private static final Key<Double> DISTANCE = Key.decimal("distance");
    private static final Key<Integer> INTERVAL = Key.integer("interval");
    private static final Key<Integer> DURATION = Key.integer("duration");

    private static final List<Setting<RecursiveEffect, ?>> RECURSIVE = List.of(
            Setting.of(Key.integer("index"), RecursiveEffect::withIndex),
            Setting.of(Key.flag("hp"), RecursiveEffect::withHp),
            Setting.of(Key.flag("mp"), RecursiveEffect::withMp),
            Setting.of(Key.flag("nonLethal"), RecursiveEffect::withNonLethal),
            Setting.of(TYPE, RecursiveEffect::withType),
            Setting.of(Key.integer("tag"), RecursiveEffect::withTag));

    static final List<Setting<Attack, ?>> FIELDS = List.of(
            Setting.of(TYPE, Attack::type),
            Setting.of(ATTACK_TYPE, Attack::type),
            Setting.of(DROP, Attack::drop),
            Setting.of(Key.integer("blockPenetration"), Attack::blockPenetration),
            Setting.of(Key.integer("guardCost"), Attack::guardCost),
            Setting.of(Key.integer("juggleCost"), Attack::juggleCost),
            Setting.of(Key.integer("pause"), Attack::pause),
            Setting.of(Key.integer("tag"), Attack::tag),
            Setting.<Attack>flag("noPain", Attack::noPain),
            Setting.<Attack>flag("noKill", Attack::noKill),
            Setting.of(Key.flag("steal"), Attack::steal),
            Setting.of(Key.flag("blast"), Attack::blast),
            Setting.of(Key.integer("freeze"), Attack::freeze),
            Setting.of(Key.integer("landingForce"), Attack::landingForce),
            Setting.of(Key.constant("landingType", AttackType.class), Attack::landingType),
            Setting.of(Key.constant("ground", Attack.Ground.class), Attack::ground),
            Setting.of(Key.integer("repeatTime"), Attack::repeatTime),
            Setting.of(Key.flag("ignoreAttackId"), Attack::ignoreAttackId),
            Setting.of(Key.constant("forceDirection", FacingRule.class), Attack::forceDirection),
            Setting.of(
                    Key.group("launch", List.of(), List.of(X, Y, Z)),
                    (attack, launch) -> attack.launch(launch.get(X, 0.0), launch.get(Y, 0.0), launch.get(Z, 0.0))),
            Setting.of(
                    Key.group("grab", List.of(MODE), List.of(DISTANCE)),
                    (attack, grab) -> attack.grab(grab.get(MODE), grab.get(DISTANCE, 0.0))),
            Setting.of(
                    Key.group("seal", List.of(TICKS, COST), List.of()),
                    (attack, seal) -> attack.seal(seal.get(TICKS), seal.get(COST))),
            Setting.of(
                    Key.group("stayDown", List.of(TICKS), List.of(RISE_ATTACK)),
                    (attack, down) -> attack.stayDown(down.get(TICKS), down.get(RISE_ATTACK, 0))),
            Setting.of(
                    Key.group("recursive", List.of(FORCE, INTERVAL, DURATION), Setting.keys(RECURSIVE)),
                    (attack, effect) -> attack.recursive(recursive(effect))));

    private AttackKeys() {}

    static Attack attack(Arguments arguments) {
        if (arguments.find(TYPE).isPresent() && arguments.find(ATTACK_TYPE).isPresent()) {
            throw arguments.node.error("\"type\" and \"attackType\" mean the same; write one of them");
        }
        return Setting.applyAll(FIELDS, arguments, Attack.of(arguments.get(FORCE)));
    }

    private static RecursiveEffect recursive(Arguments arguments) {
        var plain = RecursiveEffect.of(arguments.get(FORCE), arguments.get(INTERVAL), arguments.get(DURATION));
        return Setting.applyAll(RECURSIVE, arguments, plain);
    }
}

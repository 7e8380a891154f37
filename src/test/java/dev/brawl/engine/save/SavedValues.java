package dev.brawl.engine.save;

import dev.brawl.model.Animation;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Behavior;
import dev.brawl.model.ChildSpawn;
import dev.brawl.model.ColorChoice;
import dev.brawl.model.Counter;
import dev.brawl.model.Defense;
import dev.brawl.model.EnergyCost;
import dev.brawl.model.EntityType;
import dev.brawl.model.Facing;
import dev.brawl.model.FacingRule;
import dev.brawl.model.FrameSpawn;
import dev.brawl.model.Handler;
import dev.brawl.model.Invincibility;
import dev.brawl.model.Model;
import dev.brawl.model.Problem;
import dev.brawl.model.Reaction;
import dev.brawl.model.Role;
import dev.brawl.model.Subtype;
import dev.brawl.model.Trigger;
import dev.brawl.model.Weapon;
import dev.brawl.world.Binding;
import dev.brawl.world.Cue;
import dev.brawl.world.DamageCommand;
import dev.brawl.world.Entity;
import dev.brawl.world.HitCommand;
import dev.brawl.world.HitResult;
import dev.brawl.world.KillCommand;
import dev.brawl.world.Spawn;
import dev.brawl.world.SpawnCommand;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A value of every kind that a saved variable may hold. */
final class SavedValues {
    private SavedValues() {}

    static Map<String, List<?>> of(Entity one, Entity other) {
        Map<String, List<?>> kinds = new LinkedHashMap<>();
        kinds.put("numbers", numbers());
        kinds.put("texts", List.of("", "é\uD83D", "\0\uD83D\uDE00", 'x', '\uDC00', true, false));
        kinds.put("collections", collections(one, other));
        kinds.put("constants", constants());
        kinds.put("attack types", List.of(AttackType.values(), AttackType.numbered(92)));
        kinds.put("parts of a model", partsOf(Cast.MODELS.get("hero")));
        kinds.put("parts of animations", partsOfAnimations(Cast.MODELS.get("hero")));
        kinds.put("commands", commands(one, other));
        return kinds;
    }

    private static List<?> numbers() {
        return List.of(
                List.of(0, -1, Integer.MIN_VALUE, 7L, Long.MAX_VALUE, (short) -3, (byte) 4),
                List.of(-0f, 0.1f, Float.MIN_VALUE, Float.NaN, Float.NEGATIVE_INFINITY),
                List.of(-0d, 2d, 1e300, Double.NaN, Double.POSITIVE_INFINITY),
                List.of(
                        BigInteger.ONE,
                        BigInteger.TEN.pow(40).negate(),
                        new BigDecimal("1.50"),
                        new BigDecimal("1e400")));
    }

    private static List<?> collections(Entity one, Entity other) {
        Map<Object, Object> map = new LinkedHashMap<>();
        map.put(other, List.of(Map.of(Facing.LEFT, Set.of(one))));
        map.put(null, null);
        map.put(List.of(1), Map.of());
        return Arrays.asList(null, List.of(), map, new LinkedHashSet<>(List.of("z", 2, "a")));
    }

    private static List<?> constants() {
        return Stream.of(
                        Animation.FollowCondition.values(),
                        Attack.Ground.values(),
                        Behavior.values(),
                        ChildSpawn.Flag.values(),
                        ColorChoice.Source.values(),
                        Counter.Condition.values(),
                        Defense.BlockType.values(),
                        EnergyCost.Source.values(),
                        EntityType.values(),
                        Facing.values(),
                        FacingRule.values(),
                        FrameSpawn.Origin.values(),
                        Handler.values(),
                        HitResult.values(),
                        Invincibility.values(),
                        Problem.Severity.values(),
                        Reaction.values(),
                        Role.values(),
                        Subtype.values(),
                        Trigger.values(),
                        Weapon.Loss.values())
                .map(Arrays::asList)
                .toList();
    }

    private static List<?> partsOf(Model model) {
        return List.of(
                model,
                model.getMovement(),
                model.getFaction(),
                model.getOffenses(),
                model.getDefenses().with(AttackType.BURN, defense -> defense.withFactor(2)),
                model.getPain(),
                model.getBlock(),
                model.getRise(),
                model.getDeath(),
                model.getGrab(),
                model.getWeapon(),
                model.getEnergy(),
                model.getSpawns(),
                model.getSmartbomb(),
                Cast.MODELS.get("imp").getFollowing(),
                Cast.MODELS.getSettings());
    }

    private static List<?> partsOfAnimations(Model model) {
        Animation counter = model.animation("attack2");
        return List.of(
                counter,
                counter.getCounter(),
                counter.getJump(),
                counter.getWeaponFrame(),
                model.animation("special").getEnergyCost(),
                model.animation("freespecial2").getSummon(),
                model.animation("freespecial3").getProjectile(),
                model.animation("attack1").frame(1),
                model.animation("freespecial4").frame(1));
    }

    private static List<?> commands(Entity one, Entity other) {
        Attack attack = Attack.of(3).drop(1).launch(0.1, 2, -3).seal(5, 6).recursive(1, 2, 3);
        Spawn spawn = Spawn.of("imp").id("x").at(0.1, 2, 3).facing(Facing.LEFT);
        return List.of(
                new HitCommand(one, other, attack),
                new DamageCommand(null, other, attack.noKill()),
                new KillCommand(one, Trigger.PIT),
                new SpawnCommand(
                        spawn.parent(one).owner(other).boss().carrying("apple").attach("sprite")),
                Binding.at(1, 2, 3).facing(FacingRule.AWAY).matchAnimation(),
                new Cue("roar", one, List.of(1, other), 9),
                Problem.error("file", 3, "message"),
                Cast.SETTINGS);
    }
}

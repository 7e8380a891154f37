package dev.brawl.scenario.fuzz;

import dev.brawl.base.Names;
import dev.brawl.model.Animation;
import dev.brawl.model.EntityType;
import dev.brawl.model.Invincibility;
import dev.brawl.model.Model;
import dev.brawl.model.Trigger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The steps of one fight. They are chosen blind, so many are about the dead and the removed, as in a real game. */
final class Moves {
    /** A kind stands here as often as it is to be chosen. */
    static final List<String> KINDS = List.of(("wait ".repeat(22)
                    + "hit ".repeat(10)
                    + "damage attack ".repeat(8)
                    + "spawn set grab ".repeat(4)
                    + "contact kill throw pickUp animate bind ".repeat(2)
                    + "block idle release landSafely riseAttack unbind smartbomb pause freeze toss hitWall "
                    + "camera timeOver gameOver completeLevel endLevel")
            .split(" ", -1));

    /** These would leave little to happen, so most draws of them are passed over. */
    private static final Set<String> DRASTIC = Set.of("camera", "timeOver", "gameOver", "completeLevel", "endLevel");

    private static final int FEWEST_FIGHTERS = 3;

    private record Fighter(String id, Model model) {}

    private final Chance chance;
    private final Ground ground;
    private final List<Object> steps = new ArrayList<>();
    private final List<Fighter> fighters = new ArrayList<>();
    private int x;
    private int z;
    private @Nullable Fighter last;

    Moves(Chance chance, Ground ground) {
        this.chance = chance;
        this.ground = ground;
        this.x = ground.settings().getWidth() / 2;
        this.z = (ground.settings().getZmin() + ground.settings().getZmax()) / 2;
    }

    static Map<String, Object> map(Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return map;
    }

    List<Object> steps() {
        return steps;
    }

    /** Adds a given step. Whom it spawns joins the fight, and the fight moves to where that is. */
    void follow(Object step) {
        steps.add(step);
        if (step instanceof Map<?, ?> map && map.get("spawn") instanceof Map<?, ?> spawn && spawn.get("id") != null) {
            join(String.valueOf(spawn.get("id")), String.valueOf(spawn.get("model")));
            x = spawn.get("x") instanceof Number at ? at.intValue() : x;
            z = spawn.get("z") instanceof Number at ? at.intValue() : z;
        }
    }

    void addRandom() {
        String kind = fighters.size() < FEWEST_FIGHTERS ? "spawn" : chance.among(KINDS);
        if (DRASTIC.contains(kind) && !chance.oneIn(3)) {
            return;
        }
        switch (kind) {
            case "spawn" -> follow(map(kind, spawn()));
            case "attack", "animate" -> animate(kind);
            case "timeOver", "gameOver", "completeLevel" -> steps.add(kind);
            case "endLevel" -> {
                steps.add(kind);
                fighters.clear();
            }
            case "wait" -> steps.add(map(kind, chance.between(1, chance.among(3, 20, 60, 200, 600))));
            case "camera" -> steps.add(map(kind, map("x", chance.among(-400, 0, 100, 400, 4000))));
            default -> steps.add(map(kind, arguments(kind, someone())));
        }
    }

    private Map<String, Object> arguments(String kind, Fighter subject) {
        String id = subject.id;
        return switch (kind) {
            case "hit" -> attack(map("attacker", other(id), "target", id), subject);
            case "contact" ->
                attack(map("attacker", other(id), "target", id, "attackId", chance.between(1, 3)), subject);
            case "damage" ->
                attack(chance.oneIn(4) ? map("target", id) : map("attacker", other(id), "target", id), subject);
            case "kill" ->
                chance.oneIn(2)
                        ? map("target", id)
                        : map("target", id, "trigger", chance.among(List.of(Trigger.values())));
            case "set" -> state(map("entity", id), id);
            case "grab" -> map("entity", id, "target", other(id));
            case "pickUp" -> map("entity", id, "item", item(id));
            case "bind" ->
                map(
                        "entity",
                        id,
                        "target",
                        other(id),
                        "y",
                        chance.among(0, 30),
                        chance.word("matchAnimation matchFrame"),
                        chance.oneIn(2),
                        "removeOnMismatch",
                        chance.oneIn(2));
            case "pause", "freeze" -> map("entity", id, "ticks", chance.between(0, 300));
            case "toss" -> map("entity", id, "x", chance.between(-3, 3), "y", chance.between(0, 6));
            default -> map("entity", id);
        };
    }

    private Map<String, Object> spawn() {
        Model model = chance.among(ground.models());
        // Most of a module is scenery.
        for (int tries = chance.among(0, 3, 10); tries > 0 && !model.has("fall"); tries--) {
            model = chance.among(ground.models());
        }
        String id = model.getName().replaceAll("\\W", "") + "_" + steps.size();
        Map<String, Object> spawn = map("id", id, "model", model.getName(), "x", x + chance.between(-40, 40), "z", z);
        maybe(spawn, 2, "facing", () -> "left");
        maybe(spawn, 8, "y", () -> chance.between(1, 80));
        maybe(spawn, 12, "boss", () -> true);
        maybe(spawn, 10, "item", () -> chance.among(ground.models()).getName());
        if (!fighters.isEmpty()) {
            maybe(spawn, 4, "parent", () -> chance.among(fighters).id);
            maybe(spawn, 8, "owner", () -> chance.among(fighters).id);
        }
        return spawn;
    }

    private void animate(String kind) {
        Fighter fighter = someone();
        List<Animation> all = fighter.model.getAnimations().values().stream()
                .sorted(Comparator.comparing(Animation::getName))
                .toList();
        List<Animation> lively = all.stream().filter(Moves::isLively).toList();
        if (all.isEmpty()) {
            return;
        }
        Animation animation = chance.among(lively.isEmpty() || kind.equals("animate") ? all : lively);
        steps.add(map(kind, map("entity", fighter.id, "animation", animation.getName())));
        steps.add(map("wait", chance.between(1, 100)));
        if (chance.oneIn(3)) {
            animation.spawnedModels().stream().sorted().forEach(model -> join(model + "#1", model));
        }
    }

    private static boolean isLively(Animation animation) {
        return !animation.spawnedModels().isEmpty()
                || IntStream.range(0, animation.getFrameCount())
                        .anyMatch(index ->
                                !animation.frame(index).getAttackBoxes().isEmpty());
    }

    private Map<String, Object> attack(Map<String, Object> attack, Fighter target) {
        int health = Math.min(target.model.getStartHealth(), 1_000_000);
        attack.put("force", chance.among(-5, 0, 1, 5, 10, 10, health / 4, health / 2, health, health + 100));
        maybe(attack, 3, "drop", () -> chance.between(1, 2));
        maybe(attack, 4, "type", () -> chance.word("normal2 normal3 burn shock freeze blast steal land pit lifespan"));
        maybe(attack, 10, "pause", () -> chance.between(1, 40));
        maybe(attack, 14, "freeze", () -> chance.between(1, 300));
        maybe(attack, 6, chance.word("noPain noKill steal blast"), () -> true);
        maybe(
                attack,
                6,
                chance.word("guardCost juggleCost blockPenetration landingForce"),
                () -> chance.among(1, 5, 500));
        maybe(attack, 10, "ground", () -> chance.word("also only"));
        maybe(attack, 10, "launch", () -> map("x", chance.between(-2, 4), "y", chance.between(0, 6)));
        maybe(attack, 14, "grab", () -> map("mode", chance.between(1, 2), "distance", 20));
        maybe(attack, 20, "stayDown", () -> map("ticks", chance.between(1, 400)));
        maybe(
                attack,
                8,
                "recursive",
                () -> map(
                        "force",
                        chance.among(1, 10, health),
                        "interval",
                        chance.between(1, 80),
                        "duration",
                        chance.between(1, 600),
                        chance.word("hp mp nonLethal"),
                        true));
        return attack;
    }

    /** Health stays above zero, where a host too must use damage. */
    private Map<String, Object> state(Map<String, Object> set, String id) {
        String key = chance.word(
                "parent parent owner owner subEntity opponent health mp guardPoints lives x y weapon invincible");
        set.put(
                key,
                switch (key) {
                    case "parent", "owner", "subEntity", "opponent" -> other(id);
                    case "x" -> x + chance.among(-4000, -300, -20, 20, 300);
                    case "y" -> chance.among(-300, 0, 60);
                    case "weapon" -> chance.between(0, 1);
                    case "invincible" -> List.of(chance.among(List.of(Invincibility.values())));
                    default -> chance.between(1, 3);
                });
        return set;
    }

    private void maybe(Map<String, Object> keys, int oneIn, String key, Supplier<Object> value) {
        if (chance.oneIn(oneIn)) {
            keys.put(key, value.get());
        }
    }

    private void join(String id, String modelName) {
        ground.models().stream()
                .filter(model -> model.getName().equals(Names.fold(modelName)))
                .forEach(model -> fighters.add(new Fighter(id, model)));
    }

    /** Often the one of the step before, since faults hide in sequences. */
    private Fighter someone() {
        if (last == null || !fighters.contains(last) || chance.oneIn(2)) {
            last = chance.among(fighters);
        }
        return last;
    }

    private String other(String id) {
        List<Fighter> others =
                fighters.stream().filter(each -> !each.id.equals(id)).toList();
        return others.isEmpty() ? id : chance.among(others).id;
    }

    private String item(String id) {
        List<Fighter> items = fighters.stream()
                .filter(each -> each.model.getType() == EntityType.ITEM)
                .toList();
        return items.isEmpty() ? other(id) : chance.among(items).id;
    }
}

package dev.brawl.scenario.fuzz;

import dev.brawl.base.Names;
import dev.brawl.model.Animation;
import dev.brawl.model.EntityType;
import dev.brawl.model.Invincibility;
import dev.brawl.model.Model;
import dev.brawl.model.PlayerKey;
import dev.brawl.model.Trigger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The steps of one fight. They are chosen without playing it, so many are about dead or removed entities, as in a real
 * game.
 */
final class StepGenerator {
    /** A kind is repeated to make it more likely. */
    static final List<String> KINDS = List.of(("wait ".repeat(22)
                    + "hit ".repeat(10)
                    + "damage attack ".repeat(8)
                    + "spawn set grab walk ".repeat(4)
                    + "contact kill throw pickUp animate bind jump ".repeat(2)
                    + "block idle release landSafely riseAttack unbind smartbomb pause freeze toss hitWall keys "
                    + "camera timeOver gameOver completeLevel endLevel")
            .split(" ", -1));

    /** These end most of the action, so two draws in three are skipped. */
    private static final Set<String> DRASTIC = Set.of("camera", "timeOver", "gameOver", "completeLevel", "endLevel");

    private static final int FEWEST_FIGHTERS = 3;

    private record Fighter(String id, Model model) {}

    private final RandomChoices random;
    private final FightSetup setup;
    final List<Object> steps = new ArrayList<>();
    private final List<Fighter> fighters = new ArrayList<>();
    private int x;
    private int z;
    private @Nullable Fighter last;

    StepGenerator(RandomChoices random, FightSetup setup) {
        this.random = random;
        this.setup = setup;
        this.x = setup.settings().getWidth() / 2;
        this.z = (setup.settings().getZmin() + setup.settings().getZmax()) / 2;
    }

    static Map<String, Object> map(Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return map;
    }

    /** Adds a given step. An entity that it spawns joins the fight, and later ones spawn near it. */
    void follow(Object step) {
        steps.add(step);
        if (step instanceof Map<?, ?> map && map.get("spawn") instanceof Map<?, ?> spawn && spawn.get("id") != null) {
            join(String.valueOf(spawn.get("id")), String.valueOf(spawn.get("model")));
            x = spawn.get("x") instanceof Number at ? at.intValue() : x;
            z = spawn.get("z") instanceof Number at ? at.intValue() : z;
        }
    }

    void addRandom() {
        String kind = fighters.size() < FEWEST_FIGHTERS ? "spawn" : random.among(KINDS);
        if (DRASTIC.contains(kind) && !random.oneIn(3)) {
            return;
        }
        switch (kind) {
            case "spawn" -> follow(map(kind, spawn()));
            case "attack" -> animate(steps.size() % 4 == 0 ? "tryMove" : kind);
            case "animate" -> animate(kind);
            case "timeOver", "gameOver", "completeLevel" -> steps.add(kind);
            case "endLevel" -> {
                steps.add(kind);
                fighters.clear();
            }
            case "wait" -> steps.add(map(kind, random.between(1, random.among(3, 20, 60, 200, 600))));
            case "camera" -> steps.add(map(kind, map("x", random.among(-400, 0, 100, 400, 4000))));
            default -> steps.add(map(kind, arguments(kind, someone())));
        }
    }

    private Map<String, Object> arguments(String kind, Fighter subject) {
        String id = subject.id;
        return switch (kind) {
            case "hit" -> attack(map("attacker", other(id), "target", id), subject);
            case "contact" ->
                attack(map("attacker", other(id), "target", id, "attackId", random.between(1, 3)), subject);
            case "damage" ->
                attack(random.oneIn(4) ? map("target", id) : map("attacker", other(id), "target", id), subject);
            case "kill" ->
                random.oneIn(2)
                        ? map("target", id)
                        : map("target", id, "trigger", random.among(List.of(Trigger.values())));
            case "set" -> state(map("entity", id), id);
            case "grab" -> map("entity", id, "target", other(id));
            case "pickUp" -> map("entity", id, "item", item(id));
            case "bind" -> binding(map("entity", id, "target", other(id), "y", random.among(0, 30)));
            case "pause", "freeze" -> map("entity", id, "ticks", random.between(0, 300));
            case "walk" -> map("entity", id, "x", random.between(-1, 1), "z", random.between(-1, 1));
            case "keys" -> map("entity", id, "held", List.of(random.among(List.of(PlayerKey.values()))));
            case "toss" -> map("entity", id, "x", random.between(-3, 3), "y", random.between(0, 6));
            default -> map("entity", id);
        };
    }

    private Map<String, Object> spawn() {
        Model model = random.among(setup.models());
        // Most of a module is scenery.
        for (int tries = random.among(0, 3, 10); tries > 0 && !model.has("fall"); tries--) {
            model = random.among(setup.models());
        }
        String id = model.getName().replaceAll("\\W", "") + "_" + steps.size();
        Map<String, Object> spawn = map("id", id, "model", model.getName(), "x", x + random.between(-40, 40), "z", z);
        maybe(spawn, 2, "facing", () -> "left");
        maybe(spawn, 8, "y", () -> random.between(1, 80));
        maybe(spawn, 6, random.word("velocityX velocityZ"), () -> random.among(-1, 1));
        maybe(spawn, 12, "boss", () -> true);
        maybe(spawn, 10, "item", () -> random.among(setup.models()).getName());
        if (!fighters.isEmpty()) {
            maybe(spawn, 4, "parent", () -> random.among(fighters).id);
            maybe(spawn, 8, "owner", () -> random.among(fighters).id);
        }
        return spawn;
    }

    private void animate(String kind) {
        Fighter fighter = someone();
        List<Animation> all = fighter.model.getAnimations().values().stream()
                .sorted(Comparator.comparing(Animation::getName))
                .toList();
        List<Animation> active =
                all.stream().filter(StepGenerator::spawnsOrHits).toList();
        if (all.isEmpty()) {
            return;
        }
        Animation animation = random.among(active.isEmpty() || kind.equals("animate") ? all : active);
        steps.add(map(kind, map("entity", fighter.id, "animation", animation.getName())));
        steps.add(map("wait", random.between(1, 100)));
        if (random.oneIn(3)) {
            animation.spawnedModels().stream().sorted().forEach(model -> join(model + "#1", model));
        }
    }

    private static boolean spawnsOrHits(Animation animation) {
        return !animation.spawnedModels().isEmpty()
                || animation.getFrames().stream()
                        .anyMatch(frame -> !frame.getAttackBoxes().isEmpty());
    }

    private Map<String, Object> attack(Map<String, Object> attack, Fighter target) {
        int health = Math.min(target.model.getStartHealth(), 1_000_000);
        attack.put("force", random.among(-5, 0, 1, 5, 10, 10, health / 4, health / 2, health, health + 100));
        maybe(attack, 3, "drop", () -> random.between(1, 2));
        maybe(attack, 4, "type", () -> random.word("normal2 normal3 burn shock freeze blast steal land pit lifespan"));
        maybe(attack, 10, "pause", () -> random.between(1, 40));
        maybe(attack, 14, "freeze", () -> random.between(1, 300));
        maybe(attack, 6, random.word("noPain noKill steal blast"), () -> true);
        String amount = random.word("guardCost juggleCost blockPenetration landingForce");
        maybe(attack, 6, amount, () -> random.among(1, 5, 500));
        maybe(attack, 10, "ground", () -> random.word("also only"));
        maybe(attack, 10, "launch", () -> map("x", random.between(-2, 4), "y", random.between(0, 6)));
        maybe(attack, 14, "grab", () -> map("mode", random.between(1, 2), "distance", 20));
        maybe(attack, 20, "stayDown", () -> map("ticks", random.between(1, 400)));
        maybe(attack, 8, "recursive", () -> recursive(map("force", random.among(1, 10, health))));
        return attack;
    }

    private Map<String, Object> recursive(Map<String, Object> effect) {
        effect.putAll(map("interval", random.between(1, 80), "duration", random.between(1, 600)));
        effect.put(random.word("hp mp nonLethal"), true);
        return effect;
    }

    private Map<String, Object> binding(Map<String, Object> bind) {
        bind.put(random.word("matchAnimation matchFrame"), random.oneIn(2));
        bind.put("removeOnMismatch", random.oneIn(2));
        return bind;
    }

    /** Never sets health to zero, because only damage may do that. */
    private Map<String, Object> state(Map<String, Object> set, String id) {
        String key = random.word(
                "parent parent owner owner subEntity opponent health mp guardPoints lives x y weapon invincible");
        set.put(
                key,
                switch (key) {
                    case "parent", "owner", "subEntity", "opponent" -> other(id);
                    case "x" -> x + random.among(-4000, -300, -20, 20, 300);
                    case "y" -> random.among(-300, 0, 60);
                    case "weapon" -> random.between(0, 1);
                    case "invincible" -> List.of(random.among(List.of(Invincibility.values())));
                    default -> random.between(1, 3);
                });
        return set;
    }

    private void maybe(Map<String, Object> keys, int oneIn, String key, Supplier<Object> value) {
        if (random.oneIn(oneIn)) {
            keys.put(key, value.get());
        }
    }

    private void join(String id, String modelName) {
        setup.models().stream()
                .filter(model -> model.getName().equals(Names.fold(modelName)))
                .forEach(model -> fighters.add(new Fighter(id, model)));
    }

    /** Often picks the fighter of the step before, because many faults need several steps on one entity. */
    private Fighter someone() {
        if (last == null || !fighters.contains(last) || random.oneIn(2)) {
            last = random.among(fighters);
        }
        return last;
    }

    private String other(String id) {
        List<Fighter> others =
                fighters.stream().filter(each -> !each.id.equals(id)).toList();
        return others.isEmpty() ? id : random.among(others).id;
    }

    private String item(String id) {
        List<Fighter> items = fighters.stream()
                .filter(each -> each.model.getType() == EntityType.ITEM)
                .toList();
        return items.isEmpty() ? other(id) : random.among(items).id;
    }
}

package dev.brawl.balance;

import dev.brawl.base.Names;
import dev.brawl.model.Animation;
import dev.brawl.model.AttackType;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Block;
import dev.brawl.model.Defense;
import dev.brawl.model.EntityType;
import dev.brawl.model.Handler;
import dev.brawl.model.Model;
import dev.brawl.model.Models;
import dev.brawl.model.MoveKind;
import dev.brawl.model.Pain;
import dev.brawl.model.Problem;
import dev.brawl.support.BadInput;
import dev.brawl.support.TextFiles;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lombok.Getter;

/** The fighters of a module, their moves, and whom those are tried on. */
public final class Lineup {
    /** Stands for a model's whole attack chain, wherever a move may. */
    static final String CHAIN = "atchain";

    /** The texts of the plain fighters that stand in where a module has no fitting one, by name. */
    static final Map<String, String> DUMMIES = Map.of("enemy-dummy", dummy("enemy"), "player-dummy", dummy("player"));

    private static final Set<EntityType> FIGHTERS = Set.of(EntityType.PLAYER, EntityType.ENEMY, EntityType.NPC);

    private static final Pattern OTHER_TYPE =
            Pattern.compile("(?im)^\\s*type\\s+(none|item|obstacle|text|panel|shot|pshot|trap|steamer|endlevel)\\b");

    final Path path;

    /** The module's own. */
    @Getter
    private final Models module;

    /** Those, and the dummies. */
    final Models models;

    /**
     * Reads a module, or one model file.
     *
     * @throws dev.brawl.model.BadInputException if it cannot be read, or none of its models can
     */
    public Lineup(Path path) {
        this.path = path;
        module = Models.read(path);
        if (module.all().isEmpty()) {
            module.requireNoErrors();
        }
        List<Models> parts = new ArrayList<>(List.of(module));
        new TreeMap<>(DUMMIES).forEach((name, text) -> {
            if (!module.names().contains(name)) {
                parts.add(Models.parse(text));
            }
        });
        models = Models.merge(parts);
    }

    /**
     * The models of these names.
     *
     * @throws dev.brawl.model.BadInputException with the nearest name, if one is unknown
     */
    public List<Model> named(List<String> names) {
        try {
            return names.stream().map(models::get).distinct().toList();
        } catch (IllegalArgumentException e) {
            throw BadInput.in(path, String.valueOf(e.getMessage()), e);
        }
    }

    /** Its players, enemies and NPCs. Shots and effects that are given such a type are none. */
    public List<Model> fighters() {
        return module.all().stream()
                .filter(model -> FIGHTERS.contains(model.getType()) && model.getHandler() != Handler.ARROW)
                .filter(model -> model.getHealth() > 0 && !isShot(model))
                .toList();
    }

    /** The errors of the models that were left out, unless their files show them to be no fighters. */
    public List<Problem> unreadFighters() {
        return module.problems().stream()
                .filter(problem -> problem.isError() && mayBeFighter(problem.file()))
                .toList();
    }

    public List<Model> players() {
        return ofType(EntityType.PLAYER);
    }

    /** Its players for an enemy, and its enemies for any other. */
    List<Model> opponentsOf(Model attacker) {
        List<Model> opponents = ofType(attacker.getType() == EntityType.ENEMY ? EntityType.PLAYER : EntityType.ENEMY);
        return opponents.isEmpty() ? List.of(dummyFor(attacker)) : opponents;
    }

    /** The most ordinary of its opponents that have a body and flinch; the first, if several are. */
    Model partnerOf(Model attacker) {
        return opponentsOf(attacker).stream()
                .filter(model -> model.has("pain") && hasBody(model) && model.getHandler() != Handler.BIKER)
                .min(Comparator.comparingLong(Lineup::oddities).thenComparing(model -> !canGuard(model)))
                .orElse(dummyFor(attacker));
    }

    /** Whether it has a {@code block} that can be hit. Some use that animation as a dodge. */
    static boolean canGuard(Model model) {
        Animation block = model.animation("block");
        return block != null
                && block.getFrames().stream()
                        .noneMatch(frame -> frame.getBodyBoxes().isEmpty());
    }

    /** The animations that it can choose, in the order of its file. */
    static List<String> movesOf(Model model) {
        return model.getAnimations().keySet().stream()
                .filter(name -> MoveKind.of(name) != MoveKind.NONE)
                .toList();
    }

    /** Those, and the follow-ups and rise attacks that have attack boxes or shots. */
    static List<String> attacksOf(Model model) {
        return model.getAnimations().values().stream()
                .filter(each -> MoveKind.of(each.getName()) != MoveKind.NONE
                        || (each.getName().matches("follow\\d+|.*riseattack.*") && isArmed(each)))
                .map(Animation::getName)
                .toList();
    }

    private List<Model> ofType(EntityType type) {
        return fighters().stream().filter(model -> model.getType() == type).toList();
    }

    private Model dummyFor(Model attacker) {
        return models.get(attacker.getType() == EntityType.ENEMY ? "player-dummy" : "enemy-dummy");
    }

    /** An entry of the list that is no model at all is left to {@code brawl check}. */
    private static boolean mayBeFighter(String file) {
        try {
            return !Names.fold(file).endsWith("models.txt")
                    && !OTHER_TYPE.matcher(TextFiles.read(Path.of(file))).find();
        } catch (BadInputException | InvalidPathException e) {
            return true;
        }
    }

    private static boolean isShot(Model model) {
        Animation idle = model.animation("idle");
        return !hasBody(model) && (model.hasLifespan() || (idle != null && isArmed(idle)));
    }

    private static boolean isArmed(Animation animation) {
        return animation.getProjectile() != null
                || animation.getFrames().stream()
                        .anyMatch(frame -> !frame.getAttackBoxes().isEmpty());
    }

    private static boolean hasBody(Model model) {
        Animation idle = model.animation("idle");
        return idle != null && !idle.frame(0).getBodyBoxes().isEmpty();
    }

    private static long oddities(Model model) {
        Pain pain = model.getPain();
        Block block = model.getBlock();
        return Stream.of(
                        !model.has("fall"),
                        !model.isGrabbable() || model.getGrab().getResistance() > 0,
                        pain.isDisabled(),
                        pain.isFallDisabled() || pain.getKnockdownCount() > 0,
                        block.isDisabled() || block.getThreshold() != 0,
                        block.getOdds() != 0,
                        !model.defense(AttackType.NORMAL).equals(Defense.DEFAULT))
                .filter(odd -> odd)
                .count();
    }

    private static String dummy(String type) {
        return "name " + type + "-dummy\ntype " + type + "\n" + TextFiles.resource(Lineup.class, "dummy.txt");
    }
}

package dev.brawl.balance;

import dev.brawl.base.AnimationNames;
import dev.brawl.base.Names;
import dev.brawl.model.Model;
import dev.brawl.support.BadInput;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Who and what a question is about.
 *
 * @param targets empty for each attacker's usual ones
 * @param moves empty for all
 */
public record Selection(List<Model> attackers, List<Model> targets, List<String> moves) {
    /**
     * Checks the moves, and takes them in any spelling.
     *
     * @throws dev.brawl.model.BadInputException with the nearest name, if no attacker has one of them
     */
    public Selection {
        Set<String> known = new TreeSet<>(Set.of(Lineup.CHAIN));
        attackers.forEach(model -> known.addAll(model.getAnimations().keySet()));
        for (String move : moves) {
            if (!known.contains(AnimationNames.canonical(move))) {
                String whose = attackers.size() == 1 ? attackers.get(0).getName() + " has no" : "no attacker has the";
                throw BadInput.of(whose + " move \"" + move + "\"" + Names.hint(move, known));
            }
        }
        moves = moves.stream().map(AnimationNames::canonical).distinct().toList();
    }

    /** The chosen moves that the model has, or else these. */
    List<String> movesOf(Model model, List<String> usual) {
        return moves.isEmpty()
                ? usual
                : moves.stream()
                        .filter(move -> model.has(move) || usual.contains(move))
                        .toList();
    }
}

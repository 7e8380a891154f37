package dev.brawl.openbor.models;

import dev.brawl.base.AnimationNames;
import dev.brawl.model.Cancel;
import dev.brawl.model.EnergyCost;
import dev.brawl.model.EntityType;
import dev.brawl.model.MoveKind;
import dev.brawl.model.Range;
import dev.brawl.openbor.text.LineArguments;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The commands that say when a move may be made, and at what price. The keys that they name are the game's affair. */
final class MoveCommands {
    private static final int LONGEST_CHAIN = 12;

    private MoveCommands() {}

    static void register(CommandTable table) {
        table.header("atchain", (model, in) -> model.attackChain(chain(in)));
        table.header("com", (model, in) -> freespecial(in).ifPresent(model::keyedMove));
        table.animation(
                "cancel",
                (draft, in) -> freespecial(in)
                        .map(move -> Cancel.of(Range.of(in.integer(1), in.integer(2)), in.integer(3), move))
                        .ifPresent(draft.animation::cancel));
        table.animation("energycost energy_cost mpcost", (draft, in) -> {
            draft.energyCost = EnergyCost.of(in.integer(1), source(in, 2));
            draft.animation.barredTypes(barred(in.integer(3)));
        });
        table.animation(
                "mponly",
                (draft, in) -> draft.energyCost =
                        EnergyCost.of(draft.energyCost == null ? 0 : draft.energyCost.getCost(), source(in, 1)));
    }

    /** A 0 ends the chain. */
    private static List<String> chain(LineArguments in) {
        return IntStream.rangeClosed(1, LONGEST_CHAIN)
                .map(in::integer)
                .takeWhile(number -> number > 0)
                .mapToObj(number -> AnimationNames.canonical("attack" + number))
                .toList();
    }

    private static Optional<String> freespecial(LineArguments in) {
        Optional<String> move = in.words().stream()
                .filter(word -> MoveKind.of(word) == MoveKind.FREESPECIAL)
                .map(AnimationNames::canonical)
                .reduce((earlier, later) -> later);
        if (move.isEmpty()) {
            in.warn(() -> "this line names no freespecial, so it does nothing");
        }
        return move;
    }

    private static EnergyCost.Source source(LineArguments in, int position) {
        return AnimationCommands.choice(in, position, 0, EnergyCost.Source.values());
    }

    /** The positive numbers are OpenBOR's own for the types. */
    private static Set<EntityType> barred(int number) {
        return switch (number) {
            case -1 -> Set.of(EntityType.values());
            case -2 -> Set.of(EntityType.ENEMY, EntityType.NPC);
            case -3 -> Set.of(EntityType.PLAYER, EntityType.NPC);
            case -4 -> Set.of(EntityType.PLAYER, EntityType.ENEMY);
            case 4 -> Set.of(EntityType.PLAYER);
            case 8 -> Set.of(EntityType.ENEMY);
            case 4096 -> Set.of(EntityType.NPC);
            default -> Set.of();
        };
    }
}

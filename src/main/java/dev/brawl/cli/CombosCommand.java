package dev.brawl.cli;

import dev.brawl.balance.ComboSearch;
import dev.brawl.balance.FrameData;
import dev.brawl.balance.Lineup;
import dev.brawl.balance.Question;
import dev.brawl.balance.Selection;
import dev.brawl.model.Model;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code brawl combos}. */
@Command(
        name = "combos",
        sortOptions = false,
        description = "Search for links, the most damaging combo, and infinite loops.")
final class CombosCommand extends FiguresCommand {
    private static final int MAX_DEPTH = 50;

    @Option(names = "--depth", paramLabel = "N", description = "Search combos of up to this many moves. Default: 8.")
    private int depth = 8;

    @Override
    List<Model> usualAttackers(Lineup lineup) {
        return lineup.players();
    }

    @Override
    List<Question> questions(Selection selection) {
        requireWithin("--depth", depth, 2, MAX_DEPTH);
        return List.of(new ComboSearch(selection, depth), new FrameData(selection));
    }
}

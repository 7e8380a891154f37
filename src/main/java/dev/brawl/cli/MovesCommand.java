package dev.brawl.cli;

import dev.brawl.balance.FrameData;
import dev.brawl.balance.Lineup;
import dev.brawl.balance.Question;
import dev.brawl.balance.Selection;
import dev.brawl.model.Model;
import java.util.List;
import picocli.CommandLine.Command;

/** {@code brawl moves}. */
@Command(
        name = "moves",
        sortOptions = false,
        description = "Play each move of a module's fighters, and show its frame data.")
final class MovesCommand extends FiguresCommand {
    @Override
    List<Model> usualAttackers(Lineup lineup) {
        return lineup.fighters();
    }

    @Override
    List<Question> questions(Selection selection) {
        if (selection.targets().size() > 1) {
            throw usageError("frame data is measured on one --target; brawl balance takes several");
        }
        return List.of(new FrameData(selection));
    }
}

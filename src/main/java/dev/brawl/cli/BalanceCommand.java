package dev.brawl.cli;

import dev.brawl.balance.FrameData;
import dev.brawl.balance.Lineup;
import dev.brawl.balance.Question;
import dev.brawl.balance.Selection;
import dev.brawl.balance.TimeToKill;
import dev.brawl.model.Model;
import java.util.List;
import picocli.CommandLine.Command;

/** {@code brawl balance}. */
@Command(
        name = "balance",
        sortOptions = false,
        description = "Play every player against every enemy, and show the time to kill.")
final class BalanceCommand extends FiguresCommand {
    @Override
    List<Model> usualAttackers(Lineup lineup) {
        return lineup.players();
    }

    @Override
    boolean meetsAllOpponents() {
        return targets.isEmpty();
    }

    @Override
    List<Question> questions(Selection selection) {
        return List.of(new TimeToKill(selection), new FrameData(selection));
    }
}

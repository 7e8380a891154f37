package dev.brawl.cli;

import dev.brawl.RuleBook;
import dev.brawl.balance.FigureChanges;
import dev.brawl.balance.FigurePage;
import dev.brawl.balance.FigureText;
import dev.brawl.balance.Figures;
import dev.brawl.balance.Finding;
import dev.brawl.balance.Lineup;
import dev.brawl.balance.Question;
import dev.brawl.balance.Selection;
import dev.brawl.balance.Setting;
import dev.brawl.balance.Terms;
import dev.brawl.model.Model;
import dev.brawl.scenario.Shard;
import dev.brawl.scenario.diff.Differ;
import dev.brawl.scenario.format.PackName;
import dev.brawl.scenario.run.ScenarioLoader;
import dev.brawl.support.BadInput;
import dev.brawl.world.World;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code brawl moves}, {@code balance} and {@code combos} share: whom they are about, their packs, and their outputs. */
abstract class FiguresCommand extends Subcommand implements Callable<Integer> {
    private static final int MAX_SEEDS = 1000;
    private static final int MAX_SECONDS = 36_000;
    private static final int SHOWN_FAILURES = 20;

    @Parameters(
            index = "0",
            paramLabel = "MODULE",
            description = "A module's folder, its models.txt, or one model file.")
    private Path module = Path.of("");

    @Parameters(index = "1..*", paramLabel = "MODEL", description = "Only these attackers.")
    private List<String> models = new ArrayList<>();

    @Option(names = "--attacker", paramLabel = "MODEL", split = ",", description = "The same. Repeatable.")
    private List<String> attackers = new ArrayList<>();

    @Option(names = "--target", paramLabel = "MODEL", split = ",", description = "Whom they hit. Repeatable.")
    List<String> targets = new ArrayList<>();

    @Option(names = "--move", paramLabel = "NAME", split = ",", description = "Only this move, or atchain. Repeatable.")
    private List<String> moves = new ArrayList<>();

    @Option(names = "--pack", paramLabel = "PACK", description = "Add a pack: a path or a shipped name. Repeatable.")
    private List<String> packs = new ArrayList<>();

    @Option(
            names = "--before",
            paramLabel = "PACK",
            description = "Show what changes: a pack of the first run, in place of any of its name. Repeatable.")
    private List<String> before = new ArrayList<>();

    @Option(names = "--after", paramLabel = "PACK", description = "The same for the second run.")
    private List<String> after = new ArrayList<>();

    @Mixin
    private VaryOption vary;

    @Option(
            names = "--seeds",
            paramLabel = "N",
            description = "Play a fight that chance has a part in this often. Default: 9.")
    private int seeds = 9;

    @Option(
            names = "--limit",
            paramLabel = "SECONDS",
            description = "Give a fight up after this much of the game's time. Default: 600.")
    private int limit = 600;

    @Mixin
    private FigureFiles files;

    @Option(names = "--html", paramLabel = "DIR", description = "Write a page for the browser, with replays.")
    private @Nullable Path html;

    @Option(
            names = "--replays",
            paramLabel = "N",
            description = "Keep at most this many replays in the page. Default: 1000.")
    private int replays = 1000;

    @Option(
            names = {"-j", "--jobs"},
            paramLabel = "N",
            converter = Converters.ToJobs.class,
            description = "Play this many at once. Default: one for each processor.")
    private int jobs = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            converter = Converters.ToShard.class,
            description = "Play part I of N, from 1.")
    private Shard shard = Shard.ALL;

    /** The attackers, if none is named. */
    abstract List<Model> usualAttackers(Lineup lineup);

    /** The command's own table, and then any that only its page shows. */
    abstract List<Question> questions(Selection selection);

    /** Whether an opponent that cannot be read leaves a gap in the table. */
    boolean meetsAllOpponents() {
        return false;
    }

    @Override
    public Integer call() {
        requireWithin("--seeds", seeds, 1, MAX_SEEDS);
        requireWithin("--limit", limit, 1, MAX_SECONDS);
        requireWithin("--replays", replays, 0, Integer.MAX_VALUE);
        files.check();
        List<List<Setting>> sweep = vary.combinations();
        FigurePage page = html == null ? null : new FigurePage(html);
        Lineup lineup = new Lineup(module);
        List<Question> questions = questions(select(lineup));
        boolean comparing = !before.isEmpty() || !after.isEmpty();
        questions = page == null || comparing ? questions.subList(0, 1) : questions;
        ScenarioLoader loader = Packs.loader(List.of());
        List<List<Terms>> sides = (comparing
                        ? List.of(side(before, after), side(after, before))
                        : List.of(Packs.find(packs)))
                .stream().map(side -> terms(lineup, side, loader, sweep)).toList();
        VaryOption.warnOfUnread(sweep.get(0), sides, brawl.terminal.err());

        List<Figures> played = play(questions, sides);
        List<Figures> tables = comparing ? List.of(FigureChanges.between(played.get(0), played.get(1))) : played;
        if (comparing && tables.get(0).rows().isEmpty()) {
            out().println("No figure has changed.");
        } else if (!files.hasStream()) {
            FigureText.print(tables.get(0), style(), out());
        }
        out().flush();
        files.write(tables.get(0), jobs);
        if (page != null) {
            List<Finding> replayed = FigurePage.replayed(tables, replays);
            try (Progress progress = new Progress(brawl.terminal, replayed::size)) {
                page.write(tables, replayed, loader, jobs, () -> progress.step(false));
            }
        }
        return reportFailures(lineup, played) ? 1 : 0;
    }

    void requireWithin(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw usageError(option + " must be "
                    + (most == Integer.MAX_VALUE ? least + " or more" : "from " + least + " to " + most));
        }
    }

    private Selection select(Lineup lineup) {
        List<String> named = Stream.concat(models.stream(), attackers.stream()).toList();
        List<Model> chosen = named.isEmpty() ? usualAttackers(lineup) : lineup.named(named);
        if (chosen.isEmpty()) {
            lineup.getModule().requireNoErrors();
            throw BadInput.in(module, "has no player; name the models that are to attack");
        }
        return new Selection(chosen, lineup.named(targets), moves);
    }

    private List<PackName> side(List<String> own, List<String> other) {
        return Differ.packs(Packs.find(packs), Packs.find(own), Packs.find(other));
    }

    private List<Terms> terms(Lineup lineup, List<PackName> side, ScenarioLoader loader, List<List<Setting>> sweep) {
        RuleBook book = loader.book(side).withScripts(lineup.getModule());
        return sweep.stream()
                .map(settings -> new Terms(lineup, side, book, settings, seeds, limit * World.TICKS_PER_SECOND))
                .toList();
    }

    /** A table for each question and side. */
    private List<Figures> play(List<Question> questions, List<List<Terms>> sides) {
        int parts = questions.stream()
                .mapToInt(question -> shard.of(question.parts()).size())
                .sum();
        List<Figures> tables = new ArrayList<>();
        try (Progress progress = new Progress(
                brawl.terminal, () -> parts * sides.size() * sides.get(0).size())) {
            for (Question question : questions) {
                for (List<Terms> side : sides) {
                    List<Figures> answers = side.stream()
                            .map(terms -> question.answer(terms, shard, jobs, () -> progress.step(false)))
                            .toList();
                    tables.add(Figures.interleaved(answers, vary.count()));
                }
            }
        }
        return tables;
    }

    /** Returns whether any fight failed, or any model that might have fought could not be read. */
    private boolean reportFailures(Lineup lineup, List<Figures> tables) {
        Map<String, String> failures = new LinkedHashMap<>();
        boolean everyone = (models.isEmpty() && attackers.isEmpty()) || meetsAllOpponents();
        if (everyone) {
            lineup.unreadFighters().forEach(problem -> failures.put(problem.toString(), ""));
        }
        for (Figures table : tables) {
            for (Finding row : table.rows()) {
                if (row.getFailure() != null) {
                    failures.putIfAbsent(row.getFailure(), "error: " + row.getTitle() + ": ");
                }
            }
        }
        PrintWriter err = brawl.terminal.err();
        int shown = brawl.verbose ? failures.size() : SHOWN_FAILURES;
        failures.entrySet().stream()
                .limit(shown)
                .forEach(failure -> err.println(failure.getValue() + failure.getKey()));
        if (failures.size() > shown) {
            err.println("and " + (failures.size() - shown) + " more, which --verbose shows");
        }
        return !failures.isEmpty();
    }
}

package dev.brawl.balance;

import dev.brawl.balance.Beating.Blow;
import dev.brawl.balance.Exchange.Stance;
import dev.brawl.model.Model;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import lombok.RequiredArgsConstructor;

/** The table of {@code brawl balance}. */
@RequiredArgsConstructor
public final class TimeToKill implements Question {
    private static final Figures.Shape SHAPE = new Figures.Shape(
            "balance",
            List.of("attacker", "move", "target"),
            List.of("damage", "hits", "seconds", "uses"),
            List.of("hitsMin", "hitsMax", "secondsMin", "secondsMax", "reason"));

    /** Where chance has a part, a run of failures says less. */
    private static final int PATIENCE_WITH_CHANCE = 100;

    private final Selection selection;

    @Override
    public Figures.Shape shape() {
        return SHAPE;
    }

    @Override
    public List<Function<Bout, List<Finding>>> parts() {
        List<Function<Bout, List<Finding>>> parts = new ArrayList<>();
        for (Model attacker : selection.attackers()) {
            List<String> moves = new ArrayList<>(Lineup.movesOf(attacker));
            if (!attacker.getAttackChain().isEmpty()) {
                moves.add(0, Lineup.CHAIN);
            }
            for (String move : selection.movesOf(attacker, moves)) {
                parts.add(bout -> againstAll(bout, attacker, move));
            }
        }
        return parts;
    }

    private List<Finding> againstAll(Bout bout, Model attacker, String move) {
        Terms terms = bout.terms;
        List<String> names = move.equals(Lineup.CHAIN) ? attacker.getAttackChain() : List.of(move);
        Map<String, MoveStudy> studies = new HashMap<>();
        List<Finding> rows = new ArrayList<>();
        for (Model target :
                selection.targets().isEmpty() ? terms.lineup().opponentsOf(attacker) : selection.targets()) {
            Finding keys = SHAPE.finding(attacker.getName() + ": " + move + " against " + target.getName())
                    .put("attacker", attacker.getName())
                    .put("move", move)
                    .put("target", target.getName());
            rows.add(keys.fill(bout, "reason", row -> {
                List<MoveStudy> studied = new ArrayList<>();
                names.forEach(
                        name -> studied.add(studies.computeIfAbsent(name, any -> new MoveStudy(bout, attacker, name))));
                measure(bout, attacker, studied, target, row, move.equals(Lineup.CHAIN));
            }));
        }
        return rows;
    }

    private static void measure(
            Bout bout, Model attacker, List<MoveStudy> studies, Model target, Finding row, boolean chain) {
        List<Blow> blows = aimed(studies, study -> study.aimsAt(target).get(0));
        Beating first = Beating.play(bout, attacker, blows, target, 0, Beating.PATIENCE);
        if (first.stalled && !first.connected) {
            List<Blow> tried = blows;
            blows = aimed(
                    studies,
                    study -> Exchange.aimed(bout, attacker, study, target, Stance.OPEN)
                            .aim());
            first = blows.equals(tried) ? first : Beating.play(bout, attacker, blows, target, 0, Beating.PATIENCE);
        }
        // Numbers that a script draws for its sounds will never make a miss into a hit.
        boolean chancy = first.usedChance && first.connected;
        int patience = chancy ? PATIENCE_WITH_CHANCE : Beating.PATIENCE;
        if (first.stalled && patience != Beating.PATIENCE) {
            first = Beating.play(bout, attacker, blows, target, 0, patience);
        }
        List<Beating> fights = new ArrayList<>(List.of(first));
        for (int seed = 1; chancy && seed < bout.terms.seeds(); seed++) {
            fights.add(Beating.play(bout, attacker, blows, target, seed, patience));
        }
        fights.sort(Comparator.comparingInt(fight -> fight.reason == null ? fight.ticks : Integer.MAX_VALUE));
        Beating median = fights.get((fights.size() - 1) / 2);
        report(row, fights, median);

        long seed = median.transcript.seed();
        Blow blow = blows.get(0);
        // The next use does not wait for a shot to land, so one use is measured apart.
        if (blows.size() == 1 && median.connected && blow.study().whiffFor(blow.aim()).lingers) {
            row.put(
                    "damage",
                    Exchange.play(bout, attacker, blow.study(), target, blow.aim(), seed, Stance.OPEN)
                            .toll()
                            .damage);
        }
        // A large roster's transcripts would not fit in memory, so the few that are wanted are played again.
        Terms terms = bout.terms;
        List<Blow> used = blows;
        row.shownBy(
                () -> {
                    try (Bout again = new Bout(terms)) {
                        return Beating.play(again, attacker, used, target, seed, patience).transcript;
                    }
                },
                chain);
    }

    private static void report(Finding row, List<Beating> fights, Beating median) {
        List<Beating> kills =
                fights.stream().filter(fight -> fight.reason == null).toList();
        row.put("damage", median.damage);
        if (median.reason == null) {
            row.put("hits", median.hits)
                    .put("seconds", Finding.seconds(median.ticks))
                    .put("uses", median.uses);
        }
        if (kills.size() < fights.size()) {
            String share = kills.isEmpty()
                    ? ""
                    : "with " + (fights.size() - kills.size()) + " of " + fights.size() + " seeds, ";
            row.put("reason", share + fights.get(kills.size()).reason);
        }
        if (kills.stream().anyMatch(kill -> kill.ticks != kills.get(0).ticks || kill.hits != kills.get(0).hits)) {
            IntSummaryStatistics hits =
                    kills.stream().mapToInt(kill -> kill.hits).summaryStatistics();
            row.put("hitsMin", hits.getMin())
                    .put("hitsMax", hits.getMax())
                    .put("secondsMin", Finding.seconds(kills.get(0).ticks))
                    .put("secondsMax", Finding.seconds(kills.get(kills.size() - 1).ticks));
        }
    }

    private static List<Blow> aimed(List<MoveStudy> studies, Function<MoveStudy, Aim> aim) {
        return studies.stream().map(study -> new Blow(study, aim.apply(study))).toList();
    }
}

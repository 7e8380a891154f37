package dev.brawl.balance;

import dev.brawl.balance.ComboMoves.Choice;
import dev.brawl.balance.ComboMoves.Combo;
import dev.brawl.model.Model;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** The table of {@code brawl combos}: a beam search over snapshots, and then a trial of each cycle that it has met. */
public final class ComboSearch implements Question {
    private static final Figures.Shape SHAPE = new Figures.Shape(
            "combos",
            List.of("model", "target", "kind"),
            List.of("moves", "hits", "damage", "seconds"),
            List.of("note"));

    /** So many of the most damaging combos of each length are taken further, and the best that ends in each move. */
    private static final int BEAM = 12;

    private static final int LONGEST_CYCLE = 4;
    private static final int MOST_LOOPS = 10;

    /** A cycle is infinite if it holds for this many moves, and uses nothing up in their second half. */
    private static final int PROOF = 120;

    private static final int SHOWN_MOVES = 24;

    private final Selection selection;
    private final int depth;

    /** A search for combos of up to so many moves. */
    public ComboSearch(Selection selection, int depth) {
        this.selection = selection;
        this.depth = depth;
    }

    @Override
    public Figures.Shape shape() {
        return SHAPE;
    }

    @Override
    public List<Function<Bout, List<Finding>>> parts() {
        List<Function<Bout, List<Finding>>> parts = new ArrayList<>();
        for (Model model : selection.attackers()) {
            selection.targets().forEach(target -> parts.add(bout -> search(bout, model, target)));
            if (selection.targets().isEmpty()) {
                parts.add(bout -> search(bout, model, bout.terms.lineup().partnerOf(model)));
            }
        }
        return parts;
    }

    private List<Finding> search(Bout bout, Model model, Model target) {
        List<Finding> rows = new ArrayList<>();
        Finding best = row(model, target, "best", "").fill(bout, "note", row -> {
            List<String> all = new ArrayList<>(Lineup.movesOf(model));
            all.add(Lineup.CHAIN);
            ComboMoves player = new ComboMoves(bout, model, selection.movesOf(model, all), target);
            List<Combo> combos = explore(player);
            combos.stream()
                    .max(Comparator.comparingLong(combo -> combo.toll().damage))
                    .ifPresentOrElse(
                            combo -> describe(row, combo)
                                    .put(
                                            "note",
                                            combo.moves().size() < depth ? null : "the search stops at this length"),
                            () -> row.put("note", "no move hits"));
            rows.addAll(loops(player, combos, model, target));
            rows.addAll(links(combos, model, target));
            player.failures.forEach((move, failure) ->
                    rows.add(row(model, target, "failed", move).fail("note", failure)));
        });
        rows.add(0, best);
        return rows;
    }

    /** All that it meets, the shortest first. */
    private List<Combo> explore(ComboMoves player) {
        List<Combo> beam = player.openers();
        List<Combo> all = new ArrayList<>(beam);
        for (int length = 2; length <= depth; length++) {
            List<Combo> longer = new ArrayList<>();
            for (Combo combo : beam) {
                combo.openings().keySet().stream()
                        .map(choice -> player.extend(combo, choice))
                        .filter(Objects::nonNull)
                        .forEach(longer::add);
            }
            all.addAll(longer);
            longer.sort(Comparator.comparingLong(combo -> -combo.toll().damage));
            beam = new ArrayList<>();
            Set<List<Object>> endings = new HashSet<>();
            for (Combo combo : longer) {
                boolean newEnding = endings.add(
                        List.of(combo.moves().get(length - 1), combo.choices().get(length - 1)));
                if (!combo.openings().isEmpty() && (newEnding || beam.size() < BEAM)) {
                    beam.add(combo);
                }
            }
        }
        return all;
    }

    private static List<Finding> links(List<Combo> combos, Model model, Model target) {
        Map<List<String>, Finding> links = new LinkedHashMap<>();
        for (Combo combo : combos) {
            int length = combo.moves().size();
            if (length > 1) {
                String kind = combo.choices().get(length - 1).cancel() ? "cancel" : "link";
                String pair = text(combo.moves().subList(length - 2, length));
                Transcript transcript = combo.transcript();
                links.computeIfAbsent(
                        List.of(kind, pair),
                        key -> row(model, target, kind, pair)
                                .put(
                                        "note",
                                        length > 2
                                                ? "after " + text(combo.moves().subList(0, length - 2))
                                                : null)
                                .shownBy(() -> transcript, false));
            }
        }
        return List.copyOf(links.values());
    }

    /** A cycle that only adds moves to one already found is passed over. */
    private static List<Finding> loops(ComboMoves player, List<Combo> combos, Model model, Model target) {
        Set<List<Choice>> pairs = new HashSet<>();
        combos.stream()
                .filter(combo -> combo.choices().size() > 1)
                .forEach(combo -> pairs.add(tail(combo.choices(), 2)));
        List<Set<String>> found = new ArrayList<>();
        Set<List<Choice>> tried = new HashSet<>();
        List<Finding> rows = new ArrayList<>();
        for (int size = 1; size <= LONGEST_CYCLE; size++) {
            for (Combo combo : combos) {
                if (combo.choices().size() < size || rows.size() >= MOST_LOOPS) {
                    continue;
                }
                List<Choice> cycle = tail(combo.choices(), size);
                Set<String> moves = Set.copyOf(tail(combo.moves(), size));
                boolean closes = pairs.contains(List.of(cycle.get(size - 1), cycle.get(0)));
                List<Combo> rounds = closes && found.stream().noneMatch(moves::containsAll) && tried.add(cycle)
                        ? repeat(player, combo, cycle)
                        : List.of();
                if (rounds.size() == PROOF && isSustained(rounds, model)) {
                    List<String> loop = period(rounds.get(PROOF - 1).moves());
                    if (found.stream().noneMatch(loop::containsAll)) {
                        found.add(Set.copyOf(loop));
                        rows.add(loopRow(row(model, target, "infinite", text(loop)), rounds, loop.size()));
                    }
                }
            }
        }
        return rows;
    }

    /** Its figures are those of one round. */
    private static Finding loopRow(Finding row, List<Combo> rounds, int size) {
        Toll last = rounds.get(PROOF - 1).toll();
        Toll before = rounds.get(PROOF - 1 - size).toll();
        Transcript transcript = rounds.get(SHOWN_MOVES).transcript();
        return row.put("hits", last.hits - before.hits)
                .put("damage", last.damage - before.damage)
                .put("seconds", Finding.seconds(last.lastHit - before.lastHit))
                .put("note", "for each round")
                .shownBy(() -> transcript, true);
    }

    private static List<Combo> repeat(ComboMoves player, Combo start, List<Choice> cycle) {
        List<Combo> rounds = new ArrayList<>();
        for (Combo combo = player.extend(start, cycle.get(0)); combo != null; ) {
            rounds.add(combo);
            combo = rounds.size() == PROOF ? null : player.extend(combo, cycle.get(rounds.size() % cycle.size()));
        }
        return rounds;
    }

    /** MP comes back once a second, so a loop that earns its keep may still be short by one such gain. */
    private static boolean isSustained(List<Combo> rounds, Model model) {
        ComboMoves.Reserves half = rounds.get(PROOF / 2 - 1).reserves();
        ComboMoves.Reserves end = rounds.get(PROOF - 1).reserves();
        return end.mp() + model.getEnergy().getRate() >= half.mp()
                && end.health() >= half.health()
                && end.jugglePoints() >= half.jugglePoints();
    }

    /** The shortest run of moves that the end of this list repeats, from where the list first has it. */
    private static List<String> period(List<String> moves) {
        List<String> end = tail(moves, PROOF / 2);
        int size = 1;
        while (size < PROOF / 2 && !end.subList(size, end.size()).equals(end.subList(0, end.size() - size))) {
            size++;
        }
        int from = moves.size() - size;
        while (from > 0 && moves.get(from - 1).equals(moves.get(from - 1 + size))) {
            from--;
        }
        return moves.subList(from, from + size);
    }

    private static Finding describe(Finding row, Combo combo) {
        Transcript transcript = combo.transcript();
        Toll toll = combo.toll();
        return row.put("moves", text(combo.moves()))
                .put("hits", toll.hits)
                .put("damage", toll.damage)
                .put("seconds", Finding.seconds(toll.lastHit - toll.firstHit))
                .shownBy(() -> transcript, true);
    }

    /** The best combo is compared with the best before a change, whatever its moves; any other row with its like. */
    private static Finding row(Model model, Model target, String kind, String moves) {
        String title = model.getName() + ": " + (moves.isEmpty() ? "the best combo" : kind + " " + moves);
        return SHAPE.finding(title + " against " + target.getName())
                .put("model", model.getName())
                .put("target", target.getName())
                .put("kind", kind)
                .put("moves", moves.isEmpty() ? null : moves);
    }

    private static String text(List<String> moves) {
        return String.join(" > ", moves);
    }

    private static <T> List<T> tail(List<T> list, int size) {
        return list.subList(list.size() - size, list.size());
    }
}

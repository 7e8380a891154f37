package dev.brawl.drools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** After any change of facts, each accumulate has the value that plain Java works out from the facts as they are. */
class AccumulateTest {
    private static final RuleBook BOOK = Fight.bookOf("""
            declare Bar at : int end
            declare Prize id : int cost : int @key weight : double end
            declare Result name : String value : String end
            rule Start when then insert(new Bar(0)); end
            rule Move when TimerFired(name == "bar") $bar : Bar() then modify($bar) { setAt(world.number("n")) } end
            rule Add when TimerFired(name == "add")
            then insert(new Prize(world.number("id"), world.number("n"), world.number("n") * 0.1)); end
            rule Change when TimerFired(name == "change") $prize : Prize(id == world.number("id"))
            then modify($prize) { setCost(world.number("n")), setWeight(world.number("n") * 0.1) } end
            rule Drop when TimerFired(name == "drop") $prize : Prize(id == world.number("id")) then delete($prize); end
            rule Report when TimerFired(name == "report") Result($name : name, $value : value) then world.cue($name, $value); end

            rule Min when Bar($at : at) accumulate(Prize(cost >= $at, $c : cost); $m : min($c))
            then insertLogical(new Result("min", "" + $m)); end
            rule Max when Bar($at : at) accumulate(Prize(cost < $at, $c : cost); $m : max($c))
            then insertLogical(new Result("max", "" + $m)); end
            rule Several when Bar($at : at) accumulate(Prize(cost >= $at, $c : cost); $m : min($c), $n : count(), $s : sum($c); $n > 0)
            then insertLogical(new Result("several", $m + "/" + $n + "/" + $s)); end
            rule Joined when Bar($at : at) accumulate($p : Prize(cost >= $at, $c : cost) and exists Bar(); $m : min($c))
            then insertLogical(new Result("joined", "" + $m)); end
            rule Nothing when Bar($at : at) accumulate(Prize(cost >= $at, $w : weight); $s : sum($w); $s == 0)
            then insertLogical(new Result("weightless", "")); end
            rule Set when Bar($at : at) accumulate(Prize(cost >= $at, $c : cost); $set : collectSet($c))
            then insertLogical(new Result("set", "" + new TreeSet($set))); end
            rule Mean when Bar($at : at) accumulate(Prize(cost >= $at, $c : cost); $m : average($c))
            then insertLogical(new Result("mean", "" + $m)); end
            rule Facts when Bar($at : at) $all : List() from collect(Prize(cost >= $at)) $once : Set() from collect(Prize(cost >= $at))
            then insertLogical(new Result("facts", $all.size() + "/" + $once.size())); end
            rule Outer when Bar($at : at) accumulate(Prize(cost >= $at, $c : cost); $s : sum($c * $at))
            then insertLogical(new Result("outer", "" + ((Number) $s).intValue())); end
            rule Outers when Bar($at : at) accumulate(Prize($c : cost); $m : max($c + $at), $n : count(); $n > 0)
            then insertLogical(new Result("outers", "" + ((Number) $m).intValue())); end
            rule Indexed when Bar($at : at) exists Prize() accumulate(Prize(cost == $at, $id : id); $m : max($id))
            then insertLogical(new Result("indexed", "" + $m)); end
            rule Deep when Bar($at : at) accumulate(Prize($c : cost) and exists Bar(); $m : max($c + $at))
            then insertLogical(new Result("deep", "" + ((Number) $m).intValue())); end
            rule Shifted when Bar($at : at) groupby(Prize(cost >= $at, $c : cost, $id : id); $odd : $id % 2; $m : max($c + $at))
            then insertLogical(new Result("shifted" + $odd, "" + ((Number) $m).intValue())); end
            rule Groups when Bar($at : at) groupby(Prize(cost >= $at, $c : cost, $id : id); $odd : $id % 2; $m : min($c))
            then insertLogical(new Result("group" + $odd, "" + $m)); end
            """);

    @Test
    void noResultGoesStale() {
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            Fight fight = new Fight(BOOK);
            Map<Integer, Integer> costs = new HashMap<>();
            int bar = 0;
            for (int step = 0; step < 100; step++) {
                int id = random.nextInt(6);
                int number = random.nextInt(12);
                String change = random.nextInt(3) == 0
                        ? "bar"
                        : !costs.containsKey(id) ? "add" : random.nextBoolean() ? "change" : "drop";
                switch (change) {
                    case "bar" -> bar = number;
                    case "drop" -> costs.remove(id);
                    default -> costs.put(id, number);
                }
                fight.world.set("id", id);
                fight.world.set("n", number);
                for (String timer : List.of(change, "report")) {
                    fight.cues.clear();
                    fight.world.after(0, timer);
                    fight.world.tick();
                }
                assertThat(fight.cues)
                        .as("seed %d, step %d: %s", seed, step, change)
                        .containsExactlyInAnyOrderElementsOf(expected(costs, bar));
            }
        }
    }

    private static List<String> expected(Map<Integer, Integer> costs, int bar) {
        List<String> lines = new ArrayList<>();
        List<Integer> above =
                costs.values().stream().filter(cost -> cost >= bar).sorted().toList();
        int sum = above.stream().mapToInt(cost -> cost).sum();
        if (!above.isEmpty()) {
            lines.addAll(List.of("min " + above.get(0), "joined " + above.get(0)));
            lines.add("mean " + (double) sum / above.size());
            lines.add("several " + above.get(0) + "/" + above.size() + "/" + sum);
        }
        if (sum == 0) {
            lines.add("weightless ");
        }
        lines.add("facts " + above.size() + "/" + above.stream().distinct().count());
        lines.add("outer " + sum * bar);
        costs.values().stream()
                .max(Integer::compare)
                .ifPresent(max -> lines.addAll(List.of("outers " + (max + bar), "deep " + (max + bar))));
        costs.keySet().stream()
                .filter(id -> costs.get(id) == bar)
                .max(Integer::compare)
                .ifPresent(id -> lines.add("indexed " + id));
        costs.entrySet().stream()
                .filter(prize -> prize.getValue() >= bar)
                .collect(Collectors.toMap(prize -> prize.getKey() % 2, Map.Entry::getValue, Math::max))
                .forEach((odd, max) -> lines.add("shifted" + odd + " " + (max + bar)));
        lines.add("set " + above.stream().distinct().toList());
        costs.values().stream()
                .filter(cost -> cost < bar)
                .max(Integer::compare)
                .ifPresent(max -> lines.add("max " + max));
        costs.entrySet().stream()
                .filter(prize -> prize.getValue() >= bar)
                .collect(Collectors.toMap(prize -> prize.getKey() % 2, Map.Entry::getValue, Math::min))
                .forEach((odd, min) -> lines.add("group" + odd + " " + min));
        return lines;
    }
}

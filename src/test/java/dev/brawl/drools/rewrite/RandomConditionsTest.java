package dev.brawl.drools.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.drools.Fight;
import dev.brawl.drools.rewrite.RandomConditions.Scene;
import dev.brawl.drools.rewrite.RandomConditions.Term;
import dev.brawl.model.BadInputException;
import dev.brawl.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random conditions give what plain Java gives, or are refused. {@code -Dconditions.packs=50} runs more of them. */
class RandomConditionsTest {
    private static final int RULES = 200;
    private static final String EVENT = "DamageApplied($s : self, $f : force) ";

    /** The conditions of a rule, and the values that it gives {@code $v} in its matches. */
    private record Case(String when, String shown, Function<Scene, Stream<?>> matches) {}

    static LongStream seeds() {
        return LongStream.range(0, Integer.getInteger("conditions.packs", 1));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aConditionMeansWhatItDoesInJava(long seed) {
        Random random = new Random(seed);
        List<Case> cases = Stream.generate(() -> next(random)).limit(RULES).toList();
        Set<Integer> refused = new TreeSet<>();
        RuleBook book;
        try {
            book = book(cases, refused);
        } catch (BadInputException e) {
            e.getProblems().forEach(problem -> refused.add(problem.line() - 1));
            assertThat(e.getProblems())
                    .filteredOn(problem -> !problem.message().contains("drops the fraction"))
                    .map(problem -> cases.get(problem.line() - 1).when + ": " + problem.message())
                    .isEmpty();
            assertThat(refused).hasSizeLessThan(RULES / 20);
            book = book(cases, refused);
        }
        Fight fight = new Fight(book);
        Entity boss = fight.spawn("boss");
        Entity imp = fight.spawn("imp", "imp", boss);
        fight.spawn("imp", "small", boss).setHealth(30);
        imp.moveTo(2.5f, 0, 200);
        List<String> wrong = new ArrayList<>();
        for (Entity target : List.of(boss, imp, boss)) {
            int force = target.getHealth() == 100 ? 15 : 3;
            fight.cues.clear();
            target.damage(target, force);
            for (int i = 0; i < RULES; i++) {
                String name = i + " ";
                List<String> fired =
                        fight.cues.stream().filter(cue -> cue.startsWith(name)).toList();
                List<String> right = cases.get(i)
                        .matches
                        .apply(new Scene(target, target, force))
                        .map(value -> name + value)
                        .toList();
                if (!refused.contains(i) && !fired.equals(right)) {
                    wrong.add(cases.get(i).when + " on " + target.getId() + " gave " + fired + ", not " + right);
                }
            }
        }
        assertThat(wrong).isEmpty();
    }

    private static RuleBook book(List<Case> cases, Set<Integer> refused) {
        return Fight.bookOf(String.join(
                "\n",
                IntStream.range(0, RULES)
                        .mapToObj(i -> refused.contains(i)
                                ? ""
                                : "rule r" + i + " when " + cases.get(i).when + " then world.cue(\"" + i + " \" + "
                                        + cases.get(i).shown + "); "
                                        + (cases.get(i).when.contains("break[") ? "then[out] " : "") + "end")
                        .toList()));
    }

    private static Case next(Random random) {
        RandomConditions make = new RandomConditions(random);
        int form = random.nextInt(12);
        make.it = List.of("self.", "self.", "$s.", "self.", "$s.").stream()
                .skip(form)
                .findFirst()
                .orElse("");
        make.hasVariables = form > 1 && form != 10;
        Term<Boolean> test = make.test(random.nextInt(4));
        make.it = form >= 10 ? "$e." : make.it;
        Term<Number> number = make.number(random.nextInt(3));
        Function<Scene, Boolean> holds = scene -> Boolean.TRUE.equals(test.in(scene));
        Function<Scene, Stream<Scene>> everyone = scene -> Stream.concat(
                        Stream.of(Objects.requireNonNullElse(scene.self().getParent(), scene.self())),
                        Objects.requireNonNullElse(scene.self().getParent(), scene.self()).getChildren().stream())
                .map(each -> new Scene(each, scene.self(), scene.force()));
        Function<Scene, Long> count =
                scene -> everyone.apply(scene).filter(holds::apply).count();
        // Drools' parser refuses a binding that starts with a cast or a sign.
        String enclosed = number.drl().matches("[-(].*") ? "(" + number.drl() + ")" : number.drl();
        String entity = "Entity(" + test.drl() + ")";
        return switch (form) {
            case 0 -> yesOrNo("DamageApplied(" + test.drl() + ")", holds);
            case 1 ->
                new Case("DamageApplied($v : " + enclosed + ")", "$v", scene -> Stream.ofNullable(number.in(scene)));
            case 2 -> yesOrNo(EVENT + "eval(" + test.drl() + ")", holds);
            case 3 -> yesOrNo(EVENT + "if (" + test.drl() + ") break[out]", scene -> !holds.apply(scene));
            case 4 ->
                new Case(
                        EVENT + "$v : Number() from List.of(" + number.drl() + ")",
                        "$v",
                        scene -> Stream.ofNullable(number.in(scene)));
            case 5, 6 ->
                new Case(
                        EVENT + "$e : " + entity,
                        "$e.getId()",
                        scene -> everyone.apply(scene)
                                .filter(holds::apply)
                                .map(each -> each.it().getId()));
            case 7 -> yesOrNo(EVENT + "not " + entity, scene -> count.apply(scene) == 0);
            case 8 -> yesOrNo(EVENT + "forall(" + entity + ")", scene -> count.apply(scene) == 3);
            case 9 ->
                yesOrNo(
                        EVENT + "accumulate(" + entity + "; $n : count(); $n * 2 > 3)",
                        scene -> count.apply(scene) > 1);
            default ->
                new Case(
                        EVENT + "accumulate($e : " + entity + "; $v : sum(0 + (int) (" + number.drl() + ")))",
                        "$v",
                        scene -> Stream.of(everyone.apply(scene)
                                .filter(holds::apply)
                                .map(number::in)
                                .filter(Objects::nonNull)
                                .mapToInt(Number::intValue)
                                .sum()));
        };
    }

    private static Case yesOrNo(String when, Function<Scene, Boolean> holds) {
        return new Case(when, "true", scene -> Stream.of(holds.apply(scene)).filter(yes -> yes));
    }
}

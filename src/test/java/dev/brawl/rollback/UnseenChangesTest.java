package dev.brawl.rollback;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A rule changes what a condition has read, with no update, and by some other way than its own match of that fact. */
class UnseenChangesTest {
    private static final String PACK = """
            declare Purse coins : int end
            declare Bag items : List  purse : Purse end
            declare Porter bag : Bag  items : List end
            function boolean isHeavy(Bag bag) { return bag.getItems().size() %% 2 == 1; }
            rule "Start" when then
                Bag bag = new Bag(new ArrayList(), new Purse(0));
                insert(bag);
                insert(bag.getPurse());
                insert(new Porter(bag, bag.getItems()));
                world.set("bag", bag);
                world.set("items", bag.getItems());
                world.set("all", new ArrayList(List.of("bags", bag)));
            end
            rule "Change" when DamageApplied(force > 3) %s end
            rule "See" when DamageApplied(force <= 3) %s then world.cue("odd"); end
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            then ((Bag) world.value("bag")).getItems().add(1);                | Bag(items.size() % 2 == 1)
            then ((List) world.value("items")).add(1);                        | Bag(getItems().size() % 2 == 1)
            then ((Bag) ((List) world.value("all")).get(1)).getItems().add(1); | Bag(items.size() % 2 == 1)
            $p : Porter() then $p.getBag().getItems().add(1);                 | Bag(items.size() % 2 == 1)
            $p : Porter() then $p.getItems().add(1);                          | Bag(items.size() % 2 == 1)
            $b : Bag() then $b.getItems().add(1);                             | Porter(bag.items.size() % 2 == 1)
            $b : Bag() then $b.getItems().add(1);                             | Bag(isHeavy(this))
            $p : Purse() then modify($p) { setCoins($p.getCoins() + 1) }      | Bag(purse.coins % 2 == 1)
            $p : Purse() then $p.setCoins($p.getCoins() + 1);                 | Porter(bag.purse.coins % 2 == 1)
            """)
    void noBreakChangesTheFight(String change, String view) {
        assertThat(Twins.assertSame(PACK.formatted(change, view), 20, 1, Twins.Break.values()))
                .isNotEmpty();
    }
}

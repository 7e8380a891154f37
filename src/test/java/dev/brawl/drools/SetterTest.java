package dev.brawl.drools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.world.Entity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A setter that an event rule reaches updates its fact, as an explicit update would. */
public class SetterTest {
    /** A fact whose class is the game's. */
    public static final class Purse {
        private int n;

        public int getN() {
            return n;
        }

        public void setN(int n) {
            this.n = n;
        }
    }

    private static final String PACK = """
            function void fill(Purse purse) { purse.setN(5); }
            function int five(Entity hurt) { hurt.damage(null, 1); return 5; }
            rule "Make" when Spawned() then insert(new Purse()); end
            rule "Join" when DamageApplied() Purse(n == 7) then world.cue("seven"); end
            rule "Set" when TimerFired($self : self) $p : Purse() accumulate($q : Purse(); $all : collectList($q)) then
                %s
            end
            rule "See" when Purse(n == 5) then world.cue("five"); end
            """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$p.setN(new int[] {5}[0]); if ($p.getN() > 9) { delete($p); }",
                "Runnable later = () -> $p.setN(5); later.run();",
                "List.of(5).forEach($p::setN);",
                "if ($p.getN() == 0) modify($p) { setN(4), setN($p.getN() + 1) } else delete($p);",
                "modify((Purse) $all.get(0)) { setN(5); }",
                "Purse other = new Purse(); insert(other); modify(other) { setN(1) } delete(other); $p.setN(5);",
                "$all.forEach(each -> { ((Purse) each).setN(5); update(each); });",
                "for (Object each : $all) ((Purse) each).setN(5);",
                "for (int i = 0; i < 1; $p.setN(5)) { i++; }",
                "var alias = $p; switch (1) { case 1: alias.setN(5); }",
                "fill($p);",
                "$p.setN(five($self));",
                "String text = \"update($p); modify($p) {\"; /* delete($p) isn't code */ $p.setN(5); Locale.setDefault(Locale.getDefault());",
            })
    void inEveryPlaceAndForBothKindsOfClass(String code) {
        for (String type :
                new String[] {"declare Purse n : int end\n", "import dev.brawl.drools.SetterTest.Purse;\n"}) {
            Fight fight = new Fight(Fight.bookOf(type + PACK.formatted(code)));
            assertThat(fight.signal(fight.spawn("hero"), "go")).as(type).containsExactly("five");
        }
    }

    @Test
    void aNestedEventSeesTheChangeAndOtherPropertiesWakeNoRule() {
        Fight fight = new Fight(Fight.bookOf("""
                declare Purse n : int  owner : String end
                rule "Make" when Spawned() then insert(new Purse(0, "me")); end
                rule "Set" when TimerFired($self : self) $p : Purse() then $p.setN(7); $self.damage(null, 1); end
                rule "Join" when DamageApplied() Purse(n == 7) then world.cue("seven"); end
                rule "Owned" when Purse(owner == "me") then world.cue("owned"); end
                rule "An ordinary rule must ask for its updates" when $p : Purse(n == 7) then $p.setN(8); end
                rule "Eight" when Purse(n == 8, owner == "me") then world.cue("eight"); end
                """));
        Entity hero = fight.spawn("hero");
        assertThat(fight.signal(hero, "go")).containsExactly("seven");
    }
}

package dev.brawl.rollback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.RuleBook;
import dev.brawl.drools.Fight;
import dev.brawl.model.Trigger;
import dev.brawl.world.Entity;
import dev.brawl.world.KillCommand;
import dev.brawl.world.Snapshot;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each kind of value, in a fact's field and in a variable, against a fight that was never broken off. */
class KeptValuesTest {
    /** Each row has a type, a new value, and what a blow of force f does to it, as v. */
    private static final String EXACT = """
            ArrayDeque   | new ArrayDeque()   | v.addFirst(f); if (f > 4) v.pollLast();
            Deque        | new LinkedList()   | v.push(f);
            List         | new Stack()        | ((Stack) v).push(f);
            List         | new Vector()       | v.add(0, f);
            List         | new java.util.concurrent.CopyOnWriteArrayList() | v.add(0, f);
            List         | Arrays.asList(0, 0, 0) | v.set(f % 3, f);
            Set          | new TreeSet()      | v.add(e.getId() + f);
            TreeSet      | new TreeSet(Comparator.reverseOrder()) | v.add(f * world.random(1, 9));
            SortedMap    | new TreeMap(String.CASE_INSENSITIVE_ORDER) | v.put(f > 3 ? e.getId() : e.getId().toUpperCase(), f);
            Queue        | new PriorityQueue() | v.add(world.random(1, 99)); if (f > 4) v.poll();
            HashSet      | new HashSet()      | if (f > 5) v.clear(); for (int i = 0; i < f * 4; i++) v.add(world.random(1, 999));
            Set          | new HashSet()      | v.add(new Box(f)); v.add(Mood.values()[f % 3]); v.add(e); v.add(Facing.LEFT);
            Map          | new HashMap()      | v.put(new Box(f), new int[] {f}.length); v.merge(e, f, (a, b) -> a + "," + b);
            Set          | EnumSet.noneOf(Mood.class) | if (!v.add(Mood.values()[f % 3])) v.clear();
            Map          | new EnumMap(Map.of(Mood.SLY, 0)) | v.put(Mood.values()[f % 3], e);
            int[]        | new int[3]         | v[f % 3]++;
            double[][]   | new double[2][2]   | v[f % 2][f / 4] += 0.1; v[f / 4] = v[f % 2];
            Box[]        | new Box[] {new Box(1), null} | v[1] = new Box(v[0].getN()); v[0].setN(f);
            Entity[]     | new Entity[2]      | v[f % 2] = e;
            String[]     | new String[] {"x"} | v[0] += f;
            List         | new ArrayList()    | v.add(f > 3 || v.isEmpty() ? new ArrayList() : v.get(0)); ((List) v.get(0)).add(f);
            List         | new ArrayList()    | v.add(Set.of(e, "k", f)); v.add(Map.of("x", f, e, List.of())); v.add(List.of());
            Set          | new LinkedHashSet() | v.add(new TreeSet(List.of(f, 2))); v.add(List.of(new Keyed(f)));
            List         | new ArrayList()    | v.add(world.getEntities().stream().collect(Collectors.groupingBy(x -> x.getHealth() % 3, Collectors.toSet())));
            List         | new ArrayList()    | v.add(world.getEntities().stream().collect(Collectors.toMap(x -> x, x -> x.getHealth())));
            List         | new ArrayList()    | Entity gone = e.spawn("twin"); v.add(gone); v.add(new KillCommand(e.spawn("twin"), Trigger.NONE).toString().length()); gone.kill();
            """;

    /** A rollback keeps these, and a save refuses them. */
    private static final String IN_MEMORY = """
            StringBuilder | new StringBuilder() | v.append(f); | a java.lang.StringBuilder
            java.util.concurrent.atomic.AtomicReference | new java.util.concurrent.atomic.AtomicReference() | v.set(v.get() + "" + f); | AtomicReference
            BitSet | new BitSet() | v.flip(f * 3); | a java.util.BitSet
            Set | new TreeSet(Comparator.comparing(x -> "" + x)) | v.add(f * world.random(1, 9)); | whose comparator is code
            Map | new LinkedHashMap(4, 0.75f, true) | v.put(f, 1); v.get(2); | AccessOrderMap
            List | Collections.synchronizedList(new ArrayList()) | v.add(f); | Synchronized
            """;

    private static String pack(String type, String first, String change) {
        return """
                import java.util.stream.Collectors;
                declare enum Mood CALM, WILD, SLY; end
                declare Box n : int end
                declare Keyed n : int @key end
                declare Holder held : TYPE end
                function void change(Object held, int f, Entity e, World world) {
                    TYPE v = (TYPE) held;
                    CHANGE
                    world.cue("now", held.getClass().getSimpleName(), Arrays.deepToString(new Object[] {held}));
                }
                rule "Start" when then insert(new Holder(FIRST)); world.set("own", FIRST); end
                rule "Share" when Spawned(self.id == "a", $self : self) $h : Holder()
                then $self.set("fact", $h); $self.set("shared", world.getVars().get("own")); end
                rule "Change" when DamageApplied($f : force, $self : self) $h : Holder()
                then
                    change($h.getHeld(), $f, $self, world);
                    change(world.getVars().get("own"), $f, $self, world);
                    Map vars = world.find("a").getVars();
                    world.cue("one", vars.get("fact") == $h, vars.get("shared") == world.getVars().get("own"));
                end
                """.replace("TYPE", type).replace("FIRST", first).replace("CHANGE", change);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " | ", quoteCharacter = '`', textBlock = EXACT)
    void itIsTheSameAfterEveryKindOfBreak(String type, String first, String change) {
        assertThat(Twins.assertSame(pack(type, first, change), 12, 1, Twins.Break.values()))
                .contains("one true true")
                .doesNotContain("one false true", "one true false");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " | ", quoteCharacter = '`', textBlock = IN_MEMORY)
    void whatNoSaveCanHoldIsRolledBackAndNamed(String type, String first, String change, String named) {
        String pack = pack(type, first, change);
        Twins.assertSame(pack, 12, 1, Twins.Break.ROLL_BACK, Twins.Break.RELOAD, Twins.Break.ROLL_BACK_OVER_RELOAD);

        assertThatThrownBy(new Fight(Fight.bookOf(pack)).world.snapshot()::toBytes)
                .hasMessageStartingWith("field \"held\" of a Holder fact cannot be saved")
                .hasMessageContaining(named);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            new Random(1)                              | java.util.Random
            new ArrayList(List.of(1, 2)).subList(0, 1) | SubList
            new TreeMap().keySet()                     | KeySet
            List.of(List.of(1).iterator())             | Itr
            """)
    void whatNoRestoreCanPutBackIsRefused(String value, String named) {
        World world = new Fight(Fight.bookOf(pack("Object", value, ""))).world;

        assertThatThrownBy(world::snapshot)
                .hasMessageStartingWith("field \"held\" of a Holder fact cannot be kept in a snapshot")
                .hasMessageContaining(named);
    }

    @Test
    void theGamesHashTableKeepsItsOrderThoughItHasGrown() {
        World world = new Fight(RuleBook.builder().build()).world;
        Set<Integer> table = new HashSet<>(256);
        table.addAll(List.of(17, 1, 200, 33, 257));
        world.set("table", table);
        String order = world.text("table");
        Snapshot snapshot = world.snapshot();

        IntStream.range(0, 1000).forEach(table::add);
        world.restore(snapshot);
        assertThat(world.text("table")).isEqualTo(order);

        world.restore(snapshot.toBytes());
        assertThat(world.text("table")).isEqualTo(order);
        assertThat(world.getVars().get("table")).isExactlyInstanceOf(HashSet.class);
    }

    @Test
    void aViewOfTheGamesListIsPutBackAndTheListIsLeftAlone() {
        World world = new Fight(RuleBook.builder().build()).world;
        List<String> own = new ArrayList<>(List.of("red"));
        world.set("view", Collections.unmodifiableList(own));
        Snapshot snapshot = world.snapshot();

        own.add("blue");
        world.restore(snapshot);

        assertThat(world.text("view")).isEqualTo("[red]");
        assertThat(own).hasSize(2);
    }

    @Test
    void aRemovedEntityInsideACommandIsSaved() {
        Fight fight = new Fight(RuleBook.builder().build());
        Entity imp = fight.spawn("imp");
        fight.world.set("order", new KillCommand(imp, Trigger.NONE));
        imp.kill();
        long checksum = fight.world.checksum();

        fight.world.restore(fight.world.snapshot().toBytes());

        assertThat(fight.world.checksum()).isEqualTo(checksum);
    }
}

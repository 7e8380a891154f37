package dev.brawl.rollback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.RuleBook;
import dev.brawl.drools.Fight;
import dev.brawl.event.Spawned;
import dev.brawl.model.Models;
import dev.brawl.world.Entity;
import dev.brawl.world.Snapshot;
import dev.brawl.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.drools.kiesession.audit.LogEvent;
import org.drools.kiesession.audit.WorkingMemoryLogger;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.EntryPoint;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.runtime.rule.LiveQuery;
import org.kie.api.runtime.rule.Row;
import org.kie.api.runtime.rule.ViewChangedEventListener;

/** What a game holds of its session, and what rules find there, after a restore, a load or a reload. */
class SessionAfterRestoreTest {
    private static final String PACK = """
            global java.util.List seen;
            declare Defeat force : int end
            declare Open end
            query defeats Defeat($force : force) end
            rule "Start" when then if (seen != null) { seen.add("started"); } end
            rule "Net" when $text : String() from entry-point "net" then world.cue($text); end
            rule "Order" when $n : Integer() then world.cue("order", $n); end
            rule "Eat" when DamageApplied(force == 9) $n : Integer() then delete($n); end
            rule "Record" when DamageApplied($force : force) then insert(new Defeat($force)); end
            rule "Use" when TimerFired() Open() then world.cue("open"); end
            rule "Gate" when exists Defeat() then insertLogical(new Open()); end
            rule "Heavy" when Defeat($force : force > 5) then world.cue("heavy", $force); end
            """;
    private static final RuleBook BOOK = Fight.bookOf(PACK);

    private final Fight fight = new Fight(BOOK);
    private final World world = fight.world;
    private final KieSession session = world.session();

    private void goBack(String how, Snapshot snapshot) {
        if (how.equals("reload")) {
            Fight.bookOf(PACK).reload(world);
        }
        if (how.equals("load")) {
            world.restore(snapshot.toBytes());
        } else {
            world.restore(snapshot);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"restore", "load", "reload"})
    void anEntryPointAHandleAndALiveQueryGoOn(String how) {
        EntryPoint net = session.getEntryPoint("net");
        List<Object> rows = new ArrayList<>();
        LiveQuery query = session.openLiveQuery("defeats", new Object[0], new ViewChangedEventListener() {
            @Override
            public void rowInserted(Row row) {
                rows.add(row.get("$force"));
            }

            @Override
            public void rowDeleted(Row row) {
                rows.remove(row.get("$force"));
            }

            @Override
            public void rowUpdated(Row row) {}
        });
        FactHandle before = net.insert("before");
        fight.spawn("hero").damage(null, 1);
        Snapshot snapshot = world.snapshot();
        world.find("hero").damage(null, 2);

        goBack(how, snapshot);
        net.insert("after");
        net.delete(before);
        world.find("hero").damage(null, 3);

        assertThat(fight.cues).containsExactly("before", "after");
        assertThat(List.<Object>copyOf(net.getObjects())).containsExactly("after");
        assertThat(rows).containsExactly(1, 3);
        query.close();
        assertThat(rows).isEmpty();
    }

    @Test
    void whatARuleDeletedComesBackAndWhatTheGameDeletedDoesNot() {
        Entity hero = fight.spawn("hero");
        session.insert(1);
        FactHandle withdrawn = session.insert(2);
        world.tick();
        Snapshot snapshot = world.snapshot();
        session.delete(withdrawn);
        hero.damage(null, 9);
        session.insert(3);
        fight.cues.clear();

        world.restore(snapshot);
        world.tick();

        assertThat(List.<Object>copyOf(session.getObjects())).containsExactly(1, 3);
        assertThat(fight.cues).containsExactly("order 3");
    }

    @Test
    void lookingAtAWorldFiresNothing() {
        world.tick();
        session.insert(1);
        world.checksum();
        world.restore(world.snapshot());
        BOOK.reload(world);
        assertThat(fight.cues).isEmpty();

        world.tick();
        assertThat(fight.cues).containsExactly("order 1");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRenamedOrNewRuleFiresOnTheFactsThatAreThere(boolean byReload) {
        fight.spawn("hero").damage(null, 6);
        RuleBook next = Fight.bookOf(
                PACK.replace("Gate", "Gate opens") + "rule New when Defeat() then world.cue(\"new\"); end");
        Fight later = byReload ? fight : new Fight(next);
        later.cues.clear();
        if (byReload) {
            next.reload(world);
        } else {
            later.world.restore(world.snapshot().toBytes());
        }
        later.world.tick();

        assertThat(later.cues).containsExactly("new");
        assertThat(later.signal(later.world.find("hero"), "look")).containsExactly("open");
    }

    @Test
    void anEditedRuleFiresOnlyForWhatItHadNotMatched() {
        Entity hero = fight.spawn("hero");
        Stream.of(1, 4, 6).forEach(force -> hero.damage(null, force));

        Fight.bookOf(PACK.replace("force > 5", "force > 3")).reload(world);

        assertThat(fight.cues).containsExactly("heavy 6", "heavy 4");
    }

    @Test
    void aStartRuleWaitsForItsGlobal() {
        List<String> seen = new ArrayList<>();
        session.setGlobal("seen", seen);
        world.on(Spawned.class, spawned -> seen.add("spawned"));
        fight.spawn("hero");

        assertThat(seen).containsExactly("started", "spawned");
    }

    @Test
    void noWorldCanChangeTheSharedBook() {
        assertThatThrownBy(() -> session.getKieBase().removeRule("pack_test", "Record"))
                .hasMessageContaining("never changes");
        assertThatThrownBy(() -> session.getKieBase().removeKiePackage("pack_test"))
                .hasMessageContaining("never changes");
        assertThat(session.getKieBase().getRule("pack_test", "Record")).isNotNull();
    }

    @Test
    void anAuditLoggerHearsOnAfterAReload() {
        List<String> log = new ArrayList<>();
        new WorkingMemoryLogger(session) {
            @Override
            public void logEventCreated(LogEvent event) {
                log.add(event.toString());
            }
        };
        Fight.bookOf(PACK).reload(world);
        fight.spawn("hero").damage(null, 6);

        assertThat(log).anyMatch(line -> line.contains("Heavy")).anyMatch(line -> line.contains("Record"));
    }

    @Test
    void aSaveCanMakeNoClassButADeclaredType() {
        fight.spawn("hero").damage(null, 1);
        byte[] save = world.snapshot().toBytes();
        String json = new String(save, 23, save.length - 23, StandardCharsets.UTF_8);
        for (String type : List.of(Tripwire.class.getName(), "java.util.Timer", "pack_test.DomainClassesMetadata")) {
            byte[] body = json.replace("pack_test.Defeat", type).getBytes(StandardCharsets.UTF_8);
            CRC32 sum = new CRC32();
            sum.update(body);
            world.restore(ByteBuffer.allocate(23 + body.length)
                    .put(save, 0, 15)
                    .putInt(body.length)
                    .putInt((int) sum.getValue())
                    .put(body)
                    .array());

            assertThat(session.getObjects()).isEmpty();
        }
    }

    public static final class Tripwire {
        static {
            Assertions.fail("a save has run this class");
        }
    }

    /** Release 0.2.0 wrote this after the blows 5 and 1, with a deque saved as a list and a sorted set as a set. */
    @Test
    void aSaveOfFormatTwoGetsItsFieldsTypesBack() throws IOException {
        RuleBook book =
                RuleBook.builder().packResource("dev/brawl/rollback/recent.drl").build();
        Fight loaded =
                new Fight(book.newWorld(Models.parse("name imp\ntype enemy\nhealth 100\nanim idle\nframe none")));
        try (InputStream save = getClass().getResourceAsStream("recent-format-2.save")) {
            loaded.world.restore(save);
        }
        loaded.world.find("imp").damage(null, 3);

        assertThat(loaded.cues).containsExactly("recent [3, 1, 5] [1, 3, 5]", "alarm is on");
    }
}

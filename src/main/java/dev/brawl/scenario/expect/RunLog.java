package dev.brawl.scenario.expect;

import dev.brawl.event.FrameCommand;
import dev.brawl.event.Spawned;
import dev.brawl.scenario.format.KnownNames;
import dev.brawl.scenario.trace.EventRecord;
import dev.brawl.scenario.trace.RunObserver;
import dev.brawl.world.Cue;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lombok.AccessLevel;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Keeps what the next {@code expect} of a run asks about. */
@RequiredArgsConstructor(access = AccessLevel.PRIVATE)
public final class RunLog implements RunObserver {
    /** What is kept between two expectations, of each kind. */
    public static final int MAX_KEPT = 200_000;

    /** A rule that started, and the index of the last event that began before it. */
    record Firing(RuleInfo rule, int tick, int event) {}

    final List<EventRecord> events = new ArrayList<>();
    final List<Firing> firings = new ArrayList<>();
    final List<Cue> cues = new ArrayList<>();
    public final Set<RuleInfo> everFired = Collections.newSetFromMap(new IdentityHashMap<>());
    /** The latest entity of each id, removed or not, in the order of their first spawns. */
    final Map<String, Entity> entities;

    private final World world;
    private @Nullable Expectation next;

    /** Keeps what a wait is waiting for, from its start. */
    private @Nullable RunLog awaiting;

    @Getter
    private int eventCount;

    public RunLog(World world) {
        this(new LinkedHashMap<>(), world);
    }

    /** Forgets what was kept, and from now on keeps what this expectation needs. */
    public void restartFor(@Nullable Expectation expectation) {
        events.clear();
        firings.clear();
        cues.clear();
        next = expectation;
    }

    /** The latest entity of this id, or of the player that it names, even if that has been removed. */
    public @Nullable Entity find(String id) {
        Entity entity = entities.get(id);
        return entity != null ? entity : world.player(KnownNames.playerIndex(id));
    }

    /** A checker that sees what happens from now on, until {@link #stopAwaiting}. */
    public Checker await(Expectation awaited) {
        RunLog own = new RunLog(entities, world);
        own.eventCount = eventCount;
        own.next = awaited;
        awaiting = own;
        return new Checker(world, own, null, null);
    }

    public void stopAwaiting() {
        awaiting = null;
    }

    @Override
    public void attached(World same) {
        world.getEntities().forEach(entity -> entities.put(entity.getId(), entity));
    }

    public boolean isOverfull() {
        return (awaiting != null && awaiting.isOverfull())
                || Math.max(events.size(), Math.max(firings.size(), cues.size())) > MAX_KEPT;
    }

    /** A frame's {@code @cmd} lines are few, so their events are always raised, and a trace has them. */
    @Override
    public boolean wants(Class<? extends Event> type) {
        return type == FrameCommand.class
                || (awaiting != null && awaiting.wants(type))
                || (next != null && next.needsEvent(type));
    }

    @Override
    public void eventStarted(Event event) {
        if (awaiting != null) {
            awaiting.eventStarted(event);
        }
        int index = eventCount++;
        if (event instanceof Spawned spawned) {
            entities.put(spawned.getSelf().getId(), spawned.getSelf());
        }
        if (next != null && next.needsEvent(event.getClass()) && !isOverfull()) {
            events.add(EventRecord.of(index, event));
        }
    }

    @Override
    public void ruleStarted(RuleInfo rule, @Nullable Event event) {
        if (awaiting != null) {
            awaiting.ruleStarted(rule, event);
        }
        everFired.add(rule);
        if (next != null && next.needsRule(rule) && !isOverfull()) {
            firings.add(new Firing(rule, world.getTick(), eventCount - 1));
        }
    }

    @Override
    public void cued(Cue cue) {
        if (next != null && next.needsCues && !isOverfull()) {
            cues.add(cue);
        }
    }
}

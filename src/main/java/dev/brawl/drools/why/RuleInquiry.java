package dev.brawl.drools.why;

import dev.brawl.base.Names;
import dev.brawl.drools.session.RankedRule;
import dev.brawl.drools.session.SessionView;
import dev.brawl.world.Event;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.WhyTracer;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Passes each event and firing to a {@link RuleMonitor} for every rule of one name. */
public final class RuleInquiry implements WhyTracer {
    private final IdentityHashMap<RuleInfo, RankedRule> rules = new IdentityHashMap<>();
    private final List<RuleMonitor> monitors;

    /** Follows each rule that has this name, in any letter case. */
    public RuleInquiry(SessionView view, String name) {
        List<RankedRule> all = view.rules();
        all.forEach(rule -> rules.put(rule.info, rule));
        monitors = all.stream()
                .filter(rule -> Names.fold(rule.info.name()).equals(Names.fold(name.strip())))
                .map(rule -> new RuleMonitor(view, rule))
                .toList();
    }

    @Override
    public void eventStarted(Event event) {
        monitors.forEach(monitor -> monitor.eventStarted(event));
    }

    @Override
    public void ruleStarted(RuleInfo rule, @Nullable Event event) {
        monitors.forEach(monitor -> monitor.ruleStarted(Objects.requireNonNull(rules.get(rule)), event));
    }

    @Override
    public void eventFinished(Event event) {
        monitors.forEach(monitor -> monitor.turnPassed(event));
    }

    @Override
    public List<String> report() {
        return monitors.stream().flatMap(monitor -> monitor.report().stream()).toList();
    }
}

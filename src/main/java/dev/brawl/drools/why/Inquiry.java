package dev.brawl.drools.why;

import dev.brawl.base.Names;
import dev.brawl.drools.session.SessionView;
import dev.brawl.world.Event;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.Tracer;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A tracer that gathers why the rules of one name do not fire. What it keeps does not grow with the run. */
public final class Inquiry implements Tracer {
    private final IdentityHashMap<RuleInfo, SessionView.Rule> rules = new IdentityHashMap<>();
    private final List<Watch> watches;

    /** About each rule that has this name, in any letter case. */
    public Inquiry(SessionView view, String name) {
        List<SessionView.Rule> all = view.rules();
        all.forEach(rule -> rules.put(rule.info(), rule));
        watches = all.stream()
                .filter(rule -> Names.fold(rule.info().name()).equals(Names.fold(name.strip())))
                .map(rule -> new Watch(view, rule))
                .toList();
    }

    @Override
    public void eventStarted(Event event) {
        watches.forEach(watch -> watch.eventStarted(event));
    }

    @Override
    public void ruleStarted(RuleInfo rule, @Nullable Event event) {
        watches.forEach(watch -> watch.ruleStarted(Objects.requireNonNull(rules.get(rule)), event));
    }

    @Override
    public void eventFinished(Event event) {
        watches.forEach(watch -> watch.turnPassed(event));
    }

    /** The answer so far, as lines of text; none if no rule has that name. The world must still be open. */
    public List<String> report() {
        return watches.stream().flatMap(watch -> watch.report().stream()).toList();
    }
}

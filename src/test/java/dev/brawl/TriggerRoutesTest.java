package dev.brawl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.event.RemovalStarted;
import dev.brawl.model.Trigger;
import dev.brawl.scenario.Suite;
import dev.brawl.scenario.format.Step;
import dev.brawl.scenario.trace.RunObserver;
import dev.brawl.world.Event;
import dev.brawl.world.RuleInfo;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TriggerRoutesTest {
    @Test
    void aPassingScenarioReachesEachTriggerByItsOwnRoute() {
        Suite suite = Suite.builder().path(Path.of("scenarios/native")).build();
        Set<Trigger> unreached = EnumSet.allOf(Trigger.class);
        assertThat(unreached).hasSize(46);

        suite.map(
                scenario -> {
                    Routes routes = new Routes();
                    return suite.trace(scenario, routes).isPassed() ? routes.reached : Set.<Trigger>of();
                },
                invalid -> Set.of(),
                unreached::removeAll);

        assertThat(unreached).isEmpty();
    }

    /** Collects the triggers of removals, except those that a step or a pack could have named itself. */
    private static final class Routes implements RunObserver {
        private final Set<Trigger> reached = EnumSet.noneOf(Trigger.class);
        private final Deque<RuleInfo> running = new ArrayDeque<>();
        private boolean killStepPending;

        @Override
        public void stepStarted(Step step) {
            killStepPending = step.getName().equals("kill");
        }

        @Override
        public void ruleStarted(RuleInfo rule, Event event) {
            running.push(rule);
        }

        @Override
        public void ruleFinished(RuleInfo rule) {
            running.pop();
        }

        @Override
        public void eventStarted(Event event) {
            if (event instanceof RemovalStarted removal) {
                if (!isCommanded() || hasNoOtherRoute(removal.getTrigger())) {
                    reached.add(removal.getTrigger());
                }
                killStepPending = false;
            }
        }

        private boolean isCommanded() {
            RuleInfo rule = running.peek();
            return rule == null ? killStepPending : !rule.isNative() || rule.event() == null;
        }

        private static boolean hasNoOtherRoute(Trigger trigger) {
            return trigger == Trigger.NONE || trigger.name().startsWith("SCRIPT_KILLENTITY_");
        }
    }
}

package dev.brawl.scenario.trace;

import dev.brawl.scenario.format.Step;
import dev.brawl.world.Aspect;
import dev.brawl.world.Cue;
import dev.brawl.world.DamageSum;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.FactChange;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.World;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Several observers as one, which tells them in their order. */
public final class Observers implements RunObserver {
    private final RunObserver[] all;

    public Observers(RunObserver first, List<RunObserver> others) {
        all = Stream.concat(Stream.of(first), others.stream()).toArray(RunObserver[]::new);
    }

    @Override
    public boolean wants(Class<? extends Event> type) {
        for (RunObserver observer : all) {
            if (observer.wants(type)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void started(World world) {
        for (RunObserver observer : all) {
            observer.started(world);
        }
    }

    @Override
    public void stepStarted(Step step) {
        for (RunObserver observer : all) {
            observer.stepStarted(step);
        }
    }

    @Override
    public void ticked() {
        for (RunObserver observer : all) {
            observer.ticked();
        }
    }

    @Override
    public void finished() {
        for (RunObserver observer : all) {
            observer.finished();
        }
    }

    @Override
    public void attached(World world) {
        for (RunObserver observer : all) {
            observer.attached(world);
        }
    }

    @Override
    public void eventStarted(Event event) {
        for (RunObserver observer : all) {
            observer.eventStarted(event);
        }
    }

    @Override
    public void eventFinished(Event event) {
        for (RunObserver observer : all) {
            observer.eventFinished(event);
        }
    }

    @Override
    public void ruleStarted(RuleInfo rule, @Nullable Event event) {
        for (RunObserver observer : all) {
            observer.ruleStarted(rule, event);
        }
    }

    @Override
    public void ruleFinished(RuleInfo rule) {
        for (RunObserver observer : all) {
            observer.ruleFinished(rule);
        }
    }

    @Override
    public void changed(@Nullable Entity entity, Aspect aspect) {
        for (RunObserver observer : all) {
            observer.changed(entity, aspect);
        }
    }

    @Override
    public void variableChanged(@Nullable Entity entity, String name) {
        for (RunObserver observer : all) {
            observer.variableChanged(entity, name);
        }
    }

    @Override
    public void timerSet(@Nullable Entity owner, String name, int dueTick) {
        for (RunObserver observer : all) {
            observer.timerSet(owner, name, dueTick);
        }
    }

    @Override
    public void timerCancelled(@Nullable Entity owner, String name) {
        for (RunObserver observer : all) {
            observer.timerCancelled(owner, name);
        }
    }

    @Override
    public void factChanged(FactChange change, Object fact) {
        for (RunObserver observer : all) {
            observer.factChanged(change, fact);
        }
    }

    @Override
    public void damageCalculated(Entity target, DamageSum sum) {
        for (RunObserver observer : all) {
            observer.damageCalculated(target, sum);
        }
    }

    @Override
    public void cued(Cue cue) {
        for (RunObserver observer : all) {
            observer.cued(cue);
        }
    }
}

package dev.brawl.rollback;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.model.Animation;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Box;
import dev.brawl.model.EntityType;
import dev.brawl.model.Frame;
import dev.brawl.model.Model;
import dev.brawl.model.ModelBuilder;
import dev.brawl.model.Models;
import dev.brawl.report.FailureText;
import dev.brawl.report.Style;
import dev.brawl.scenario.Suite;
import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.scenario.trace.WorldObserver;
import dev.brawl.support.TextFiles;
import dev.brawl.world.Recording;
import dev.brawl.world.Snapshot;
import dev.brawl.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Saves a recording, and holds its replay against the live world. */
public final class Replaying {
    private static final Frame STILL = Frame.of(20).body(Box.of(-10, 0, 20, 60));

    /** Built in Java, so that they have no files. */
    static final Models MODELS = Models.of(fighter("hero", EntityType.PLAYER), fighter("thug", EntityType.ENEMY));

    private Replaying() {}

    private static Model fighter(String name, EntityType type) {
        Frame punching =
                STILL.attack(Box.of(5, 30, 40, 20), Attack.of(8).pause(4).type(AttackType.SHOCK));
        ModelBuilder model = Model.builder().name(name).type(type).health(300).speed(1);
        Stream.of("idle", "walk").forEach(each -> model.animation(Animation.looping(each, STILL, STILL)));
        Stream.of("pain", "fall", "rise", "jump", "block", "grab")
                .forEach(each -> model.animation(Animation.of(each, STILL, STILL)));
        return model.animation(Animation.of("attack1", STILL, punching, STILL)).build();
    }

    /** Returns the scenario's text. */
    static String assertExact(World live, Recording recording, Path folder) {
        Path file = folder.resolve("bug report.yaml");
        recording.save(file);
        String text = TextFiles.read(file);
        Snapshot expected = live.snapshot();
        List<Object> found = new ArrayList<>();
        WorldObserver ending = new WorldObserver() {
            @Override
            public void finished() {
                found.addAll(expected.differencesTo(world().snapshot()));
                found.add(world().fingerprint());
            }
        };
        Suite suite = Suite.builder().paths(List.of(file)).build();
        List<ScenarioResult> results = new ArrayList<>();
        suite.map(scenario -> suite.trace(scenario, ending), result -> result, results::add);

        assertThat(FailureText.reasons(results.get(0), Style.PLAIN)).as(text).isEmpty();
        assertThat(found).as(text).containsExactly(live.fingerprint());
        return text;
    }
}

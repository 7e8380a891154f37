package dev.brawl.bench;

import java.util.List;
import org.drools.model.codegen.ExecutableModelProject;
import org.kie.api.KieServices;
import org.kie.api.builder.KieFileSystem;
import org.kie.api.runtime.KieSession;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** The baseline for {@link HitBenchmark}: stock Drools, with the executable model. */
public class TextbookBenchmark extends Measured {
    /** The focus is a stack, so the group that runs first is named last. */
    private static final List<String> GROUPS = List.of("pain hooks", "reaction", "damage hooks", "damage");

    private final TextbookFacts.Fighter[] targets = new TextbookFacts.Fighter[100];
    private KieSession session;
    private int next;

    @Setup
    public void prepare() {
        KieServices kie = KieServices.get();
        KieFileSystem files = kie.newKieFileSystem()
                .write(
                        "src/main/resources/textbook/textbook.drl",
                        kie.getResources().newClassPathResource("textbook.drl"));
        kie.newKieBuilder(files).buildAll(ExecutableModelProject.class);
        session = kie.newKieContainer(kie.getRepository().getDefaultReleaseId()).newKieSession();
        for (int i = 0; i < targets.length; i++) {
            targets[i] = new TextbookFacts.Fighter();
            targets[i].setArmor(i % 2 == 0);
            session.insert(targets[i]);
        }
        Arena.prime(targets.length, this::hit);
    }

    @Benchmark
    public int hit() {
        next = (next + 1) % targets.length;
        session.insert(new TextbookFacts.Hit(targets[next], 1));
        for (String group : GROUPS) {
            session.getAgenda().getAgendaGroup(group).setFocus();
        }
        return session.fireAllRules();
    }

    @TearDown
    public void check() {
        TextbookFacts.Fighter armored = targets[0];
        int lost = 2_000_000_000 - armored.getHealth();
        Arena.require(lost > 0 && armored.getRage() == lost && armored.getArmorHits() == lost, "run the pack");
        session.dispose();
    }
}

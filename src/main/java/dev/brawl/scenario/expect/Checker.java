package dev.brawl.scenario.expect;

import dev.brawl.scenario.format.YamlEditor;
import dev.brawl.scenario.format.YamlNode;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Checks the expectations of one run. It holds what they look at, and the mismatches that they find. */
@RequiredArgsConstructor
public final class Checker {
    final World world;
    final RunLog log;
    private final @Nullable YamlEditor editor;

    @Getter
    private final List<Mismatch> mismatches = new ArrayList<>();

    /** The message of the step before the current expectation, if that step failed. */
    @Nullable String failure;

    private int step;

    public void check(Expectation expectation, int stepIndex, @Nullable String previousFailure) {
        step = stepIndex;
        failure = previousFailure;
        expectation.checks.forEach(check -> check.accept(this));
    }

    void mismatch(YamlNode where, String subject, String expected, String actual, int event) {
        mismatches.add(new Mismatch(where.line, subject, expected, actual, step, event));
    }

    /** Makes a change to the scenario's text, if this run is for {@code --update}. */
    void edit(Consumer<YamlEditor> change) {
        if (editor != null) {
            change.accept(editor);
        }
    }
}

package dev.brawl.scenario;

import dev.brawl.RuleBook;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import dev.brawl.scenario.Suite.Update;
import dev.brawl.scenario.format.ParsedScenario;
import dev.brawl.scenario.format.ScenarioSource;
import dev.brawl.scenario.format.YamlEditor;
import dev.brawl.scenario.run.Scenario;
import dev.brawl.scenario.run.ScenarioLoader;
import dev.brawl.scenario.run.ScenarioPlayer;
import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.support.BadInput;
import dev.brawl.support.TextFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Rewrites failing and empty expectations. A file is replaced once, after all of its scenarios have run. */
@RequiredArgsConstructor
final class Updater {
    private static final String BOM = "\uFEFF";

    /** A scenario's run, with its old and its new text if it is to be rewritten. */
    record Revision(ScenarioResult result, @Nullable ScenarioSource old, String text) {}

    private final ScenarioLoader loader;
    private final Duration timeout;
    private final Consumer<Update> updates;
    private final List<Revision> ofFile = new ArrayList<>();

    /** Called on any thread. */
    Revision revise(ParsedScenario parsed) {
        ScenarioSource source = parsed.source;
        YamlEditor editor = new YamlEditor(source.text());
        ScenarioResult result = run(loader.load(parsed, true), editor);
        if (!result.getProblems().isEmpty() || editor.result().equals(source.text())) {
            return refuse(result);
        }
        // Nothing is written that would not load and run again.
        var revised = new ScenarioSource(source.file(), source.line(), source.offset(), editor.result());
        ScenarioResult again = run(loader.load(new ParsedScenario(revised), false), null);
        return again.getProblems().isEmpty() ? new Revision(result, source, revised.text()) : refuse(again);
    }

    static Revision refuse(ScenarioResult result) {
        return new Revision(result, null, "");
    }

    /** Called in the scenarios' order. */
    void accept(Revision revision) {
        if (!ofFile.isEmpty() && !ofFile.get(0).result.getFile().equals(revision.result.getFile())) {
            finish();
        }
        if (revision.old != null) {
            ofFile.add(revision);
        } else if (!revision.result.getProblems().isEmpty()) {
            updates.accept(new Update(revision.result, revision.result.getProblems()));
        }
    }

    void finish() {
        if (ofFile.isEmpty()) {
            return;
        }
        List<Problem> refusal = List.of();
        try {
            write(ofFile.get(0).result.getFile());
        } catch (BadInputException e) {
            refusal = e.getProblems();
        }
        for (Revision revision : ofFile) {
            updates.accept(new Update(revision.result, refusal));
        }
        ofFile.clear();
    }

    private void write(Path file) {
        if (TextFiles.isStream(file)) {
            throw BadInput.in(file, "it is a pipe or a device, so it cannot be rewritten");
        }
        String saved = new String(TextFiles.readBytes(file), StandardCharsets.UTF_8);
        int skipped = saved.startsWith(BOM) ? 1 : 0;
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (Revision revision : ofFile) {
            ScenarioSource old = Objects.requireNonNull(revision.old);
            int start = skipped + old.offset();
            if (!saved.startsWith(old.text(), start)) {
                throw BadInput.in(file, "it was changed during the run");
            }
            text.append(saved, copied, start).append(revision.text);
            copied = start + old.text().length();
        }
        TextFiles.replace(file, text.append(saved, copied, saved.length()).toString());
    }

    private ScenarioResult run(Scenario scenario, @Nullable YamlEditor editor) {
        RuleBook book = loader.bookFor(scenario);
        return new ScenarioRunner(timeout).inTime(scenario, () -> ScenarioPlayer.play(scenario, book, editor));
    }
}

package dev.brawl.scenario.run;

import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import dev.brawl.scenario.expect.Mismatch;
import dev.brawl.scenario.trace.Trace;
import dev.brawl.world.RuleInfo;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import lombok.Builder;
import lombok.Value;
import org.jspecify.annotations.Nullable;

/** What came of one scenario. */
@Value
@Builder(toBuilder = true)
public class ScenarioResult {
    Path file;

    /** The line of its title. */
    int line;

    String title;
    Outcome outcome;

    /** The expectations that did not hold, in order. */
    @Builder.Default
    List<Mismatch> mismatches = List.of();

    /** Why it could not be loaded or run to its end. */
    @Builder.Default
    List<Problem> problems = List.of();

    /** What is doubtful in its packs and models, and may explain a failure. */
    @Builder.Default
    List<Problem> warnings = List.of();

    /** The exception behind those problems. */
    @Nullable Throwable cause;

    @Builder.Default
    Duration time = Duration.ZERO;

    /** How many events began. */
    int events;

    /** The rules that it ran under. */
    @Builder.Default
    List<RuleInfo> rules = List.of();

    /** Those that fired. */
    @Builder.Default
    Set<RuleInfo> fired = Set.of();

    /** Empty unless someone recorded it. */
    @Builder.Default
    Trace trace = Trace.NONE;

    public boolean isPassed() {
        return outcome == Outcome.PASSED;
    }

    public static ScenarioResult invalid(Path file, int line, String title, BadInputException e) {
        return builder()
                .file(file)
                .line(line)
                .title(title)
                .outcome(Outcome.INVALID)
                .problems(e.getProblems())
                .cause(e)
                .build();
    }
}

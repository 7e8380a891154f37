package dev.brawl.scenario;

import dev.brawl.model.Problem;
import dev.brawl.scenario.run.ScenarioResult;
import java.util.List;

/**
 * What {@code --update} did about one scenario that needed it.
 *
 * @param result its run before the update
 * @param refusal why it was left as it is; empty if it was rewritten
 */
public record Update(ScenarioResult result, List<Problem> refusal) {}

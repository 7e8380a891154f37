// What went wrong in a scenario, and the rules that are known to be behind it.

/** The text, with the values marked that the other text lacks. */
function marked(text, other) {
  const others = new Set(other.split(/, |[{}]/));
  return text.split(/(, |[{}])/).map((part, index, all) =>
    index % 2 === 0 && all.length > 1 && !others.has(part) && other.includes(part.split(":")[0] + ":") ? html("mark", {}, part) : part);
}

function reasons(scenario, open) {
  const reason = (failure) => {
    const { line, subject, expected, actual } = failure.difference ?? {};
    const rule = report.rules[failure.causes[0]?.rule];
    const lead = html("button", { class: "lead" }, rule ? `rule "${rule.name}"` : "no rule is known");
    const onclick = () => getSelection().isCollapsed && open(failure);
    if (failure.error) return html("div", { class: "reason", onclick }, html("pre", {}, failure.error), failure.row >= 0 && lead);
    return html("div", { class: "reason difference", onclick },
      html("span", {}, `line ${line}`), html("b", {}, subject),
      html("span", {}, "expected ", html("span", { class: "good" }, marked(expected, actual))),
      html("span", {}, "actual ", html("span", { class: "bad" }, marked(actual, expected))),
      lead);
  };
  return [...scenario.failures.map(reason), scenario.more > 0 ? `and ${scenario.more} more` : ""];
}

function explainFailure(failure, player) {
  const { difference, error, causes } = failure;
  const subject = difference ? `${difference.subject} (line ${difference.line})` : "the error";
  if (causes.length === 0) {
    const { replay, picked } = player;
    const step = replay.rows.findLast((row) => row.kind === "stepped" && row.index <= picked?.index);
    return [
      html("h2", {}, "No rule is known"),
      html("p", {}, failure.row < 0 ? `The trace ends before ${subject}.` : `Nothing in the trace ties a rule to ${subject}.`),
      step && scenarioSource(replay, step.line, 3),
    ];
  }
  return causes.flatMap((cause, index) => {
    const rule = report.rules[cause.rule];
    const [row, effect] = [cause.row, cause.effect].map((at) => player.replay.rows[at]);
    const failedLine = error?.split(`${rule.file}:`)[1]?.match(/^\d+/)?.[0];
    const link = effect && html("button", { class: "lead", onclick: () => player.pick(effect, null) },
      `tick ${player.replay.tickAt(effect.time)}: `, effect === row ? (error ? "it failed" : "it fired") : effect.text);
    return [
      html("h2", {}, index === 0 ? "The rule behind " : "Also behind ", html("span", { class: "place" }, subject), placeOf(rule)),
      link,
      ruleSource(rule, Number(failedLine)),
    ];
  });
}

// Source text, and the pane that explains a row of the tree.
const TOKEN = /(?<comment>\/\/.*)|(?<string>"(?:\\.|[^"\\])*")|(?<variable>\$\w+)|(?<keyword>\b(?:rule|when|then|end|salience|activation-group|not|exists|from|if|else)\b)|(?<type>\b[A-Z]\w*)/g;
const MOST_EFFECTS = 40;
const LINES_AROUND = 40;

function highlighted(line) {
  const parts = [];
  let done = 0;
  for (const match of line.matchAll(TOKEN)) {
    const [kind] = Object.entries(match.groups).find(([, text]) => text);
    parts.push(line.slice(done, match.index), html("span", { class: kind }, match[0]));
    done = match.index + match[0].length;
  }
  return [...parts, line.slice(done)];
}

const placeOf = (rule) => html("span", { class: "place" }, `${rule.file}:${rule.line}`);

function ruleSource(rule, here) {
  const lines = rule.source.trimEnd().split(/\r?\n/);
  const first = rule.line - Math.max(0, lines.findIndex((line) => /^\s*rule\b/.test(line)));
  return html("div", { class: "source" }, lines.map((line, i) =>
    html("div", { "data-line": first + i, class: first + i === here ? "here" : "" }, highlighted(line))));
}

function scenarioSource(replay, here, around = LINES_AROUND) {
  const lines = replay.text.trimEnd().split(/\r?\n/).map((text, index) => [text, replay.line + index]);
  return html("div", { class: "source" }, lines
    .filter(([, line]) => Math.abs(line - here) <= around)
    .map(([text, line]) => html("div", { "data-line": line, class: line === here ? "here" : "" }, text)));
}

function explainRule(rows, row, heading) {
  const effects = inside(rows, row).filter((each) => each.kind !== "fired" && each.kind !== "decision");
  return [
    html("h2", {}, heading, placeOf(row.rule)),
    ruleSource(row.rule),
    effects.length > 0 && html("h2", {}, "What it changed"),
    ...effects.slice(0, MOST_EFFECTS).map((effect) => html("p", {}, effect.text)),
    effects.length > MOST_EFFECTS && html("p", {}, `and ${effects.length - MOST_EFFECTS} more`),
  ];
}

function explainRow(replay, row) {
  if (row.kind === "stepped") return [scenarioSource(replay, row.line)];
  if (row.rule) return explainRule(replay.rows, row, "Rule");
  const around = ruleAround(replay.rows, row);
  return [html("p", {}, row.text), ...(around ? explainRule(replay.rows, around, "In the rule") : [html("h2", {}, "Not inside a rule")])];
}

function explain(player) {
  const { replay, picked, failure } = player;
  const pane = byId("detail");
  const parts = failure ? explainFailure(failure, player) : picked ? explainRow(replay, picked) : [];
  pane.replaceChildren(...parts.filter(Boolean));
  pane.scrollTop = failure ? 0 : (pane.querySelector(".here")?.offsetTop ?? 0) - 30;
}

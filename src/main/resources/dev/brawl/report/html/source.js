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

function ruleSource(rule) {
  const lines = rule.source.trimEnd().split(/\r?\n/);
  const first = rule.line - Math.max(0, lines.findIndex((line) => /^\s*rule\b/.test(line)));
  return html("div", { class: "source" }, lines.map((line, i) => html("div", { "data-line": first + i }, highlighted(line))));
}

function scenarioSource(replay, here) {
  const lines = replay.text.trimEnd().split(/\r?\n/).map((text, index) => [text, replay.line + index]);
  return html("div", { class: "source" }, lines
    .filter(([, line]) => Math.abs(line - here) <= LINES_AROUND)
    .map(([text, line]) => html("div", { "data-line": line, class: line === here ? "here" : "" }, text)));
}

function explainRule(rows, row, heading) {
  const effects = inside(rows, row).filter((each) => each.kind !== "fired" && each.kind !== "decision");
  return [
    html("h2", {}, heading, html("span", { class: "place" }, `${row.rule.file}:${row.rule.line}`)),
    ruleSource(row.rule),
    effects.length > 0 && html("h2", {}, "What it changed"),
    ...effects.slice(0, MOST_EFFECTS).map((effect) => html("p", {}, effect.text)),
    effects.length > MOST_EFFECTS && html("p", {}, `and ${effects.length - MOST_EFFECTS} more`),
  ];
}

function explain(replay, row) {
  const pane = byId("detail");
  let parts;
  if (row.kind === "stepped") {
    parts = [scenarioSource(replay, row.line)];
  } else if (row.rule) {
    parts = explainRule(replay.rows, row, "Rule");
  } else {
    const cause = ruleBehind(replay.rows, row);
    const heading = row.kind === "event" ? "The last rule before it" : "In the rule";
    parts = [html("p", {}, row.text), ...(cause ? explainRule(replay.rows, cause, heading) : [])];
  }
  pane.replaceChildren(...parts.filter(Boolean));
  pane.scrollTop = (pane.querySelector(".here")?.offsetTop ?? 0) - 30;
}

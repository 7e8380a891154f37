// Which rules fired, by pack.
const firedOf = (rules) => rules.filter((rule) => rule.scenarios > 0).length;

/** Rounded down, so that only all of them make 100. */
const percentOf = (rules) => Math.floor((1000 * firedOf(rules)) / Math.max(1, rules.length)) / 10;

function drawCoverage(showScenarios) {
  const names = [...new Set(report.rules.map((rule) => rule.pack))];
  names.sort((a, b) => (a === "native") - (b === "native") || a.localeCompare(b));
  byId("coverage").replaceChildren(...names.map((name) => {
    const rules = report.rules.filter((rule) => rule.pack === name);
    rules.sort((a, b) => (a.scenarios > 0) - (b.scenarios > 0) || a.file.localeCompare(b.file) || a.line - b.line);
    return html("section", { class: "card" },
      html("div", { class: "bar" },
        html("b", {}, name),
        `${firedOf(rules)} of ${counted(rules.length, "rule")} fired (${percentOf(rules)}%)`,
        html("div", { class: "meter" }, html("div", { style: `width: ${percentOf(rules)}%` }))),
      rules.map((rule) => coverageRow(rule, showScenarios)));
  }));
}

function coverageRow(rule, showScenarios) {
  const fired = rule.scenarios > 0;
  const body = html("div");
  const ontoggle = () => body.replaceChildren(
    ruleSource(rule),
    fired ? html("button", { onclick: () => showScenarios(rule) }, "Show its scenarios") : "");
  return html("details", { ontoggle },
    html("summary", {},
      html("span", {}, rule.name),
      html("span", { class: "place" }, `${rule.file}:${rule.line}`),
      html("span", { class: `badge ${fired ? "good" : "bad"}` }, fired ? counted(rule.scenarios, "scenario") : "never fired")),
    body);
}

// Which rules fired, by pack.
const firedOf = (rules) => rules.filter((rule) => rule.scenarios > 0).length;

/** Rounded down, so that only all of them make 100. */
const percentOf = (rules) => Math.floor((1000 * firedOf(rules)) / Math.max(1, rules.length)) / 10;

const byPlace = (a, b) => a.file.localeCompare(b.file) || a.line - b.line;
const RULE_ORDERS = {
  fewest: (a, b) => a.scenarios - b.scenarios || byPlace(a, b),
  most: (a, b) => b.scenarios - a.scenarios || byPlace(a, b),
  name: (a, b) => a.name.localeCompare(b.name),
  file: byPlace,
};

function drawCoverage(showScenarios) {
  const isSought = searchFor(byId("rule-search").value);
  const found = report.rules.filter((rule) => isSought(`${rule.name} ${rule.pack} ${rule.file}`));
  found.sort(RULE_ORDERS[byId("rule-order").value]);
  const names = [...new Set(found.map((rule) => rule.pack))];
  names.sort((a, b) => (a === "native") - (b === "native") || a.localeCompare(b));
  byId("rule-count").textContent = counted(found.length, "rule");
  byId("coverage-packs").replaceChildren(...names.map((name) => {
    const rules = report.rules.filter((rule) => rule.pack === name);
    return html("section", { class: "card" },
      html("div", { class: "bar" },
        html("b", {}, name),
        `${firedOf(rules)} of ${counted(rules.length, "rule")} fired (${percentOf(rules)}%)`,
        html("div", { class: "meter" }, html("div", { style: `width: ${percentOf(rules)}%` }))),
      found.filter((rule) => rule.pack === name).map((rule) => coverageRow(rule, showScenarios)));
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
      placeOf(rule),
      html("span", { class: `badge ${fired ? "good" : "bad"}` }, fired ? counted(rule.scenarios, "scenario") : "never fired")),
    body);
}

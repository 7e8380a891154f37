// The page: totals, the list of scenarios, the address and the keys.
const player = new Player();
const isPassed = (scenario) => scenario.outcome === "passed";
report.scenarios.forEach((scenario, index) => (scenario.number = index + 1));
const failuresFirst = [...report.scenarios].sort((a, b) => isPassed(a) - isPassed(b));
let current = null;
let ruleFilter = null;
/** The tabs beside that of the scenarios, each with what draws it. */
const views = { coverage: () => drawCoverage(filterByRule) };
let startView = "scenarios";

const list = new Rows(byId("list"), 44, (scenario) =>
  html("a", { class: `case ${scenario.outcome} ${scenario === current ? "picked" : ""}`, href: `#${scenario.number}`, title: scenario.title },
    html("div", {}, scenario.title),
    html("div", { class: "place" }, `${fileName(scenario.file)}:${scenario.line}`)));

function filter() {
  const words = byId("search").value.toLowerCase().split(/\s+/);
  const rule = report.rules.indexOf(ruleFilter);
  list.show(failuresFirst.filter((scenario) =>
    words.every((word) => `${scenario.title} ${scenario.file}`.toLowerCase().includes(word))
    && !(byId("only-failed").checked && isPassed(scenario))
    && (rule < 0 || scenario.rules.includes(rule))));
  byId("count").textContent = counted(list.items.length, "scenario");
  byId("rule-filter").hidden = !ruleFilter;
  byId("rule-filter").textContent = `✕ ${ruleFilter?.name}`;
}

function filterByRule(rule) {
  ruleFilter = rule;
  byId("search").value = "";
  byId("only-failed").checked = false;
  filter();
  if (rule) location.hash = list.items[0]?.number ?? "";
}

/** The text, with the values marked that the other text lacks. */
function marked(text, other) {
  const others = new Set(other.split(/, |[{}]/));
  return text.split(/(, |[{}])/).map((part, index, all) =>
    index % 2 === 0 && all.length > 1 && !others.has(part) && other.includes(part.split(":")[0] + ":") ? html("mark", {}, part) : part);
}

function reasons(scenario) {
  const atFirstStep = scenario.differences.filter((each) => each.step === scenario.differences[0].step);
  const onclick = () => player.replay?.focus && player.pick(player.replay.focus);
  return [
    ...atFirstStep.map(({ line, subject, expected, actual }) => html("div", { class: "difference", onclick },
      html("span", {}, `line ${line}`), html("b", {}, subject),
      html("span", {}, "expected"), html("span", { class: "good" }, marked(expected, actual)),
      html("span", {}, "actual"), html("span", { class: "bad" }, marked(actual, expected)))),
    ...scenario.errors.map((error) => html("pre", {}, error)),
  ];
}

function notify(text) {
  byId("notice").hidden = !text;
  byId("notice").textContent = text;
}

async function openScenario(scenario) {
  current = scenario;
  list.reveal(list.items.indexOf(scenario));
  fill(byId("outcome"), { class: `badge ${scenario.outcome}` }, []).textContent = scenario.outcome;
  byId("title").textContent = scenario.title;
  byId("place").textContent = `${scenario.file}:${scenario.line}`;
  byId("reasons").replaceChildren(...reasons(scenario));
  byId("replay").setAttribute("aria-busy", true);
  const [replay, failure] = await loadReplay(scenario).then((loaded) => [loaded, ""], (error) => [null, error.message]);
  if (current !== scenario) return;
  const tooLong = replay && (replay.cut || replay.dropped > 0);
  notify(failure || (tooLong ? "This run is too long to keep whole; its end is missing here." : ""));
  player.open(replay);
  byId("replay").setAttribute("aria-busy", false);
}

function route() {
  const address = location.hash.slice(1) || startView;
  const shown = Object.hasOwn(views, address) ? address : "scenarios";
  for (const name of ["scenarios", ...Object.keys(views)]) {
    byId(name).hidden = name !== shown;
    byId(`${name}-tab`).setAttribute("aria-current", name === shown);
  }
  player.pause();
  const scenario = report.scenarios[address - 1] ?? current ?? failuresFirst[0];
  if (shown !== "scenarios" && !byId(shown).firstChild) views[shown]();
  else if (shown === "scenarios" && scenario && scenario !== current) openScenario(scenario);
}

function turnTo(direction) {
  const scenario = list.items[list.items.indexOf(current) + direction];
  if (scenario) location.hash = scenario.number;
}

function actionOf({ key, shiftKey, target }) {
  const sideways = (direction) => () => (shiftKey ? player.skip(direction) : player.seek(player.time + direction));
  const anywhere = { j: () => turnTo(1), k: () => turnTo(-1), "/": () => byId("search").focus() };
  const inReplay = {
    " ": target.matches("button, [type=checkbox]") ? null : () => player.toggle(),
    ArrowLeft: sideways(-1),
    ArrowRight: sideways(1),
    ArrowUp: () => player.move(-1),
    ArrowDown: () => player.move(1),
    Home: () => player.seek(0),
    End: () => player.seek(Infinity),
  };
  return anywhere[key.toLowerCase()] ?? (player.replay && inReplay[key]);
}

addEventListener("keydown", (event) => {
  const elsewhere = event.ctrlKey || event.metaKey || event.altKey || event.target.matches("#search, select");
  const action = !elsewhere && !byId("scenarios").hidden && actionOf(event);
  if (action) {
    event.preventDefault();
    action();
  }
});
addEventListener("hashchange", route);
byId("search").oninput = byId("only-failed").onchange = filter;
byId("rule-filter").onclick = () => filterByRule(null);

const passed = report.scenarios.filter(isPassed).length;
const failed = report.scenarios.length - passed;
document.title = `${passed} passed, ${failed} failed · Brawl Rules`;
byId("totals").append(
  html("span", { class: "badge good" }, `${passed} passed`),
  html("span", { class: `badge ${failed > 0 ? "bad" : ""}` }, `${failed} failed`),
  html("a", { class: "badge", href: "#coverage" }, `${percentOf(report.rules)}% of rules fired`));
filter();

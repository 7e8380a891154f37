// The page: totals, the list of scenarios, the address and the keys.
const player = new Player(() => keepPlace(player.where()));
const isPassed = (scenario) => scenario.outcome === "passed";
const failuresFirst = [...report.scenarios].sort((a, b) => isPassed(a) - isPassed(b));
let current = null;
let ruleFilter = null;
/** The tabs beside that of the scenarios, each with what draws it. */
const views = { coverage: () => drawCoverage(filterByRule) };
let startView = "scenarios";
const drawn = new Set();
let routings = 0;

// The list is one stop for Tab, and the arrow keys move within it.
const list = new Rows(byId("list"), 44, (scenario) =>
  html("a", {
    class: `case ${scenario.outcome} ${scenario === current ? "picked" : ""}`, href: addressOf(scenario), title: scenario.title,
    tabindex: -1, role: "option", "aria-selected": scenario === current, ...(scenario === current && { id: "open-case" }),
  },
    html("div", {}, scenario.title),
    html("div", { class: "place" }, `${fileName(scenario.file)}:${scenario.line}`)));

function filter() {
  const isSought = searchFor(byId("search").value);
  const rule = report.rules.indexOf(ruleFilter);
  list.show(failuresFirst.filter((scenario) =>
    isSought(`${scenario.title} ${scenario.file}`)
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
  if (rule && list.items[0]) go(list.items[0]);
}

function go(scenario) {
  player.pause();
  addressBar.flush();
  location.hash = addressOf(scenario);
}

function keepPlace(place) {
  const address = addressOf(current, place);
  byId("scenarios-tab").href = address;
  if (!byId("scenarios").hidden) addressBar.write(address);
}

function notify(text) {
  byId("notice").hidden = !text;
  byId("notice").textContent = text;
}

function showHeading(scenario) {
  current = scenario;
  list.reveal(list.items.indexOf(scenario));
  fill(byId("outcome"), { class: scenario ? `badge ${scenario.outcome}` : "" }, []).textContent = scenario?.outcome;
  byId("title").textContent = scenario?.title;
  byId("place").textContent = scenario && `${scenario.file}:${scenario.line}`;
  byId("reasons").replaceChildren(...(scenario ? reasons(scenario, (failure) => player.replay && player.showFailure(failure)) : []));
}

async function openScenario(scenario, place) {
  const routing = routings;
  if (scenario !== current || byId("replay").ariaBusy === "true") {
    showHeading(scenario);
    byId("replay").ariaBusy = true;
    const [replay, failure] = await loadReplay(scenario).then((loaded) => [loaded, ""], (error) => [null, error.message]);
    if (routing !== routings) return;
    const tooLong = replay && (replay.cut || replay.dropped > 0);
    notify(failure || (tooLong ? "This run is too long to keep whole; its end is missing here." : ""));
    player.open(replay);
  }
  if (player.replay) player.goTo(place);
  else keepPlace(place);
  addressBar.flush();
  byId("replay").ariaBusy = false;
}

/** Shows what the address says. */
function route() {
  routings++;
  player.stop();
  addressBar.forget();
  const name = location.hash.slice(1) || startView;
  const shown = Object.hasOwn(views, name) ? name : "scenarios";
  for (const each of ["scenarios", ...Object.keys(views)]) {
    byId(each).hidden = each !== shown;
    byId(`${each}-tab`).setAttribute("aria-current", each === shown);
  }
  if (shown !== "scenarios") {
    if (!drawn.has(shown)) views[shown]();
    return drawn.add(shown);
  }
  const { title, scenario, place } = readAddress();
  const wanted = name === "scenarios" ? failuresFirst[0] : scenario;
  if (wanted) return openScenario(wanted, place);
  showHeading(null);
  player.open(null);
  notify(name === "scenarios" ? "" : `This report has no scenario ${title ? `"${title}"` : "at this address"}. Pick one from the list.`);
  byId("replay").ariaBusy = false;
}

function turnTo(direction) {
  const scenario = list.items[list.items.indexOf(current) + direction];
  if (scenario) go(scenario);
}

function actionOf({ key, shiftKey, target }) {
  const sideways = (direction) => () => (shiftKey ? player.skip(direction) : player.step(direction));
  const anywhere = { j: () => turnTo(1), k: () => turnTo(-1), "/": () => byId("search").focus() };
  const inList = target.closest("#list") ? { ArrowUp: anywhere.k, ArrowDown: anywhere.j } : {};
  const inReplay = {
    " ": target.matches("button, [type=checkbox]") ? null : () => player.toggle(),
    ArrowLeft: sideways(-1),
    ArrowRight: sideways(1),
    ArrowUp: () => player.move(-1),
    ArrowDown: () => player.move(1),
    Home: () => player.seek(0),
    End: () => player.seek(Infinity),
  };
  return anywhere[key.toLowerCase()] ?? inList[key] ?? (player.replay && inReplay[key]);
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
addEventListener("popstate", () => addressBar.forget());
// Back must return to the place that a link was followed from.
addEventListener("click", (event) => {
  if (!event.target.closest("a")) return;
  player.pause();
  addressBar.flush();
}, true);
byId("rule-search").oninput = byId("rule-order").onchange = views.coverage;
byId("search").oninput = byId("only-failed").onchange = filter;
byId("rule-filter").onclick = () => filterByRule(null);

const passed = report.scenarios.filter(isPassed).length;
const failed = report.scenarios.length - passed;
document.title = `${passed} passed, ${failed} failed · Brawl Rules`;
byId("totals").append(
  html("span", { class: "badge good" }, `${passed} passed`),
  html("span", { class: `badge ${failed > 0 ? "bad" : ""}` }, `${failed} failed`),
  html("a", { class: "badge", href: "#coverage" }, `${percentOf(report.rules)}% of rules fired`));

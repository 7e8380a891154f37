// Loads the page again when a newer report has replaced it. The address keeps the place, and the history the controls.
const POLL_MILLIS = 400;
const CONTROLS = ["search", "only-failed", "decisions", "boxes", "speed", "rule-search", "rule-order"];
const SCROLLED = ["list", "coverage-packs"];

const valueKey = (control) => (control.type === "checkbox" ? "checked" : "value");

function reload() {
  player.pause();
  addressBar.flush();
  const controls = CONTROLS.map((id) => byId(id)[valueKey(byId(id))]);
  const scrolled = SCROLLED.map((id) => byId(id).scrollTop);
  history.replaceState({ controls, scrolled, rule: ruleFilter && [ruleFilter.pack, ruleFilter.name] }, "");
  location.reload();
}

/** Draws the page for the first time, as it was before a reload. */
function start() {
  const { controls, scrolled, rule } = history.state ?? {};
  history.replaceState(null, "");
  controls?.forEach((value, index) => (byId(CONTROLS[index])[valueKey(byId(CONTROLS[index]))] = value));
  ruleFilter = report.rules.find(({ pack, name }) => pack === rule?.[0] && name === rule[1]) ?? null;
  filter();
  route();
  scrolled?.forEach((top, index) => (byId(SCROLLED[index]).scrollTop = top));
  if (report.watched || location.protocol === "file:") setTimeout(poll, POLL_MILLIS);
}

async function poll() {
  const version = await runScript(`brawl-version.js?${Date.now()}`).then((data) => data.version, () => null);
  // The page is replaced just before that file, so one answer may still name the report before.
  if (version && version !== report.version && version === poll.seen) return reload();
  poll.seen = version;
  if (version || report.watched) setTimeout(poll, version && version !== report.version ? 50 : POLL_MILLIS);
}

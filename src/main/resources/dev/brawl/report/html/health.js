// Health over time, each entity against its own greatest health, so that a boss does not flatten the rest.

/** From 0 to 1000. A run that lasts no tick is spread out by its rows. */
const along = (replay, { time, row }) =>
  replay.length > 0 ? (1000 * time) / replay.length : (1000 * (row ?? replay.rows.length - 1)) / Math.max(1, replay.rows.length - 1);

/** Those that a failure is about come first, and then those whose health changes. */
function charted(replay) {
  const changes = ({ health, stills }) => health.starts.length > 2 || health.steps[1] || stills.some((each) => each.health !== health.values[0]);
  const rank = (actor) => (actor.failing ? 2 : changes(actor) ? 1 : 0);
  const chosen = replay.actors.map((actor) => [actor, rank(actor)]).sort((a, b) => b[1] - a[1]).slice(0, COLOURS.length).map(([actor]) => actor);
  // In a crowd the colours repeat, but not among these.
  if (replay.actors.length > COLOURS.length) chosen.forEach((actor, index) => (actor.colour = COLOURS[index]));
  return chosen;
}

/** Every moment at which the line turns. Between two that are ticks apart, health changes steadily. */
function turns(actor) {
  const starts = [...actor.health.starts, ...actor.maxHealth.starts, ...actor.stills.map((still) => still.time)];
  const times = new Set([...starts.flatMap((time) => [time - 1, time]), actor.to]);
  const ends = [...times].filter((time) => actor.from <= time && time <= actor.to).map((time) => ({ time, row: null }));
  return [...actor.stills, ...ends].sort((a, b) => a.time - b.time || (a.row ?? Infinity) - (b.row ?? Infinity));
}

function healthLine(replay, actor) {
  const most = [...actor.maxHealth.values, ...actor.stills.map((still) => still.maxHealth)].reduce((a, b) => Math.max(a, b), 1);
  let [d, before, end] = ["", null, null];
  for (const moment of turns(actor)) {
    const { health, removed } = stateOf(actor, moment);
    const [x, y] = [along(replay, moment), 100 - 100 * clamp(health / most, 0, 1)];
    d += !before ? `M${x} ${y}` : moment.time - before.time > 1 ? `L${x} ${y}` : `H${x}V${y}`;
    before = moment;
    if (removed) {
      end = svg("path", { class: "end", d: `M${x} ${y}h0` }, svg("title", {}, `${actor.id} is removed`));
      break;
    }
  }
  return svg("g", { color: actor.colour, class: actor.failing ? "failing" : "" },
    svg("path", { class: "line", d }, svg("title", {}, `${actor.id}: 100% is ${most}`)), end);
}

function drawHealth(replay) {
  replay.charted = charted(replay);
  byId("health").replaceChildren(
    svg("path", { class: "grid", d: "M0 0H1000M0 50H1000M0 100H1000" }),
    ...replay.charted.map((actor) => healthLine(replay, actor)).reverse(),
    svg("path", { class: "cursor" }));
  const ticks = replay.length > 0 ? [0, replay.length].map((time) => `tick ${replay.tickAt(time)}`) : ["first event", "last event"];
  byId("ticks").replaceChildren(...ticks.map((text) => html("span", {}, text)));
}

function pointHealth(replay, moment) {
  byId("health").lastChild.setAttribute("d", `M${along(replay, moment)} -4V104`);
  const others = replay.actors.length - replay.charted.length;
  byId("healths").replaceChildren(...replay.charted.map((actor) => {
    const state = stateOf(actor, moment);
    const gone = state ? state.removed : moment.time > actor.to;
    return html("span", { class: actor.failing ? "failing" : "" },
      html("i", { style: `background: ${actor.colour}` }),
      actor.id,
      html("b", {}, gone ? "removed" : state ? `${state.health}/${state.maxHealth}` : "–"));
  }), others > 0 ? html("span", {}, `and ${others} more`) : "");
}

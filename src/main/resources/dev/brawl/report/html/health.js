// Health over time, each entity against its own greatest health, so that a boss does not flatten the rest.
const MOST_CHARTED = 12;

/** Those whose health changes come first. */
function charted(replay) {
  const changes = (actor) => Number(actor.health.starts.length > 2);
  return (replay.charted ??= [...replay.actors].sort((a, b) => changes(b) - changes(a)).slice(0, MOST_CHARTED));
}

const along = (replay, time) => (1000 * time) / Math.max(1, replay.length);

function drawHealth(replay) {
  const lines = charted(replay).flatMap((actor, index) => {
    const most = actor.maxHealth.values.reduce((a, b) => Math.max(a, b), 1);
    // Each line is a little off the others, or those at full health would hide each other.
    const level = (time) => 100 - (100 - index * 1.5) * clamp(actor.health.at(time) / most, 0, 1);
    const turns = [...actor.health.starts, actor.to].map((time) => `H${along(replay, time)}V${level(time)}`);
    const line = `M${along(replay, actor.from)} ${level(actor.from)}${turns.join("")}`;
    return [
      svg("path", { class: "area", color: actor.colour, d: `${line}V100H${along(replay, actor.from)}z` }),
      svg("path", { class: "line", color: actor.colour, d: line }),
    ];
  });
  byId("health").replaceChildren(svg("path", { class: "zero", d: "M0 100H1000" }), ...lines, svg("path", { class: "cursor" }));
}

function pointHealth(replay, time) {
  byId("health").lastChild.setAttribute("d", `M${along(replay, time)} -4V104`);
  byId("healths").replaceChildren(...charted(replay).map((actor) => html("span", {},
    html("i", { style: `background: ${actor.colour}` }),
    actor.id,
    html("b", {}, actor.isThere(time) ? String(actor.health.at(time)) : "–"))));
}

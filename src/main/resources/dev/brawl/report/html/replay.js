// Loads a scenario's replay, and makes it easy to ask about.
const report = JSON.parse(byId("data").textContent);
const STATES = ["removed", "dead", "frozen", "invincible", "blocking", "down"];
const COLOURS = ["#38b6f5", "#f5a524", "#2fcf8f", "#b58cff", "#f078c8", "#a9c93a", "#2ccfd0", "#f0875a",
  "#7c8cff", "#e0c341", "#d69ca8", "#8fb3a0"];

/** A number over time, stored as pairs of a step and how many ticks it is taken on. */
class Track {
  starts = [];
  values = [];
  steps = [];

  constructor(runs, from, scale) {
    let value = 0;
    for (let i = 0, time = from; i < runs.length; time += runs[i + 1], i += 2) {
      this.starts.push(time);
      this.values.push(value + runs[i]);
      this.steps.push(runs[i]);
      value += runs[i] * runs[i + 1];
    }
    this.scale = scale;
  }

  at(time) {
    const run = lastAtMost(this.starts, time);
    return (this.values[run] + this.steps[run] * (time - this.starts[run])) / this.scale;
  }
}

let bundle = {};

/** A page opened from a file may not fetch, but it may run a script. Ours leave their data on their own element. */
async function runScript(address) {
  const script = html("script", { src: address });
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error(`${address} is missing. Keep that folder beside this page.`));
    document.head.append(script);
  }).finally(() => script.remove());
  return script.dataset;
}

async function loadBundle(address) {
  const bytes = Uint8Array.from(atob((await runScript(address)).replays), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

async function loadReplay(scenario) {
  if (bundle.number !== scenario.bundle) {
    bundle = { number: scenario.bundle, replays: loadBundle(report.bundles[scenario.bundle]) };
  }
  const [data, pictures] = (await bundle.replays)[scenario.place];
  if (!data) return null;
  const rows = data.rows.map((row, index) => readRow(row, index, scenario));
  const actors = data.film.actors.map(readActor);
  for (const { row, time, actor, values } of data.film.stills) {
    const names = Object.keys(actors[actor].tracks);
    actors[actor].stills.push({ row, time, ...Object.fromEntries(names.map((name, i) => [name, values[i] / scaleOf(name)])) });
  }
  const { failures } = scenario;
  for (const { entity, row } of failures) {
    const actor = actors.findLast((each) => each.id === entity && (row < 0 || each.stills[0]?.row <= row));
    if (actor) actor.failing = true;
  }
  const tickAt = (time) => {
    const step = data.film.steps[lastAtMost(data.film.steps, time, (each) => each.time)] ?? { tick: 0, time: 0 };
    return step.tick + time - step.time;
  };
  // A new level or a saved game sets the world's clock, so the film may show one tick several times.
  const timesOf = (tick) => [...new Set(data.film.steps.map((step) => step.time + tick - step.tick))]
    .filter((time) => time >= 0 && time <= data.film.length && tickAt(time) === tick).sort((a, b) => a - b);
  await Promise.all(pictures.filter((picture) => picture.address).map(loadPicture));
  const blows = rows.filter((row) => row.kind === "stepped" && /^(hit|damage|contact) /.test(row.text));
  return { ...data, ...data.film, rows, blows, actors, pictures, failures, tickAt, timesOf };
}

/** Loaded ahead, so that playing does not flicker. */
function loadPicture(picture) {
  picture.image ??= html("img", { src: picture.address });
  return picture.image.decode().catch(() => (picture.problem = `${picture.address} is missing`));
}

function readRow([kind, depth, time, subject, content, line], index, scenario) {
  const rule = kind === "fired" ? report.rules[scenario.rules[content]] : null;
  return { kind, depth, time, subject, line, index, rule, text: rule ? rule.name : content };
}

const scaleOf = (channel) => (["x", "y", "z", "base"].includes(channel) ? 10 : 1);

function readActor(actor, index) {
  const tracks = Object.entries(actor.tracks).map(([name, runs]) => [name, new Track(runs, actor.from, scaleOf(name))]);
  return { ...actor, ...Object.fromEntries(tracks), index, stills: [], colour: COLOURS[index % COLOURS.length] };
}

/** An entity's values at a moment, or null if it is not there. A moment is a row of the trace, or without one the end of a tick. */
function stateOf(actor, { time, row }) {
  const still = row == null ? null : actor.stills[lastAtMost(actor.stills, row, (each) => each.row)];
  // What has not changed by this row is as the tick before left it.
  const at = row == null ? time : time - 1;
  let values = still;
  if (still?.time !== time) {
    if (at < actor.from || time > actor.to) return null;
    values = Object.fromEntries(Object.keys(actor.tracks).map((name) => [name, actor[name].at(at)]));
  }
  const states = STATES.filter((name, bit) => values.state & (1 << bit));
  return { ...values, states, removed: states.includes("removed") };
}

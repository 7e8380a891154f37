// Loads a scenario's replay, and makes it easy to ask about.
const report = JSON.parse(byId("data").textContent);
const STATES = ["removed", "dead", "frozen", "invincible", "blocking", "down"];
const COLOURS = ["#38b6f5", "#f5a524", "#2fcf8f", "#b58cff", "#f078c8", "#a9c93a", "#2ccfd0", "#f0875a"];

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

/** A page opened from a file may not fetch, but it may run a script. */
async function loadBundle(address) {
  const script = html("script", { src: address });
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error(`${address} is missing. Keep that folder beside this page.`));
    document.head.append(script);
  }).finally(() => script.remove());
  const bytes = Uint8Array.from(atob(script.dataset.replays), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

async function loadReplay(scenario) {
  if (bundle.number !== scenario.bundle) {
    bundle = { number: scenario.bundle, replays: loadBundle(report.bundles[scenario.bundle]) };
  }
  const data = (await bundle.replays)[scenario.place];
  if (!data) return null;
  const rows = data.rows.map((row, index) => readRow(row, index, scenario));
  const actors = data.film.actors.map(readActor);
  const tickAt = (time) => {
    const step = data.film.steps[lastAtMost(data.film.steps, time, (each) => each.time)];
    return step.tick + time - step.time;
  };
  return { ...data, ...data.film, rows, actors, tickAt, focus: rows[data.focus] };
}

function readRow([kind, depth, time, content, line], index, scenario) {
  const rule = kind === "fired" ? report.rules[scenario.rules[content]] : null;
  return { kind, depth, time, line, index, rule, text: rule ? rule.name : content };
}

function readActor(actor, index) {
  const tracks = Object.entries(actor.tracks).map(([name, runs]) => [
    name,
    new Track(runs, actor.from, ["x", "y", "z", "base"].includes(name) ? 10 : 1),
  ]);
  const isThere = (time) => actor.from <= time && time <= actor.to;
  return { ...actor, ...Object.fromEntries(tracks), isThere, colour: COLOURS[index % COLOURS.length] };
}

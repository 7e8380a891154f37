// The address names a scenario by its file and title, which outlast its place in the list.
const ADDRESS_PAUSE = 100;

const namesakes = new Map();
for (const scenario of report.scenarios) {
  const key = JSON.stringify([scenario.file, scenario.title]);
  namesakes.set(key, (scenario.nth = (namesakes.get(key) ?? 0) + 1));
}

/** The place is a tick, which pass over it if there are several, and perhaps a row among those of that tick. */
function addressOf({ file, title, nth }, place = {}) {
  const parts = Object.entries({ file, scenario: title, nth: nth > 1 ? nth : null, ...place });
  return `#${new URLSearchParams(parts.filter(([, value]) => value != null))}`.replaceAll("%2F", "/");
}

function readAddress() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const number = (name) => (/^\d+$/.test(parts.get(name)) ? Number(parts.get(name)) : null);
  const [file, title] = [parts.get("file") ?? "", parts.get("scenario")];
  const titled = report.scenarios.filter((each) => each.title === title && each.nth === (number("nth") ?? 1));
  // A run from another folder spells the same file in another way.
  const alike = titled.filter((each) => isSameFile(each.file, file));
  const scenario = titled.find((each) => each.file === file) ?? (alike.length === 1 ? alike[0] : null);
  return { title, scenario, place: { tick: number("tick"), pass: number("pass"), row: number("row") } };
}

function isSameFile(...paths) {
  const [one, other] = paths.map((path) => `/${path.replaceAll("\\", "/").replace(/^(\.{0,2}\/)+/, "")}`);
  return one.endsWith(other) || other.endsWith(one);
}

/** Changes the address without adding to the history. Browsers allow only so many such changes a second. */
const addressBar = {
  last: -Infinity,
  waiting: null,

  write(address) {
    this.forget();
    this.waiting = address;
    if (performance.now() - this.last > ADDRESS_PAUSE) this.flush();
    else this.timer = setTimeout(() => this.flush(), ADDRESS_PAUSE);
  },

  flush() {
    if (this.waiting) history.replaceState(history.state, "", this.waiting);
    this.last = performance.now();
    this.forget();
  },

  forget() {
    clearTimeout(this.timer);
    this.waiting = null;
  },
};

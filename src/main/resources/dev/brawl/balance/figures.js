// The tabs of brawl moves, balance and combos: a heat map, and tables that sort.
const TAB_NAMES = { balance: "Time to kill", moves: "Frame data", combos: "Combos", changes: "Changes" };
const MOST_ROWS = 1500;
const MOST_CELLS = 12000;
const SIGNED = ["onHit", "onBlock", "change", "percent"];

const replayAddress = (row) => addressOf(report.scenarios[row.replay - 1]);

/** Numbers by size, texts by the alphabet, and what is missing last in either direction. */
const ordered = (value, direction) => (a, b) => {
  const [one, other] = [value(a), value(b)];
  if (one == null || other == null) return (one == null) - (other == null);
  const numbers = typeof one === "number" && typeof other === "number";
  return direction * (numbers ? one - other : String(one).localeCompare(String(other), "en", { numeric: true }));
};

function shown(column, value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "number") return value ?? "";
  return (SIGNED.includes(column) && value > 0 ? "+" : "") + (column.startsWith("seconds") ? value.toFixed(2) : value);
}

const matches = (row, names, search) => {
  const text = names.map((name) => row[name] ?? "").join(" ").toLowerCase();
  return search.toLowerCase().split(/\s+/).every((word) => text.includes(word));
};

/** A heading that sorts when it is pressed, and the other way when it is pressed again. */
function sorter(state, field, key, label, draw) {
  const direction = state[field]?.key === key ? state[field].direction : 0;
  const onclick = () => {
    state[field] = { key, direction: direction > 0 ? -1 : 1 };
    draw();
  };
  return html("button", { onclick, title: "Sort by this" }, label, ["▾", "", "▴"][direction + 1]);
}

function frameBar(row, longest) {
  const part = (name) => html("i", { class: name, style: `width: ${(100 * (row[name] ?? 0)) / longest}%`, title: `${name} ${row[name]}` });
  return html("div", { class: "frames" }, ["startup", "active", "recovery"].map(part));
}

function drawTable(tab, rows, state, draw) {
  const columns = tab.columns.filter((name) => tab.rows.some((row) => row[name] != null));
  const sorted = state.rows ? [...rows].sort(ordered((row) => row[state.rows.key], state.rows.direction)) : rows;
  // A few very long moves would leave no room for the rest.
  const lengths = rows.map((row) => row.startup + row.active + row.recovery).sort((a, b) => a - b);
  const longest = lengths[Math.floor(lengths.length * 0.95)] || 1;
  const bars = (name, content) => tab.name === "moves" && name === "startup" && content();
  const isNumber = Object.fromEntries(columns.map((name) => [name, tab.rows.some((row) => typeof row[name] === "number")]));
  const tone = (name, value) => (SIGNED.includes(name) && value ? (value > 0 ? "good" : "bad") : value === "infinite" ? "bad" : "");
  const cell = (row, name, index) => {
    const text = shown(name, row[name]);
    return html("td", { class: `${isNumber[name] ? "number" : ""} ${tone(name, row[name])} ${index < tab.keys ? "key" : ""} ${text.length > 40 ? "long" : ""}` },
      index === 0 && row.replay ? html("a", { href: replayAddress(row) }, text) : text);
  };
  const line = (row) => html("tr", row.replay ? { class: "opens", onclick: () => (location.hash = replayAddress(row)) } : {},
    columns.flatMap((name, index) => [bars(name, () => html("td", { class: "wide" }, frameBar(row, longest))), cell(row, name, index)]));
  const legend = () => html("th", { class: "phases" }, ["startup", "active", "recovery"].flatMap((name) => [html("i", { class: name }), name]));
  return {
    note: rows.length > MOST_ROWS ? `The first ${MOST_ROWS} of ${rows.length} rows; search for the others.` : counted(rows.length, "row"),
    table: html("table", {},
      html("thead", {}, html("tr", {}, columns.flatMap((name) =>
        [bars(name, legend), html("th", { class: isNumber[name] ? "number" : "" }, sorter(state, "rows", name, name, draw))]))),
      html("tbody", {}, sorted.slice(0, MOST_ROWS).map(line))),
  };
}

function drawHeatMap(tab, rows, state, draw) {
  const keys = tab.columns.slice(0, tab.keys).filter((name) => name !== "target");
  const lines = new Map();
  for (const row of rows) {
    const id = JSON.stringify(keys.map((name) => row[name]));
    if (!lines.has(id)) lines.set(id, { id, first: row, cells: new Map() });
    lines.get(id).cells.set(row.target, row);
  }
  const figure = (line, target) => line?.cells.get(target)?.[state.figure];
  const targets = [...new Set(rows.map((row) => row.target))];
  if (state.columns) targets.sort(ordered((target) => figure(lines.get(state.columns.key), target), state.columns.direction));
  const sorted = [...lines.values()];
  if (state.rows) {
    const [kind, name] = [state.rows.key[0], state.rows.key.slice(1)];
    sorted.sort(ordered((line) => (kind === "k" ? line.first[name] : figure(line, name)), state.rows.direction));
  }
  // The scale is logarithmic, and leaves out the extremes, so that one slow move does not wash out the rest.
  const values = rows.map((row) => row[state.figure]).filter((value) => value > 0).sort((a, b) => a - b);
  const [low, high] = [0.02, 0.98].map((share) => values[Math.floor(values.length * share)] ?? 1);
  const heat = (value) => (high > low ? clamp(Math.log(value / low) / Math.log(high / low), 0, 1) : 0.5);
  const cell = (row) => {
    if (!row) return html("td");
    const value = row[state.figure];
    const facts = tab.columns.filter((name) => row[name] != null).map((name) => `${name}: ${shown(name, row[name])}`);
    const title = [...facts, row.replay ? "Opens the replay." : "No replay was kept; see --replays."].join("\n");
    const text = value == null ? "✕" : state.figure === "seconds" ? value.toFixed(1) : value;
    return html("td", { class: `heat ${value == null ? "lives" : ""} ${heat(value) > 0.6 ? "hot" : ""}`, style: `--heat: ${heat(value) || 0}`, title },
      html(row.replay ? "a" : "span", row.replay ? { href: replayAddress(row) } : {}, text, row.secondsMin != null && "~"));
  };
  const most = Math.ceil(MOST_CELLS / Math.max(1, targets.length));
  const cut = sorted.length > most ? `The first ${most} of ${sorted.length} rows; search for the others. ` : "";
  return {
    note: `${cut}Light is ${shown(state.figure, low)}, and dark ${shown(state.figure, high)}. ✕ is not killed, and ~ varies with chance.`,
    table: html("table", { class: "map" },
      html("thead", {}, html("tr", {},
        keys.map((name) => html("th", {}, sorter(state, "rows", `k${name}`, name, draw))),
        targets.map((name) => html("th", { class: "target" }, sorter(state, "rows", `t${name}`, name, draw))))),
      html("tbody", {}, sorted.slice(0, most).map((line) => html("tr", {},
        keys.map((name) => html("td", { class: "key" }, name === "move" ? sorter(state, "columns", line.id, line.first.move, draw) : String(line.first[name]))),
        targets.map((target) => cell(line.cells.get(target))))))),
  };
}

function drawTab(tab) {
  const isMap = tab.name === "balance";
  const hasChain = tab.rows.some((row) => row.move === "atchain");
  const state = { figure: "seconds", search: isMap && hasChain && tab.rows.length > MOST_CELLS ? "atchain" : "" };
  const [note, box] = [html("span"), html("div", { class: "scroll" })];
  const searched = isMap ? tab.columns.slice(0, tab.keys) : tab.columns;
  const draw = () => {
    const drawn = (isMap ? drawHeatMap : drawTable)(tab, tab.rows.filter((row) => matches(row, searched, state.search)), state, draw);
    note.textContent = drawn.note;
    box.replaceChildren(drawn.table);
  };
  const set = (field) => (event) => {
    state[field] = event.target.value;
    draw();
  };
  byId(tab.name).append(html("section", { class: "card" },
    html("div", { class: "bar" },
      html("input", { type: "search", placeholder: "Search", "aria-label": "Search", value: state.search, oninput: set("search") }),
      isMap && html("select", { "aria-label": "Figure", onchange: set("figure") }, ["seconds", "hits", "damage", "uses"].map((name) => html("option", {}, name))),
      note),
    box));
  draw();
}

for (const { rows, ...shape } of report.extra) {
  const names = [...shape.columns, "replay"];
  const tab = { ...shape, rows: rows.map((cells) => Object.fromEntries(names.map((name, index) => [name, cells[index]]))) };
  byId("scenarios-tab").before(html("a", { id: `${tab.name}-tab`, href: `#${tab.name}` }, TAB_NAMES[tab.name]));
  byId("coverage").before(html("div", { id: tab.name, class: "figures", hidden: "" }));
  views[tab.name] = () => drawTab(tab);
}
startView = report.extra[0].name;
fill(byId("scenarios-tab"), { href: "#scenarios" }, []).textContent = "Replays";
document.title = `${TAB_NAMES[startView]} · Brawl Rules`;
byId("totals").replaceChildren(html("span", { class: "badge" }, counted(report.extra[0].rows.length, "row")),
  html("span", { class: "badge" }, counted(report.scenarios.length, "replay")));

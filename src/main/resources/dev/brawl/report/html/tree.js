// The trace as a tree.
const DEEPEST_INDENT = 20;

/** The rows to show. Folding a decision away leaves its rules under what raised it. */
function layOut(replay, decisions, picked) {
  const failing = new Set(replay.failures.map((failure) => failure.row));
  const folded = [];
  const shown = [];
  for (const row of replay.rows) {
    while (folded.at(-1) >= row.depth) folded.pop();
    if (row.kind === "decision" && !decisions && row !== picked && !failing.has(row.index)) {
      folded.push(row.depth);
    } else {
      row.indent = Math.min(row.depth - folded.length, DEEPEST_INDENT);
      row.newTick = shown.at(-1)?.time !== row.time;
      shown.push(row);
    }
  }
  return shown;
}

function treeRow(row, player) {
  const split = row.rule ? row.text.length : row.text.search(/[ :]|$/);
  const rest = row.rule ? `  ${fileName(row.rule.file)}:${row.rule.line}` : row.text.slice(split);
  const classes = [
    row.rule && row.rule.pack !== "native" && "pack",
    row === player.picked && "picked",
    player.replay.failures.some((failure) => failure.row === row.index) && "first",
    row.index > player.picked?.index && "later",
  ];
  // Playing redraws the rows, which would swallow a click.
  const onpointerdown = () => player.pick(row);
  return html("div", { class: ["row", row.kind, ...classes.filter(Boolean)].join(" "), title: row.text, onpointerdown },
    html("span", { class: "tick" }, row.newTick && String(player.replay.tickAt(row.time))),
    html("span", { class: "indent", style: `width: ${row.indent * 12}px` }),
    html("span", { class: "text" }, html("b", {}, row.text.slice(0, split)), rest));
}

function inside(rows, row) {
  let end = row.index + 1;
  while (rows[end]?.depth > row.depth) end++;
  return rows.slice(row.index + 1, end);
}

/** The rule that a row is a part of. */
function ruleAround(rows, row) {
  for (let i = row.index - 1, depth = row.depth; i >= 0 && depth > 0; i--) {
    if (rows[i].rule && rows[i].depth < depth) return rows[i];
    depth = Math.min(depth, rows[i].depth);
  }
  return null;
}

// The stage, seen as the game shows it: depth runs down the screen, and height up.
const ARC_TICKS = 240;
const HIT_TICKS = 70;
const MOST_WITH_PATHS = 24;
const FOLLOWED_WIDTH = 440;
const TALLEST = 200;

/** An entity as it is drawn at a moment, or null. */
function figureOf(actor, replay, moment) {
  const state = stateOf(actor, moment);
  if (!state) return null;
  const pose = replay.poses[state.pose];
  const picture = replay.pictures[pose.picture]?.problem ? null : replay.pictures[pose.picture];
  const height = Math.max(8, picture ? Math.min(-picture.y, TALLEST) : 0, ...pose.body.map((edges) => edges[3]));
  return { ...state, actor, pose, picture, height, spot: [state.x, state.z - state.y] };
}

const headOf = ({ spot: [x, y], height }) => [x, y - height];

/** Both ends of what is worth seeing on each axis. Whatever flies far off the stage is not followed. */
function extent(replay) {
  const box = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  const { actors, stage } = replay;
  for (const actor of actors) {
    const moments = actor.stills.slice(0, 20);
    const stride = Math.ceil((actor.to - actor.from + 1) / (actors.length > 200 ? 10 : 100));
    for (let time = actor.from; time <= actor.to; time += stride) moments.push({ time });
    for (const moment of moments) {
      const { spot: [x, y], height } = figureOf(actor, replay, moment);
      if (x < -200 || x > stage.width + 600 || y < -200 || y > stage.zmax + 100) continue;
      box.left = Math.min(box.left, x - 50);
      box.right = Math.max(box.right, x + 50);
      box.top = Math.min(box.top, y - Math.max(30, height) - 40);
      box.bottom = Math.max(box.bottom, y + 35);
    }
  }
  return box.left < box.right ? box : { left: 0, right: stage.width, top: 0, bottom: stage.height };
}

/** The same for a fight that scrolls, around its first two entities at this time. */
function followed(replay, time) {
  const [one, other = one] = replay.actors.slice(0, 2).map((actor) => actor.x.at(clamp(time, actor.from, actor.to)));
  const middle = clamp((one + other) / 2, one - FOLLOWED_WIDTH / 3, one + FOLLOWED_WIDTH / 3);
  return { ...replay.extent, left: middle - FOLLOWED_WIDTH / 2, right: middle + FOLLOWED_WIDTH / 2 };
}

/** The part of the stage that fills the canvas. The unit is the size of a pixel on the stage. */
function viewOf({ left, right, top, bottom }, canvas) {
  const [across, down] = [canvas.clientWidth, canvas.clientHeight || 1];
  const unit = Math.max((right - left) / across, (bottom - top) / down, 0.4);
  const [width, height] = [across * unit, down * unit];
  const [x, y] = [(left + right - width) / 2, (top + bottom - height) / 2];
  const pixel = (point, lower = 0) => [(point[0] - x) / unit, (point[1] - y) / unit + lower];
  const holds = ({ spot, height: tall }) => x <= spot[0] && spot[0] <= x + width && y <= spot[1] && spot[1] - tall <= y + height;
  return { x, y, width, height, across, down, unit, pixel, holds };
}

function drawStage(replay, moment) {
  const canvas = byId("stage");
  if (canvas.clientWidth === 0) return;
  replay.extent ??= extent(replay);
  const view = viewOf(report.extra.length > 0 ? followed(replay, moment.time) : replay.extent, canvas);
  canvas.setAttribute("viewBox", [view.x, view.y, view.width, view.height].join(" "));
  const figures = replay.actors.map((actor) => figureOf(actor, replay, moment)).filter(Boolean);
  const byActor = new Map(figures.map((figure) => [figure.actor, figure]));
  const picked = figures.findLast((figure) => figure.actor.id === replay.rows[moment.row]?.subject);
  if (picked) picked.picked = true;
  figures.sort((a, b) => a.z - b.z);
  const traced = figures.filter((figure) => figures.length <= MOST_WITH_PATHS || figure.picked || figure.actor.failing);
  byId("scene").replaceChildren(
    floor(replay.stage, view),
    terrain(replay.stage, view),
    svg("g", {}, figures.map(platform)),
    svg("g", {}, traced.map((figure) => paths(figure, byActor.get(replay.actors[figure.parent]), moment.time))),
    svg("g", { class: figures.length > MOST_NAMED ? "crowd" : "" }, figures.map((figure) => body(figure, view.unit))),
    svg("g", { transform: `translate(${view.x} ${view.y}) scale(${view.unit})` },
      captions(figures, recentHits(replay, moment, byActor), view)),
  );
}

/** The last hit on each entity, if it is recent and no step has dealt a blow since. Chip damage counts with its block. */
function recentHits({ hits, actors, blows }, { time, row }, byActor) {
  const latest = new Map();
  const blow = blows[row == null ? lastAtMost(blows, time, (each) => each.time) : lastAtMost(blows, row, (each) => each.index)];
  const first = 1 + Math.max(lastAtMost(hits, time - HIT_TICKS, (hit) => hit.time), lastAtMost(hits, blow?.index - 1, (hit) => hit.row));
  const last = row == null ? lastAtMost(hits, time, (hit) => hit.time) : lastAtMost(hits, row, (hit) => hit.row);
  for (const hit of hits.slice(first, last + 1)) {
    const [to, attacker, before] = [byActor.get(actors[hit.to]), actors[hit.from], latest.get(hit.to)];
    const chip = before?.blocked && before.lost === 0 && before.time === hit.time && before.attacker === attacker;
    latest.delete(hit.to);
    if (to) latest.set(hit.to, { ...hit, to, attacker, from: byActor.get(attacker), blocked: hit.blocked || chip });
  }
  return [...latest.values()];
}

function floor(stage, view) {
  let lines = "";
  for (let x = Math.floor(view.x / 40) * 40; x < view.x + view.width; x += 40) lines += `M${x} ${stage.zmin}V${stage.zmax}`;
  for (let z = stage.zmin + 20; z < Math.min(stage.zmax, view.y + view.height); z += 20) {
    lines += `M${view.x} ${z}h${view.width}`;
  }
  return svg("g", {},
    svg("rect", { class: "floor", x: view.x - 9, width: view.width + 18, y: stage.zmin, height: stage.zmax - stage.zmin }),
    svg("path", { class: "grid", d: lines }),
    stage.pits.map((pit) => svg("polygon", { class: "pit", points: corners(pit).join(" ") })),
    svg("rect", { class: "edge", width: stage.width, height: stage.height }));
}

/** An area's corners as x and z: far left, far right, near right, near left. */
function corners({ x, z, width, depth, leftSlant = 0, rightSlant = 0 }) {
  return [[x, z], [x + width, z], [x + width + rightSlant, z + depth], [x + leftSlant, z + depth]];
}

/** The top, front and sides of a block with these heights at its left and right. They are sheer, to hide nobody. */
function block(area, leftHeight, rightHeight, kind, title) {
  const feet = corners(area);
  const tops = feet.map(([x, z], corner) => [x, z - (corner % 3 ? rightHeight : leftHeight)]);
  const side = (from, to) => svg("polygon", { points: [feet[from], feet[to], tops[to], tops[from]].join(" ") });
  return svg("g", { class: kind },
    svg("title", {}, title),
    svg("polygon", { points: feet.join(" ") }),
    area.leftSlant > 0 && side(0, 3),
    area.rightSlant < 0 && side(1, 2),
    side(3, 2),
    svg("polygon", { class: "top", points: tops.join(" ") }));
}

function terrain(stage, view) {
  const isInView = (area) => {
    const across = corners(area).map(([x]) => x);
    return Math.max(...across) >= view.x && Math.min(...across) <= view.x + view.width;
  };
  return svg("g", {},
    stage.basemaps.filter(isInView).map((ramp) =>
      block(ramp, ramp.leftHeight, ramp.rightHeight, "wall", `basemap, from ${ramp.leftHeight} to ${ramp.rightHeight} high`)),
    stage.walls.filter(isInView).map((wall) => block(wall, wall.height, wall.height, "wall", `wall, ${wall.height} high`)));
}

function platform({ actor, pose: { platform: area }, spot }) {
  return area && svg("g", { color: actor.colour, transform: `translate(${spot})` },
    block(area, area.height, area.height, "platform", `${actor.id}'s platform, ${area.height} high`));
}

/** Where it has just been, where it is about to go, and the tie to its parent. */
function paths({ actor, z, spot }, parent, time) {
  const arc = (from, to, kind) => {
    const points = [];
    for (let at = from; at <= to; at += 2) {
      // A picked-up item is parked far behind the stage.
      if (Math.abs(actor.z.at(at) - z) < 1000) points.push([actor.x.at(at), actor.z.at(at) - actor.y.at(at)]);
    }
    return svg("polyline", { class: kind, points: (kind === "arc" ? [...points, spot] : [spot, ...points]).join(" ") });
  };
  return svg("g", { color: actor.colour },
    arc(Math.max(actor.from, time - ARC_TICKS), time - 1, "arc"),
    arc(time + 1, Math.min(actor.to, time + ARC_TICKS), "arc ahead"),
    parent && svg("path", { class: "link", d: `M${spot}L${parent.spot}` }));
}

/** Kept for each entity, because a new element would blink while it loads. */
function sprite(actor, picture) {
  const { address, x, y, width, height } = picture;
  actor.sprites ??= new Map();
  if (!actor.sprites.has(picture)) actor.sprites.set(picture, svg("image", { href: address, x, y, width, height }));
  return actor.sprites.get(picture);
}

function body({ actor, picked, pose, picture, states, spot, x, y, z, base, facing }, unit) {
  const box = (kind) => ([left, right, bottom, top]) =>
    svg("rect", { class: kind, x: left, y: -top, width: right - left, height: top - bottom, rx: 2 * unit });
  const kinds = ["actor", ...states, picture && "pictured", actor.failing && "failing", picked && "picked"];
  return svg("g", { class: kinds.filter(Boolean).join(" "), color: actor.colour },
    svg("title", {}, `${actor.id} (${actor.model}) at ${x}, ${y}, ${z}`),
    y >= 0 && svg("ellipse", { class: "shadow", cx: x, cy: z - Math.max(0, base), rx: 14, ry: 3.5 }),
    svg("g", { transform: `translate(${spot}) scale(${facing} 1)` },
      picture && sprite(actor, picture),
      (!picture || byId("boxes").checked) && [
        ...pose.body.map(box("body")),
        ...pose.attack.map(box("attack")),
        svg("path", { class: "solid", d: "M-4-5L6 0L-4 5L-2 0z", transform: `scale(${unit})` }),
      ]));
}

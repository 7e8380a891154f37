// The stage, seen as the game shows it: depth runs down the screen, and height up.
const ARC_TICKS = 240;
const LOSS_TICKS = 70;
const MOST_DETAILED = 24;
const FOLLOWED_WIDTH = 440;

/** Both ends of what is worth seeing on each axis. Whatever flies far off the stage is not followed. */
function extent({ actors, poses, stage }) {
  const box = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const actor of actors) {
    const stride = Math.ceil((actor.to - actor.from + 1) / 100);
    for (let time = actor.from; time <= actor.to; time += stride) {
      const [x, y] = spot(actor, time);
      if (x < -200 || x > stage.width + 600 || y < -200 || y > stage.zmax + 100) continue;
      const height = Math.max(30, ...poses[actor.pose.at(time)].body.map((edges) => edges[3]));
      box.left = Math.min(box.left, x - 50);
      box.right = Math.max(box.right, x + 50);
      box.top = Math.min(box.top, y - height - 40);
      box.bottom = Math.max(box.bottom, y + 35);
    }
  }
  return box.left < box.right ? box : { left: 0, right: stage.width, top: 0, bottom: stage.height };
}

/** The same for a fight that scrolls, around its first two entities at this time. */
function followed(replay, time) {
  const [one, other] = replay.actors.slice(0, 2).map((actor) => actor.x.at(clamp(time, actor.from, actor.to)));
  const middle = clamp((one + other) / 2, one - FOLLOWED_WIDTH / 3, one + FOLLOWED_WIDTH / 3);
  return { ...replay.extent, left: middle - FOLLOWED_WIDTH / 2, right: middle + FOLLOWED_WIDTH / 2 };
}

const spot = (actor, time) => [actor.x.at(time), actor.z.at(time) - actor.y.at(time)];

function drawStage(replay, time) {
  const canvas = byId("stage");
  replay.extent ??= extent(replay);
  const { left, right, top, bottom } = report.extra.length > 0 ? followed(replay, time) : replay.extent;
  const [across, down] = [canvas.clientWidth || 1, canvas.clientHeight || 1];
  // The size of a pixel on the stage.
  const unit = Math.max((right - left) / across, (bottom - top) / down, 0.4);
  const [width, height] = [across * unit, down * unit];
  const view = { x: (left + right - width) / 2, y: (top + bottom - height) / 2, width, height };
  canvas.setAttribute("viewBox", Object.values(view).join(" "));
  const there = replay.actors.filter((actor) => actor.isThere(time)).sort((a, b) => a.z.at(time) - b.z.at(time));
  const detailed = there.length <= MOST_DETAILED;
  const labels = [];
  canvas.replaceChildren(
    floor(replay.stage, view),
    terrain(replay.stage, view),
    svg("g", {}, there.map((actor) => platform(actor, replay, time))),
    svg("g", {}, detailed && there.map((actor) => paths(actor, replay, time))),
    svg("g", {}, there.map((actor) => figure(actor, replay, time, unit))),
    svg("g", { "font-size": 11 * unit }, detailed && there.map((actor) => caption(actor, replay, time, unit, labels))),
  );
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

function platform(actor, replay, time) {
  const area = replay.poses[actor.pose.at(time)].platform;
  return area && svg("g", { color: actor.colour, transform: `translate(${spot(actor, time)})` },
    block(area, area.height, area.height, "platform", `${actor.id}'s platform, ${area.height} high`));
}

/** Where it has just been, where it is about to go, and the tie to its parent. */
function paths(actor, replay, time) {
  const arc = (from, to, kind) => {
    const points = [];
    for (let at = from; at <= to; at += 2) {
      // A picked-up item is parked far behind the stage.
      if (Math.abs(actor.z.at(at) - actor.z.at(time)) < 1000) points.push(spot(actor, at));
    }
    return svg("polyline", { class: kind, points: points.join(" ") });
  };
  const parent = replay.actors[actor.parent.at(time)];
  return svg("g", { color: actor.colour },
    arc(Math.max(actor.from, time - ARC_TICKS), time, "arc"),
    arc(time, Math.min(actor.to, time + ARC_TICKS), "arc ahead"),
    parent?.isThere(time) && svg("path", { class: "link", d: `M${spot(actor, time)}L${spot(parent, time)}` }));
}

const statesOf = (actor, time) => STATES.filter((name, bit) => actor.state.at(time) & (1 << bit));

function figure(actor, replay, time, unit) {
  const [x, y] = spot(actor, time);
  const pose = replay.poses[actor.pose.at(time)];
  const box = (kind) => ([left, right, bottom, top]) =>
    svg("rect", { class: kind, x: left, y: -top, width: right - left, height: top - bottom, rx: 2 * unit });
  return svg("g", { class: ["actor", ...statesOf(actor, time)].join(" "), color: actor.colour },
    svg("title", {}, `${actor.id} (${actor.model}) at ${x}, ${actor.y.at(time)}, ${actor.z.at(time)}`),
    actor.y.at(time) >= 0 && svg("ellipse", { class: "shadow", cx: x, cy: actor.z.at(time) - Math.max(0, actor.base.at(time)), rx: 14, ry: 3.5 }),
    svg("g", { transform: `translate(${x} ${y}) scale(${actor.facing.at(time)} 1)` },
      pose.body.map(box("body")),
      pose.attack.map(box("attack")),
      svg("path", { class: "solid", d: "M-4-5L6 0L-4 5L-2 0z", transform: `scale(${unit})` })));
}

/** Its name and health, moved up as far as it takes to clear the captions that are already placed. */
function caption(actor, replay, time, unit, placed) {
  const [x, feet] = spot(actor, time);
  const pose = replay.poses[actor.pose.at(time)];
  const doing = [pose.animation, ...statesOf(actor, time).slice(0, 1)].filter(Boolean).join(" · ");
  const half = Math.max(20, Math.max(actor.id.length, doing.length) * 3.2) * unit;
  const head = feet - Math.max(8, ...pose.body.map((edges) => edges[3])) - 9 * unit;
  let y = head;
  while (placed.some((other) => Math.abs(other.x - x) < half + other.half && Math.abs(other.y - y) < 34 * unit)) {
    y -= 6 * unit;
  }
  placed.push({ x, y, half });
  const health = actor.health.at(time);
  const share = clamp(health / Math.max(1, actor.maxHealth.at(time)), 0, 1);
  const bar = { x: x - 18 * unit, y, height: 4 * unit, rx: 2 * unit };
  const loss = actor.health.at(Math.max(actor.from, time - LOSS_TICKS)) - health;
  return svg("g", { color: actor.colour },
    svg("rect", { ...bar, class: "gauge", width: 36 * unit }),
    svg("rect", { ...bar, class: "solid", width: 36 * unit * share }),
    svg("text", { x, y: y - 18 * unit, class: "name" }, actor.id),
    svg("text", { x, y: y - 5 * unit, class: "pose" }, doing),
    loss !== 0 && svg("text", { x, y: head + 28 * unit, class: "loss", "font-size": 15 * unit }, loss > 0 ? `−${loss}` : `+${-loss}`));
}

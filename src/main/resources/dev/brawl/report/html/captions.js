// The names, bars and hits on the stage. All sizes here are in pixels.
const MOST_NAMED = 24;
const LINE = 13;
const BAR = 36;
const TOP_MARGIN = 24;

/** The places to try for a label, from its own outwards. Upwards is best, since it hides nobody. */
const SHIFTS = Array.from({ length: 31 * 41 }, (_, i) => [((i % 31) - 15) * 22, (Math.floor(i / 31) - 25) * 12])
  .sort((a, b) => Math.hypot(a[0] * 1.2, a[1] * (a[1] > 0 ? 3 : 1)) - Math.hypot(b[0] * 1.2, b[1] * (b[1] > 0 ? 3 : 1)));

const ruler = html("canvas").getContext("2d");

function widthOf(text) {
  ruler.font = "600 11px Inter, system-ui, sans-serif";
  return ruler.measureText(text).width + 8;
}

/** Finds each label a place inside the view that no other has. */
class Labels {
  placed = [];

  constructor(width, height) {
    Object.assign(this, { width, height });
  }

  /** The middle of its lower edge, or null if there is no room. */
  place([x, y], width, height, shifts) {
    const half = Math.min(width, this.width) / 2;
    for (const [dx, dy] of shifts) {
      const box = { x: clamp(x + dx, half, this.width - half), y: clamp(y + dy, height + TOP_MARGIN, this.height - 6), half, height };
      const overlaps = (other) =>
        Math.abs(other.x - box.x) < half + other.half && box.y - height < other.y && other.y - other.height < box.y;
      if (!this.placed.some(overlaps)) {
        this.placed.push(box);
        return [box.x, box.y];
      }
    }
    return null;
  }
}

/** In a crowd everyone keeps a bar, and a name is for those that matter now and those that have room for it. */
function captions(figures, hits, view) {
  const crowded = figures.length > MOST_NAMED;
  const involved = new Set(hits.slice(-MOST_NAMED / 4).flatMap((hit) => [hit.from, hit.to]));
  const rank = (figure) => (figure.picked ? 3 : figure.actor.failing ? 2 : involved.has(figure) ? 1 : 0);
  const attempt = (order) => {
    const labels = new Labels(view.across, view.down);
    const places = new Map(order.map((figure, index) => {
      const roams = index < MOST_NAMED && (rank(figure) > 0 || (!crowded && view.holds(figure)));
      const shifts = roams ? SHIFTS : view.holds(figure) ? SHIFTS.slice(0, 1) : [];
      const lines = [figure.actor.id, doing(figure)].slice(0, crowded && rank(figure) === 0 ? 1 : 2);
      const width = shifts.length > 0 ? Math.max(BAR + 4, ...lines.map(widthOf)) : 0;
      return [figure, { lines, at: labels.place(view.pixel(headOf(figure), -9), width, lines.length * LINE + 9, shifts) }];
    }));
    return { labels, places };
  };
  // A fixed order keeps the names still from one event to the next.
  const byAge = [...figures].sort((a, b) => a.actor.index - b.actor.index);
  let layout = crowded ? null : attempt(byAge);
  if (!layout || byAge.some((figure) => rank(figure) > 0 && !layout.places.get(figure).at)) {
    layout = attempt(byAge.sort((a, b) => rank(b) - rank(a)));
  }
  const { labels, places } = layout;
  const named = (figure) => places.get(figure).at;
  return [
    figures.filter((figure) => !named(figure) && view.holds(figure)).map((figure) =>
      svg("g", { color: figure.actor.colour }, bar(figure, view.pixel(headOf(figure), -6), BAR / 2))),
    figures.filter(named).map((figure) => leader(figure, named(figure), view)),
    hits.map((hit) => hitArrow(hit, view)),
    figures.filter(named).reverse().map((figure) => caption(figure, places.get(figure), view)),
    hits.slice(-MOST_NAMED).reverse().map((hit) => hitLabel(hit, labels, view)),
  ].flat();
}

const doing = (figure) =>
  figure.removed ? "removed" : [String(figure.health), figure.pose.animation, figure.states[0]].filter(Boolean).join(" · ");

function bar(figure, [x, y], width) {
  const share = clamp(figure.health / Math.max(1, figure.maxHealth), 0, 1);
  const shape = { x: x - width / 2, y: y - 4, height: 4, rx: 2 };
  return !figure.removed && [
    svg("rect", { ...shape, class: "gauge", width }),
    svg("rect", { ...shape, class: "solid", width: width * share }),
  ];
}

function leader(figure, at, view) {
  const head = view.pixel(headOf(figure));
  return Math.hypot(head[0] - at[0], head[1] - at[1]) > 16
    && svg("path", { class: "leader", color: figure.actor.colour, d: `M${at}L${head}` });
}

function caption(figure, { lines, at: [x, y] }, view) {
  const kinds = ["caption", figure.actor.failing && "failing", figure.picked && "picked", figure.removed && "gone"];
  const [width, height] = [Math.min(view.across, Math.max(BAR + 4, ...lines.map(widthOf))), lines.length * LINE + 9];
  const squeezed = (text) => (widthOf(text) > view.across ? { textLength: view.across - 8, lengthAdjust: "spacingAndGlyphs" } : {});
  return svg("g", { class: kinds.filter(Boolean).join(" "), color: figure.actor.colour },
    svg("rect", { class: "plate", x: x - width / 2, y: y - height + 2, width, height, rx: 4 }),
    bar(figure, [x, y], BAR),
    lines.map((text, line) =>
      svg("text", { x, y: y - 8 - (lines.length - 1 - line) * LINE, class: line ? "pose" : "name", ...squeezed(text) }, text)));
}

const chestOf = (figure, view) => view.pixel([figure.spot[0], figure.spot[1] - figure.height / 2]);

function hitArrow({ from, to, blocked }, view) {
  if (!from || from === to) return null;
  const [[x1, y1], [x2, y2]] = [chestOf(from, view), chestOf(to, view)];
  const d = `M${x1} ${y1}Q${(x1 + x2) / 2} ${Math.min(y1, y2) - 22} ${x2} ${y2}`;
  return Math.hypot(x2 - x1, y2 - y1) > 8 && svg("path", { class: blocked ? "hit blocked" : "hit", d, "marker-end": "url(#tip)" });
}

function hitLabel({ attacker, to, lost, blocked }, labels, view) {
  const amount = [blocked && "blocked", (lost !== 0 || !blocked) && (lost < 0 ? `+${-lost}` : `−${lost}`)].filter(Boolean).join(" ");
  const text = attacker && attacker !== to.actor ? `${amount} from ${attacker.id}` : amount;
  const at = view.holds(to) && labels.place(view.pixel(to.spot, 20), widthOf(text), LINE + 2, SHIFTS);
  return at && svg("text", { x: at[0], y: at[1] - 3, class: "loss" }, text);
}

// Elements are only ever built from nodes and text, so nothing from a user's file can become markup.
const byId = (id) => document.getElementById(id);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value);
  }
  for (const child of children.flat()) if (child !== false && child != null) node.append(child);
  return node;
}

const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS(byId("stage").namespaceURI, tag), attributes, children);

const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
const fileName = (path) => path.split(/[\\/]/).pop();
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A test for texts that have all these words. */
function searchFor(query) {
  const words = query.toLowerCase().split(/\s+/);
  return (text) => words.every((word) => text.toLowerCase().includes(word));
}

/** The index of the last item whose key is at most this value, or -1. */
function lastAtMost(items, value, key = (item) => item) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (key(items[middle]) <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** A list of any length, of which only the rows in view exist. */
class Rows {
  items = [];

  constructor(box, height, render) {
    Object.assign(this, { box, height, render, sheet: html("div", { class: "rows" }) });
    box.append(this.sheet);
    box.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(box);
  }

  show(items) {
    this.items = items;
    this.sheet.style.height = `${items.length * this.height}px`;
    this.box.scrollTop = 0;
    this.draw();
  }

  reveal(index) {
    const [top, { scrollTop, clientHeight }] = [index * this.height, this.box];
    if (index >= 0 && (top < scrollTop || top + this.height > scrollTop + clientHeight)) {
      this.box.scrollTop = Math.round((top - clientHeight * 0.6) / this.height) * this.height;
    }
    this.draw();
  }

  draw() {
    const first = Math.max(0, Math.floor(this.box.scrollTop / this.height) - 5);
    const shown = this.items.slice(first, first + Math.ceil(this.box.clientHeight / this.height) + 10);
    const place = (index) => ({ style: `top: ${(first + index) * this.height}px; height: ${this.height}px` });
    this.sheet.replaceChildren(...shown.map((item, index) => fill(this.render(item), place(index), [])));
  }
}

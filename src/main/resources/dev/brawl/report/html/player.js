// Keeps the stage, the chart, the slider and the tree at one time.
const TICKS_PER_SECOND = 200;

class Player {
  replay = null;
  time = 0;
  picked = null;
  playing = 0;
  tree = new Rows(byId("tree"), 21, (row) => treeRow(row, this));

  constructor() {
    byId("slider").oninput = (event) => this.seek(Number(event.target.value));
    byId("play").onclick = () => this.toggle();
    byId("previous").onclick = () => this.skip(-1);
    byId("next").onclick = () => this.skip(1);
    byId("decisions").onchange = () => this.layOut();
    byId("health").onpointerdown = byId("health").onpointermove = (event) => {
      const { left, width } = byId("health").getBoundingClientRect();
      if (event.buttons) this.seek(Math.round(((event.clientX - left) / width) * this.replay.length));
    };
    new ResizeObserver(() => this.replay && drawStage(this.replay, this.time)).observe(byId("stage").parentNode);
  }

  open(replay) {
    this.pause();
    this.replay = replay;
    byId("replay").hidden = !replay;
    if (!replay) return this.tree.show([]);
    byId("slider").max = replay.length;
    const events = new Set(replay.rows.filter((row) => row.kind === "event").map((row) => Math.round(along(replay, row.time))));
    byId("marks").replaceChildren(
      svg("path", { d: [...events].map((x) => `M${x} 0V10`).join("") }),
      svg("path", { class: "bad", d: replay.focus ? `M${along(replay, replay.focus.time)} -4V10` : "" }));
    drawHealth(replay);
    this.layOut();
    this.pick(replay.focus ?? replay.rows[0]);
  }

  layOut() {
    this.tree.show(layOut(this.replay, byId("decisions").checked));
    this.tree.reveal(this.tree.items.indexOf(this.picked));
  }

  pick(row) {
    this.pause();
    this.show(row.time, row);
  }

  seek(time) {
    this.pause();
    this.show(time);
  }

  show(time, row) {
    const { replay, tree } = this;
    this.time = clamp(time, 0, replay.length);
    const picked = row ?? tree.items[lastAtMost(tree.items, this.time, (each) => each.time)];
    if (picked !== this.picked) explain(replay, picked);
    this.picked = picked;
    byId("slider").value = this.time;
    byId("clock").value = `tick ${replay.tickAt(this.time)}`;
    drawStage(replay, this.time);
    pointHealth(replay, this.time);
    tree.reveal(this.place());
  }

  place() {
    return lastAtMost(this.tree.items, this.picked.index, (row) => row.index);
  }

  /** Goes to the next row in this direction that passes the test. */
  move(direction, test = () => true) {
    let index = this.place() + direction;
    while (this.tree.items[index] && !test(this.tree.items[index])) index += direction;
    if (this.tree.items[index]) this.pick(this.tree.items[index]);
  }

  skip(direction) {
    this.move(direction, (row) => row.kind === "event");
  }

  toggle() {
    if (this.playing) return this.pause();
    let time = this.time < this.replay.length ? this.time : 0;
    let last;
    const advance = (now) => {
      time += ((now - (last ?? now)) / 1000) * TICKS_PER_SECOND * byId("speed").value;
      last = now;
      this.show(Math.floor(time));
      this.setPlaying(time < this.replay.length ? requestAnimationFrame(advance) : 0);
    };
    this.setPlaying(requestAnimationFrame(advance));
  }

  pause() {
    cancelAnimationFrame(this.playing);
    this.setPlaying(0);
  }

  setPlaying(request) {
    this.playing = request;
    fill(byId("play"), { class: request ? "playing" : "", "aria-label": request ? "Pause" : "Play" }, []);
  }
}

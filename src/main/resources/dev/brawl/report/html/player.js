// Keeps the stage, the chart, the slider and the tree at one moment.
const TICKS_PER_SECOND = 200;
const EVENT_MILLIS = 250;

class Player {
  replay = null;
  moment = { time: 0, row: null };
  picked = null;
  failure = null;
  playing = 0;
  tree = new Rows(byId("tree"), 21, (row) => treeRow(row, this));

  /** The listener hears of each place at which it comes to rest. */
  constructor(onRest) {
    this.onRest = onRest;
    byId("slider").oninput = (event) => this.slide(Number(event.target.value));
    byId("boxes").onchange = () => drawStage(this.replay, this.moment);
    byId("play").onclick = () => this.toggle();
    byId("previous").onclick = () => this.skip(-1);
    byId("next").onclick = () => this.skip(1);
    byId("decisions").onchange = () => this.layOut();
    byId("health").onpointerdown = byId("health").onpointermove = (event) => {
      const { left, width } = byId("health").getBoundingClientRect();
      if (event.buttons) this.slide(Math.round(((event.clientX - left) / width) * byId("slider").max));
    };
    new ResizeObserver(() => this.replay && drawStage(this.replay, this.moment)).observe(byId("stage").parentNode);
  }

  open(replay) {
    this.stop();
    Object.assign(this, { replay, picked: null, failure: null });
    byId("replay").hidden = !replay;
    if (!replay) return this.tree.show([]);
    byId("slider").max = replay.length || replay.rows.length - 1;
    const marks = (rows, top) => [...new Set(rows.map(({ time, index }) => Math.round(along(replay, { time, row: index }))))]
      .map((x) => `M${x} ${top}V10`).join("");
    byId("marks").replaceChildren(
      svg("path", { d: marks(replay.rows.filter((row) => row.kind === "event"), 0) }),
      svg("path", { class: "bad", d: marks(replay.failures.flatMap((failure) => replay.rows[failure.row] ?? []), -4) }));
    const problems = [...new Set(replay.pictures.flatMap((picture) => picture.problem ?? []))];
    byId("boxes").parentNode.hidden = replay.pictures.every((picture) => picture.problem);
    fill(byId("no-picture"), { title: problems.slice(0, 20).join("\n") }, []).textContent =
      problems.length > 0 ? `${counted(problems.length, "picture")} missing` : "";
    drawHealth(replay);
    this.layOut();
  }

  /** Goes to a place of an address. Without one, it goes to the first failure, or to the end of the set-up. */
  goTo({ tick, pass, row }) {
    const { rows, failures, length } = this.replay;
    if (tick == null) {
      const start = rows.find((each) => each.kind === "stepped" && !/^(spawn|set) /.test(each.text));
      return failures.length > 0 ? this.showFailure(failures[0]) : start ? this.pick(start) : this.seek(0);
    }
    const time = this.replay.timesOf(tick)[(pass ?? 1) - 1] ?? length;
    const ofTick = rows.filter((each) => each.time === time);
    if (row == null || ofTick.length === 0) this.seek(time);
    else this.pick(ofTick[Math.min(row, ofTick.length - 1)]);
  }

  /** The same place, for an address. Its row counts within the tick, so that it outlasts changes to earlier ones. */
  where() {
    const { time, row } = this.moment;
    const { rows, tickAt, timesOf } = this.replay;
    const pass = timesOf(tickAt(time)).indexOf(time) + 1;
    const first = lastAtMost(rows, time - 1, (each) => each.time) + 1;
    return { tick: tickAt(time), pass: pass > 1 ? pass : null, row: row == null ? null : row - first };
  }

  layOut() {
    this.tree.show(layOut(this.replay, byId("decisions").checked, this.picked));
    if (this.picked) this.tree.reveal(this.place());
  }

  showFailure(failure) {
    const row = this.replay.rows[failure.row];
    if (row) this.pick(row, failure);
    else this.seek(Infinity, failure);
  }

  pick(row, failure = this.replay.failures.find((each) => each.row === row.index)) {
    this.stop();
    this.show({ time: row.time, row: row.index }, failure);
    if (this.tree.items[this.place()] !== row) this.layOut();
    this.onRest();
  }

  seek(time, failure) {
    this.stop();
    this.show({ time: clamp(time, 0, this.replay.length), row: null }, failure);
    this.onRest();
  }

  /** The slider counts ticks, or rows in a run that lasts no tick. */
  slide(value) {
    const { length, rows } = this.replay;
    if (length > 0 || rows.length === 0) this.seek(value);
    else this.pick(this.tree.items[Math.max(0, lastAtMost(this.tree.items, value, (row) => row.index))]);
  }

  show(moment, failure = null) {
    const { replay, tree } = this;
    const picked = replay.rows[moment.row] ?? tree.items[lastAtMost(tree.items, moment.time, (each) => each.time)];
    const isNew = picked !== this.picked || failure !== this.failure;
    Object.assign(this, { moment, picked, failure });
    if (isNew) explain(this);
    replay.failures.forEach((each, index) => byId("reasons").children[index]?.classList.toggle("picked", each === failure));
    byId("slider").value = replay.length > 0 ? moment.time : moment.row ?? replay.rows.length;
    byId("clock").value = `tick ${replay.tickAt(moment.time)}`;
    byId("moment").textContent = moment.row == null ? "At the end of the tick" : "At the picked row";
    drawStage(replay, moment);
    pointHealth(replay, moment);
    tree.reveal(this.place());
  }

  place() {
    return lastAtMost(this.tree.items, this.picked?.index ?? -1, (row) => row.index);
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

  /** By a tick, or by a row where there are no ticks. */
  step(direction) {
    if (this.replay.length > 0) this.seek(this.moment.time + direction);
    else this.move(direction);
  }

  /** Plays in time, or event by event where there are no ticks. */
  toggle() {
    if (this.playing) return this.pause();
    const { length, rows } = this.replay;
    const events = length > 0 ? null : rows.filter((row) => row.kind === "event");
    const end = events?.length ?? length;
    const from = events ? lastAtMost(events, this.picked?.index, (row) => row.index) + 1 : this.moment.time;
    let [at, last] = [from < end ? from : 0];
    const advance = (now) => {
      at += (now - (last ?? now)) * (events ? 1 / EVENT_MILLIS : TICKS_PER_SECOND / 1000) * byId("speed").value;
      last = now;
      const whole = Math.min(Math.floor(at), end);
      this.show(events ? { time: 0, row: events[whole]?.index ?? null } : { time: whole, row: null });
      if (at < end) this.setPlaying(requestAnimationFrame(advance));
      else this.pause();
    };
    this.setPlaying(requestAnimationFrame(advance));
  }

  pause() {
    if (!this.playing) return;
    this.stop();
    this.onRest();
  }

  stop() {
    cancelAnimationFrame(this.playing);
    this.setPlaying(0);
  }

  setPlaying(request) {
    this.playing = request;
    fill(byId("play"), { class: request ? "playing" : "", "aria-label": request ? "Pause" : "Play" }, []);
  }
}

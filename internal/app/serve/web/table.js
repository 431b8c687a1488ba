// What a player does with one kept table: hints, calls and corrections.

import * as api from "./api.js";
import { drawBoard, placesOf } from "./board.js";
import { byId, fill, say } from "./dom.js";
import { edit } from "./editor.js";
import { drawPanel } from "./panel.js";

/** Each level of hint, and the button that leads to the next. @type {[api.Reveal, string][]} */
const STEPS = [
  ["none", "How many sets?"],
  ["count", "Show one card"],
  ["one", "Show a second card"],
  ["two", "Show the set"],
  ["set", "Show all sets"],
  ["all", "That is all"],
];

export class Table {
  step = 0;
  /** The letter of the set that is shown alone. */
  alone = "";
  /** @type {number[]} */
  chosen = [];
  /** @type {api.Call | undefined} */
  call;
  /** @type {api.Verdict | undefined} */
  verdict;
  /** Requests run one at a time, so that an old answer never replaces a new one. */
  turn = Promise.resolve();
  closed = false;

  /** @param {api.View} view @param {boolean} live */
  constructor(view, live) {
    this.view = view;
    this.live = live;
    byId("add").hidden = live;
    this.draw();
  }

  close() {
    this.closed = true;
    api.forget(this.view.id);
  }

  /** @returns {api.Showing} */
  get showing() {
    return { reveal: STEPS[this.step][0], set: this.alone };
  }

  get hintsLeft() {
    const { set_count: count, cards } = this.view;
    return this.step < STEPS.length - 1 && count !== 0 && cards.length > 0;
  }

  async hint() {
    if (!this.hintsLeft) return;
    this.step++;
    this.dropCall();
    await this.refresh();
    byId("panel").scrollTo(0, 0);
  }

  /** Drops the call if there is one, and else the hints. */
  back() {
    if (!this.call && this.chosen.length === 0) [this.step, this.alone] = [0, ""];
    this.dropCall();
    return this.refresh();
  }

  /** @param {string} letter */
  toggleAlone(letter) {
    this.alone = this.alone === letter ? "" : letter;
    return this.refresh();
  }

  /** The third card makes a call, and a fourth begins the next. @param {number} id */
  async pick(id) {
    const others = this.chosen.filter((other) => other !== id);
    const chosen = others.length < this.chosen.length ? others : [...(others.length < 3 ? others : []), id];
    this.dropCall();
    this.chosen = chosen;
    if (chosen.length === 3) this.call = { cards: chosen };
    this.draw();
    if (!this.call) return;
    await this.refresh();
    byId("panel").scrollTo(0, 0);
  }

  callNoSet() {
    this.dropCall();
    this.call = { no_set: true };
    return this.refresh();
  }

  /** @param {number} [id] The card to correct, or none to add one. */
  async correct(id) {
    const european = this.view.cards.some((card) => card.shape === "rectangle");
    const fix = await edit(placesOf(this.view).find((place) => place.id === id), european);
    if (!fix) return;
    this.alone = "";
    if (!this.call) this.chosen = [];
    await this.refresh(() => api.fix(this.view.id, fix, this.showing));
    byId("panel").scrollTo(0, 0);
  }

  /** @param {Blob} frame */
  addFrame(frame) {
    return this.refresh(() => api.addFrame(this.view.id, frame, this.showing));
  }

  dropCall() {
    [this.chosen, this.call, this.verdict] = [[], undefined, undefined];
  }

  /** Takes a new view, judges the call again on it, and draws both. */
  refresh(getView = () => api.show(this.view.id, this.showing)) {
    const done = this.turn.then(async () => {
      if (this.closed) return;
      this.view = await getView();
      const present = placesOf(this.view).map((place) => place.id);
      if (!this.chosen.every((id) => present.includes(id))) this.dropCall();
      const call = this.call;
      const verdict = call && (await api.check(this.view.id, call));
      if (call === this.call) this.verdict = verdict;
      this.draw();
    });
    this.turn = done.catch(() => {}); // the caller is told
    return done;
  }

  draw() {
    if (this.closed) return;
    const { view, chosen, alone, verdict } = this;
    drawBoard(view, { chosen, verdictMarks: verdict?.marks, closeUp: !this.live });
    drawPanel(view, { chosen, alone, verdict });
    const calling = chosen.length > 0 || verdict !== undefined;
    const backHadFocus = document.activeElement === byId("back") || document.activeElement === byId("no-set");
    byId("back").hidden = !calling && this.step === 0;
    byId("no-set").hidden = !byId("back").hidden;
    if (backHadFocus) byId(byId("back").hidden ? "no-set" : "back").focus();
    say(byId("back"), calling ? "Clear" : "Hide");
    const label = this.hintsLeft || this.step === 0 ? STEPS[this.step][1] : "That is all";
    say(fill(byId("hint"), { "aria-disabled": !this.hintsLeft }), label);
  }
}

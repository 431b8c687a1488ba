// What a player does with a table outside a game: hints, calls, corrections and the puzzle.

import { drawBoard, onPick, placesOf } from "./board.js";
import { byId, fill, html, say } from "./dom.js";
import { correctPlace } from "./editor.js";
import { drawFace } from "./face.js";
import { HINTS } from "./hints.js";
import { clearPanel, drawPanel } from "./panel.js";
import { openSheet } from "./sheet.js";
import { act, once } from "./tap.js";

/** @import { Options } from "./api.js" */
/** @import { Kept } from "./kept.js" */
/** @import { Verdict, View } from "./types.js" */

/**
 * @typedef {object} Work What a player has asked of one deal.
 * @property {string} [deal]
 * @property {number} step An index of HINTS.
 * @property {string} alone The letter of the set that is shown alone.
 * @property {string[]} [found] The sets found in the puzzle, as "3,7,11". Without it there is no puzzle.
 */

/** @returns {Work} */
export const noWork = () => ({ step: 0, alone: "" });

export class Table {
  /** @type {View | undefined} */
  view;
  /** @type {number[]} */
  chosen = [];
  /** @type {{cards: number[]} | {no_set: true} | undefined} */
  call;
  /** @type {Verdict | undefined} */
  verdict;
  /** Each step sees the work as the last one left it. @type {Promise<unknown>} */
  #turn = Promise.resolve();

  /** @param {Kept} kept @param {Work} work @param {(work: Work) => unknown} saveWork @param {AbortSignal} left */
  constructor(kept, work, saveWork, left) {
    this.kept = kept;
    this.work = work;
    this.saveWork = saveWork;
    clearPanel();
    left.addEventListener("abort", clearPanel); // the next screen shows the panel before it has a table
    onPick((id) => act(() => this.pick(id)), left);
    byId("hint").onclick = () => once(() => this.hint());
    byId("no-set").onclick = () => act(() => this.judge([], { no_set: true }));
    byId("undo").onclick = () => once(() => this.view?.undo && this.refresh("POST", "/undo", { options: kept.edit() }));
    byId("clear").onclick = () => once(() => this.clear());
    byId("add").onclick = () => this.correct();
    byId("puzzle").onclick = () => once(() => this.change(this.work.found ? { ...noWork(), found: undefined } : { ...noWork(), step: 1, found: [] }));
    byId("last-card").onclick = () => act(() => this.lastCard());
  }

  get hintsLeft() {
    const { view, work } = this;
    return Boolean(view?.cards.length) && work.step < HINTS.length - 1 && view?.set_count !== 0 && !view?.puzzle?.solved;
  }

  hint() {
    return this.hintsLeft && this.change({ step: this.work.step + 1 });
  }

  /** Drops the call if there is one, and else the hints. */
  clear() {
    return this.call || this.chosen.length > 0 ? this.judge([]) : this.change(noWork());
  }

  /** Asks for another view of the same deal. Nothing counts unless it is answered. @param {Partial<Work>} changes */
  async change(changes) {
    await this.refresh("GET", "", { changes: { deal: this.view?.deal, ...changes } });
    this.dropCall();
    this.draw();
    byId("panel").scrollTo(0, 0);
  }

  /** The third card makes a call, and a fourth begins the next. @param {number} id */
  pick(id) {
    if (this.view?.aside?.some((place) => place.id === id)) return this.correct(id);
    const others = this.chosen.filter((other) => other !== id);
    const cards = others.length < this.chosen.length ? others : [...(others.length < 3 ? others : []), id];
    return this.judge(cards, cards.length === 3 ? { cards } : undefined);
  }

  /** @param {number[]} chosen @param {Table["call"]} [call] */
  async judge(chosen, call) {
    const same = JSON.stringify(call) === JSON.stringify(this.call);
    [this.chosen, this.call, this.verdict] = [chosen, call, same ? this.verdict : undefined];
    this.draw();
    byId("panel").scrollTo(0, 0);
    if (!call) return;
    try {
      await this.refresh("GET", "");
    } catch (error) {
      if (call === this.call) this.dropCall(); // or its verdict would come up unasked, later
      this.draw();
      throw error;
    }
    const { found } = this.work;
    if (found && call === this.call && "cards" in call && this.verdict?.verdict === "stands") {
      await this.change({ ...noWork(), step: 1, found: [...new Set([...found, String(call.cards)])] });
    }
  }

  dropCall() {
    [this.chosen, this.call, this.verdict] = [[], undefined, undefined];
  }

  /** @param {number} [id] The card to correct, or none to add one. */
  correct(id) {
    const { view } = this;
    if (!view) return;
    correctPlace(placesOf(view).find((place) => place.id === id), view, async (fix) => {
      await this.refresh("POST", "/fixes", { options: this.kept.edit({ fix }, view.id), changes: { alone: "" } });
      if (!this.call) await this.judge([]);
    });
  }

  async lastCard() {
    const { text, card } = await this.kept.other("GET", "/last-card", () => ({}));
    openSheet("The last card", [card && html("div", { class: "cards" }, drawFace(card)), html("p", { class: "sentence" }, text)]);
  }

  /**
   * Takes a new view, judges the call again on it, and draws both.
   * @param {string} method @param {string} route
   * @param {{options?: () => Options | Promise<Options>, changes?: Partial<Work>}} [more]
   */
  refresh(method, route, { options = () => ({}), changes } = {}) {
    const done = this.#turn.then(async () => {
      const work = { ...this.work, ...changes };
      const { step, alone, deal, found } = work;
      const query = { marks: "page", reveal: HINTS[step].reveal, set: alone, deal, found, puzzle: found && "true" };
      const view = await this.kept.view(method, route, async () => {
        const given = await options();
        return { ...given, query: { ...query, ...given.query } };
      });
      this.#accept(view, work);
      const call = this.call;
      const verdict = call && (await this.kept.other("POST", "/check", () => (this.kept.checkIDs(view.id), { json: call, query })));
      if (call === this.call) this.verdict = verdict;
      this.draw();
    });
    this.#turn = done.catch(() => {}); // the caller is told
    return done;
  }

  /** What was asked of one deal is not asked of the next. @param {View} view @param {Work} work */
  #accept(view, work) {
    const present = [...view.cards, ...view.unreadable].map((place) => place.id);
    const otherDeal = view.deal !== this.view?.deal || (view.deal !== undefined && view.id !== this.view?.id);
    if (otherDeal || !this.chosen.every((id) => present.includes(id))) this.dropCall();
    if (view.cards.length > 0 && view.deal !== work.deal) work = { ...noWork(), deal: view.deal, found: work.found && [] };
    if (JSON.stringify(work) !== JSON.stringify(this.work)) this.saveWork(work);
    [this.view, this.work] = [view, work];
  }

  draw() {
    const { view, chosen, verdict, work } = this;
    if (!view || this.kept.closed) return;
    drawBoard(view, { chosen, verdictMarks: verdict?.marks });
    drawPanel(view, {
      chosen,
      verdict,
      alone: work.alone,
      correct: (id) => this.correct(id),
      toggleAlone: (letter) => act(() => this.change({ alone: this.work.alone === letter ? "" : letter })),
    });
    const calling = chosen.length > 0 || verdict !== undefined;
    byId("clear").hidden = !calling && work.step === 0;
    say(byId("clear"), calling ? "Clear" : "Hide");
    say(byId("puzzle"), work.found ? "Leave puzzle" : "Puzzle");
    fill(byId("undo"), { "aria-disabled": !view.undo, title: view.undo ? `Undo: ${view.undo}` : "Undo" });
    const label = this.hintsLeft || work.step === 0 ? HINTS[work.step].next : "That is all";
    say(fill(byId("hint"), { "aria-disabled": !this.hintsLeft }), label);
  }
}

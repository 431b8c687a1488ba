// The screen of a game: it feeds the referee, stores the log, and tells what happened.

import { askBytes } from "./api.js";
import { clearBoard, drawBoard, onPick, placesOf } from "./board.js";
import { byId } from "./dom.js";
import { correctPlace } from "./editor.js";
import { follow, Followed } from "./follow.js";
import { HINTS } from "./hints.js";
import { openMenu } from "./menu.js";
import { notify } from "./notice.js";
import { loadGame, picturesKey, saveGame } from "./saved.js";
import { clearScoreboard, drawScoreboard } from "./scoreboard.js";
import { go } from "./screen.js";
import { announce, offerSound } from "./sound.js";
import { source } from "./source.js";
import { save } from "./store.js";
import { openTakes } from "./takes.js";
import { act, once } from "./tap.js";
import { pause } from "./time.js";

/** @import { Options } from "./api.js" */
/** @import { Game, News, SavedGame, View } from "./types.js" */

/** How long the result stays before the report replaces it, in milliseconds. */
const RESULT_TIME = 4000;
/** How often a finished game is checked for an edit that has reopened it, in milliseconds. */
const REOPEN_TIME = 500;
/** How long no frame is read before the players hear of it, in milliseconds: they would not see a notice. */
const BLIND_TIME = 6000;
/** How often they hear of it after that, in milliseconds. */
const REMINDER_TIME = 30_000;

export class Session {
  /** @type {View & {game: Game}} */
  view = /** @type {any} */ (undefined);
  /** The last thing that the referee said of these cards, other than a verdict on a take. @type {News & {line?: string} | undefined} */
  message;
  /** When the last take was told, on the page's clock. */
  takenAt = -Infinity;
  /** Whether frames are being read. */
  watching = false;
  /** The takes whose pictures have yet to be stored. @type {number[]} */
  #unpictured = [];

  /** @param {SavedGame} saved @param {AbortSignal} left */
  constructor(saved, left) {
    this.saved = saved;
    this.left = left;
    this.table = new Followed(saved.log, {}, (view, news) => this.#logged(view, news));
    this.table.recording = saved.recording;
  }

  get game() {
    return this.view.game;
  }

  /** @param {boolean} now */
  setWatching(now) {
    if (now === this.watching) return;
    this.watching = now;
    if (this.view && !this.left.aborted) drawScoreboard(this);
  }

  /** Tells the referee something, such as {do: "assign", take: 3, player: 1}. @param {object} json */
  move(json) {
    this.message = undefined;
    return this.ask("POST", "/moves", this.table.edit(json));
  }

  /** @param {string} method @param {string} route @param {() => Options | Promise<Options>} [options] */
  async ask(method, route, options = () => ({})) {
    const view = await this.table.view(method, route, options);
    if (!view.game) throw new Error("this log has no players: open its report instead");
    if (view.deal !== this.view?.deal && !view.log?.news.length) this.message = undefined; // it was of other cards
    this.view = { ...view, game: view.game };
    if (this.left.aborted) return;
    drawBoard(view);
    drawScoreboard(this);
    await this.#storePictures();
  }

  /** What happened is stored before it is told. @param {View} view @param {News[]} news */
  async #logged({ game }, news) {
    const wasOver = Boolean(this.saved.end);
    const { log, recording } = this.table;
    await saveGame((this.saved = { ...this.saved, log, recording, players: game?.players ?? [], end: game?.end }));
    if (this.left.aborted) return;
    for (const item of news) {
      announce(item);
      if (item.event === "taken" && item.take) {
        [this.message, this.takenAt] = [undefined, performance.now()];
        this.#unpictured.push(item.take);
      } else this.message = item.event === "end" ? undefined : item;
    }
    if (game?.end && !wasOver) setTimeout(() => this.#showReport(), RESULT_TIME);
  }

  #showReport() {
    const busy = document.querySelector("dialog[open]") || this.game.takes.some((take) => take.open);
    if (this.left.aborted || !this.game.end) return;
    // The camera runs until then, and the next deal would start another game in this one's log.
    if (busy) setTimeout(() => this.#showReport(), RESULT_TIME);
    else go(`report/${this.saved.id}`);
  }

  async #storePictures() {
    const numbers = this.#unpictured.splice(0);
    for (const take of this.game.takes.filter(({ number }) => numbers.includes(number))) {
      const picture = (/** @type {string} */ which) =>
        askBytes("GET", `tables/${this.view.id}/picture`, { query: { take: take.number, of: which } }).catch(() => undefined);
      await save(picturesKey(this.saved.id, take), { before: await picture("before"), hand: await picture("hand") });
    }
  }

  hint() {
    const next = HINTS[HINTS.findIndex(({ reveal }) => reveal === this.game.reveal) + 1];
    this.takenAt = -Infinity;
    return next && this.move({ do: "hint", reveal: next.reveal });
  }

  /** @param {number} id */
  correct(id) {
    const { view } = this;
    const send = (/** @type {string} */ fix) => this.ask("POST", "/fixes", this.table.edit({ fix }, view.id));
    correctPlace(placesOf(view).find((place) => place.id === id), view, send);
  }
}

/** @param {AbortSignal} left @param {string} id */
export async function openGame(left, id) {
  clearScoreboard();
  clearBoard();
  await takeOver(id, left);
  const session = new Session(await loadGame(id), left);
  if (left.aborted) return;
  /** @type {Record<string, () => unknown>} */
  const controls = {
    "game-undo": () => session.view.undo && undo(session),
    "game-no-set": () => session.move({ do: "no-set" }),
    "game-hint": () => session.hint(),
  };
  for (const [control, action] of Object.entries(controls)) byId(control).onclick = () => session.view && once(action);
  byId("game-takes").onclick = () => session.view && openTakes(session);
  byId("game-menu").onclick = () => session.view && openMenu(session);
  onPick((card) => session.correct(card), left);
  offerSound(left);
  left.addEventListener("abort", () => session.table.close());
  void act(() => session.ask("GET", "")); // the scores show even if no camera opens
  // Behind a finished game the camera stays off, since a new deal would start another.
  while (session.saved.end && !left.aborted) await pause(REOPEN_TIME);
  if (left.aborted) return;
  const rearm = alarmWhenBlind(session);
  await follow(session.table, left, async (frame) => {
    await session.ask("POST", "/frames", frame);
    session.setWatching(true);
    rearm();
  });
}

/** Tells the players, again and again, while no frame is read. Returns what to call when one is. @param {Session} session */
function alarmWhenBlind(session) {
  let timer = 0;
  function arm(time = BLIND_TIME) {
    clearTimeout(timer);
    timer = setTimeout(warn, time);
  }
  function warn() {
    if (session.left.aborted) return;
    arm(REMINDER_TIME);
    if (document.hidden || source?.file) return;
    session.setWatching(false);
    announce({ event: "lost", sound: "query", words: "The table is not being read" });
  }
  document.addEventListener("visibilitychange", () => arm(), { signal: session.left }); // as after a phone call
  arm();
  return arm;
}

/** @param {Session} session */
async function undo(session) {
  const what = session.view.undo;
  await session.ask("POST", "/undo", session.table.edit());
  session.message = { event: "reverted", sound: "", words: "undone", line: what };
  drawScoreboard(session);
}

/** Two tabs would write over each other's log, so the later one takes the game. @param {string} id @param {AbortSignal} left */
function takeOver(id, left) {
  return new Promise((held) => {
    if (!navigator.locks) return held(undefined);
    const untilLeft = () => new Promise((release) => held(left.aborted ? release(undefined) : left.addEventListener("abort", release)));
    navigator.locks.request(`game/${id}`, { steal: true }, untilLeft).catch((error) => {
      if (error.name !== "AbortError" || left.aborted) return held(undefined);
      go("home");
      notify("screen", "the game goes on in another tab", { calm: true });
    });
  });
}

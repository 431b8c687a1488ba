// A table that is followed through frames, and the loop that feeds it.

import { ask } from "./api.js";
import { clearBoard } from "./board.js";
import { grabFrame } from "./frame.js";
import { Kept } from "./kept.js";
import { complain, messageOf, notify, withdraw } from "./notice.js";
import { chooseRecording, chooseSource, closeSource, isShowing, openCamera, source, video } from "./source.js";
import { pause, RETRY_TIME } from "./time.js";

/** @import { Options } from "./api.js" */
/** @import { News, Query, Recording, View } from "./types.js" */

/** The least time from one frame to the next. All times are in milliseconds. */
const FRAME_TIME = 125;
/** Marks that were read from a frame older than this are hidden. */
const STALE_TIME = 2500;
/** A recording waits for a frame that takes longer than this, so that a slow device misses nothing. */
const LAG_TIME = 250;

/** The log is the table's whole state: the Go side makes it again from that. */
export class Followed extends Kept {
  /** How much of the Go side's log has arrived. */
  since = 0;
  position = 0;
  /** @type {Recording | undefined} */
  recording;

  /**
   * @param {string} log @param {Query} setup How to start a game, if the log is empty.
   * @param {(view: View, news: News[]) => unknown} [logged] Called when the log has grown.
   */
  constructor(log, setup = {}, logged) {
    super();
    this.log = log;
    this.setup = setup;
    this.logged = logged;
  }

  create() {
    this.since = 0;
    return ask("POST", "games", { body: this.log, query: { ...(!this.log && this.setup), ...this.query() } });
  }

  query() {
    return { since: this.since, marks: "page" };
  }

  /** @param {View} view */
  async absorb(view) {
    this.position = view.position ?? 0;
    if (view.log?.text) {
      this.log += view.log.text;
      this.since = view.log.end;
      await this.logged?.(view, view.log.news);
    }
    return view;
  }

  /** @param {string} seenIn */
  checkIDs(seenIn) {
    if (seenIn !== this.id) throw new Error("the table was read anew meanwhile: tap the card again");
  }
}

/**
 * Sends frames, one at a time, until the screen is left.
 * @param {Followed | undefined} table With none, each frame stands alone, and a recording stays at its first. @param {AbortSignal} left
 * @param {(frame: () => Promise<Options>) => Promise<unknown>} look Sends a frame, and draws the answer.
 */
export async function follow(table, left, look) {
  /** The source whose clock is in use, and the recording that was read to its end. @type {(typeof source)[]} */
  let [tied, finished] = [];
  let [offset, staleTimer] = [0, 0];
  const clock = () => (source?.file ? video.currentTime : performance.now() / 1000);
  const setStale = (/** @type {boolean} */ stale) => document.body.classList.toggle("stale", stale);
  left.addEventListener("abort", () => {
    table?.close();
    clearTimeout(staleTimer);
    setStale(false);
    withdraw("source");
    if (!["aim", "game", "live"].includes(document.body.dataset.screen ?? "")) closeSource();
  });
  clearBoard();
  setStale(true);
  void stayAwake(left);
  if (!source) void startSource(table?.recording, left);

  async function step() {
    const track = source?.stream?.getVideoTracks()[0];
    if (track?.readyState === "ended") return reopenCamera(left);
    if (source && video.paused && !video.ended && (table || !source.file)) await video.play();
    if (!isShowing() || source === finished) return;
    const last = video.ended;
    let taken = 0;
    const lag = setTimeout(() => source?.file && video.pause(), LAG_TIME);
    await look(async () => {
      if (table && source !== tied) [tied, offset] = [source, await tie(table, clock)];
      if (!isShowing()) throw new DOMException("the source has stopped meanwhile", "AbortError");
      taken = performance.now();
      return { query: { at: (offset + clock()).toFixed(3) }, body: await grabFrame(video) };
    }).finally(() => clearTimeout(lag));
    if (left.aborted) return;
    withdraw("source");
    clearTimeout(staleTimer);
    const fresh = taken + STALE_TIME - performance.now();
    setStale(!source?.file && fresh <= 0);
    if (last) {
      finished = source;
      notify("source", "the video has ended", { calm: true });
    } else staleTimer = setTimeout(setStale, source?.file ? STALE_TIME : fresh, true);
  }

  while (!left.aborted) {
    const due = pause(FRAME_TIME);
    try {
      if (!document.hidden) await step();
      else if (source?.file) video.pause();
    } catch (error) {
      if (!left.aborted) complain(error, "source");
      await pause(RETRY_TIME);
    }
    await due;
  }
}

/**
 * Returns what to add to a new source's clock to get the table's. The recording that it was following goes on where it was.
 * @param {Followed} table @param {() => number} clock
 */
async function tie(table, clock) {
  const { recording, position } = table;
  const file = source?.file;
  if (file && recording?.name === file.name && recording.size === file.size) {
    video.currentTime = Math.max(0, position - recording.offset);
    await new Promise((resolve) => video.addEventListener("seeked", resolve, { once: true }));
    return recording.offset;
  }
  const offset = position - (file ? 0 : clock());
  table.recording = file && { name: file.name, size: file.size, offset };
  return offset;
}

/** A browser does not let a page open a file again by itself. @param {Recording | undefined} recording @param {AbortSignal} left */
async function startSource(recording, left) {
  if (recording) return notify("source", `to go on, choose ${recording.name} again`, { action: ["Choose", chooseRecording], calm: true });
  await openCamera().catch((error) => left.aborted || notify("source", messageOf(error), { action: ["Choose", chooseSource] }));
}

/** Tries until whatever took the camera, such as a phone call, gives it back. @param {AbortSignal} left */
async function reopenCamera(left) {
  for (let first = true; !left.aborted && (first || !source); first = false) {
    await openCamera().catch((error) => left.aborted || complain(error, "source"));
    if (!source) await pause(RETRY_TIME);
  }
}

/** The browser drops the lock whenever the page is hidden. @param {AbortSignal} left */
async function stayAwake(left) {
  async function lock() {
    if (document.hidden) return;
    try {
      const held = await navigator.wakeLock.request("screen");
      if (left.aborted) await held.release();
      else left.addEventListener("abort", () => void held.release());
    } catch {
      if (document.body.dataset.screen === "game") notify("screen", "this browser will not keep the screen awake: turn off its auto-lock", { calm: true });
    }
  }
  document.addEventListener("visibilitychange", lock, { signal: left });
  await lock();
}

// The loop that sends this browser's frames to the Go side.

import { ask } from "./api.js";
import { grabFrame } from "./frame.js";
import { isShowing, keepCameraOpen, video } from "./source.js";
import { explain, notify, state, update, withdraw } from "./state.js";
import { pause, repeatUntil, RETRY_TIME } from "./time.js";
import { t } from "./words.js";

/** The least time from one frame to the next. All times are in milliseconds. */
const FRAME_TIME = 125;
/** A recording waits for a frame that takes longer than this, so that a slow device misses nothing. */
const LAG_TIME = 250;
/** A recording that has run on by more than this, as when the whole page was held up, goes back. */
const SKIP_TIME = 500;

/**
 * Calls look whenever there is a frame to take, one at a time, until it is stopped.
 * @param {AbortSignal} stopped @param {() => Promise<unknown>} look @param {{still?: boolean}} [how] With still, a recording stays at its first frame.
 */
export async function film(stopped, look, { still = false } = {}) {
  /** The recording that was read to its end. @type {unknown} */
  let finished;
  async function step() {
    await keepCameraOpen();
    const { source } = state;
    if (!source?.stream && !source?.file) return pause(RETRY_TIME);
    const staysStill = still && source.file;
    const hasFrame = video.readyState >= video.HAVE_CURRENT_DATA; // iOS loads none until a video plays
    if (video.paused && !video.ended && !(staysStill && hasFrame)) await video.play();
    if (staysStill) video.pause();
    if (stopped.aborted || !isShowing() || source === finished) return;
    const wasLast = video.ended;
    const lag = setTimeout(() => source.file && video.pause(), LAG_TIME);
    await look().finally(() => clearTimeout(lag));
    withdraw("screen-source");
    if (!wasLast || !video.ended || stopped.aborted) return;
    finished = source;
    notify("screen-source", t("video-ended"), { calm: true });
  }

  await repeatUntil(stopped, FRAME_TIME, async () => {
    try {
      if (!document.hidden) await step();
      else if (state.source?.file) video.pause();
    } catch (/** @type {any} */ error) {
      const toldElsewhere = [0, 404].includes(error.status) || error.name === "AbortError";
      if (!stopped.aborted && !toldElsewhere) notify("screen-source", explain(error));
      await pause(RETRY_TIME);
    }
  });
}

/** Stops a recording at a time, in seconds. @param {number} time */
function seek(time) {
  video.pause();
  video.currentTime = time;
  return new Promise((resolve) => (video.onseeked = video.onemptied = resolve));
}

/**
 * Films the table on the screen, on the table's own clock.
 * @param {AbortSignal} stopped @param {{recording?: Recording}} saved The video that the table has been following, which is kept up to date.
 */
export function filmTable(stopped, saved) {
  /** The source whose clock is in use. @type {unknown} */
  let tied;
  /** What to add to that clock to get the table's, in seconds. */
  let offset = 0;
  /** The time in a recording of the last frame that was read. */
  let lastRead = 0;
  const clock = () => (state.source?.file ? video.currentTime : performance.now() / 1000);

  /** Ties the table's clock to a new source. If that is the recording which the table was following, it goes on where it was. */
  async function tie() {
    const [file, position = 0, { recording }] = [state.source?.file, state.view?.position, saved];
    tied = state.source;
    if (file && recording?.name === file.name && recording.size === file.size) {
      offset = recording.offset;
      return seek((lastRead = Math.max(0, position - offset)));
    }
    [offset, lastRead] = [position - (file ? 0 : clock()), 0];
    saved.recording = file && { name: file.name, size: file.size, offset };
  }

  if (saved.recording && !state.source) update({ source: { wanted: saved.recording.name } }); // a page may not open a file by itself
  return film(stopped, async () => {
    if (tied !== state.source) await tie();
    if (state.source?.file && clock() > lastRead + (video.playbackRate * SKIP_TIME) / 1000) await seek(lastRead + FRAME_TIME / 1000);
    lastRead = clock();
    const query = { at: (offset + clock()).toFixed(3), quiet: true };
    if (isShowing() && !stopped.aborted) await ask("POST", `tables/${state.view?.id}/frames`, { query, body: await grabFrame(video) });
  });
}

/** Before iOS 18.4, an app on the home screen is given a wake lock that does nothing. */
function wakeLockIsIdle() {
  const [, major, minor] = /OS (\d+)_(\d+)/.exec(navigator.userAgent)?.map(Number) ?? [];
  return /** @type {any} */ (navigator).standalone && (major < 18 || (major === 18 && minor < 4));
}

/** Keeps the display on until a screen is left. A browser drops the lock whenever the page is hidden, and Safari grants one only after a tap. @param {AbortSignal} left */
export async function stayAwake(left) {
  /** @type {WakeLockSentinel | undefined} */
  let held;
  let warned = false;
  async function lock() {
    if (document.hidden || (held && !held.released)) return;
    const granted = (held = await navigator.wakeLock?.request("screen").catch(() => undefined));
    if (left.aborted) return granted?.release();
    left.addEventListener("abort", () => void granted?.release());
    if (granted && !wakeLockIsIdle()) return withdraw("screen-awake");
    if (state.saved && !warned) notify("screen-awake", t("no-wake-lock"), { calm: true });
    warned = true;
  }
  for (const type of ["visibilitychange", "click"]) document.addEventListener(type, lock, { signal: left });
  await lock();
}

// A screen attaches to a table of the Go side: it gets the view after each change, and sends taps back as edits.

import { ask, Refusal } from "./api.js";
import { explain, go, ignoreDoubleTap, notify, showSheet, state, update, withdraw } from "./state.js";
import { newID, pause, RETRY_TIME } from "./time.js";
import { t } from "./words.js";

const GONE = 404;

/**
 * @typedef {object} Owner The browser that made a table stores what it takes to make it again, as after a reload or a restart of the server.
 * @property {() => Promise<unknown>} create
 * @property {string} [log] Of a live table.
 * @property {(view: View, log: string) => unknown} store
 */

/** The last edit, until it is answered. @type {{text: string, key: string, sheet: unknown} | undefined} */
let unanswered;
/** The id of the last table that this page made. */
let made = "";

/**
 * Keeps state.view up to date until the screen is left. Whatever was missed meanwhile comes with the next view.
 * @param {string} id @param {AbortSignal} left
 * @param {{owner?: Owner, shown?: (view: View, isFirst: boolean) => unknown}} [how]
 */
export async function attach(id, left, { owner, shown } = {}) {
  /** @type {{after?: number, since: number}} */
  let seen = { since: 0 };
  let log = owner?.log ?? "";
  const next = () => ask("GET", `tables/${id}`, { query: { ...seen, marks: "page", panel: true } });

  /** Gets the next view, and first makes the table again if it is gone. @returns {Promise<View>} */
  async function nextOwned(/** @type {Owner} */ { create }) {
    const view = await next().catch((error) => (error.status === GONE ? undefined : Promise.reject(error)));
    const isBehind = seen.since === 0 && view?.log && !view.log.text.startsWith(log); // the stored log has more, so another tab has played on
    if (left.aborted || (view && !isBehind)) return view;
    await create();
    freeLastTable(id);
    seen = { since: 0 };
    return next();
  }

  while (!left.aborted) {
    try {
      const view = await (owner ? nextOwned(owner) : next());
      if (left.aborted) return;
      const isFirst = seen.since === 0;
      log = (isFirst ? "" : log) + (view.log?.text ?? "");
      seen = { after: view.revision, since: view.log?.end ?? 0 };
      await owner?.store(view, log); // what happened is stored before it is told
      if (left.aborted) return;
      withdraw("screen-lost");
      confirmEdit(view);
      update({ view, lostAt: undefined });
      shown?.(view, isFirst);
    } catch (error) {
      if (left.aborted) return;
      seen.after = undefined;
      update({ lostAt: state.lostAt ?? performance.now() });
      const status = error instanceof Refusal ? error.status : -1;
      if (status === GONE) notify("screen-lost", t("not-running"), { calm: true });
      else if (status !== 0) notify("screen-lost", explain(error));
      await pause(RETRY_TIME);
    }
  }
}

/** Deletes the table that this page made before. @param {string} id Of the one that it has just made. */
export function freeLastTable(id) {
  if (made && made !== id) void ask("DELETE", `tables/${made}`).catch(() => {}); // if that fails, it expires
  made = id;
}

/**
 * Sends an edit to the table on the screen. One that is tapped again while its fate is unknown gets the same key, and so counts once.
 * @param {string} route @param {object} [json]
 */
export async function edit(route, json) {
  const body = JSON.stringify(json ?? {});
  const text = `${state.view?.id}/${route} ${body}`;
  const mine = (unanswered = unanswered?.text === text ? unanswered : { text, key: newID(), sheet: state.sheet });
  await ask("POST", `tables/${state.view?.id}/${route}`, { body, query: { key: mine.key, quiet: true } });
  if (unanswered === mine) unanswered = undefined;
}

/** Tells the referee something, such as {do: "assign", take: 3, player: 1}. @param {object} json */
export function move(json) {
  ignoreDoubleTap();
  return edit("moves", json);
}

export function undo() {
  ignoreDoubleTap();
  return edit("undo");
}

/** Closes a sheet that says "not done", if it turns out that only the answer was lost. @param {View} view */
function confirmEdit(view) {
  if (!unanswered || view.key !== unanswered.key) return;
  if (state.sheetError && state.sheet === unanswered.sheet) showSheet();
  unanswered = undefined;
}

/** Two tabs would write over each other's log, so the later one takes the table. @param {string} id @param {AbortSignal} left */
export function takeOver(id, left) {
  return new Promise((held) => {
    if (!navigator.locks) return held(undefined);
    const untilLeft = () => new Promise((release) => held(left.aborted ? release(undefined) : left.addEventListener("abort", release)));
    navigator.locks.request(`game/${id}`, { steal: true }, untilLeft).catch((error) => {
      if (error.name !== "AbortError" || left.aborted) return held(undefined);
      go("home");
      notify("screen", t("other-tab"), { calm: true });
    });
  });
}

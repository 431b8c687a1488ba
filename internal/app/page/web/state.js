// All that the page knows is in one value, which main.js draws after each change.

import { t } from "./words.js";

/** The longest gap of a double tap, in milliseconds. */
const DOUBLE_TAP = 400;

/** @type {State} */
export const state = { screen: "home", id: "", notices: new Map(), muted: false, privacy: "", offers: {} };

/** @type {(state: State) => void} */
let render = () => {};
let due = false;
let holdTimer = 0;

/** @param {typeof render} draw */
export function drawWith(draw) {
  render = draw;
}

/** Changes the state, and has it drawn once the present task has made all its changes. @param {Partial<State>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    render(state);
  });
}

/** Goes to a screen such as "game/ID". With replace, Back does not return to the present one. @param {string} to */
export function go(to, { replace = false } = {}) {
  history[replace || location.hash === `#${to}` ? "replaceState" : "pushState"](null, "", `#${to}`);
  dispatchEvent(new Event("hashchange"));
}

/** Makes the buttons deaf for a moment, so that the second half of a double tap neither counts twice nor lands on what has just appeared. */
export function ignoreDoubleTap() {
  document.body.toggleAttribute("data-holding", true);
  clearTimeout(holdTimer);
  holdTimer = setTimeout(() => document.body.toggleAttribute("data-holding", false), DOUBLE_TAP);
}

/** Shows a sheet over the controls, or with nothing closes it. It is drawn anew with each change. @param {() => Sheet} [sheet] */
export function showSheet(sheet) {
  ignoreDoubleTap();
  update({ sheet, sheetError: undefined });
}

/** Shows a message that stays in view. There is one for each topic. @param {string} topic @param {string} text @param {Omit<Notice, "text">} [extras] */
export function notify(topic, text, extras) {
  state.notices.set(topic, { text, ...extras });
  update();
}

/** @param {string} topic */
export function withdraw(topic) {
  if (state.notices.delete(topic)) update();
}

/** Puts an error into words. One of the Go side is known by its code, or else by its status. @param {any} error @returns {string} */
export const explain = ({ code, status, message }) => (status ? t(`error-${code ?? "status"}`, { status, text: message }) : message);

/** Does what a control asks. If that fails, the sheet that it came from stays and says why, or else a notice does. @param {() => unknown} action */
export async function act(action) {
  const { sheet } = state;
  withdraw("error");
  try {
    await action();
  } catch (/** @type {any} */ error) {
    if (error.name === "AbortError") return; // the player cancelled it
    if (sheet && sheet === state.sheet) update({ sheetError: t("not-done", { why: explain(error) }) });
    else if (error.status !== 0) notify("error", explain(error)); // a lost connection has a notice of its own
  }
}

/** Returns an action that closes its sheet if it succeeds. @param {() => unknown} action */
export const closing = (action) => async () => {
  const { sheet } = state;
  await action();
  if (sheet && sheet === state.sheet) showSheet();
};

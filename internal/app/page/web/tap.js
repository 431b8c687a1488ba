// Running what a control does.

import { complain, withdraw } from "./notice.js";

/** The longest gap of a double tap, in milliseconds. */
const DOUBLE_TAP = 500;

let holds = 0;

export const isHolding = () => holds > 0;

/** Runs an action, and shows how it failed. @param {() => unknown} action */
export async function act(action) {
  withdraw("error");
  try {
    await action();
  } catch (error) {
    complain(error);
  }
}

/** Makes `once` ignore taps until some work is done, and for a moment more. @param {Promise<unknown>} [work] */
export function hold(work = Promise.resolve()) {
  const count = (/** @type {number} */ change) => document.body.toggleAttribute("data-holding", (holds += change) > 0);
  const release = () => setTimeout(count, DOUBLE_TAP, -1);
  count(1);
  work.then(release, release);
}

/** Acts on a tap that must not count twice: one that gives something away, or scores. @param {() => unknown} action */
export function once(action) {
  if (!isHolding()) hold(act(action));
}

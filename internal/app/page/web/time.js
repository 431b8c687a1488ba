// Waiting, and names that sort by age.

/** How long to wait before trying again what has failed, in milliseconds. */
export const RETRY_TIME = 1000;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Calls work again and again until it is stopped, one call at a time. @param {AbortSignal} stopped @param {number} leastPeriod In milliseconds. @param {() => unknown} work */
export async function repeatUntil(stopped, leastPeriod, work) {
  while (!stopped.aborted) await Promise.all([pause(leastPeriod), work()]);
}

/** A name for a table or an edit. */
export const newID = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

// Waiting, and times in words.

/** How long to wait before trying again what has failed, in milliseconds. */
export const RETRY_TIME = 1000;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {number} seconds */
export const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/** A name for something stored, which sorts by age. */
export const newID = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

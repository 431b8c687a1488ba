// The screen of a live table with no players.

import { follow, Followed } from "./follow.js";
import { load, save } from "./store.js";
import { noWork, Table } from "./table.js";

/** How long a live table's corrections are kept unused, in milliseconds: longer than a game. */
const LIFE = 2 * 60 * 60 * 1000;

/** @param {AbortSignal} left */
export async function openLive(left) {
  const old = await load("live");
  if (left.aborted) return;
  let saved = old && Date.now() - old.used < LIFE ? old : { log: "", work: noWork() };
  const update = (/** @type {object} */ changes) => save("live", (saved = { ...saved, ...changes, used: Date.now() }));
  /** @type {Followed} */
  const kept = new Followed(saved.log, {}, () => update({ log: kept.log }));
  const table = new Table(kept, saved.work, (work) => update({ work }), left);
  await follow(kept, left, (options) => table.refresh("POST", "/frames", { options }));
}

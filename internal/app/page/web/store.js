// What the browser keeps between visits, in IndexedDB. What it refuses to keep stays in memory, so that play goes on.

import { createStore, delMany, get, keys, set } from "./lib/idb-keyval.js";
import { notify, withdraw } from "./state.js";
import { t } from "./words.js";

const database = createStore("setcv", "values");
/** What is not, or not yet, on the disk. @type {Map<string, unknown>} */
const unsaved = new Map();
/** What was last said of a failure, so that it is not said again once dismissed. */
let told = "";

/** @param {string} key @returns {Promise<any>} */
export async function load(key) {
  try {
    return unsaved.get(key) ?? (await get(key, database));
  } catch {
    return undefined;
  }
}

/** Returns the keys that have a prefix, in order. @param {string} prefix */
export async function keysUnder(prefix) {
  const stored = await Promise.resolve(database).then(keys).catch(() => []);
  return [...new Set([...stored.map(String), ...unsaved.keys()])].filter((key) => key.startsWith(prefix)).sort();
}

/** Returns the values whose keys have a prefix, in the order of the keys. @param {string} prefix */
export const loadAll = async (prefix) => Promise.all((await keysUnder(prefix)).map(load));

/** A private tab of Safari stores no Blob. Elsewhere a Blob is better, as copying its bytes blocks the page. @param {any} value @param {unknown} error Thrown if there is none. */
async function withoutBlobs(value, error) {
  const blobs = Object.entries(value ?? {}).filter(([, field]) => field instanceof Blob);
  if (blobs.length === 0) throw error;
  return { ...value, ...Object.fromEntries(await Promise.all(blobs.map(async ([name, blob]) => [name, await blob.arrayBuffer()]))) };
}

/** Stores a value. A failure becomes a notice, and the next call tries again. @param {string} key @param {unknown} value @returns {Promise<boolean>} Whether all is on the disk. */
export async function save(key, value) {
  unsaved.set(key, value);
  let text = "";
  for (const [key, value] of unsaved) {
    try {
      await set(key, value, database).catch(async (error) => set(key, await withoutBlobs(value, error), database));
      if (unsaved.get(key) === value) unsaved.delete(key);
    } catch (/** @type {any} */ error) {
      const lost = [...unsaved.keys()].some((key) => key.startsWith("game/")) ? "game" : "other";
      text = t("storage-failure", { failure: error?.name, lost });
    }
  }
  if (!text) withdraw("storage");
  else if (text !== told) notify("storage", text);
  told = text;
  return !text;
}

/** Deletes the values whose keys have a prefix. @param {string} prefix */
export async function erase(prefix) {
  const doomed = await keysUnder(prefix);
  for (const key of doomed) unsaved.delete(key);
  try {
    await delMany(doomed, database);
  } catch {
    // Its list then still shows it.
  }
}

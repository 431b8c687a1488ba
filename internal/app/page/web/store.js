// What the browser keeps between visits, in IndexedDB. What it refuses to keep stays in memory, so that play goes on.

import { notify, withdraw } from "./notice.js";

/** @type {Promise<IDBDatabase> | undefined} */
let database;
/** What is not, or not yet, on the disk. @type {Map<string, unknown>} */
const unsaved = new Map();
/** What was last said of a failure, so that it is not said again once dismissed. */
let told = "";

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("setcv");
    request.onupgradeneeded = () => request.result.createObjectStore("values");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Tries a second time on a new connection, since a browser may close one while the page is in the background.
 * @param {IDBTransactionMode} mode @param {(values: IDBObjectStore) => IDBRequest} work @returns {Promise<any>}
 */
async function transact(mode, work, again = true) {
  try {
    const transaction = (await (database ??= open())).transaction("values", mode);
    const request = work(transaction.objectStore("values"));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    if (isFull(error)) throw error;
    database = undefined;
    if (again) return transact(mode, work, false);
    throw error;
  }
}

/** @param {unknown} error */
const isFull = (error) => error instanceof Error && error.name === "QuotaExceededError";

/** @param {string} prefix */
const startingWith = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** @param {string} key @returns {Promise<any>} */
export const load = async (key) => unsaved.get(key) ?? transact("readonly", (values) => values.get(key)).catch(() => undefined);

/** Returns the values whose keys have a prefix, in the order of the keys. @param {string} prefix */
export async function loadAll(prefix) {
  /** @type {string[]} */
  const stored = await transact("readonly", (values) => values.getAllKeys(startingWith(prefix))).catch(() => []);
  const keys = new Set([...stored, ...unsaved.keys()].filter((key) => key.startsWith(prefix)));
  return Promise.all([...keys].sort().map(load));
}

/** It never fails: it says so instead, and tries again with the next value. @param {string} key @param {unknown} value */
export async function save(key, value) {
  unsaved.set(key, value);
  /** @type {unknown} */
  let failure;
  for (const key of [...unsaved.keys()]) {
    if (!unsaved.has(key)) continue; // it was stored or erased meanwhile
    const value = unsaved.get(key);
    await transact("readwrite", (values) => values.put(value, key)).then(
      () => unsaved.get(key) === value && unsaved.delete(key),
      (error) => (failure = error),
    );
  }
  const text = failure ? explain(failure) : "";
  if (!text) withdraw("storage");
  else if (text !== told) notify("storage", text);
  told = text;
}

/** @param {unknown} failure */
function explain(failure) {
  const cause = isFull(failure) ? "the browser's storage is full" : "this browser refuses to store anything";
  const isGame = [...unsaved.keys()].some((key) => key.startsWith("game/"));
  return `${cause}, so a reload would lose ${isGame ? "the game: export it to keep it" : "what you do here"}`;
}

/** Deletes the values whose keys have a prefix. @param {string} prefix */
export async function erase(prefix) {
  for (const key of unsaved.keys()) if (key.startsWith(prefix)) unsaved.delete(key);
  await transact("readwrite", (values) => values.delete(startingWith(prefix))).catch(() => {}); // the list then still shows it
}

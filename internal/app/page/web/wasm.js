// Reaches the Go side in a Web Worker, in the app.

import { isFrame } from "./frame.js";
import { notify, withdraw } from "./notice.js";

/** @import { Answer, Request } from "./types.js" */

/** @type {Map<number, {resolve: (answer: Answer) => void, reject: (error: Error) => void}>} */
const waiting = new Map();
let lastID = 0;

/** @type {{worker: Worker} | undefined} */
let engine;
/** @type {(value?: unknown) => void} */
let setReady;
/** Resolves once a worker runs, however many have failed before it. */
export const ready = new Promise((resolve) => (setReady = resolve));

/** Starts the worker unless it runs. One that has failed is replaced, and the tables that it kept are made again. */
export function start() {
  if (engine) return engine;
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => fail("this browser cannot start it");
  worker.onmessage = ({ data }) => {
    if (data.failure) fail(data.failure);
    else if (data.id) {
      waiting.get(data.id)?.resolve(data);
      waiting.delete(data.id);
    } else if (data.ready) {
      withdraw("connection");
      setReady();
    } else notify("connection", "loading the card reader…", { progress: data.loaded });
  };
  return (engine = { worker });
}

/** @param {string} cause */
function fail(cause) {
  const message = `the card reader is not running: ${cause}`;
  engine?.worker.terminate();
  engine = undefined;
  notify("connection", message, { action: ["Try again", start] });
  for (const { reject } of waiting.values()) reject(new Error(message, { cause: "connection" }));
  waiting.clear();
}

/** @param {Request} request @returns {Promise<Answer>} */
export function send({ method, path, body }) {
  return new Promise((resolve, reject) => {
    waiting.set(++lastID, { resolve, reject });
    start().worker.postMessage({ id: lastID, method, path, body }, isFrame(body) ? [body] : []);
  });
}

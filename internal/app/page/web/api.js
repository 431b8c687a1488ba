// Requests to the Go side: over HTTP under setcv serve and setcv watch, and to a Web Worker in the app.

import { app } from "./build.js";
import { isFrame } from "./frame.js";
import { proxy, transfer, wrap } from "./lib/comlink.js";
import { notify, withdraw } from "./state.js";
import { pause, RETRY_TIME } from "./time.js";
import { t } from "./words.js";

/** @import { Remote } from "./lib/comlink.js" */
/** @typedef {Remote<typeof import("./worker.js").offered>} Offered */

/** The largest file that the page sends. The Go side has its own limits. */
const MOST_BYTES = 64_000_000;
/** How long a request over HTTP may take, in milliseconds. A file may have far to go. */
const PATIENCE = { file: 120_000, other: 15_000 };
const BUSY = 503;
const MOST_TRIES = 6;

/** An answer other than success. The status 0 stands for no answer. */
export class Refusal extends Error {
  /** @param {number} status @param {{error: string, code?: string}} failure */
  constructor(status, { error, code }) {
    super(error);
    this.status = status;
    this.code = code;
  }
}

/** @param {string} method @param {string} route @param {{query?: Query, body?: RequestBody}} [options] */
export async function askBytes(method, route, { query = {}, body } = {}) {
  if (body instanceof Blob) {
    if (body.size > MOST_BYTES) throw new Error(t("file-too-large", { megabytes: MOST_BYTES / 1e6 }));
    await body.slice(0, 1).arrayBuffer(); // a folder, or a file that is gone, would pass for a fault of the Go side
  }
  const pairs = Object.entries(query).flatMap(([name, value]) => [value ?? []].flat().map((one) => [name, String(one)]));
  const path = `/api/${route}?${new URLSearchParams(pairs)}`;
  const answer = await (app ? inWorker((worker) => worker.request(method, path, handedOver(body))) : overHTTP(method, path, body));
  if (answer.status >= 300) throw new Refusal(answer.status, JSON.parse(new TextDecoder().decode(answer.body)));
  return answer.body;
}

/** @param {Parameters<typeof askBytes>} request */
export const askText = async (...request) => new TextDecoder().decode(await askBytes(...request));

/** @param {Parameters<typeof askBytes>} request */
export const ask = async (...request) => JSON.parse(await askText(...request));

/** Waits and tries again while the server is busy. @param {string} method @param {string} path @param {RequestBody} [given] @returns {Promise<Answer>} */
async function overHTTP(method, path, given, tries = 1) {
  const body = isFrame(given) ? await toJPEG(given) : given;
  let answer;
  try {
    const response = await fetch(path, { method, body, signal: AbortSignal.timeout(given instanceof Blob ? PATIENCE.file : PATIENCE.other) });
    answer = { status: response.status, body: await response.arrayBuffer() };
  } catch {
    notify("connection", t("no-answer"));
    throw new Refusal(0, { error: t("no-answer") });
  }
  withdraw("connection");
  if (answer.status !== BUSY || tries === MOST_TRIES) return answer;
  await pause(RETRY_TIME);
  return overHTTP(method, path, body, tries + 1);
}

/** Makes a frame or a large photo a JPEG of a modest size, off the page's thread. @param {Frame | Blob} picture */
export const toJPEG = (picture) => inWorker((worker) => worker.toJPEG(handedOver(picture)));

/** A frame is moved to the worker, not copied. @template {RequestBody | undefined} T @param {T} body */
const handedOver = (body) => (isFrame(body) ? transfer(body, [body]) : body);

/** The worker while it runs, and how to fail each call that it has not answered. @type {{offered: Offered, calls: Set<(error: Error) => void>} | undefined} */
let running;

/** Calls the worker. One that has failed is replaced, and the tables that it held are then made again. @template T @param {(worker: Offered) => Promise<T>} call */
export function inWorker(call) {
  const { offered, calls } = (running ??= startWorker());
  return /** @type {Promise<T>} */ (
    new Promise((resolve, reject) => {
      calls.add(reject);
      void call(offered).then(resolve, reject).finally(() => calls.delete(reject));
    })
  );
}

/** @returns {NonNullable<typeof running>} */
function startWorker() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const started = { offered: /** @type {Offered} */ (wrap(worker)), calls: new Set() };
  const fail = (/** @type {string} */ cause) => {
    const error = t("reader-stopped", { cause });
    worker.terminate();
    running = undefined;
    notify("connection", error);
    for (const reject of started.calls) reject(new Refusal(0, { error }));
  };
  const loaded = (/** @type {number | undefined} */ progress) =>
    progress === undefined ? withdraw("connection") : notify("connection", t("loading-reader"), { progress });
  worker.onerror = () => fail("start");
  if (app) void started.offered.run(proxy(loaded)).then(fail);
  return started;
}

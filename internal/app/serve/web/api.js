// The server's routes, and the shapes of what they answer.

/** @typedef {"none" | "count" | "one" | "two" | "set" | "all"} Reveal */
/** @typedef {{count: number, color: string, shading: string, shape: string, name?: string}} Face */
/** @typedef {{id: number, corners: number[][], reason?: string, advice?: string}} Spot */
/** @typedef {Spot & Partial<Face> & {confidence?: number, second_best?: Face}} Place A card, or an unreadable place. */
/** @typedef {{letter: string, color: string, cards: number[], doubtful: boolean}} LegendEntry */

/**
 * @typedef {object} View A kept table, with as much of its sets as was asked for.
 * @property {string} id
 * @property {number} width
 * @property {number} height
 * @property {Place[]} cards
 * @property {Place[]} unreadable
 * @property {string[]} warnings
 * @property {string} summary
 * @property {number} [set_count]
 * @property {number[]} [hint]
 * @property {LegendEntry[]} legend
 * @property {string} marks The overlay, as an SVG document.
 */

/**
 * @typedef {object} Verdict
 * @property {string} verdict
 * @property {string} summary
 * @property {{feature: string, verdict: string, text: string}[]} features
 * @property {string[]} doubts
 * @property {string} marks
 */

/** @typedef {{reveal: Reveal, set: string}} Showing How much to show, and the letter of a set to show alone. */

const BUSY = 503;
const MOST_TRIES = 6;

/** An answer other than success. Its status is 0 if there was no answer. */
export class Refusal extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @typedef {(share: number) => void} OnProgress */

/**
 * Uses XMLHttpRequest, as fetch cannot tell how much of an upload has gone.
 * @param {string} method @param {string} path @param {Blob | string} [body] @param {OnProgress} [onProgress]
 * @returns {Promise<XMLHttpRequest>}
 */
function send(method, path, body, onProgress) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(method, path);
    request.responseType = "blob";
    request.timeout = 120_000;
    request.upload.onprogress = (event) => onProgress?.(event.loaded / event.total);
    request.onload = () => resolve(request);
    request.onerror = request.ontimeout = () =>
      reject(new Refusal(0, "the server does not answer: is setcv serve still running, on this network?"));
    request.send(body);
  });
}

/**
 * Waits and tries again while the server is busy.
 * @param {Parameters<typeof send>} args
 * @returns {Promise<Blob>}
 */
async function ask(...args) {
  for (let tries = 1; ; tries++) {
    const answer = await send(...args);
    if (answer.status < 300) return answer.response;
    if (answer.status !== BUSY || tries === MOST_TRIES) {
      throw new Refusal(answer.status, JSON.parse(await answer.response.text()).error);
    }
    await pause(1000 * Number(answer.getResponseHeader("Retry-After")));
  }
}

/** @param {Parameters<typeof send>} args */
const askJSON = async (...args) => JSON.parse(await (await ask(...args)).text());

/** @param {string} id @param {string} route @param {Showing} showing */
const at = (id, route, showing) => `/api/tables/${id}${route}?${new URLSearchParams(showing)}`;

/** @type {(photo: Blob, onProgress: OnProgress) => Promise<View>} */
export const keepPhoto = (photo, onProgress) => askJSON("POST", "/api/tables", photo, onProgress);

/** @type {(photo: Blob) => Promise<Blob>} */
export const preview = (photo) => ask("POST", "/api/preview", photo);

/** @type {() => Promise<View>} */
export const startLive = () => askJSON("POST", "/api/live");

/** @type {(id: string, frame: Blob, showing: Showing) => Promise<View>} */
export const addFrame = (id, frame, showing) => askJSON("POST", at(id, "/frames", showing), frame);

/** @type {(id: string, showing: Showing) => Promise<View>} */
export const show = (id, showing) => askJSON("GET", at(id, "", showing));

/** @type {(id: string, fix: string, showing: Showing) => Promise<View>} */
export const fix = (id, fix, showing) => askJSON("POST", at(id, "/fixes", showing), JSON.stringify({ fix }));

/** @typedef {{cards: number[]} | {no_set: true}} Call */
/** @type {(id: string, call: Call) => Promise<Verdict>} */
export const check = (id, call) => askJSON("POST", `/api/tables/${id}/check`, JSON.stringify(call));

/** Frees a table early. If that fails, it expires anyway. @param {string} id */
export const forget = (id) => void ask("DELETE", `/api/tables/${id}`).catch(() => {});

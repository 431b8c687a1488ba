// Requests to the Go side, wherever it runs.

import { app } from "./build.js";
import * as http from "./http.js";
import * as wasm from "./wasm.js";

/** @import { Query, Request } from "./types.js" */

/** @typedef {{query?: Query, body?: Request["body"], json?: object, onProgress?: Request["onProgress"]}} Options */

/** The largest file that the page sends. The Go side has its own limits. */
const MOST_BYTES = 64_000_000;

/** An answer other than success. */
export class Refusal extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {string} method @param {string} route @param {Options} [options] */
export async function askBytes(method, route, { query = {}, body, json, onProgress } = {}) {
  if (body instanceof Blob) {
    if (body.size > MOST_BYTES) throw new Error(`too large: the limit is ${MOST_BYTES / 1e6} MB`);
    await body.slice(0, 1).arrayBuffer(); // a folder, or a file that is gone, would pass for a fault of the Go side
  }
  const pairs = Object.entries(query).flatMap(([name, value]) => [value ?? []].flat().map((one) => [name, String(one)]));
  const path = `/api/${route}?${new URLSearchParams(pairs)}`;
  const answer = await (app ? wasm : http).send({ method, path, body: json ? JSON.stringify(json) : body, onProgress });
  if (answer.status >= 300) throw new Refusal(answer.status, JSON.parse(new TextDecoder().decode(answer.body)).error);
  return answer.body;
}

/** @param {Parameters<typeof askBytes>} request */
export const askText = async (...request) => new TextDecoder().decode(await askBytes(...request));

/** @param {Parameters<typeof askBytes>} request */
export const ask = async (...request) => JSON.parse(await askText(...request));

/** Frees a table early. If that fails, it expires anyway. @param {string} id */
export const forget = (id) => void ask("DELETE", `tables/${id}`).catch(() => {});

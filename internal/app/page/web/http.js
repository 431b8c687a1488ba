// Reaches the Go side over HTTP, under setcv serve.

import { isFrame } from "./frame.js";
import { toJPEG } from "./jpeg.js";
import { notify, withdraw } from "./notice.js";
import { pause, RETRY_TIME } from "./time.js";

/** @import { Answer, Request } from "./types.js" */

const NO_ANSWER = "the server does not answer: is setcv serve still running, on this network?";
/** How long a request may take, in milliseconds. A file may have far to go. */
const PATIENCE = { file: 120_000, other: 20_000 };
const BUSY = 503;
const MOST_TRIES = 6;

let down = false;

/** Waits and tries again while the server is busy. @param {Request} request @returns {Promise<Answer>} */
export async function send({ method, path, body, onProgress }) {
  const patience = body instanceof Blob ? PATIENCE.file : PATIENCE.other;
  const sent = isFrame(body) ? await toJPEG(body) : body;
  for (let tries = 1; ; tries++) {
    const answer = await exchange(method, path, patience, sent, onProgress);
    if (answer.status === 0) {
      void probe();
      throw new Error(NO_ANSWER, { cause: "connection" });
    }
    if (answer.status !== BUSY || tries === MOST_TRIES) return { status: answer.status, body: answer.response };
    await pause(1000 * Number(answer.getResponseHeader("Retry-After")));
  }
}

/**
 * Uses XMLHttpRequest, as fetch cannot tell how much of an upload has gone. No answer has the status 0.
 * @param {string} method @param {string} path @param {number} timeout
 * @param {Blob | string} [body] @param {Request["onProgress"]} [onProgress]
 * @returns {Promise<XMLHttpRequest>}
 */
function exchange(method, path, timeout, body, onProgress) {
  return new Promise((resolve) => {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer", timeout });
    request.open(method, path);
    request.upload.onprogress = (event) => onProgress?.(event.loaded / event.total);
    request.onloadend = () => {
      if (request.status !== 0) {
        down = false;
        withdraw("connection");
      }
      resolve(request);
    };
    request.send(body);
  });
}

/** Says that the server is gone, for as long as it is. */
async function probe() {
  notify("connection", NO_ANSWER);
  if (down) return;
  for (down = true; down; await exchange("HEAD", "/", PATIENCE.other)) await pause(RETRY_TIME);
}

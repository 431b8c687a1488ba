// Turns a frame or a large photo into a JPEG of a modest size, off the page's thread.

import { isFrame } from "./frame.js";

const FAILURE = "the picture cannot be prepared: the server is away, or this browser is too old";

/** How to answer each picture that the worker has: with no JPEG if it fails. @type {Set<(jpeg?: Blob) => void>} */
const waiting = new Set();
/** It is loaded with the page, since the server may be away by the time of the first frame. @type {Worker | undefined} */
let encoder = start();

/** A worker that fails is replaced at the next picture. */
function start() {
  const worker = new Worker(new URL("encoder.js", import.meta.url), { type: "module" });
  worker.onerror = () => {
    worker.terminate();
    encoder = undefined;
    for (const answer of waiting) answer();
  };
  return worker;
}

/** @param {import("./frame.js").Frame | Blob} picture @returns {Promise<Blob>} */
export function toJPEG(picture) {
  const { port1, port2 } = new MessageChannel();
  (encoder ??= start()).postMessage(picture, isFrame(picture) ? [picture, port2] : [port2]);
  return new Promise((resolve, reject) => {
    const answer = (/** @type {Blob | undefined} */ jpeg) => {
      waiting.delete(answer);
      port1.close();
      if (jpeg) resolve(jpeg);
      else reject(new Error(FAILURE));
    };
    waiting.add(answer);
    port1.onmessage = ({ data }) => answer(data);
  });
}

// Turns a frame or a large photo into a JPEG of a modest size, off the page's thread.

import { isFrame } from "./frame.js";

/** It is loaded with the page, since the server may be away by the time of the first frame. */
const encoder = new Worker(new URL("encoder.js", import.meta.url), { type: "module" });

/** @param {import("./frame.js").Frame | Blob} picture @returns {Promise<Blob>} It is empty if the browser cannot. */
export function toJPEG(picture) {
  const { port1, port2 } = new MessageChannel();
  encoder.postMessage(picture, isFrame(picture) ? [picture, port2] : [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => (port1.close(), resolve(data))));
}

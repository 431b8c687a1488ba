// The Web Worker of jpeg.js.

import { isFrame, paint, reduced } from "./frame.js";

/** @import { Frame } from "./frame.js" */

const QUALITY = 0.85;
/** The long side of a photo as it is shown, in pixels: enough for a close-up of half of it. */
const PHOTO_SIDE = 2048;

const context = new OffscreenCanvas(1, 1).getContext("2d");

/** @param {Frame | Blob} picture */
async function encode(picture) {
  if (!context) throw new Error("no canvas");
  if (isFrame(picture)) paint(context, picture);
  else paint(context, await createImageBitmap(picture), (width, height) => reduced(width, height, PHOTO_SIDE));
  return context.canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY });
}

/** @param {MessageEvent<Frame | Blob>} event */
onmessage = async ({ data, ports: [reply] }) => reply.postMessage(await encode(data).catch(() => undefined));

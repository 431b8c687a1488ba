// The page's Web Worker. It turns pictures into JPEGs, and in the app it runs the Go side.

import { app } from "./build.js";
import { isFrame, paint, reduced } from "./frame.js";
import { expose, transfer } from "./lib/comlink.js";

/** @typedef {{bytes?: Uint8Array, pixels?: (longSide: number) => Promise<ImageData>}} GoBody */
/** @typedef {(method: string, path: string, body: GoBody, done: (status: number, body: Uint8Array<ArrayBuffer>) => void) => void} Handle */

const JPEG_QUALITY = 0.85;
/** The long side of a photo as it is shown, in pixels: enough for a close-up of half of it. */
const PHOTO_SIDE = 2048;

/** Go's wasm_exec.js adds Go to the global scope, and cmd/setcv-wasm calls setcvReady. @type {any} */
const scope = self;
/** @type {Promise<Handle>} */
const started = new Promise((resolve) => (scope.setcvReady = resolve));
const context = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }));
/** @type {WebAssembly.Memory | undefined} */
let memory;

export const offered = { run, request, toJPEG, ready: () => started.then(() => memory?.buffer.byteLength) };
expose(offered);

/**
 * Runs the Go program, and returns only to say at which step it failed: download, start or run.
 * @param {(share?: number) => unknown} loaded Told how much has been downloaded, and with nothing that the program runs.
 */
async function run(loaded) {
  let step = "download";
  try {
    await import(new URL("wasm_exec.js", import.meta.url).href);
    const [go, program] = [new scope.Go(), await download(loaded)];
    step = "start";
    const { instance } = await WebAssembly.instantiate(program, go.importObject);
    memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
    step = "run";
    void started.then(() => loaded());
    const trapped = new Promise((resolve) => {
      // Were it passed on to the page, it would count as a failure to start.
      for (const type of ["error", "unhandledrejection"]) addEventListener(type, (event) => resolve(event.preventDefault()));
    });
    await Promise.race([go.run(instance), trapped]);
  } catch (error) {
    console.warn(error);
  }
  return step;
}

/**
 * Returns the program, which is stored gzipped so that it is small from any host. It goes
 * into the service worker's cache here, so that a first visit downloads it only once.
 * @param {(share: number) => unknown} loaded
 */
async function download(loaded) {
  const { cache, engine, bytes } = /** @type {NonNullable<typeof app>} */ (app);
  let arrived = 0;
  const meter = new TransformStream({
    transform(chunk, out) {
      loaded((arrived += chunk.length) / bytes);
      out.enqueue(chunk);
    },
  });
  const packed = await new Response((await fetch(engine)).body?.pipeThrough(meter)).blob();
  const program = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  await keep(`${new URL(".", import.meta.url)} ${cache}`, engine, packed).catch(() => {}); // install.js says if it cannot work offline
  return program;
}

/** @param {string} name @param {string} file @param {Blob} content */
async function keep(name, file, content) {
  const cache = await caches.open(name);
  if (!(await cache.match(file))) await cache.put(file, new Response(content));
}

/** @param {string} method @param {string} path @param {RequestBody} [body] @returns {Promise<Answer>} */
async function request(method, path, body = "") {
  const handle = await started;
  const bytes = isFrame(body) ? undefined : new Uint8Array(await new Blob([body]).arrayBuffer());
  const pixels = typeof body === "string" ? undefined : (/** @type {number} */ side) => pixelsOf(body, side);
  /** @type {Answer} */
  const answer = await new Promise((resolve) => {
    // In a microtask of its own, a trap is an error event instead of only rejecting this promise.
    queueMicrotask(() => handle(method, path, { bytes, pixels }, (status, out) => resolve({ status, body: out.buffer })));
  });
  if (isFrame(body)) body.close();
  return transfer(answer, [answer.body]);
}

/** Decodes a picture. A file is reduced by a whole factor until it fits. @param {Blob | Frame} picture @param {number} longSide */
async function pixelsOf(picture, longSide) {
  const fit = (/** @type {number[]} */ ...sides) => sides.map((side) => Math.ceil(side / Math.ceil(Math.max(...sides) / longSide)));
  if (isFrame(picture)) paint(context, picture);
  else paint(context, await createImageBitmap(picture, { colorSpaceConversion: "none" }), fit, "high");
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

/** @param {Frame | Blob} picture */
async function toJPEG(picture) {
  if (isFrame(picture)) paint(context, picture);
  else paint(context, await createImageBitmap(picture), (width, height) => reduced(width, height, PHOTO_SIDE));
  return context.canvas.convertToBlob({ type: "image/jpeg", quality: JPEG_QUALITY });
}

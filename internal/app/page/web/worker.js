// The app's Web Worker: it loads the Go program, and hands it the page's requests one at a time.

import { app } from "./build.js";
import { isFrame, paint } from "./frame.js";

/** @import { Frame } from "./frame.js" */
/** @import { Request } from "./types.js" */

/** @typedef {{width: number, height: number, data: Uint8ClampedArray}} Pixels */
/** @typedef {{bytes?: Uint8Array, pixels?: (longSide: number) => Promise<Pixels>}} Body */
/** @typedef {{status: number, body: Uint8Array<ArrayBuffer>}} GoAnswer */
/** @typedef {(method: string, path: string, body: Body, done: (answer: GoAnswer) => void) => void} Handle */

/** Go's wasm_exec.js adds Go to the global scope, and cmd/setcv-wasm calls setcvReady. @type {any} */
const scope = self;

const canvas = new OffscreenCanvas(1, 1);
const context = canvas.getContext("2d", { willReadFrequently: true });

/** @param {unknown} error */
const fail = (error) => postMessage({ failure: error instanceof Error ? error.message : String(error) });

/** @type {WebAssembly.Memory} */
let memory;
/** @type {Promise<Handle>} */
const started = new Promise((resolve) => (scope.setcvReady = resolve));
let turn = started.then(() => postMessage({ ready: true }));
run().catch(fail);

async function run() {
  if (!app) throw new Error("this is not the app");
  await import(new URL("wasm_exec.js", import.meta.url).href);
  const go = new scope.Go();
  const { instance } = await WebAssembly.instantiate(await download(app), go.importObject).catch((error) => {
    throw new Error(`this browser may be too old (${error.message})`);
  });
  memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
  await go.run(instance);
  throw new Error("it stopped, perhaps for want of memory");
}

/**
 * Returns the program, which is stored gzipped so that it is small from any host. It goes
 * into the service worker's cache here, so that a first visit downloads it only once.
 * @param {NonNullable<typeof app>} build
 */
async function download({ cache, engine, bytes }) {
  const response = await fetch(engine).catch(() => undefined);
  if (!response?.ok || !response.body) throw new Error("it could not be downloaded");
  let loaded = 0;
  const meter = new TransformStream({
    transform(chunk, out) {
      postMessage({ loaded: (loaded += chunk.length) / bytes });
      out.enqueue(chunk);
    },
  });
  const packed = await new Response(response.body.pipeThrough(meter)).blob();
  const program = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  await keep(`${new URL(".", import.meta.url)} ${cache}`, engine, packed).catch(() => {}); // install.js says if it cannot work offline
  return program;
}

/** @param {string} name @param {string} file @param {Blob} content */
async function keep(name, file, content) {
  const cache = await caches.open(name);
  if (!(await cache.match(file))) await cache.put(file, new Response(content));
}

/** Decodes a picture. A file is reduced by a whole factor until it fits. @param {Blob | Frame} picture @param {number} longSide */
async function pixelsOf(picture, longSide) {
  if (!context) throw new Error("no canvas");
  const fit = (/** @type {number[]} */ ...sides) => sides.map((side) => Math.ceil(side / Math.ceil(Math.max(...sides) / longSide)));
  if (isFrame(picture)) paint(context, picture);
  else paint(context, await createImageBitmap(picture, { colorSpaceConversion: "none" }), fit, "high");
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

/** @param {Request & {id: number}} request */
async function answer({ id, method, path, body = "" }) {
  const handle = await started;
  const bytes = isFrame(body) ? undefined : new Uint8Array(await new Blob([body]).arrayBuffer());
  const pixels = typeof body === "string" ? undefined : (/** @type {number} */ side) => pixelsOf(body, side);
  /** @type {GoAnswer} */
  const { status, body: out } = await new Promise((done) => handle(method, path, { bytes, pixels }, done));
  if (isFrame(body)) body.close();
  postMessage({ id, status, body: out.buffer, memory: memory.buffer.byteLength }, { transfer: [out.buffer] });
}

onmessage = ({ data }) => {
  turn = turn.then(() => answer(data)).catch(fail);
};

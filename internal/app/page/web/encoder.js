// A Web Worker that turns frames into JPEG for the server. On the page's own thread a browser waits for idle time to do that.

const QUALITY = 0.85;

const canvas = new OffscreenCanvas(1, 1);

/** @param {MessageEvent<ImageBitmap>} event */
onmessage = async ({ data: frame, ports: [reply] }) => {
  Object.assign(canvas, { width: frame.width, height: frame.height }).getContext("2d")?.drawImage(frame, 0, 0);
  frame.close();
  reply.postMessage(await canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY }).catch(() => new Blob()));
};

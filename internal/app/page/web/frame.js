// A frame on its way from the video to a worker. Converting and scaling it can take 100 ms, so that is left to the worker.

/** The long side of a frame in pixels: enough for stripes, and quick to read. */
export const FRAME_SIDE = 1280;

/** A VideoFrame is only a handle. Where it knows no rotation, a phone's upright video would lie on its side. */
const HAS_HANDLES = "VideoFrame" in self && "rotation" in VideoFrame.prototype;

/** @param {HTMLVideoElement} video @returns {Promise<Frame>} */
export const grabFrame = async (video) => (HAS_HANDLES ? new VideoFrame(video) : createImageBitmap(video));

/** @param {RequestBody | undefined} body @returns {body is Frame} */
export const isFrame = (body) => typeof body === "object" && !(body instanceof Blob);

/** Returns a size that fits a long side: by default, that at which a frame is read. @param {number} width @param {number} height */
export function reduced(width, height, longSide = FRAME_SIDE) {
  const scale = Math.min(1, longSide / Math.max(width, height));
  return [Math.round(width * scale), Math.round(height * scale)];
}

/**
 * Makes a frame, or a decoded photo, all that a canvas shows, and closes it.
 * @param {OffscreenCanvasRenderingContext2D} context @param {Frame} picture
 * @param {(width: number, height: number) => number[]} [fit] Gives the size of the canvas. @param {ImageSmoothingQuality} [quality]
 */
export function paint(context, picture, fit = reduced, quality = "medium") {
  const { canvas } = context;
  const [width, height] = picture instanceof ImageBitmap ? fit(picture.width, picture.height) : fit(picture.displayWidth, picture.displayHeight);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.globalCompositeOperation = "copy";
  context.imageSmoothingQuality = quality;
  context.drawImage(picture, 0, 0, width, height);
  picture.close();
}

// The browser's camera, as a source of JPEG frames.

import { find } from "./dom.js";

const video = find("camera", HTMLVideoElement);
const canvas = document.createElement("canvas");

/** The long side of a frame in pixels: enough for stripes, and quick over Wi-Fi. */
const FRAME_SIDE = 1280;
const FRAME_QUALITY = 0.85;

/** What to do about each way in which a camera is refused. @type {Record<string, string>} */
const ADVICE = {
  NotAllowedError: "the camera is not allowed: permit it in the browser's settings for this page",
  NotFoundError: "this device has no camera: choose a photo instead",
  NotReadableError: "another program is using the camera: close it and try again",
};

/** @returns {Promise<MediaStream>} */
export async function openCamera() {
  if (!window.isSecureContext || !navigator.mediaDevices) {
    throw new Error(
      "browsers allow a live view only over HTTPS: start setcv serve --lan --tls and scan the new code. " +
        "Taking a photo works as it is.",
    );
  }
  try {
    return await navigator.mediaDevices.getUserMedia({
      video: { facingMode: "environment", width: { ideal: FRAME_SIDE }, height: { ideal: 960 } },
    });
  } catch (error) {
    const name = error instanceof Error ? error.name : "";
    throw new Error(ADVICE[name] ?? `the camera cannot be opened (${name})`, { cause: error });
  }
}

/** @param {MediaStream} stream */
export function closeStream(stream) {
  for (const track of stream.getTracks()) track.stop();
}

/** Shows a stream, or none, and closes the one before it. @param {MediaStream | null} stream */
export async function showStream(stream) {
  if (video.srcObject instanceof MediaStream) closeStream(video.srcObject);
  video.srcObject = stream;
  video.hidden = !stream;
  if (stream) await video.play();
}

/** Returns what the camera sees now. @returns {Promise<Blob>} */
export function grabFrame() {
  if (!(video.srcObject instanceof MediaStream && video.srcObject.active)) {
    return Promise.reject(new Error("the camera has stopped: tap Live to start it again"));
  }
  const scale = Math.min(1, FRAME_SIDE / Math.max(video.videoWidth, video.videoHeight));
  canvas.width = Math.round(video.videoWidth * scale);
  canvas.height = Math.round(video.videoHeight * scale);
  canvas.getContext("2d")?.drawImage(video, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => {
    const done = (/** @type {Blob | null} */ frame) => (frame ? resolve(frame) : reject(new Error("the camera gives no picture")));
    canvas.toBlob(done, "image/jpeg", FRAME_QUALITY);
  });
}

// Where frames come from: a camera, or a recorded video.

import { resizeBoard } from "./board.js";
import { chooser, find, html } from "./dom.js";
import { openSheet, saveButton } from "./sheet.js";
import { load, save } from "./store.js";
import { act } from "./tap.js";

export const video = find("camera", HTMLVideoElement);

/** The long side of a frame in pixels: enough for stripes, and quick to read. */
const FRAME_SIDE = 1280;

/** What to do about each way in which a camera is refused. @type {Record<string, string>} */
const ADVICE = {
  NotAllowedError: "the camera is not allowed: permit it in the browser's settings for this page",
  NotFoundError: "this device has no camera: choose a photo or a recorded video instead",
  NotReadableError: "another program is using the camera: close it and try again",
};

/** What is playing. Each change makes a new value. @type {{stream?: MediaStream, file?: File} | undefined} */
export let source;
/** Counts the changes, so that a camera that is slow to open does not outlive its screen. */
let changes = 0;

export function closeSource() {
  changes++;
  for (const track of source?.stream?.getTracks() ?? []) track.stop();
  URL.revokeObjectURL(video.src);
  video.removeAttribute("src");
  video.srcObject = null;
  source = undefined;
}

/** Opens a camera: the one that was chosen last, unless another is named. @param {string} [id] */
export async function openCamera(id) {
  if (!navigator.mediaDevices) {
    throw new Error("browsers allow a camera only over HTTPS: start setcv serve --lan --tls and scan the new code. Photos work as it is.");
  }
  closeSource(); // a phone opens only one camera at a time
  const mine = changes;
  const deviceId = id ? { exact: id } : await load("camera");
  const wish = { ...(deviceId ? { deviceId } : { facingMode: "environment" }), width: FRAME_SIDE, height: 960, frameRate: 15 };
  const stream = await navigator.mediaDevices.getUserMedia({ video: wish }).catch((error) => {
    throw new Error(ADVICE[error.name] ?? `the camera cannot be opened (${error.name})`, { cause: error });
  });
  if (mine !== changes) return stream.getTracks().forEach((track) => track.stop());
  [source, video.srcObject] = [{ stream }, stream];
  if (id) await save("camera", id);
}

/** It is tried apart first, so that a wrong file leaves the source as it is. @param {File} file */
async function openRecording(file) {
  const url = URL.createObjectURL(file);
  const trial = Object.assign(document.createElement("video"), { preload: "metadata", src: url });
  await new Promise((resolve) => (trial.onloadedmetadata = trial.onerror = resolve));
  if (!trial.videoWidth) {
    URL.revokeObjectURL(url);
    throw new Error(`cannot play ${file.name}: it is no video that this browser knows`);
  }
  closeSource();
  [source, video.src] = [{ file }, url];
}

export const chooseRecording = chooser("video-file", (file) => act(() => openRecording(file)));

export async function chooseSource() {
  const devices = (await navigator.mediaDevices?.enumerateDevices()) ?? [];
  const current = source?.stream?.getVideoTracks()[0]?.getSettings().deviceId;
  const cameras = devices
    .filter((device) => device.kind === "videoinput")
    .map(({ deviceId, label }, i) => saveButton(label || `Camera ${i + 1}`, () => openCamera(deviceId), { "aria-pressed": deviceId === current }));
  const recorded = saveButton("A recorded video…", chooseRecording, { id: "recorded", "aria-pressed": Boolean(source?.file) });
  openSheet("Watch through", [html("div", { class: "rows" }, ...cameras, recorded)]);
}

/** Whether the source shows the table as it is now. A phone call mutes the camera, or ends it. */
export function isShowing() {
  const track = source?.stream?.getVideoTracks()[0];
  const lost = track && (track.muted || track.readyState === "ended" || video.paused);
  return Boolean(source) && !lost && !video.seeking && video.readyState >= video.HAVE_CURRENT_DATA;
}

function frameSize() {
  const scale = Math.min(1, FRAME_SIDE / Math.max(video.videoWidth, video.videoHeight));
  return [Math.round(video.videoWidth * scale), Math.round(video.videoHeight * scale)];
}

export function grabFrame() {
  const [resizeWidth, resizeHeight] = frameSize();
  return createImageBitmap(video, resizeWidth < video.videoWidth ? { resizeWidth, resizeHeight, resizeQuality: "medium" } : {});
}

video.onresize = () => {
  const [width, height] = frameSize();
  if (width > 0) resizeBoard(width, height);
};

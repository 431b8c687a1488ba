// Where frames come from: a camera, or a recorded video.

import { resizeBoard } from "./board.js";
import { chooser, find, html } from "./dom.js";
import { FRAME_SIDE, reduced } from "./frame.js";
import { openSheet, saveButton } from "./sheet.js";
import { load, save } from "./store.js";
import { act } from "./tap.js";

export const video = find("camera", HTMLVideoElement);

/** What to do about each way in which a camera is refused. @type {Record<string, string>} */
const ADVICE = {
  NotAllowedError: "the camera is not allowed: permit it in the browser's settings for this page",
  NotFoundError: "this device has no camera: choose a recorded video instead",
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

/** With no id it asks for the back camera. An id must be exact, or Chromium passes over it. @param {string} [id] */
function streamOf(id) {
  const which = id ? { deviceId: { exact: id } } : { facingMode: "environment" };
  return navigator.mediaDevices.getUserMedia({ video: { ...which, width: FRAME_SIDE, height: 960, frameRate: 15 } });
}

/** The camera that was chosen last may be gone. */
const usualStream = async () => streamOf(await load("camera")).catch((error) => (error.name === "OverconstrainedError" ? streamOf() : Promise.reject(error)));

/** Opens a camera: the one that was chosen last, unless another is named. @param {string} [id] */
export async function openCamera(id) {
  if (!navigator.mediaDevices) {
    throw new Error("browsers allow a camera only over HTTPS: start setcv serve --lan --tls and scan the new code. Photos work as it is.");
  }
  closeSource(); // a phone opens only one camera at a time
  const mine = changes;
  const stream = await (id ? streamOf(id) : usualStream()).catch((error) => {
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
  openSheet("Camera or video", [html("div", { class: "rows" }, ...cameras, recorded)]);
}

/** Whether the source shows the table as it is now. A phone call mutes the camera, or ends it. */
export function isShowing() {
  const track = source?.stream?.getVideoTracks()[0];
  const lost = track && (track.muted || track.readyState === "ended" || video.paused);
  return Boolean(source) && !lost && !video.seeking && video.readyState >= video.HAVE_CURRENT_DATA;
}

video.onresize = () => {
  const [width, height] = reduced(video.videoWidth, video.videoHeight);
  if (width > 0) resizeBoard(width, height);
};

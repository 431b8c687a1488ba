// Where this browser's frames come from: a camera, or a recorded video.

import { button, chooser } from "./dom.js";
import { FRAME_SIDE } from "./frame.js";
import { html } from "./lib/lit-html.js";
import { closing, showSheet, state, update } from "./state.js";
import { load, save } from "./store.js";
import { t } from "./words.js";

export const video = Object.assign(document.createElement("video"), { id: "camera", playsInline: true, muted: true, preload: "auto", ariaHidden: "true" });
video.onresize = () => update();

/** Counts the changes, so that a camera that is slow to open does not outlive its screen. */
let changes = 0;
/** How many cameras are being opened. */
let opening = 0;
/** How long a camera may be muted before it is opened anew, in milliseconds. Safari does not always give it back. */
const MUTE_TIME = 2000;
/** When the camera was opened, or last seen not to be muted. */
let unmutedAt = 0;

/** @param {MediaStream | undefined} stream */
const stop = (stream) => stream?.getTracks().forEach((track) => track.stop());

/** @param {Source} [next] */
export function closeSource(next) {
  changes++;
  unmutedAt = performance.now();
  stop(state.source?.stream);
  URL.revokeObjectURL(video.src);
  video.removeAttribute("src");
  video.srcObject = next?.stream ?? null;
  update({ source: next });
}

/** @param {MediaTrackConstraints} which */
async function streamOf(which) {
  if (!navigator.mediaDevices) throw new DOMException("", "SecurityError");
  return navigator.mediaDevices.getUserMedia({ video: { ...which, width: FRAME_SIDE, height: 960, frameRate: 15 } });
}

/** Asks for one camera. Chromium ignores an id that is not marked as exact. @param {string} id */
const byID = (id) => ({ deviceId: { exact: id } });

const cameras = async () => ((await navigator.mediaDevices?.enumerateDevices()) ?? []).filter((device) => device.kind === "videoinput");

const settings = (stream = state.source?.stream) => stream?.getVideoTracks()[0].getSettings() ?? {};

/** Asked for its back camera, an Android phone may open the ultra-wide one. The main one has the number 0, once the page may see the labels. */
async function backStream() {
  const stream = await streamOf({ facingMode: "environment" });
  const main = (await cameras()).find(({ label }) => /^camera2? 0, facing back/.test(label));
  if (!main || main.deviceId === settings(stream).deviceId) return stream;
  stop(stream);
  return streamOf(byID(main.deviceId));
}

/** Opens the camera that was chosen last, or the back one if that is gone. */
async function usualStream() {
  const id = await load("camera");
  return id ? streamOf(byID(id)).catch((error) => (error.name === "OverconstrainedError" ? backStream() : Promise.reject(error))) : backStream();
}

/** Opens a camera: the one that was chosen last, unless another is named. If it cannot, the source says why. @param {MediaTrackConstraints} [which] */
async function openCamera(which) {
  closeSource(state.source?.failure ? state.source : undefined); // a phone opens only one camera at a time
  const mine = changes;
  try {
    opening++;
    const stream = await (which ? streamOf(which) : usualStream()).finally(() => opening--);
    if (mine !== changes) return stop(stream);
    closeSource({ stream });
    if (which) await save("camera", settings().deviceId);
  } catch (/** @type {any} */ error) {
    if (mine === changes) closeSource({ failure: error.name });
  }
}

/** With the front camera, the screen faces the players. */
export const openFrontCamera = () => openCamera({ facingMode: "user" });

export const isFacingAway = () => settings().facingMode === "environment";

/** A camera that faces the players is shown as a mirror would be. */
export const isMirrored = () => settings().facingMode === "user" || Boolean(state.view?.camera?.mirror);

/** Opens the camera if none is open and that may work now: at first, once it has been allowed, or when a phone call gives it back. */
export async function keepCameraOpen() {
  const { source } = state;
  const permission = () => navigator.permissions?.query({ name: /** @type {PermissionName} */ ("camera") }).catch(() => undefined);
  const mayWork = source?.failure === "NotAllowedError" ? (await permission())?.state === "granted" : Boolean(source?.failure);
  const track = source?.stream?.getVideoTracks()[0];
  if (!track?.muted) unmutedAt = performance.now();
  const isLost = track?.readyState === "ended" || performance.now() - unmutedAt > MUTE_TIME;
  if (source === state.source && opening === 0 && (!source || mayWork || isLost)) await openCamera();
}

/** Plays a video file. It is tried in another element first, so that a wrong file leaves the source as it is. @param {File} file */
async function openRecording(file) {
  const url = URL.createObjectURL(file);
  const trial = Object.assign(document.createElement("video"), { preload: "metadata", src: url });
  await new Promise((resolve) => (trial.onloadedmetadata = trial.onerror = resolve));
  if (!trial.videoWidth) {
    URL.revokeObjectURL(url);
    throw new Error(t("cannot-play", { name: file.name }));
  }
  closeSource({ file });
  video.src = url;
}

const chooseRecording = chooser("video", "video/*", openRecording);

export async function chooseSource() {
  const [all, current] = [await cameras(), settings().deviceId];
  showSheet(() => ({
    title: t("source-title"),
    body: [
      all.map(({ deviceId, label }, i) =>
        button(label || t("camera-number", { number: i + 1 }), closing(() => openCamera(byID(deviceId))), { pressed: deviceId === current }),
      ),
      button(t("recorded-video"), closing(chooseRecording), { pressed: Boolean(state.source?.file) }),
    ],
  }));
}

/** Says, in the picture's place, why there is none, and offers the way on. @param {Source} source */
export function drawMissingSource({ failure, wanted }) {
  const again = wanted ? chooseRecording : () => openCamera();
  return html`<div id="no-source" role="alert">
    <p>${wanted ? t("choose-again", { name: wanted }) : t("camera-failure", { failure })}</p>
    <div class="row">${button(t(wanted ? "choose" : "try-again"), again, { name: "retry", look: "main" })} ${button(t("other-source"), chooseSource)}</div>
  </div>`;
}

/** Whether the source shows the table as it is now. A phone call mutes the camera, or ends it. */
export function isShowing() {
  const { stream, file } = state.source ?? {};
  const track = stream?.getVideoTracks()[0];
  const running = file || (track && !track.muted && track.readyState === "live" && !video.paused);
  return Boolean(running) && !video.seeking && video.readyState >= video.HAVE_CURRENT_DATA;
}

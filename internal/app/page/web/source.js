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

/** @param {import("./types.js").Source} [next] */
export function closeSource(next) {
  changes++;
  for (const track of state.source?.stream?.getTracks() ?? []) track.stop();
  URL.revokeObjectURL(video.src);
  video.removeAttribute("src");
  video.srcObject = next?.stream ?? null;
  update({ source: next });
}

/** With no id it asks for the back camera. An id must be exact, or Chromium passes over it. @param {string} [id] */
async function streamOf(id) {
  if (!navigator.mediaDevices) throw new DOMException("", "SecurityError");
  const which = id ? { deviceId: { exact: id } } : { facingMode: "environment" };
  return navigator.mediaDevices.getUserMedia({ video: { ...which, width: FRAME_SIDE, height: 960, frameRate: 15 } });
}

/** The camera that was chosen last may be gone. */
const usualStream = async () => streamOf(await load("camera")).catch((error) => (error.name === "OverconstrainedError" ? streamOf() : Promise.reject(error)));

/** Opens a camera: the one that was chosen last, unless another is named. If it cannot, the source says why. @param {string} [id] */
export async function openCamera(id) {
  closeSource(state.source?.failure ? state.source : undefined); // a phone opens only one camera at a time
  const mine = changes;
  try {
    const stream = await (id ? streamOf(id) : usualStream());
    if (mine !== changes) return stream.getTracks().forEach((track) => track.stop());
    closeSource({ stream });
    if (id) await save("camera", id);
  } catch (/** @type {any} */ error) {
    if (mine === changes) closeSource({ failure: error.name });
  }
}

/** Opens the camera if none is open and that may work now: at first, once it has been allowed, or when a phone call gives it back. */
export async function keepCameraOpen() {
  const { source } = state;
  const permission = () => navigator.permissions?.query({ name: /** @type {PermissionName} */ ("camera") }).catch(() => undefined);
  const mayWork = source?.failure === "NotAllowedError" ? (await permission())?.state === "granted" : Boolean(source?.failure);
  if (source === state.source && (!source || mayWork || source.stream?.getVideoTracks()[0].readyState === "ended")) await openCamera();
}

/** It is tried apart first, so that a wrong file leaves the source as it is. @param {File} file */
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
  const cameras = ((await navigator.mediaDevices?.enumerateDevices()) ?? []).filter((device) => device.kind === "videoinput");
  const current = state.source?.stream?.getVideoTracks()[0].getSettings().deviceId;
  showSheet(() => ({
    title: t("source-title"),
    body: [
      cameras.map(({ deviceId, label }, i) =>
        button(label || t("camera-number", { number: i + 1 }), closing(() => openCamera(deviceId)), { pressed: deviceId === current }),
      ),
      button(t("recorded-video"), closing(chooseRecording), { pressed: Boolean(state.source?.file) }),
    ],
  }));
}

/** Says, in the picture's place, why there is none, and offers the way on. @param {import("./types.js").Source} source */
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

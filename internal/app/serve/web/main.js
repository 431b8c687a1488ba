// Where tables come from, a photo or the camera, and what each control does.

import * as api from "./api.js";
import { clearBoard, setPicture } from "./board.js";
import { closeStream, grabFrame, openCamera, showStream } from "./camera.js";
import { byId, fill, find, say } from "./dom.js";
import { drawFace } from "./face.js";
import { Table } from "./table.js";

/** The least time from one frame to the next, in milliseconds. */
const FRAME_TIME = 150;
/** How long to wait before trying a server that did not answer, in milliseconds. */
const RETRY_TIME = 1000;
/** The status of a table that the server no longer keeps. */
const GONE = 404;

/** @type {Table | undefined} */
let table;
/** Counts the sources, so that a slow one gives way to the next. */
let source = 0;

/** @param {unknown} error */
const complain = (error) => say(byId("error"), error instanceof Error ? error.message : String(error));

/** Runs what a control does, and shows how it failed. @param {() => Promise<void> | undefined} action */
function act(action) {
  complain("");
  const mine = table;
  action()?.catch((error) => {
    if (!mine?.closed || !table) complain(error);
  });
}

/** @param {"welcome" | "busy" | "table"} screen */
function showScreen(screen) {
  byId("welcome").hidden = screen !== "welcome";
  byId("stage").hidden = screen === "welcome";
  byId("busy").hidden = screen !== "busy";
  byId("answer").hidden = byId("calls").hidden = screen !== "table";
}

/** @param {string} text @param {number} [share] None if it is not known. */
function showProgress(text, share) {
  say(byId("busy-text"), text);
  if (share === undefined) byId("progress").removeAttribute("value");
  else fill(byId("progress"), { value: share });
}

/** Ends the current source. The function that it returns says whether the next is still wanted. */
function reset() {
  table?.close();
  table = undefined;
  void showStream(null);
  fill(byId("live"), { "aria-pressed": false });
  setPicture("");
  clearBoard(1, 1);
  showScreen("welcome");
  const mine = ++source;
  return () => mine === source;
}

/** Returns a picture's size, which is zero if this browser cannot show it. @param {string} url */
async function sizeOf(url) {
  const image = new Image();
  image.src = url;
  await image.decode().catch(() => {});
  return { width: image.naturalWidth, height: image.naturalHeight };
}

/** @param {File} file */
async function readPhoto(file) {
  const wanted = reset();
  const url = URL.createObjectURL(file);
  say(byId("source"), file.name);
  setPicture(url);
  showProgress("Sending the photo…", 0);
  showScreen("busy");
  const shown = sizeOf(url).then((size) => {
    if (wanted() && size.width > 0) clearBoard(size.width, size.height);
    return size;
  });
  try {
    const view = await api.keepPhoto(file, (share) => {
      if (wanted()) showProgress(share < 1 ? "Sending the photo…" : "Reading the cards…", share < 1 ? share : undefined);
    });
    const { width, height } = await shown;
    const preview = width === view.width && height === view.height ? undefined : await api.preview(file);
    if (!wanted()) return api.forget(view.id);
    if (preview) setPicture(URL.createObjectURL(preview));
    table = new Table(view, false);
    showScreen("table");
  } catch (error) {
    if (!wanted()) return;
    reset();
    complain(`cannot read ${file.name}: ${error instanceof Error ? error.message : error}`);
  }
}

async function toggleLive() {
  if (byId("live").getAttribute("aria-pressed") === "true") return void reset();
  const before = source;
  const stream = await openCamera(); // first, so that a refusal leaves the photo in place
  if (before !== source) return closeStream(stream);
  const wanted = reset();
  fill(byId("live"), { "aria-pressed": true });
  say(byId("source"), "");
  showProgress("Starting the camera…");
  showScreen("busy");
  try {
    await showStream(stream);
    while (wanted()) await follow(wanted);
  } catch (error) {
    if (!wanted()) return;
    reset();
    complain(error);
  }
}

/** Sends frames, one at a time, until the view ends or expires. @param {() => boolean} wanted */
async function follow(wanted) {
  const view = await api.startLive();
  if (!wanted()) return api.forget(view.id);
  const live = (table = new Table(view, true));
  showScreen("table");
  for (let lost = false; wanted(); ) {
    const due = api.pause(lost ? RETRY_TIME : FRAME_TIME);
    try {
      if (!document.hidden) await live.addFrame(await grabFrame());
      if (lost) complain("");
      lost = false;
    } catch (error) {
      if (error instanceof api.Refusal && error.status === GONE) return;
      if (!(error instanceof api.Refusal && [0, 503].includes(error.status))) throw error;
      if (wanted()) complain(error);
      lost = true;
    }
    await due;
  }
}

/** @param {FileList | null | undefined} files */
function takeFirst(files) {
  const file = files?.[0];
  if (file) act(() => readPhoto(file));
}

for (const name of ["take", "choose"]) {
  const input = find(`${name}-file`, HTMLInputElement);
  byId(name).onclick = () => input.click();
  input.onchange = () => {
    takeFirst(input.files);
    input.value = ""; // so that the same file can be chosen again
  };
}
document.addEventListener("paste", (event) => takeFirst(event.clipboardData?.files));
for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  document.addEventListener(type, (event) => {
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type === "drop") takeFirst(event.dataTransfer?.files);
  });
}

byId("live").onclick = () => act(toggleLive);
byId("hint").onclick = () => act(() => table?.hint());
byId("back").onclick = () => act(() => table?.back());
byId("no-set").onclick = () => act(() => table?.callNoSet());
byId("add").onclick = () => act(() => table?.correct());
document.addEventListener("click", ({ target }) => {
  const control = target instanceof Element && target.closest("[data-pick], [data-edit], [data-alone]");
  if (!(control instanceof HTMLElement || control instanceof SVGElement)) return;
  const { pick, edit, alone } = control.dataset;
  if (pick) act(() => table?.pick(Number(pick)));
  if (edit) act(() => table?.correct(Number(edit)));
  if (alone) act(() => table?.toggleAlone(alone));
});

byId("sample").append(
  drawFace({ count: 1, color: "red", shading: "solid", shape: "squiggle" }),
  drawFace({ count: 2, color: "green", shading: "striped", shape: "diamond" }),
  drawFace({ count: 3, color: "purple", shading: "open", shape: "oval" }),
);

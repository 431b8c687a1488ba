// The screen of a photo, and the ways in which one arrives.

import { ask, askBytes } from "./api.js";
import { clearBoard } from "./board.js";
import { byId, chooser, say } from "./dom.js";
import { toJPEG } from "./jpeg.js";
import { Kept } from "./kept.js";
import { isDisconnection, messageOf, notify, withdraw } from "./notice.js";
import { go } from "./screen.js";
import { load, save } from "./store.js";
import { noWork, Table } from "./table.js";
import { act } from "./tap.js";
import { newID, pause, RETRY_TIME } from "./time.js";

/** @import { Work } from "./table.js" */
/** @import { View } from "./types.js" */

/** @typedef {{id: string, name: string, bytes: Blob, preview?: Blob}} PhotoFile Blobs are stored and sent without passing through the page's thread. */
/** @typedef {{id: string, fixes: string[], work: Work}} PhotoWork It is stored apart, as it changes with every tap. */

/** The largest file that is shown as it is. Loading a much larger one blocks the page's thread. */
const SHOWN_BYTES = 2_000_000;

/** The table that was just read, so that its screen need not read it again. @type {{file: string, id: string} | undefined} */
let justRead;
/** Counts the photos, so that a slow one gives way to the next. */
let chosen = 0;

class PhotoTable extends Kept {
  /** @param {PhotoFile} file @param {PhotoWork} saved */
  constructor(file, saved) {
    super();
    this.file = file;
    this.saved = saved;
    this.id = justRead?.file === file.id ? justRead.id : "";
    justRead = undefined;
  }

  create() {
    return ask("POST", "tables", { body: this.file.bytes, query: { fix: this.saved.fixes } });
  }

  /** @param {View} view */
  async absorb(view) {
    const { fixes = [] } = view;
    if (String(fixes) !== String(this.saved.fixes)) await this.update({ fixes });
    return view;
  }

  /** @param {Partial<PhotoWork>} changes */
  update(changes) {
    return this.closed || save("photo/work", (this.saved = { ...this.saved, ...changes }));
  }
}

/** @returns {Promise<{file?: PhotoFile, saved: PhotoWork}>} */
async function loadPhoto() {
  const [file, saved] = await Promise.all([load("photo/file"), load("photo/work")]);
  return { file, saved: saved && saved.id === file?.id ? saved : { id: file?.id, fixes: [], work: noWork() } };
}

/** @param {AbortSignal} left */
export async function openPhoto(left) {
  const { file, saved } = await loadPhoto();
  if (left.aborted) return;
  if (!file) return go("home", { replace: true });
  const kept = new PhotoTable(file, saved);
  left.addEventListener("abort", () => kept.close());
  say(byId("title"), file.name);
  clearBoard(new Blob([file.preview ?? file.bytes], { type: "image/jpeg" })); // whatever its name says
  const table = new Table(kept, saved.work, (work) => kept.update({ work }), left);
  try {
    while (!table.view && !left.aborted) {
      await table.refresh("GET", "").catch((error) => (isDisconnection(error) ? pause(RETRY_TIME) : Promise.reject(error)));
    }
  } catch (error) {
    if (left.aborted) return;
    say(byId("summary"), "not read");
    notify("screen", messageOf(error), { action: ["Try again", () => go("photo")] });
  }
}

/** The screen stays as it is until the photo has been read, so that a wrong file costs nothing. @param {File} picked */
async function readPhoto(picked) {
  const mine = ++chosen;
  const tell = (share = 1) => mine === chosen && notify("reading", share < 1 ? "sending the photo…" : "reading the cards…", { progress: share });
  try {
    tell();
    const { id, cards } = await ask("POST", "tables", { body: picked, onProgress: tell });
    const bytes = await new Response(picked.stream()).blob(); // a copy, since a phone deletes a photo that was taken for the page
    const file = { id: newID(), name: picked.name, bytes, preview: await previewOf(bytes) };
    if (mine !== chosen) return;
    justRead = { file: file.id, id };
    await replacePhoto(file, cards.length === 0);
  } catch (error) {
    if (mine === chosen) throw new Error(`cannot read ${picked.name}: ${messageOf(error)}`, { cause: error instanceof Error && error.cause });
  } finally {
    if (mine === chosen) withdraw("reading");
  }
}

/** Returns what to show instead of a photo, unless it will do as it is. @param {Blob} photo */
async function previewOf(photo) {
  // Browsers agree with the reader on which way up a JPEG is. Of other formats they may not, if they show them at all.
  const isJPEG = new DataView(await photo.slice(0, 2).arrayBuffer()).getUint16(0) === 0xffd8;
  if (isJPEG && photo.size <= SHOWN_BYTES) return undefined;
  const small = isJPEG && (await toJPEG(photo).catch(() => undefined));
  return small || new Blob([await askBytes("POST", "preview", { body: photo })]);
}

/** Offers the way back if corrections would be lost, or the new photo seems a slip. @param {PhotoFile} file @param {boolean} hasNoCards */
async function replacePhoto(file, hasNoCards) {
  const { file: old, saved } = await loadPhoto();
  await save("photo/file", file);
  go("photo");
  if (!old || !(hasNoCards || saved.fixes.length > 0 || saved.work.found?.length)) return;
  const back = () => Promise.all([save("photo/file", old), save("photo/work", saved)]).then(() => go("photo"));
  notify("screen", `this replaces ${old.name}`, { action: ["Go back", back], calm: true });
}

/** @param {File | undefined} file */
const take = (file) => file && act(() => readPhoto(file));

export const takePhoto = chooser("take-file", take);
export const choosePhoto = chooser("choose-file", take);
export const hasPhoto = async () => Boolean(await load("photo/file"));

export async function readSample() {
  const response = await fetch("sample.jpg");
  await readPhoto(new File([await response.blob()], "Sample table"));
}

document.addEventListener("paste", (event) => take(event.clipboardData?.files[0]));
for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  document.addEventListener(type, (event) => {
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type === "drop") take(event.dataTransfer?.files[0]);
  });
}

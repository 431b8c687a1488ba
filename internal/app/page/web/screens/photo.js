// The screen of a photo, and the ways in which one arrives.

import { ask, askBytes, toJPEG } from "../api.js";
import { attach, freeLastTable } from "../attach.js";
import { bar, button, chooser, icon, iconButton, imageOf, link } from "../dom.js";
import { html, nothing } from "../lib/lit-html.js";
import { drawStudy } from "../panel.js";
import { act, explain, go, notify, showSheet, update, withdraw } from "../state.js";
import { erase, load, loadAll, save } from "../store.js";
import { newID } from "../time.js";
import { t } from "../words.js";

/** @typedef {{bytes: BlobPart, preview?: BlobPart}} PhotoFile It is stored apart from the work, which changes with every tap. */

/** The largest file that is shown as it is. Loading a much larger one blocks the page's thread. */
const SHOWN_BYTES = 2_000_000;
/** How many photos are kept: the latest, and besides those the latest that were corrected or puzzled over. */
const KEPT = { latest: 3, worked: 10 };

/** Counts the photos, so that a slow one gives way to the next. */
let chosen = 0;

/** The newest comes first. @returns {Promise<PhotoWork[]>} */
export async function loadPhotos() {
  await upgradeLonePhoto();
  return (await loadAll("photo-work/")).reverse();
}

/** The first release kept one photo, and named the sets of its puzzle as "3,7,11". */
async function upgradeLonePhoto() {
  const [file, old] = [await load("photo/file"), await load("photo/work")];
  if (!file) return;
  const { fixes = [], work = {} } = old?.id === file.id ? old : {};
  const found = work.found?.map((/** @type {string} */ set) => set.split(",").map((id) => ({ id: Number(id) })));
  const study = { reveal: work.step, alone: work.alone, puzzle: Boolean(found), found };
  await save(`photo-file/${file.id}`, file);
  if (await save(`photo-work/${file.id}`, { id: file.id, name: file.name, fixes, study })) await erase("photo/");
}

export const photoButtons = () => [iconButton("photo", t("pick-photo"), choosePhoto), iconButton("camera", t("take-photo"), takePhoto)];

/** @type {PageScreen} */
export const photo = {
  async open(left, id) {
    const photos = await loadPhotos();
    const work = photos.find((one) => one.id === id || !id);
    /** @type {PhotoFile | undefined} */
    const file = work && (await load(`photo-file/${work.id}`));
    if (left.aborted) return;
    if (!work || !file) return go("home", { replace: true });
    update({ id: work.id, photos, picture: imageOf(file.preview ?? file.bytes) });
    await attach(work.id, left, {
      owner: {
        create: () => ask("POST", "tables", { body: new Blob([file.bytes]), query: { id: work.id, fix: work.fixes, study: JSON.stringify(work.study) } }),
        store({ fixes = [], study }) {
          const changed = JSON.stringify([fixes, study]) !== JSON.stringify([work.fixes, work.study]);
          return changed && save(`photo-work/${work.id}`, { ...Object.assign(work, { fixes, study }) });
        },
      },
    });
  },

  draw(state) {
    const { photos = [], id } = state;
    const row = (/** @type {PhotoWork} */ { id, name, fixes }) =>
      link(html`<span class="name"><b>${name}</b><small>${t("corrections", { count: fixes.length })}</small></span>`, `photo/${id}`, "take");
    const list = () => showSheet(() => ({ title: t("other-photos"), body: photos.filter((one) => one.id !== id).map(row) }));
    return html`${bar(photos.find((one) => one.id === id)?.name ?? "", [link(icon("live"), "live", "plain", t("live")), photoButtons()])}
    ${drawStudy(state, photos.length > 1 ? button(t("other-photos"), list, { name: "other-photos" }) : nothing)}`;
  },
};

/** Reads a photo and shows it. The screen stays as it is until then, so that a wrong file costs nothing. @param {File} picked */
async function readPhoto(picked) {
  const [mine, id] = [++chosen, newID()];
  try {
    notify("reading", t("reading"), { progress: 1 });
    await ask("POST", "tables", { body: picked, query: { id } });
    const bytes = await new Response(picked.stream()).blob(); // a copy, since a phone deletes a photo that was taken for the page
    const preview = await previewOf(bytes);
    if (mine !== chosen) return;
    await makeRoom();
    await save(`photo-file/${id}`, { bytes, preview });
    await save(`photo-work/${id}`, { id, name: picked.name, fixes: [] });
    go(`photo/${id}`);
    freeLastTable(id);
  } catch (error) {
    if (mine === chosen) throw new Error(t("cannot-read", { name: picked.name, why: explain(error) }), { cause: error });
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

/** Deletes the photos that are not kept beside a new one. */
async function makeRoom() {
  const older = (await loadPhotos()).slice(KEPT.latest - 1);
  const worked = older.filter(({ fixes, study }) => fixes.length > 0 || study?.found).slice(0, KEPT.worked);
  for (const { id } of older.filter((one) => !worked.includes(one))) await Promise.all([erase(`photo-work/${id}`), erase(`photo-file/${id}`)]);
}

export const takePhoto = chooser("take", "image/*", readPhoto, { capture: true });
export const choosePhoto = chooser("choose", "image/*,.heic,.heif", readPhoto);
export const readSample = async () => readPhoto(new File([await (await fetch("sample.jpg")).blob()], t("sample")));

/** @param {File | undefined} file */
const take = (file) => file && act(() => readPhoto(file));

document.addEventListener("paste", (event) => take(event.clipboardData?.files[0]));
for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  document.addEventListener(type, (event) => {
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type === "drop") take(event.dataTransfer?.files[0]);
  });
}

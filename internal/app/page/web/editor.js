// The sheet that names cards: one on the table, or the three of a take.

import { ask } from "./api.js";
import { edit } from "./attach.js";
import { placesOf } from "./board.js";
import { button } from "./dom.js";
import { describe, drawFace, isWhole } from "./face.js";
import { html, nothing } from "./lib/lit-html.js";
import { closing, showSheet, state, update } from "./state.js";
import { identifier, t } from "./words.js";

/** The Go side takes a card by this name, whatever the page's language. @param {Partial<Face>} face */
const plainName = ({ count, color, shading, shape }) => `${count} ${color} ${shading} ${shape}`;

/**
 * @param {string} title @param {Partial<Face>[]} given @param {(names: string[]) => unknown} save
 * @param {{first?: number, note?: string, others?: () => unknown}} [more] The card to begin with, and more for the footer.
 */
export function nameCards(title, given, save, { first = 0, note, others } = {}) {
  const faces = given.map((face) => ({ ...face }));
  let chosen = first;
  const european = [...given, ...(state.view?.cards ?? [])].some((card) => card.shape === "rectangle");
  const values = {
    count: [1, 2, 3],
    color: ["red", "green", "purple"],
    shading: ["solid", "striped", "open"],
    shape: ["oval", european ? "rectangle" : "diamond", "squiggle"],
  };
  const change = (/** @type {Partial<Face>} */ changes) => update(void Object.assign(faces[chosen], changes));
  const choose = (/** @type {number} */ i) => update(void (chosen = i % faces.length));

  /** @param {[string, (string | number)[]]} feature @param {number} row */
  function drawFeature([feature, options], row) {
    const current = faces[chosen][/** @type {keyof Face} */ (feature)] ?? "";
    const step = () => change({ [feature]: options[(options.indexOf(current) + 1) % 3] });
    const option = (/** @type {string | number} */ value) =>
      button(t("feature-value", { value }), () => change({ [feature]: value }), { name: String(value), pressed: value === current });
    return html`<div class="choice" role="group" aria-label=${t("feature", { feature })}>
      ${options.map(option)}<span hidden>${button("", step, { key: String(row + 1) })}</span>
    </div>`;
  }

  async function completeSet() {
    const pair = faces.filter((_, i) => i !== chosen);
    if (!pair.every(isWhole)) throw new Error(t("name-the-others"));
    change(await ask("GET", "third", { query: { card: pair.map(plainName) } }));
  }

  function done() {
    if (!faces.every(isWhole)) throw new Error(t("name-every-feature"));
    return save(faces.map(plainName));
  }

  const three = faces.length === 3;
  const drawCard = (/** @type {Partial<Face>} */ face, /** @type {number} */ i) => {
    const key = [undefined, "ArrowRight", "ArrowLeft"][(i - chosen + 3) % 3];
    return button(drawFace(face), () => choose(i), { name: `card-${i}`, pressed: i === chosen, key });
  };
  showSheet(() => ({
    title: three ? title : html`${drawFace(faces[0])}${title}`,
    size: three ? "tall" : "",
    body: [three ? html`<div class="cards">${faces.map(drawCard)}</div>` : nothing, Object.entries(values).map(drawFeature), note && html`<p class="note">${note}</p>`],
    footer: [
      three ? button(t("complete-the-set"), completeSet, { name: "third", key: "T" }) : others?.(),
      button(t("save"), closing(done), { name: "save", look: "main", key: "Enter" }),
    ],
  }));
}

export const addCard = () => nameCards(t("missed-card"), [{}], ([name]) => edit("fixes", { fix: `+=${name}` }));

/** Corrects a place on the table, in the same way on a photo and on a live table. @param {number} id */
export function correctPlace(id) {
  const find = () => state.view && placesOf(state.view).find((place) => place.id === id);
  const place = find();
  if (!place) return;
  const fix = (/** @type {string} */ what) => {
    if (!find()?.reason && find()?.name !== place.name) throw new Error(t("table-changed")); // a table that is made anew has other ids
    return edit("fixes", { fix: `${id}=${what}` });
  };
  const offer = (/** @type {string} */ label, /** @type {string} */ what, key = "") => button(label, closing(() => fix(what)), { name: `fix-${what}`, key });
  // A face that is in doubt comes into play only by Save, so that no tap makes it sure in passing.
  const faceIsSure = isWhole(place) && (place.aside || place.reason === "perhaps out of play");
  const others = () => [
    place.aside ? nothing : offer(t("not-a-card"), "none", "0"),
    faceIsSure ? offer(t("in-play"), "in") : nothing,
    place.aside ? nothing : offer(t("out-of-play"), "out"),
  ];
  nameCards(t("card-number", { id }), [place], ([name]) => fix(name), { note: doubtOf(place), others });
  update({ editing: id });
}

/** @param {Place} place */
function doubtOf(place) {
  if (place.aside || !place.reason) return place.aside ? describe(place) : undefined;
  return t("card-doubt", { reason: identifier(place.reason), holds: describe(place) });
}

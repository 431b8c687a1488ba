// The sheets that name a card: one on the table, or one of a take.

import { html } from "./dom.js";
import { drawFace } from "./face.js";
import { spotlight } from "./board.js";
import { choice, chosen, openSheet, saveButton } from "./sheet.js";

/** @import { Child } from "./dom.js" */
/** @import { Face, Place, View } from "./types.js" */

const FEATURES = /** @type {const} */ (["count", "color", "shading", "shape"]);

/** @returns {Partial<Face>} */
function chosenFace() {
  const [count, color, shading, shape] = FEATURES.map(chosen);
  return { count: Number(count), color, shading, shape, name: [count, color, shading, shape].join(" ") };
}

/**
 * @param {string} title @param {Partial<Face>} face @param {View} view Tells what the edition calls its shapes.
 * @param {(face: Face) => unknown} save @param {{note?: string, others?: Child[]}} [more]
 */
export function nameCard(title, face, view, save, { note, others = [] } = {}) {
  const european = [face, ...view.cards].some((card) => card.shape === "rectangle");
  const values = {
    count: ["1", "2", "3"],
    color: ["red", "green", "purple"],
    shading: ["solid", "striped", "open"],
    shape: ["oval", european ? "rectangle" : "diamond", "squiggle"],
  };
  const lead = html("span", {}, drawFace(face));
  const rows = html("div", { class: "rows" }, ...FEATURES.map((f) => choice(f, values[f].map((v) => [v, v]), String(face[f]))));
  rows.onchange = () => lead.replaceChildren(drawFace(chosenFace()));
  const done = () => {
    const missing = FEATURES.find((feature) => !chosen(feature));
    if (missing) throw new Error(`choose its ${missing}`);
    return save(/** @type {Face} */ (chosenFace()));
  };
  const footer = [...others, saveButton("Save", done, { id: "save", class: "main" })];
  openSheet(title, [rows, note && html("p", { class: "note" }, note)], { lead, footer });
}

/**
 * Corrects a place on the table, or with none adds a card.
 * @param {Place | undefined} place @param {View} view @param {(fix: string) => Promise<unknown>} send
 */
export function correctPlace(place, view, send) {
  if (!place) return nameCard("A missed card", {}, view, (face) => send(`+=${face.name}`));
  const offer = (/** @type {string} */ label, /** @type {string} */ what) =>
    saveButton(label, () => send(`${place.id}=${what}`), { "data-fix": what });
  const others = [
    !place.aside && !place.may_be_aside && offer("Not a card", "none"),
    (place.aside || place.may_be_aside) && offer("In play", "in"),
    !place.aside && offer("Out of play", "out"),
  ];
  nameCard(`Card ${place.id}`, place, view, (face) => send(`${place.id}=${face.name}`), { note: doubtOf(place), others });
  spotlight(place.id);
}

/** @param {Place} place */
function doubtOf({ name, reason, advice, aside, second_best: second }) {
  if (aside) return `Out of play: ${reason}.`;
  if (!name) return `It is ${reason}: ${advice}, or name it here.`;
  return reason && `It is ${reason}${second ? `, and may be ${second.name}` : ""}.`;
}

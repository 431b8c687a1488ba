// The sheet that shows how a card was read, and corrects it.

import { byId, find, html } from "./dom.js";
import { drawFace } from "./face.js";

/** @import { Place } from "./api.js" */

const dialog = find("editor", HTMLDialogElement);
const form = find("editor-form", HTMLFormElement);

/**
 * Resolves to a fix as the server takes it, or to "" if the player cancels.
 * @param {Place | undefined} place The card to correct, or none to add one.
 * @param {boolean} european Whether the diamond is called a rectangle.
 * @returns {Promise<string>}
 */
export function edit(place, european) {
  byId("editor-title").textContent = place ? `Card ${place.id}` : "Add a missed card";
  byId("editor-reading").textContent = place ? howRead(place) : "choose its four features";
  byId("remove").hidden = !place;
  byId("features").replaceChildren(
    choice("count", ["1", "2", "3"], String(place?.count)),
    choice("color", ["red", "green", "purple"], place?.color),
    choice("shading", ["solid", "striped", "open"], place?.shading),
    choice("shape", ["oval", european ? "rectangle" : "diamond", "squiggle"], place?.shape),
  );
  drawChoice();
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue && `${place?.id ?? "+"}=${dialog.returnValue}`);
  });
}

/** @param {Place} place */
function howRead({ name, reason, advice, confidence = 0, second_best: second }) {
  if (!name) return `it is ${reason}: ${advice}, or name it here`;
  if (second) return `read as ${name}, or perhaps ${second.name}: it is ${reason}`;
  return confidence === 1 ? name : `read as ${name}, ${Math.floor(100 * confidence)}% sure`;
}

/** @param {string} name @param {string[]} values @param {string} [current] */
function choice(name, values, current) {
  const radios = values.map((value) => {
    const input = html("input", { type: "radio", name, value, required: "", ...(value === current && { checked: "" }) });
    return html("label", {}, input, html("span", {}, value));
  });
  return html("fieldset", {}, html("legend", { class: "unseen" }, name), ...radios);
}

function drawChoice() {
  const data = new FormData(form);
  const [count, color, shading, shape] = ["count", "color", "shading", "shape"].map((name) => data.get(name)?.toString());
  byId("editor-face").replaceChildren(drawFace({ count: Number(count), color, shading, shape }));
}

form.onchange = drawChoice;
form.addEventListener("submit", (event) => {
  event.preventDefault();
  dialog.close([...new FormData(form).values()].join(" "));
});
byId("remove").onclick = () => dialog.close("none");
byId("cancel").onclick = () => dialog.close();

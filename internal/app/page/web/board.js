// The picture of the table, the marks on it, and a number and a place to tap on each card.

import { byId, fill, find, html, svg, update } from "./dom.js";
import { describe } from "./face.js";

/** @import { Place, View } from "./types.js" */
/** @typedef {{left: number, top: number, width: number, height: number}} Box */

const stage = byId("stage");
const picture = find("picture", HTMLImageElement);
const marks = find("marks", HTMLImageElement);
const places = find("places", SVGSVGElement);

/** How much table shows round the cards, as a share of their extent. */
const MARGIN = 0.09;
/** A close-up follows the cards inwards only once they fill less of it than this, so that it lies still during play. */
const LEAST_FILL = 0.45;
/** How far a number's middle lies from its card's corner, in CSS pixels. */
const NUMBER_INSET = 13;

let size = { width: 1, height: 1 };
/** The part of the picture that is shown, or none for all of it. @type {Box | undefined} */
let closeUp;
/** @type {Place[]} */
let placed = [];

/** @param {View} view @returns {Place[]} */
export function placesOf({ cards, unreadable, aside = [] }) {
  const out = aside.map(({ card, ...spot }) => ({ ...card, ...spot, aside: true }));
  return [...cards, ...unreadable, ...out].sort((a, b) => a.id - b.id);
}

/** Shows a photo with no marks, or with none lets the camera show. @param {Blob} [photo] */
export function clearBoard(photo) {
  URL.revokeObjectURL(picture.src);
  picture.hidden = !photo;
  if (photo) picture.src = URL.createObjectURL(photo);
  marks.hidden = true;
  places.replaceChildren();
  [closeUp, placed] = [undefined, []];
  fit();
}

/** Tells the picture's size before a view does. @param {number} width @param {number} height */
export function resizeBoard(width, height) {
  if (width !== size.width || height !== size.height) [size, closeUp] = [{ width, height }, undefined];
  fit();
}

/** @param {View} view @param {{chosen?: number[], verdictMarks?: string, whole?: boolean}} [how] */
export function drawBoard(view, { chosen = [], verdictMarks, whole = false } = {}) {
  if (!view.width) return;
  placed = placesOf(view).filter((place) => place.corners.length > 0);
  resizeBoard(view.width, view.height);
  closeUp = whole || placed.length === 0 ? undefined : follow(closeUp);
  const src = `data:image/svg+xml,${encodeURIComponent(verdictMarks ?? view.marks)}`;
  if (marks.src !== src) marks.src = src;
  marks.hidden = false;
  places.classList.toggle("judged", verdictMarks !== undefined);
  drawPlaces(chosen);
  fit();
}

/** Marks the card that the sheet is about, while that is open. @param {number} id */
export function spotlight(id) {
  for (const shape of places.children) shape.classList.toggle("edited", shape.getAttribute("data-pick") === String(id));
}

/** Each card keeps its element, and with it the focus and a tap that has begun. @param {number[]} chosen */
function drawPlaces(chosen) {
  fill(places, { viewBox: `0 0 ${size.width} ${size.height}` });
  for (const old of [...places.children]) {
    if (!placed.some((place) => String(place.id) === old.getAttribute("data-pick"))) old.remove();
  }
  for (const place of placed) {
    const shape =
      places.querySelector(`[data-pick="${place.id}"]`) ??
      places.appendChild(svg("polygon", { role: "button", tabindex: 0, "data-pick": place.id }));
    fill(shape, {
      points: place.corners.join(" "),
      "aria-label": `Card ${place.id}, ${describe(place)}`,
      "aria-pressed": chosen.includes(place.id),
    });
  }
}

/** Returns a box round the cards: the old one, if that still serves. @param {Box | undefined} old @returns {Box} */
function follow(old) {
  const corners = placed.flatMap((place) => place.corners);
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const inside = old && left >= old.left && top >= old.top && left + width <= old.left + old.width && top + height <= old.top + old.height;
  if (inside && width * height >= LEAST_FILL * old.width * old.height) return old;
  const margin = MARGIN * Math.min(width, height);
  return { left: left - margin, top: top - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** Scales and moves the picture so that the close-up fills the stage. The numbers keep their size. */
function fit() {
  const box = closeUp ?? { left: 0, top: 0, ...size };
  const scale = Math.min(stage.clientWidth / box.width, stage.clientHeight / box.height);
  Object.assign(byId("world").style, {
    left: `${stage.clientWidth / 2 - scale * (box.left + box.width / 2)}px`,
    top: `${stage.clientHeight / 2 - scale * (box.top + box.height / 2)}px`,
    width: `${scale * size.width}px`,
    height: `${scale * size.height}px`,
  });
  update(byId("numbers"), placed.map((place) => numberOf(place, scale)));
}

/** A number lies inside its own card, at the top left corner. @param {Place} place @param {number} scale */
function numberOf({ id, corners, reason, aside }, scale) {
  const [x, y] = corners.reduce((best, corner) => (corner[0] + corner[1] < best[0] + best[1] ? corner : best));
  const [dx, dy] = [(corners[0][0] + corners[2][0]) / 2 - x, (corners[0][1] + corners[2][1]) / 2 - y];
  const inwards = Math.min(1, NUMBER_INSET / (scale * Math.hypot(dx, dy)));
  const number = html("span", { class: aside ? "aside" : reason ? "doubtful" : "" }, reason && !aside ? `${id}?` : String(id));
  number.style.left = `${Math.round(scale * (x + inwards * dx))}px`;
  number.style.top = `${Math.round(scale * (y + inwards * dy))}px`;
  return number;
}

new ResizeObserver(fit).observe(stage);
byId("sheet").addEventListener("close", () => spotlight(0));

// A polygon is no button, so it gets a button's keys here.
places.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  event.target?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
});

/** Calls back with the id of each card that is tapped, until a screen is left. @param {(id: number) => unknown} picked @param {AbortSignal} signal */
export function onPick(picked, signal) {
  const listener = (/** @type {Event} */ { target }) => {
    const id = target instanceof Element && target.closest("[data-pick]")?.getAttribute("data-pick");
    if (id) picked(Number(id));
  };
  document.addEventListener("click", listener, { signal });
}

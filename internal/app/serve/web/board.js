// The picture of the table, the server's marks on it, and a place to tap on each card.

import { byId, fill, find, svg } from "./dom.js";
import { describe } from "./face.js";

/** @import { Place, View } from "./api.js" */

const board = find("board", SVGSVGElement);
const picture = find("picture", SVGImageElement);
const marks = find("marks", SVGImageElement);
const places = find("places", SVGGElement);

/** How much table shows round the cards, as a share of their extent. */
const MARGIN = 0.09;

/** @param {View} view @returns {Place[]} */
export const placesOf = (view) => [...view.cards, ...view.unreadable].sort((a, b) => a.id - b.id);

/** Shows a photo, or with none lets the camera behind the board show. @param {string} url */
export function setPicture(url) {
  URL.revokeObjectURL(picture.href.baseVal);
  if (url) picture.setAttribute("href", url);
  else picture.removeAttribute("href");
}

/** Shows the picture alone, while it is read. @param {number} width @param {number} height */
export function clearBoard(width, height) {
  fill(board, { viewBox: `0 0 ${width} ${height}` });
  fill(picture, { width, height });
  marks.removeAttribute("href");
  places.replaceChildren();
}

/**
 * @param {View} view
 * @param {{chosen: number[], verdictMarks?: string, closeUp: boolean}} how
 */
export function drawBoard(view, { chosen, verdictMarks, closeUp }) {
  const size = { width: view.width, height: view.height };
  const placed = placesOf(view).filter((place) => place.corners.length > 0);
  fill(board, { viewBox: (closeUp && placed.length > 0 ? boxRound(placed) : [0, 0, view.width, view.height]).join(" ") });
  fill(picture, size);
  const href = `data:image/svg+xml,${encodeURIComponent(verdictMarks ?? view.marks)}`;
  if (marks.href.baseVal !== href) fill(marks, { ...size, href });
  places.classList.toggle("judged", verdictMarks !== undefined);
  drawPlaces(placed, chosen);
}

/** Each card keeps its element, and with it the focus and a tap that has begun. @param {Place[]} placed @param {number[]} chosen */
function drawPlaces(placed, chosen) {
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

/** @param {Place[]} placed */
function boxRound(placed) {
  const corners = placed.flatMap((place) => place.corners);
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const margin = MARGIN * Math.min(width, height);
  return [left - margin, top - margin, width + 2 * margin, height + 2 * margin];
}

// A polygon is no button, so it gets a button's keys here.
byId("stage").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  event.target?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
});

// The picture of the table, the marks on it, and a number and a place to tap on each card.

import { button } from "./dom.js";
import { CARD, describe, drawFace, drawInk, isWhole } from "./face.js";
import { reduced } from "./frame.js";
import { html, nothing, repeat, svg, unsafeHTML } from "./lib/lit-html.js";
import { drawMissingSource, isMirrored, video } from "./source.js";
import { act } from "./state.js";
import { t } from "./words.js";

/** @typedef {{left: number, top: number, width: number, height: number}} Box */

/** How much table shows round the cards, as a share of their extent. */
const MARGIN = 0.09;
/** A close-up follows the cards inwards only once they fill less of it than this, so that it lies still during play. */
const LEAST_FILL = 0.45;
/** How far a number's middle lies from its card's corner, in CSS pixels. */
const NUMBER_INSET = 13;

/** The part of the picture that was last shown. @type {Box | undefined} */
let closeUp;

/** @param {View} view @returns {Place[]} */
export function placesOf({ cards, unreadable, aside = [] }) {
  const out = aside.map(({ card, ...spot }) => ({ ...card, ...spot, aside: true }));
  return [...cards, ...unreadable, ...out].sort((a, b) => a.id - b.id);
}

/** Whether what the view says may no longer be true. It is then not shown. @param {State} state */
export function isStale({ view, lostAt, source }) {
  const isLive = view?.position !== undefined && !view.game?.end;
  return isLive && Boolean(lostAt || (view.stale && !(source?.file && video.ended)));
}

/**
 * Draws the table. A screen that has no picture of it gets drawings of the cards.
 * @param {State} state @param {{pick?: (id: number) => unknown, numbered?: boolean, whole?: boolean}} [how]
 */
export function drawBoard(state, { pick, numbered = true, whole = false } = {}) {
  const { view, source, editing } = state;
  if (source?.failure || source?.wanted) return html`<section id="stage">${drawMissingSource(source)}</section>`;
  const picture = source ? video : state.picture;
  const [width, height] = view?.width ? [view.width, view.height] : reduced(video.videoWidth || 1, video.videoHeight || 1);
  const all = view ? placesOf(view) : [];
  // A card lies over a place that could not be read, which its number then still shows.
  const places = all.filter((place) => place.corners.length > 0).sort((a, b) => Number(isWhole(a)) - Number(isWhole(b)));
  closeUp = whole || places.length === 0 ? undefined : follow(closeUp, places);
  const box = closeUp ?? { left: 0, top: 0, width, height };
  const geometry = { width, height, "box-width": box.width, "box-height": box.height, x: box.left + box.width / 2, y: box.top + box.height / 2 };
  const chosen = view?.panel?.chosen ?? [];
  const drawPlace = (/** @type {Place} */ place) =>
    svg`<polygon
      points=${place.corners.join(" ")} data-pick=${place.id} class=${place.id === editing && state.sheet ? "edited" : ""}
      role=${pick ? "button" : "img"} tabindex=${pick ? 0 : nothing} aria-pressed=${pick ? chosen.includes(place.id) : nothing}
      aria-label=${t("place", { id: place.id, holds: describe(place) })} @click=${() => act(() => pick?.(place.id))} @keydown=${pressLikeButton}
    />`;
  const drawAdded = (/** @type {Place} */ place) =>
    button([place.id, drawFace(place)], () => pick?.(place.id), { name: `added-${place.id}`, pressed: chosen.includes(place.id) });
  return html`<section id="stage" class=${isMirrored() ? "mirrored" : ""} aria-label=${t("the-table")}>
    <div id="world" .style=${Object.entries(geometry).map(([name, value]) => `--${name}: ${value}`).join(";")}>
      ${picture ?? html`<svg id="drawn" viewBox="0 0 ${width} ${height}">${places.map(drawInPlace)}</svg>`}
      <div id="marks">${unsafeHTML(view?.width ? view.marks : "")}</div>
      <svg id="places" viewBox="0 0 ${width} ${height}" class=${view?.panel?.verdict ? "judged" : ""} role="group" aria-label=${t("cards")}>
        ${repeat(places, (place) => place.id, drawPlace)}
      </svg>
      <div id="numbers" aria-hidden="true">${numbered ? places.map((place) => drawNumber(place, width, height, pick)) : nothing}</div>
    </div>
    <div id="added">${all.filter((place) => place.corners.length === 0).map(drawAdded)}</div>
    ${isStale(state) ? html`<p id="waiting">${t("waiting-for-reading")}</p>` : nothing}
  </section>`;
}

/** Returns a box round the cards: the old one, if that still serves. @param {Box | undefined} old @param {Place[]} places @returns {Box} */
function follow(old, places) {
  const corners = places.flatMap((place) => place.corners);
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const inside = old && left >= old.left && top >= old.top && left + width <= old.left + old.width && top + height <= old.top + old.height;
  if (inside && width * height >= LEAST_FILL * old.width * old.height) return old;
  const margin = MARGIN * Math.min(width, height);
  return { left: left - margin, top: top - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** Draws a card on the parallelogram that is nearest to its corners. @param {Place} place */
function drawInPlace(place) {
  const [a, b, c, d] = place.corners;
  const along = [0, 1].map((i) => (b[i] - a[i] + c[i] - d[i]) / 2 / CARD.width);
  const across = [0, 1].map((i) => (d[i] - a[i] + c[i] - b[i]) / 2 / CARD.height);
  const middle = [0, 1].map((i) => (a[i] + b[i] + c[i] + d[i]) / 4);
  return svg`<g class=${place.aside ? "aside" : ""} transform="matrix(${[...along, ...across, ...middle].join(" ")})">${drawInk(place)}</g>`;
}

/**
 * A number lies inside its own card, at the top left corner. That of an unreadable place lies opposite, and can be tapped.
 * @param {Place} place @param {number} width @param {number} height @param {(id: number) => unknown} [pick]
 */
function drawNumber(place, width, height, pick) {
  const { id, corners, reason, aside } = place;
  const [x, y] = corners.toSorted((a, b) => a[0] + a[1] - b[0] - b[1])[isWhole(place) || aside ? 0 : 3];
  const [dx, dy] = [(corners[0][0] + corners[2][0]) / 2 - x, (corners[0][1] + corners[2][1]) / 2 - y];
  const inwards = NUMBER_INSET / Math.hypot(dx, dy);
  const style = `left: calc(${(100 * x) / width}% + ${inwards * dx}px); top: calc(${(100 * y) / height}% + ${inwards * dy}px)`;
  const doubtful = reason && !aside;
  const look = aside ? "aside" : doubtful ? "doubtful" : "";
  return html`<span class=${look} ?data-unreadable=${!isWhole(place)} .style=${style} @click=${() => act(() => pick?.(id))}>${id}${doubtful ? "?" : ""}</span>`;
}

/** A polygon is no button, so it gets a button's keys here. @param {KeyboardEvent} event */
function pressLikeButton(event) {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  event.target?.dispatchEvent(new MouseEvent("click"));
}

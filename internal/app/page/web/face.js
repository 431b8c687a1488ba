// A small drawing of a card, and its name.

import { html, svg } from "./lib/lit-html.js";
import { identifier, t } from "./words.js";

/** A card's size in the units of its symbols. */
export const CARD = { width: 4.2, height: 2.8 };
/** Each symbol stands from -1 to 1. @type {Record<string, string>} */
const SYMBOLS = {
  oval: "M-.44-.56a.44.44 0 0 1 .88 0V.56a.44.44 0 0 1-.88 0z",
  diamond: "M0-1L.48 0 0 1-.48 0z",
  rectangle: "M-.42-.95h.84v1.9h-.84z",
  squiggle:
    "M-.44-.82C-.44-1.1.4-1.05.4-.42.4-.1.2.1.24.4.27.6.44.68.44.82" +
    "C.44 1.1-.4 1.05-.4.42-.4.1-.2-.1-.24-.4-.27-.6-.44-.68-.44-.82z",
};
const PITCH = 1.2;

/** @param {Partial<Face>} face @returns {face is Face} */
export const isWhole = (face) => Boolean(face.count && face.color && face.shading && face.shape);

/** Draws a card's paper and symbols round the origin. One that lacks a feature gets a question mark. @param {Partial<Face>} face */
export function drawInk(face) {
  const paper = svg`<rect class="paper" x=${-CARD.width / 2} y=${-CARD.height / 2} width=${CARD.width} height=${CARD.height} rx="0.33" />`;
  if (!isWhole(face)) return svg`<g class="ink">${paper}<text y="0.7">?</text></g>`;
  const { count, color, shading, shape } = face;
  const fill = { solid: "currentColor", striped: `url(#stripes-${color})` }[shading] ?? "none";
  const symbol = (/** @type {number} */ i) => svg`<path d=${SYMBOLS[shape]} fill=${fill} transform="translate(${(i - (count - 1) / 2) * PITCH})" />`;
  return svg`<g class="ink ${color}">${paper}${Array.from({ length: count }, (_, i) => symbol(i))}</g>`;
}

/** @param {Partial<Face>} face */
export const drawFace = (face) => html`<svg class="face" viewBox="-2.1 -1.4 4.2 2.8" role="img" aria-label=${nameOf(face)}>${drawInk(face)}</svg>`;

/** @param {Partial<Face>} face */
export const nameOf = (face) => (isWhole(face) ? t("card", { count: face.count, color: face.color, shading: face.shading, shape: face.shape }) : t("some-card"));

/** Says what a place holds, for the eye and the ear alike. @param {Place} place */
export function describe(place) {
  const reason = identifier(place.reason ?? "");
  if (place.aside) return t("place-aside", { reason });
  if (!isWhole(place)) return t("place-unreadable", { reason });
  return place.second_best ? t("place-doubtful", { card: nameOf(place), other: nameOf(place.second_best) }) : nameOf(place);
}

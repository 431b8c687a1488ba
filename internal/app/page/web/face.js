// A small drawing of a card, as it was read.

import { svg } from "./dom.js";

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

/** A card that lacks a feature is drawn as a question mark. @param {Partial<import("./types.js").Face>} face */
export function drawFace({ count, color, shading, shape, name }) {
  const card = svg("svg", { class: `face ${color ?? ""}`, viewBox: "-2.1 -1.4 4.2 2.8", role: "img", "aria-label": name ?? "a card" });
  if (!count || !color || !shading || !shape) {
    card.append(svg("text", { y: 0.7 }, "?"));
    return card;
  }
  const fill = { solid: "currentColor", striped: `url(#stripes-${color})` }[shading] ?? "none";
  for (let i = 0; i < count; i++) {
    card.append(svg("path", { d: SYMBOLS[shape], fill, transform: `translate(${(i - (count - 1) / 2) * PITCH})` }));
  }
  return card;
}

/** Says what a place holds, for the eye and the ear alike. @param {import("./types.js").Place} place */
export function describe(place) {
  if (place.aside) return `out of play: ${place.reason}`;
  if (!place.name) return `unreadable: ${place.reason}`;
  return place.second_best ? `${place.name}, or perhaps ${place.second_best.name}` : place.name;
}

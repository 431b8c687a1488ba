// The answer in words: the summary, the reasons, the sets and the cards.

import { placesOf } from "./board.js";
import { byId, fill, html, say, update } from "./dom.js";
import { describe, drawFace } from "./face.js";

/** @import { LegendEntry, Place, Verdict, View } from "./api.js" */

/**
 * @param {View} view
 * @param {{chosen: number[], alone: string, verdict?: Verdict}} how
 */
export function drawPanel(view, { chosen, alone, verdict }) {
  const places = placesOf(view);
  const place = (/** @type {number} */ id) => places.find((p) => p.id === id) ?? { id, corners: [] };
  say(fill(byId("summary"), { "data-verdict": verdict?.verdict ?? "" }), (verdict ?? view).summary);
  update(byId("reasons"), verdict ? reasons(verdict) : notes(view).map((text) => html("li", {}, text)));
  byId("prompt").hidden = places.length === 0 || chosen.length > 0 || view.legend.length > 0 || verdict !== undefined;
  update(byId("chosen"), chosen.map((id) => html("li", {}, ...summarize(place(id)), correctButton(place(id)))));
  const legend = verdict || chosen.length > 0 ? [] : view.legend;
  update(byId("legend"), legend.map((set) => legendRow(set, set.cards.map(place), set.letter === alone)));
  update(byId("cards"), places.map((p) => cardRow(p, chosen.includes(p.id))));
}

/** @param {View} view */
function notes({ warnings, legend, set_count: count = 0 }) {
  const some = legend.length > 0 && legend.length < count;
  return some ? [...warnings, `${legend.length} of the ${count} sets are drawn`] : warnings;
}

/** @param {Verdict} verdict */
function reasons({ features, doubts }) {
  return [
    ...features.map((f) => html("li", { "data-verdict": f.verdict }, `${f.feature}: ${f.text}`)),
    ...doubts.map((text) => html("li", {}, text)),
  ];
}

/** @param {Place} place */
const idOf = (place) => html("span", { class: "id" }, place.reason ? `${place.id}?` : String(place.id));

/** @param {Place} place */
const summarize = (place) => [idOf(place), drawFace(place), html("span", { class: "name" }, describe(place))];

/** @param {Place} place */
const correctButton = ({ id }) =>
  html("button", { "data-edit": id, "data-key": `edit-${id}`, "aria-label": `Change card ${id}` }, "Change");

/** @param {Place} place @param {boolean} chosen */
function cardRow(place, chosen) {
  const pick = { class: "pick", "data-pick": place.id, "data-key": `pick-${place.id}`, "aria-pressed": chosen };
  return html("li", {}, html("button", pick, ...summarize(place)), correctButton(place));
}

/** @param {LegendEntry} set @param {Place[]} cards @param {boolean} alone */
function legendRow({ letter, color, doubtful }, cards, alone) {
  const badge = html("span", { class: "letter" }, doubtful ? `${letter}?` : letter);
  badge.style.background = color;
  const names = cards.map((card) => `card ${card.id}, ${card.name}`).join("; ");
  const attributes = {
    "data-alone": letter,
    "data-key": letter,
    "aria-pressed": alone,
    "aria-label": `Set ${letter}${doubtful ? ", in doubt" : ""}: ${names}. Show it alone`,
  };
  return html("li", {}, html("button", attributes, badge, ...cards.flatMap((card) => [idOf(card), drawFace(card)])));
}

// A table's answer in words: the summary, the reasons, the sets and the cards.

import { placesOf } from "./board.js";
import { button, byId, fill, html, items, say, update } from "./dom.js";
import { describe, drawFace } from "./face.js";

/** @import { LegendEntry, Place, Verdict, View } from "./types.js" */

/** Drops the last table's rows, and with them its buttons. */
export function clearPanel() {
  for (const list of ["chosen", "legend", "cards"]) update(byId(list), []);
  byId("answer").hidden = byId("clear").hidden = true;
  say(fill(byId("summary"), { "data-verdict": "" }), "reading the cards…");
}

/**
 * @param {View} view
 * @param {{chosen: number[], alone: string, verdict?: Verdict, correct: (id: number) => void, toggleAlone: (letter: string) => void}} how
 */
export function drawPanel(view, { chosen, alone, verdict, correct, toggleAlone }) {
  const places = placesOf(view);
  const place = (/** @type {number} */ id) => places.find((p) => p.id === id) ?? { id, corners: [] };
  const change = (/** @type {Place} */ { id }) =>
    button("Change", () => correct(id), { "data-edit": id, "data-key": `edit-${id}`, "aria-label": `Change card ${id}` });
  const sets = verdict || chosen.length > 0 ? [] : [...view.legend, ...(view.undrawn ?? [])].sort(byLetter);
  byId("answer").hidden = false;
  say(fill(byId("summary"), { "data-verdict": verdict?.verdict ?? (view.puzzle?.solved ? "stands" : "") }), (verdict ?? view).summary);
  update(byId("reasons"), verdict ? reasons(verdict) : [...items(view.warnings), ...notes(view)]);
  byId("prompt").hidden = places.length === 0 || chosen.length > 0 || sets.length > 0 || verdict !== undefined;
  say(byId("prompt"), view.puzzle ? "Find every set. Tap its three cards to tick it off." : "Tap three cards to check a call, or one to correct it.");
  update(byId("chosen"), chosen.map((id) => html("li", {}, ...summarize(place(id)), change(place(id)))));
  update(byId("legend"), sets.map((set) => html("li", {}, setButton(set, set.cards.map(place), set.letter === alone, toggleAlone))));
  update(byId("found"), (view.puzzle?.found ?? []).map((set) => html("li", {}, html("span", { class: "letter" }, "✓"), ...faces(set.map(place)))));
  update(byId("cards"), places.map((p) => html("li", {}, pickButton(p, chosen.includes(p.id)), change(p))));
}

/** @param {LegendEntry} a @param {LegendEntry} b */
const byLetter = (a, b) => a.letter.length - b.letter.length || a.letter.localeCompare(b.letter);

/** @param {View} view */
function notes({ notes = [], undrawn = [] }) {
  const some = undrawn.length > 0 ? ["too many sets to draw at once: tap one to see it"] : [];
  return [...notes, ...some].map((text) => html("li", { class: "note" }, text));
}

/** What spoils a call comes first. @param {Verdict} verdict */
function reasons({ features, doubts }) {
  const lines = [...features].sort((a, b) => Number(a.verdict === "stands") - Number(b.verdict === "stands"));
  return [...items(doubts), ...lines.map((f) => html("li", { "data-verdict": f.verdict }, `${f.feature}: ${f.text}`))];
}

/** @param {Place} place */
const idOf = (place) => html("span", { class: "id" }, place.reason && !place.aside ? `${place.id}?` : String(place.id));

/** @param {Place[]} cards */
const faces = (cards) => cards.flatMap((card) => [idOf(card), drawFace(card)]);

/** @param {Place} place */
const summarize = (place) => [
  idOf(place),
  fill(drawFace(place), { "aria-hidden": true }),
  html("span", { class: "name" }, describe(place)),
];

/** The board's listener takes its taps. @param {Place} place @param {boolean} chosen */
function pickButton(place, chosen) {
  const attributes = { "data-pick": place.id, "data-key": `pick-${place.id}`, "aria-pressed": chosen };
  return html("button", { class: place.aside ? "pick aside" : "pick", ...attributes }, ...summarize(place));
}

/** @param {LegendEntry} set @param {Place[]} cards @param {boolean} alone @param {(letter: string) => void} toggle */
function setButton({ letter, color, doubtful }, cards, alone, toggle) {
  const badge = html("span", { class: "letter" }, doubtful ? `${letter}?` : letter);
  badge.style.background = color;
  const names = cards.map((card) => `card ${card.id}, ${card.name}`).join("; ");
  return button([badge, ...faces(cards)], () => toggle(letter), {
    "data-alone": letter,
    "data-key": letter,
    "aria-pressed": alone,
    "aria-label": `Set ${letter}${doubtful ? ", in doubt" : ""}: ${names}. Show it alone`,
  });
}

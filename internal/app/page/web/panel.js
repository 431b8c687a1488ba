// What lies beside a photo or a live table: the answer in words, the sets, the cards, and the buttons.

import { ask } from "./api.js";
import { edit, undo } from "./attach.js";
import { drawBoard, placesOf } from "./board.js";
import { button, iconButton } from "./dom.js";
import { addCard, correctPlace } from "./editor.js";
import { describe, drawFace, nameOf } from "./face.js";
import { html, nothing } from "./lib/lit-html.js";
import { drawNotices } from "./sheet.js";
import { ignoreDoubleTap, showSheet } from "./state.js";
import { say, t } from "./words.js";

/** @param {object} step */
async function study(step) {
  await edit("study", step);
  document.querySelector("#panel")?.scrollTo(0, 0);
}

/** A card that is out of play cannot be called, so a tap corrects it. @param {View | undefined} view @param {number} card */
const pick = (view, card) => (view?.aside?.some((place) => place.id === card) ? correctPlace(card) : study({ do: "pick", card }));

/** Draws a table outside a game. @param {State} state @param {unknown} [more] Further buttons. */
export function drawStudy(state, more) {
  const { view } = state;
  const panel = view?.panel;
  const calling = Boolean(panel?.chosen.length || panel?.verdict);
  const hint = () => {
    ignoreDoubleTap();
    return study({ do: "hint", reveal: panel?.next_hint });
  };
  return html`${drawBoard(state, { pick: (card) => pick(view, card) })}
    <div id="side">
      ${drawNotices(state)}
      <div id="headline">
        <h2 id="summary" data-verdict=${panel?.verdict ?? (view?.puzzle?.solved ? "stands" : "")} aria-live="polite">${say(panel?.summary) || t("reading")}</h2>
        ${calling || (panel && panel.reveal !== "none") ? button(t(calling ? "clear" : "hide"), () => study({ do: "clear" }), { name: "clear" }) : nothing}
      </div>
      <div id="panel" class="scroll rows">${view && panel ? drawAnswer(view, panel, more) : nothing}</div>
      <nav aria-label=${t("actions")}>
        ${iconButton("undo", t("undo"), undo, { look: "square", disabled: !view?.undo })}
        ${button(t("no-set"), () => study({ do: "no-set" }), { name: "no-set", disabled: !view })}
        ${button(t("next-hint", { level: panel?.next_hint ?? (view?.cards.length ? "none" : "count") }), hint, { name: "hint", look: "main wide", disabled: !panel?.next_hint })}
      </nav>
    </div>`;
}

/** @param {Panel["lines"]} lines */
export const drawLines = (lines) =>
  html`<ul id="reasons" role="list" aria-live="polite">${lines.map((line) => html`<li data-verdict=${line.mark}>${say(line.say)}</li>`)}</ul>`;

/** @param {View} view @param {Panel} panel @param {unknown} more */
function drawAnswer(view, { lines, chosen, verdict, alone }, more) {
  const places = placesOf(view);
  const place = (/** @type {number} */ id) => places.find((one) => one.id === id) ?? { id, corners: [] };
  const calling = chosen.length > 0 || verdict;
  const sets = calling ? [] : [...view.legend, ...(view.undrawn ?? [])].sort(byLetter);
  const tooMany = view.undrawn && !calling ? [{ say: { key: "too-many-sets" }, mark: "note" }] : [];
  const change = (/** @type {number} */ id) => button(t("change"), () => correctPlace(id), { name: "change", label: t("change-card", { id }) });
  const row = (/** @type {Place} */ one) =>
    html`<li>${button(summarize(one), () => pick(view, one.id), { look: one.aside ? "pick aside" : "pick", pressed: chosen.includes(one.id) })}${change(one.id)}</li>`;
  return html`${drawLines([...lines, ...tooMany])}
    ${places.length > 0 && !calling && sets.length === 0 ? html`<p class="note">${t(view.puzzle ? "puzzle-prompt" : "call-prompt")}</p>` : nothing}
    <ul id="chosen" role="list" aria-label=${t("chosen-cards")}>${chosen.map((id) => html`<li>${summarize(place(id))}${change(id)}</li>`)}</ul>
    <ul id="legend" role="list" aria-label=${t("sets")}>${sets.map((set) => html`<li>${setButton(set, set.cards.map(place), set.letter === alone)}</li>`)}</ul>
    <ul id="found" role="list" aria-label=${t("sets-found")}>
      ${view.puzzle?.found.map((set) => html`<li><span class="letter">✓</span>${faces(set.map(place))}</li>`)}
    </ul>
    <div class="row">
      ${button(t(view.puzzle ? "leave-puzzle" : "puzzle"), () => study({ do: "puzzle" }), { name: "puzzle" })}
      ${button(t("last-card"), () => showLastCard(view), { name: "last-card" })} ${more}
    </div>
    <details>
      <summary>${t("cards-as-read")}</summary>
      <ul id="cards" role="list">${places.map(row)}</ul>
      ${view.position === undefined ? button(t("add-card"), addCard, { name: "add-card" }) : nothing}
    </details>`;
}

/** @param {View} view */
async function showLastCard({ id, certain }) {
  const { card, makes_set: makesSet } = await ask("GET", `tables/${id}/last-card`);
  const words = card ? t(makesSet ? "last-card-makes-set" : "last-card-makes-none", { card: nameOf(card) }) : t("last-card-unknown");
  const body = html`${card && html`<div class="cards">${drawFace(card)}</div>`}<p>${words} ${card && !certain ? t("last-card-uncertain") : nothing}</p>
    ${card && html`<p class="note">${t("last-card-assumes")}</p>`}`;
  showSheet(() => ({ title: t("last-card"), body }));
}

/** @param {LegendEntry} a @param {LegendEntry} b */
const byLetter = (a, b) => a.letter.length - b.letter.length || a.letter.localeCompare(b.letter);

/** @param {Place} place */
const idOf = (place) => html`<span class="id">${place.id}${place.reason && !place.aside ? "?" : ""}</span>`;

/** @param {Place[]} cards */
const faces = (cards) => cards.map((card) => [idOf(card), drawFace(card)]);

/** @param {Place} place */
const summarize = (place) => html`${idOf(place)}<span aria-hidden="true">${drawFace(place)}</span><span class="name">${describe(place)}</span>`;

/** @param {LegendEntry} set @param {Place[]} cards @param {boolean} alone */
function setButton({ letter, color, doubtful }, cards, alone) {
  const badge = html`<span class="letter" .style=${`background: ${color}`}>${letter}${doubtful ? "?" : ""}</span>`;
  const label = t(doubtful ? "show-doubtful-set" : "show-set", { letter, cards: cards.map(nameOf) });
  return button([badge, faces(cards)], () => study({ do: "alone", set: alone ? "" : letter }), { name: `set-${letter}`, pressed: alone, label });
}

// The sheets that list a game's takes, and put one right.

import { move } from "../attach.js";
import { button, imageOf } from "../dom.js";
import { nameCards } from "../editor.js";
import { drawFace } from "../face.js";
import { html, nothing } from "../lib/lit-html.js";
import { picturesOf } from "../saved.js";
import { showSheet, state, update } from "../state.js";
import { minutes, say, t } from "../words.js";

/** The game on the screen. Its sheets open only while there is one. */
export const theGame = () => /** @type {Game} */ (state.view?.game);

export function showTakes() {
  /** @param {Take} take */
  function row({ number, time, title, cards, verdict, struck, open }) {
    const words = html`<span class="name" data-verdict=${verdict}><b>${say(title)}</b><small>${t("take-at", { number, time: minutes(time) })}</small></span>`;
    return button([words, cards.map(drawFace)], () => showTake(number), { name: `take-${number}`, look: `take ${struck ? "aside" : ""} ${open ? "asked" : ""}` });
  }
  showSheet(() => ({
    title: t("takes"),
    size: "tall",
    body: theGame().takes.length > 0 ? theGame().takes.map(row).reverse() : html`<p class="note">${t("no-takes")}</p>`,
    footer: button(t("add-take"), addTake, { name: "add-take", key: "A" }),
  }));
}

/** Asks for the cards of a take that was missed. The banner then asks whose it was. */
export const addTake = () => nameCards(t("missed-take"), [0, 1, 2].map((i) => theGame().missed[i] ?? {}), (cards) => move({ do: "add", cards }));

/** @param {number} take */
export const settleButtons = (take) => [
  button(t("it-is-a-set"), () => move({ do: "settle", take, is_set: true }), { name: "is-set", key: "Y" }),
  button(t("it-is-no-set"), () => move({ do: "settle", take, is_set: false }), { name: "is-no-set", key: "N" }),
];

/** A button for each player, and one for nobody, that gives them a take. Their keys are their numbers. @param {Take} take */
export function ownerButtons({ number, player: owner, open }) {
  const choice = (/** @type {string} */ name, /** @type {number | null} */ player) =>
    button(html`<bdi>${name}</bdi>`, () => move({ do: "assign", take: number, player }), {
      name: `player-${player}`,
      key: String(player === null ? 0 : player + 1),
      pressed: !open && player === owner,
    });
  return [...theGame().players.map(({ name }, i) => choice(name, i)), choice(t("nobody"), null)];
}

/** @param {number} number */
export async function showTake(number) {
  const first = theGame().takes.find((take) => take.number === number);
  if (!first) return showTakes();
  /** @type {unknown[]} */
  const pictures = [];
  showSheet(() => drawTake(theGame().takes.find((take) => take.number === number) ?? first, pictures));
  const { before, hand } = await picturesOf(state.id, first, { store: Boolean(state.saved) });
  const figure = (/** @type {ArrayBuffer} */ jpeg, /** @type {string} */ caption) => html`<figure>${imageOf(jpeg)}<figcaption>${caption}</figcaption></figure>`;
  pictures.push(before && figure(before, t("just-before", { time: minutes(first.time) })), hand && figure(hand, t("the-hand")));
  update();
}

/** @param {Take} take @param {unknown} pictures */
function drawTake(take, pictures) {
  const { number, cards, struck, player } = take;
  const { takes, players } = theGame();
  const at = takes.findIndex((one) => one.number === number);
  const save = (/** @type {string[]} */ names) => move({ do: "amend", take: number, cards: names }).then(() => showTake(number));
  const correct = (/** @type {number} */ first) => nameCards(t("take-number", { number }), cards, save, { first });
  const wholeSeat = take.has_seat && player !== null && players.length > 1 && !struck;
  return {
    title: say(take.title),
    size: "tall",
    body: html`<div class="cards">${cards.map((card, i) => button(drawFace(card), () => correct(i), { name: `card-${i}`, key: "C" }))}</div>
      <p class="note">${say(take.why)} ${t("tap-to-correct")}</p>
      ${take.asks === "verdict" ? html`<div class="row">${settleButtons(number)}</div>` : nothing}
      ${struck ? nothing : html`<div class="row" role="group" aria-label=${t("whose")}>${ownerButtons(take)}</div>`}
      ${wholeSeat ? button(t("give-whole-seat", { name: players[player].name }), () => move({ do: "assign-seat", take: number, player }), { name: "whole-seat" }) : nothing}
      <div class="pictures">${pictures}</div>`,
    footer: [
      button("↑", () => showTake(takes[at - 1].number), { label: t("earlier-take"), key: "ArrowUp", disabled: at < 1 }),
      button("↓", () => (at + 1 < takes.length ? showTake(takes[at + 1].number) : showSheet()), { label: t("later-take"), key: "ArrowDown" }),
      button(t("all-takes"), showTakes),
      button(t(struck ? "count-again" : "strike-out"), () => move({ do: struck ? "restore" : "strike", take: number }), { name: "strike", key: "X" }),
    ],
  };
}

// The screen between the setup and the game: standing the camera up, and seating the players.

import { ask } from "../api.js";
import { freeLastTable } from "../attach.js";
import { drawBoard } from "../board.js";
import { bar, button, iconButton } from "../dom.js";
import { film } from "../film.js";
import { grabFrame } from "../frame.js";
import { html, nothing } from "../lib/lit-html.js";
import { drawLines } from "../panel.js";
import { saveGame } from "../saved.js";
import { SEATS, seatShownAt } from "../seats.js";
import { drawNotices } from "../sheet.js";
import { announce } from "../sound.js";
import { chooseSource, isFacingAway, openFrontCamera, video } from "../source.js";
import { go, state, update } from "../state.js";
import { newID } from "../time.js";
import { say, t } from "../words.js";
import { changeSetup, loadSetup, queryOf, theSetup } from "./setup.js";

/** The least time that advice stays, in milliseconds, so that it can be read. Finding seats needs most of the frames. */
const ADVICE_TIME = { usual: 400, whileSeating: 1500 };
/** How long the page stays silent once it has said that the aim is good, in milliseconds. */
const QUIET_TIME = 10_000;

async function start() {
  const query = { ...queryOf(theSetup()), room: theSetup().room ?? newID() };
  const players = query.player.map((name) => ({ name, score: 0, seat: "", winner: false }));
  const saved = { id: newID(), log: "", setup: query, date: new Date().toISOString(), players };
  await saveGame(saved);
  void navigator.storage?.persist?.(); // so that the browser does not drop past games to make room
  go(`game/${saved.id}`, { replace: true });
}

/** Returns the first player who has no seat, or -1. One who plays alone needs none. @param {Setup} setup */
const unseated = ({ player, seat = [] }) => (player.length > 1 ? player.findIndex((_, i) => !seat[i]) : -1);

/** @param {Setup} setup */
const seatQuestion = (setup) => (unseated(setup) < 0 ? "" : t("where-sits", { name: queryOf(setup).player[unseated(setup)] }));

/** Gives a seat to the next player, or once all have one takes it from those who sit there. @param {string} side */
async function seatAt(side) {
  const { player, seat = [] } = theSetup();
  const next = unseated(theSetup());
  await changeSetup({ seat: player.map((_, i) => (i === next ? side : next < 0 && seat[i] === side ? "" : (seat[i] ?? ""))) });
  announce("chime", seatQuestion(theSetup()));
}

/**
 * Returns a function that sends one frame to a live table, and gives the next player the side of an arm that is held over the cards.
 * That function tells whether any card is covered. @param {AbortSignal} left
 */
function seatFinder(left) {
  /** @type {View | undefined} */
  let table;
  return async () => {
    const before = (table ??= await ask("POST", "live"));
    if (left.aborted) return false;
    freeLastTable(before.id);
    table = undefined; // if the frame fails, another table is made
    table = await ask("POST", `tables/${before.id}/frames`, { body: await grabFrame(video) });
    const reach = table?.reach;
    const isNew = reach && !left.aborted && reach.arm !== before.reach?.arm && !theSetup().seat?.includes(reach.side); // the last player may reach again
    if (isNew && unseated(theSetup()) >= 0) await seatAt(reach.side);
    return Boolean(table?.covered);
  };
}

/** The seats lie round the picture. @param {Setup} setup */
function drawSeats(setup) {
  const { player, seat } = queryOf(setup);
  const choices = SEATS.filter(Boolean).map((shown) => {
    const side = seatShownAt(shown);
    const names = player.filter((_, i) => seat[i] === side).join(", ");
    const options = { name: `seat-${shown}`, look: names ? "main" : "", label: `${t("seat", { seat: shown })} ${names}` };
    return names || unseated(setup) >= 0 ? button(html`<bdi>${names || "+"}</bdi>`, () => seatAt(side), options) : html`<span></span>`;
  });
  return html`<div id="seats" role="group" aria-label=${t("seats")}>${choices}</div>`;
}

/** Asks for the next seat, and once all are given says how to change one: a reach can be read one side off. @param {Setup} setup */
function drawSeatAdvice(setup) {
  if (unseated(setup) >= 0) return html`<p id="seat-question"><b>${seatQuestion(setup)}</b> ${t("seat-advice")}</p>`;
  return setup.player.length > 1 ? html`<p id="seat-check">${t("seat-check")}</p>` : nothing;
}

/** @param {string} stand Of a symbol in index.html. */
const drawStand = (stand) => html`<figure><svg viewBox="0 0 64 44" aria-hidden="true"><use href="#stand-${stand}" /></svg><figcaption>${t("stand", { stand })}</figcaption></figure>`;

/** For a rematch the address names the cards that the last game left. The next one then starts as soon as others are dealt. @type {PageScreen} */
export const aim = {
  async open(left, lastDeal) {
    update({ setup: await loadSetup() });
    let [wasGood, wasDealt, quietUntil, adviceDue] = [false, false, 0, 0];
    const findSeat = seatFinder(left);
    async function advise() {
      /** @type {Required<View>} */
      const view = await ask("POST", "aim", { body: await grabFrame(video), query: { deck: theSetup().deck } });
      if (left.aborted) return;
      update({ view });
      if (lastDeal && view.panel.dealt && view.deal !== lastDeal) return start();
      const isGood = view.panel.verdict === "stands";
      if (isGood && !wasGood && !lastDeal && performance.now() > quietUntil) {
        quietUntil = performance.now() + QUIET_TIME;
        const question = seatQuestion(theSetup());
        announce("chime", `${say(view.panel.summary)}. ${question && `${question} ${t("seat-advice")}`}`);
      }
      wasGood = isGood;
      wasDealt ||= Boolean(view.panel.dealt) && !lastDeal; // until then, and all through a rematch's deal, any arm is the dealer's
    }
    async function look() {
      const findsSeats = wasDealt && state.source?.stream && unseated(theSetup()) >= 0;
      const isReaching = findsSeats && (await findSeat()); // the advice would be to take the hand away
      if (left.aborted || isReaching || performance.now() < adviceDue) return;
      await advise();
      adviceDue = performance.now() + (findsSeats ? ADVICE_TIME.whileSeating : ADVICE_TIME.usual);
    }
    await film(left, look, { still: true });
  },

  draw({ setup, source, view, id: lastDeal }) {
    if (!setup) return nothing;
    const panel = source?.failure ? undefined : view?.panel;
    const isGood = panel?.verdict === "stands";
    const deck = panel?.other_deck;
    return html`${bar(t("aim"), iconButton("switch", t("source-title"), chooseSource))} ${drawBoard(state, { whole: true, numbered: false })}
      ${setup.player.length > 1 && view?.cards.length && panel ? drawSeats(setup) : nothing}
      <div id="side">
        ${drawNotices(state)}
        <div class="scroll rows">
          <h2 id="aim-verdict" data-verdict=${panel?.verdict ?? ""} aria-live="polite">${lastDeal ? t("deal-again") : say(panel?.summary) || t("aim-first")}</h2>
          ${drawLines(panel?.lines ?? [])} ${deck && button(t("deck-choice", { deck }), () => changeSetup({ deck }), { name: "other-deck" })}
          ${view?.cards.length && !lastDeal ? drawSeatAdvice(setup) : nothing}
          ${isFacingAway() ? button(t("use-front-camera"), openFrontCamera, { name: "front" }) : nothing}
          ${isGood || lastDeal ? nothing : html`<div id="stands">${["mug", "box", "laptop"].map(drawStand)}</div>`}
          <p class="note">${t("aim-advice")}</p>
        </div>
        <nav>${button(t("start-game"), start, { name: "start", look: "main" })}</nav>
      </div>`;
  },
};

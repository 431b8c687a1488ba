// The screen that asks who plays, and by which rules.

import { ask } from "../api.js";
import { bar, button, iconButton } from "../dom.js";
import { html, live, nothing } from "../lib/lit-html.js";
import { isSamePerson, loadGames, peopleOf } from "../saved.js";
import { drawNotices } from "../sheet.js";
import { act, go, state, update } from "../state.js";
import { load, save } from "../store.js";
import { t } from "../words.js";

/** How long a caller has to pick up, in seconds, unless the players choose otherwise. */
const USUAL_CALL_TIME = 5;
/** How many of those who have played before are offered. */
const OFFERED_PEOPLE = 8;

/** @returns {Promise<Setup>} */
export const loadSetup = async () => (await load("setup")) ?? { player: ["", ""], deck: "standard" };

/** The setup that is being made. Each screen that uses it loads it first. */
export const theSetup = () => /** @type {Setup} */ (state.setup);

/** Returns the query that starts a game. A player who gave no name is called by a number. @param {Setup} setup */
export function queryOf(setup) {
  const { player, seat, "head-start": head } = setup;
  return {
    ...setup,
    player: player.map((name, i) => name.trim() || defaultName(i)),
    seat: player.map((_, i) => seat?.[i] ?? ""),
    "head-start": head && player.length > 1 ? player.map((_, i) => head[i] ?? 0) : undefined,
  };
}

/** @param {number} i */
const defaultName = (i) => t("player-number", { number: i + 1 });

/** @param {Partial<Setup>} changes */
export function changeSetup(changes) {
  update({ setup: { ...theSetup(), ...changes } });
  return save("setup", state.setup);
}

/** Goes on to a game with the players, seats and rules of another. If that is the one on the screen, its guests come along. @param {SavedGame} game */
export async function playAgain({ log }) {
  const { game } = await ask("POST", "logs", { body: log });
  await save("setup", { ...game.setup, room: state.saved?.setup?.room });
  const lastDeal = state.view?.deal ?? "unknown"; // as for one of the past games
  go(`aim/${lastDeal}`, { replace: true });
}

/** @param {(input: HTMLInputElement) => unknown} changed */
const onInput = (changed) => (/** @type {Event} */ event) => changed(/** @type {HTMLInputElement} */ (event.target));

/** @param {Event} event */
function submit(event) {
  event.preventDefault();
  void act(async () => {
    const { id } = await ask("POST", "games", { query: queryOf(theSetup()) }); // a trial, so that a bad name is told here
    await ask("DELETE", `tables/${id}`);
    go("aim");
  });
}

/** @param {Setup} setup */
function drawPlayers(setup) {
  const { seat, "head-start": head } = queryOf(setup);
  return setup.player.map((name, i) => {
    const rename = onInput(({ value }) => changeSetup({ player: setup.player.with(i, value) }));
    const setHead = onInput(({ valueAsNumber }) => changeSetup({ "head-start": head?.with(i, valueAsNumber || 0) }));
    const remove = () => changeSetup({ player: setup.player.toSpliced(i, 1), seat: seat.toSpliced(i, 1), "head-start": head?.toSpliced(i, 1) });
    return html`<li>
      <input .value=${live(name)} placeholder=${defaultName(i)} aria-label=${defaultName(i)} autocomplete="off" autocapitalize="words" @input=${rename} />
      ${head && html`<input type="number" min="0" max="20" placeholder="+0" .value=${String(head[i] || "")} aria-label=${t("head-start-choice")} @input=${setHead} />`}
      ${setup.player.length > 1 ? iconButton("close", t("remove-player", { number: i + 1 }), remove) : nothing}
    </li>`;
  });
}

/** A person who has played before takes the first place that has no name. @param {Setup} setup @param {SavedGame[]} games */
function drawPeople({ player }, games) {
  const blank = player.indexOf("");
  const join = (/** @type {string} */ name) => changeSetup({ player: blank < 0 ? [...player, name] : player.with(blank, name) });
  const others = peopleOf(games).filter((person) => !player.some((name) => isSamePerson(name, person)));
  return others.slice(0, OFFERED_PEOPLE).map((name) => button(html`+ <bdi>${name}</bdi>`, () => join(name), { name: "person" }));
}

async function addPlayer() {
  await changeSetup({ player: [...theSetup().player, ""] });
  document.querySelector(/** @type {"input"} */ ("#names li:last-child input"))?.focus();
}

/** @param {Setup} setup */
function drawRules(setup) {
  /** @template {keyof Setup} Rule @param {Rule} rule @param {Setup[Rule]} chosen @param {string} label */
  function check(rule, chosen, label) {
    const toggle = onInput(({ checked }) => changeSetup({ [rule]: checked ? chosen : undefined }));
    return html`<label class="check"><input type="checkbox" name=${rule} .checked=${Boolean(setup[rule])} @change=${toggle} />${label}</label>`;
  }
  const deckButton = (/** @type {string} */ deck) => button(t("deck-choice", { deck }), () => changeSetup({ deck }), { name: deck, pressed: deck === setup.deck });
  const setTime = onInput(({ valueAsNumber }) => valueAsNumber > 0 && changeSetup({ call: valueAsNumber }));
  return html`<div class="choice" role="group" aria-label=${t("deck")}>${["standard", "junior"].map(deckButton)}</div>
    ${check("no-penalty", true, t("no-penalty-choice"))} ${setup.player.length > 1 ? check("head-start", [], t("head-start-choice")) : nothing}
    ${check("call", USUAL_CALL_TIME, t("calls-choice"))}
    ${setup.call && html`<label class="check"><input type="number" name="seconds" min="1" max="60" required .value=${String(setup.call)} @input=${setTime} />${t("call-time")}</label>`}
    ${check("midway", true, t("midway-choice"))}`;
}

/** @type {PageScreen} */
export const setup = {
  async open() {
    await changeSetup({ ...(await loadSetup()), midway: undefined, room: undefined });
    update({ games: await loadGames() });
  },

  draw({ setup: chosen, games = [] }) {
    if (!chosen) return nothing;
    return html`${bar(t("who-plays"))}
      <form id="side" @submit=${submit}>
        ${drawNotices(state)}
        <div class="scroll rows">
          <ul id="names" class="rows" role="list">${drawPlayers(chosen)}</ul>
          <div class="row">${drawPeople(chosen, games)} ${button(t("add-player"), addPlayer, { name: "add-player" })}</div>
          ${chosen.player.length === 1 ? html`<p class="note">${t("solo-rules")}</p>` : nothing} ${drawRules(chosen)}
        </div>
        <nav><button class="main" data-do="aim">${t("to-aim")}</button></nav>
      </form>`;
  },
};

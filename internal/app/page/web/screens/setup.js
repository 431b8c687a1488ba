// The two screens before a game: who plays, and aiming the camera.

import { ask } from "../api.js";
import { drawBoard } from "../board.js";
import { bar, button, iconButton } from "../dom.js";
import { film } from "../film.js";
import { grabFrame } from "../frame.js";
import { html, live, nothing } from "../lib/lit-html.js";
import { drawLines } from "../panel.js";
import { saveGame } from "../saved.js";
import { drawNotices } from "../sheet.js";
import { chooseSource, video } from "../source.js";
import { act, go, state, update } from "../state.js";
import { load, save } from "../store.js";
import { newID, pause } from "../time.js";
import { say, t } from "../words.js";

/** @import { Screen, Setup } from "../types.js" */

/** The least time that advice on aiming stays, in milliseconds, so that it can be read. */
const ADVICE_TIME = 400;
/** How long a caller has to pick up, in seconds, unless the players choose otherwise. */
const USUAL_CALL_TIME = 5;

/** @returns {Promise<Setup>} */
const loadSetup = async () => (await load("setup")) ?? { player: ["", ""], deck: "standard" };

/** Returns the query that starts a game. A player who gave no name is called by a number. @param {Setup} setup */
const queryOf = (setup) => ({ ...setup, player: setup.player.map((name, i) => name.trim() || defaultName(i)) });

/** @param {number} i */
const defaultName = (i) => t("player-number", { number: i + 1 }).replace(/[\u2068\u2069]/g, ""); // a name holds no marks of direction

/** @param {Partial<Setup>} changes */
function change(changes) {
  update({ setup: { .../** @type {Setup} */ (state.setup), ...changes } });
  return save("setup", state.setup);
}

/** @param {(input: HTMLInputElement) => unknown} changed */
const onInput = (changed) => (/** @type {Event} */ event) => changed(/** @type {HTMLInputElement} */ (event.target));

/** @param {Event} event @param {Setup} chosen */
function submit(event, chosen) {
  event.preventDefault();
  void act(async () => {
    const { id } = await ask("POST", "games", { query: queryOf(chosen) }); // a trial, so that a bad name is told here
    await ask("DELETE", `tables/${id}`);
    go("aim");
  });
}

/** @param {Setup} setup */
function drawNames({ player: names }) {
  return names.map((name, i) => {
    const rename = onInput(({ value }) => change({ player: names.map((old, other) => (other === i ? value : old)) }));
    const remove = () => change({ player: names.filter((_, other) => other !== i) });
    return html`<li>
      <input .value=${live(name)} placeholder=${defaultName(i)} aria-label=${defaultName(i)} autocomplete="off" autocapitalize="words" @input=${rename} />
      ${names.length > 1 ? iconButton("close", t("remove-player", { number: i + 1 }), remove) : nothing}
    </li>`;
  });
}

/** @param {Setup} setup */
async function addPlayer({ player }) {
  await change({ player: [...player, ""] });
  document.querySelector(/** @type {"input"} */ ("#names li:last-child input"))?.focus();
}

/** @param {Setup} setup */
function drawRules({ deck, midway, call }) {
  const decks = ["standard", "junior"].map((one) => button(t("deck-choice", { deck: one }), () => change({ deck: one }), { name: one, pressed: one === deck }));
  const setCall = onInput(({ checked }) => change({ call: checked ? USUAL_CALL_TIME : undefined }));
  const setTime = onInput(({ valueAsNumber }) => valueAsNumber > 0 && change({ call: valueAsNumber }));
  const setMidway = onInput(({ checked }) => change({ midway: checked ? "true" : undefined }));
  return html`<div class="choice" role="group" aria-label=${t("deck")}>${decks}</div>
    <label class="check"><input type="checkbox" name="calls" .checked=${Boolean(call)} @change=${setCall} />${t("calls-choice")}</label>
    ${call ? html`<label class="check"><input type="number" name="call" min="1" max="60" required .value=${String(call)} @input=${setTime} />${t("call-time")}</label>` : nothing}
    <label class="check"><input type="checkbox" .checked=${Boolean(midway)} @change=${setMidway} />${t("midway-choice")}</label>`;
}

/** @type {Screen} */
export const setup = {
  async open() {
    await change({ ...(await loadSetup()), midway: undefined });
  },

  draw(state) {
    const chosen = state.setup;
    if (!chosen) return nothing;
    return html`${bar(t("who-plays"))}
      <form id="side" @submit=${(/** @type {Event} */ event) => submit(event, chosen)}>
        ${drawNotices(state)}
        <div class="scroll rows">
          <ul id="names" class="rows" role="list">${drawNames(chosen)}</ul>
          ${button(t("add-player"), () => addPlayer(chosen), { name: "add-player" })}
          ${chosen.player.length === 1 ? html`<p class="note">${t("solo-rules")}</p>` : nothing} ${drawRules(chosen)}
        </div>
        <nav><button class="main" data-do="aim">${t("to-aim")}</button></nav>
      </form>`;
  },
};

async function start() {
  const query = queryOf(await loadSetup());
  const players = query.player.map((name) => ({ name, score: 0, seat: "", winner: false }));
  const saved = { id: newID(), log: "", setup: query, date: new Date().toISOString(), players };
  await saveGame(saved);
  void navigator.storage?.persist?.(); // so that the browser does not drop past games to make room
  go(`game/${saved.id}`, { replace: true });
}

/** @type {Screen} */
export const aim = {
  open(left) {
    async function look() {
      const view = await ask("POST", "aim", { body: await grabFrame(video) });
      if (!left.aborted) update({ view });
      await pause(ADVICE_TIME);
    }
    return film(left, look, { still: true });
  },

  draw(state) {
    const panel = state.source?.failure ? undefined : state.view?.panel;
    return html`${bar(t("aim"), iconButton("switch", t("source-title"), chooseSource))} ${drawBoard(state, { whole: true, numbered: false })}
      <div id="side">
        ${drawNotices(state)}
        <div class="scroll rows">
          <h2 id="aim-verdict" data-verdict=${panel?.verdict ?? ""} aria-live="polite">${say(panel?.summary) || t("aim-first")}</h2>
          ${drawLines(panel?.lines ?? [])}
          <p class="note">${t("aim-advice")}</p>
        </div>
        <nav>${button(t("start-game"), start, { name: "start", look: "main" })}</nav>
      </div>`;
  },
};

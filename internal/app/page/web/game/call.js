// Calling "Set!": a player's button on the shared screen, their key, and their own phone.

import { ask } from "../api.js";
import { button } from "../dom.js";
import { html, nothing } from "../lib/lit-html.js";
import { act, ignoreDoubleTap, state, update } from "../state.js";
import { save } from "../store.js";
import { t } from "../words.js";

/** The first players' keys. They lie far apart, and have no other meaning. */
export const CALL_KEYS = "ZMWOVIBRGKH";

/** The Go side takes the first call that it gets. Who comes second needs no error: the banner names the winner. @param {number} player */
async function call(player) {
  const { view } = state;
  if (!view || view.game?.call) return;
  await ask("POST", `tables/${state.id}/moves`, { body: JSON.stringify({ do: "call", player }), query: { quiet: true } }).catch((error) => {
    if (error.code !== "table-taken") throw error;
  });
}

/** A button to call with. It counts as the finger comes down, which is fairer than a click, and two fingers at once make no click at all. @param {unknown} content @param {number} player @param {string} look */
export function callButton(content, player, look) {
  const pressed = () => act(() => call(player));
  const byKeyboard = (/** @type {MouseEvent} */ event) => event.detail === 0 && pressed();
  return html`<button class="call ${look}" aria-keyshortcuts=${CALL_KEYS[player] ?? nothing} @pointerdown=${pressed} @click=${byKeyboard}>${content}</button>`;
}

/** The name is kept, since the next game in the room may have other players. @param {string | undefined} caller */
function become(caller) {
  ignoreDoubleTap();
  update({ caller });
  return save(`caller/${state.id}`, caller);
}

/** A guest says who they are, and then has one large button. @param {State} state */
export function drawCaller({ view, caller }) {
  const game = view?.game;
  if (!game?.setup.call || game.end) return nothing;
  const player = game.players.findIndex(({ name }) => name === caller);
  if (player < 0) {
    const choices = game.players.map(({ name }, i) => button(html`<bdi>${name}</bdi>`, () => become(name), { name: `be-${i}` }));
    return html`<nav id="caller" class="choosing"><p class="note">${t("who-are-you")}</p>${choices}</nav>`;
  }
  return html`<nav id="caller">
    ${callButton(t("call-button"), player, `main ${game.call ? "taken" : ""}`)}
    ${button(t("not-me", { name: game.players[player].name }), () => become(undefined), { look: "aside" })}
  </nav>`;
}

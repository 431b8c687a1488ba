// The two screens before a game: who plays, and aiming the camera.

import { ask, forget } from "./api.js";
import { drawBoard } from "./board.js";
import { byId, fill, find, html, iconButton, items, say, update } from "./dom.js";
import { follow } from "./follow.js";
import { saveGame } from "./saved.js";
import { go } from "./screen.js";
import { load, save } from "./store.js";
import { act, once } from "./tap.js";
import { newID, pause } from "./time.js";

/** @import { View } from "./types.js" */
/** @typedef {{player: string[], deck: string, midway?: string}} Setup The query that starts a game. */

/** The least time that advice on aiming stays, in milliseconds, so that it can be read. */
const ADVICE_TIME = 400;

const form = find("setup", HTMLFormElement);
const names = byId("names");

/** @returns {Promise<Setup>} */
const loadSetup = async () => (await load("setup")) ?? { player: ["", ""], deck: "standard" };

/** @returns {Setup} */
function readForm() {
  const data = new FormData(form);
  return { player: data.getAll("player").map(String), deck: String(data.get("deck")), midway: data.get("midway")?.toString() };
}

/** A player who gave no name is called by a number. @param {Setup} setup */
const named = (setup) => ({ ...setup, player: setup.player.map((name, i) => name.trim() || `Player ${i + 1}`) });

/** @param {string[]} players */
function drawNames(players) {
  const rows = players.map((value, i) => {
    const label = `Player ${i + 1}`;
    const input = html("input", { name: "player", value, placeholder: label, "aria-label": label, autocomplete: "off", autocapitalize: "words" });
    const remove = () => drawNames(readForm().player.filter((_, other) => other !== i));
    return html("li", {}, input, players.length > 1 && iconButton("close", `Remove player ${i + 1}`, remove));
  });
  names.replaceChildren(...rows);
  byId("solo").hidden = players.length > 1;
  void save("setup", readForm());
}

export async function openSetup() {
  const { player, deck } = await loadSetup();
  form.reset();
  form.deck.value = deck;
  drawNames(player);
}

form.oninput = () => void save("setup", readForm());
byId("add-player").onclick = () => {
  drawNames([...readForm().player, ""]);
  names.lastElementChild?.querySelector("input")?.focus();
};
form.addEventListener("submit", (event) => {
  event.preventDefault();
  void act(async () => {
    forget((await ask("POST", "games", { query: named(readForm()) })).id); // a trial, so that a bad name is told here
    go("aim");
  });
});

/** @param {AbortSignal} left */
export function openAim(left) {
  byId("start").onclick = () => once(start);
  say(fill(byId("aim-verdict"), { "data-verdict": "" }), "Prop the phone over the table");
  update(byId("aim-advice"), []);
  /** @param {() => Promise<import("./api.js").Options>} frame */
  const look = async (frame) => {
    await pause(ADVICE_TIME);
    if (!left.aborted) drawAim(await ask("POST", "aim", await frame()), left);
  };
  return follow(undefined, left, look);
}

/** @param {View} view @param {AbortSignal} left */
function drawAim(view, left) {
  if (left.aborted) return;
  const advice = [...new Set([...(view.aim ?? []), ...view.warnings])];
  const good = view.certain && advice.length === 0;
  drawBoard(view, { whole: true });
  say(fill(byId("aim-verdict"), { "data-verdict": good ? "stands" : "cannot tell" }), good ? `Ready: ${view.summary}` : view.summary);
  update(byId("aim-advice"), items(advice));
}

async function start() {
  /** @type {Required<View>} */
  const { id, log, game } = await ask("POST", "games", { query: { ...named(await loadSetup()), since: 0 } });
  forget(id);
  const saved = { id: newID(), log: log.text, date: new Date().toISOString(), players: game.players };
  await saveGame(saved);
  void navigator.storage?.persist?.(); // so that the browser does not drop past games to make room
  go(`game/${saved.id}`, { replace: true });
}

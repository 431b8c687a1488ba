// The games that the browser stores, and the pictures of their takes.

import { download } from "./dom.js";
import { erase, load, loadAll, save } from "./store.js";

/** @import { SavedGame, Take } from "./types.js" */

/** @param {SavedGame} game */
export const saveGame = (game) => save(`game/${game.id}/`, game);

/** @param {string} id @returns {Promise<SavedGame>} */
export async function loadGame(id) {
  const game = await load(`game/${id}/`);
  if (!game) throw new Error("this browser holds no such game");
  return game;
}

/** The newest comes first. @returns {Promise<SavedGame[]>} */
export const loadGames = async () => (await loadAll("game/")).reverse();

/** @param {string} id */
export const eraseGame = (id) => Promise.all([erase(`game/${id}/`), erase(`pictures/${id}/`)]);

/** A take's number starts again with each game of a log, so its time is part of the key. @param {string} id @param {Take} take */
export const picturesKey = (id, take) => `pictures/${id}/${take.number}@${Math.round(take.time)}`;

/** @param {SavedGame} game @param {string} extension */
export const fileName = (game, extension) => `setcv-${game.date.slice(0, 10) || "game"}-${game.id.slice(-4)}.${extension}`;

/** @param {SavedGame} game */
export const exportGame = (game) => download(new File([game.log], fileName(game, "jsonl"), { type: "application/jsonl" }));

/** @param {number} score */
export const signed = (score) => String(score).replace("-", "−");

/** @param {SavedGame} game */
export const scoreLine = (game) => game.players.map(({ name, score }) => `\u2068${name}\u2069 ${signed(score)}`).join(" · ") || "No players";

// The games that the browser stores, and the pictures of their takes.

import { askBytes } from "./api.js";
import { download } from "./dom.js";
import { erase, load, loadAll, save } from "./store.js";
import { t } from "./words.js";

/** How many games are added up. Each takes a phone a moment to read. */
const MOST_GAMES = 50;

/** @param {SavedGame} game */
export const saveGame = (game) => save(`game/${game.id}/`, { ...game });

/** @param {string} id @returns {Promise<SavedGame | undefined>} */
export const loadGame = (id) => load(`game/${id}/`);

/** Returns the stored games, the newest first. @returns {Promise<SavedGame[]>} */
export const loadGames = async () => (await loadAll("game/")).reverse().sort((a, b) => (Date.parse(b.date) || 0) - (Date.parse(a.date) || 0));

/** Returns the latest of some games as one log. @param {SavedGame[]} games The newest comes first. */
export const logOf = (games) => games.slice(0, MOST_GAMES).reverse().map((game) => game.log).join("");

/** @param {string} a @param {string} b */
export const isSamePerson = (a, b) => a.trim().localeCompare(b.trim(), undefined, { sensitivity: "accent" }) === 0;

/** Returns the names of all who played in some games, each once. @param {SavedGame[]} games */
export function peopleOf(games) {
  const names = [...new Set(games.flatMap((game) => game.players.map(({ name }) => name)))];
  return names.filter((name, i) => names.findIndex((other) => isSamePerson(name, other)) === i);
}

/** @param {string} id */
export const eraseGame = (id) => Promise.all([erase(`game/${id}/`), erase(`pictures/${id}/`)]);

/**
 * Returns the pictures of a take: those that are stored, or else those of the running game.
 * @param {string} id @param {Take} take @param {{store: boolean}} how
 * @returns {Promise<{before?: ArrayBuffer, hand?: ArrayBuffer}>}
 */
export async function picturesOf(id, take, { store }) {
  const key = `pictures/${id}/${take.number}@${Math.round(take.time)}`; // the numbers start again with each game of a log
  const stored = await load(key);
  if (stored) return stored;
  let failed = false; // a request failed, and not because there is no such picture, so it is worth asking again
  const picture = (/** @type {string} */ of) =>
    askBytes("GET", `tables/${id}/picture`, { query: { take: take.number, of } }).catch((error) => void (failed ||= error.status !== 404));
  const pictures = { before: await picture("before"), hand: await picture("hand") };
  if (store && !failed && (pictures.before || pictures.hand)) await save(key, pictures);
  return pictures;
}

/** @param {Pick<SavedGame, "id" | "date">} game @param {string} extension */
export const fileName = (game, extension) => `setcv-${game.date.slice(0, 10) || "game"}-${game.id.slice(-4)}.${extension}`;

/** @param {SavedGame} game */
export const exportGame = (game) => download(new File([game.log], fileName(game, "jsonl"), { type: "application/jsonl" }));

/** @param {Pick<SavedGame, "players">} game */
export const scoreLine = ({ players }) => players.map(({ name, score }) => t("player-score", { name, score })).join(" · ") || t("no-players");

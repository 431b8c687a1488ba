// The screens of past games: their list, and the report of one.

import { ask, askText } from "./api.js";
import { button, byId, chooser, download, find, html, iconButton } from "./dom.js";
import { messageOf } from "./notice.js";
import { eraseGame, exportGame, fileName, loadGame, loadGames, saveGame, scoreLine } from "./saved.js";
import { go } from "./screen.js";
import { openSheet, saveButton } from "./sheet.js";
import { act } from "./tap.js";
import { newID } from "./time.js";

/** @import { SavedGame } from "./types.js" */

export async function openGames() {
  const games = await loadGames();
  byId("no-games").hidden = games.length > 0;
  byId("game-list").replaceChildren(...games.map(row));
}

/** @param {SavedGame} game */
function row(game) {
  const date = game.date && new Date(game.date).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const words = html("span", { class: "name" }, html("b", {}, scoreLine(game)), html("small", {}, [date, game.end ?? "unfinished"].filter(Boolean).join(" · ")));
  return html("li", { "data-game": game.id }, button(words, () => go(`report/${game.id}`), { class: "take" }), iconButton("more", "More", () => openChoices(game)));
}

/** @param {SavedGame} game */
function openChoices(game) {
  const erase = saveButton("Delete it", () => eraseGame(game.id).then(openGames), { id: "save", class: "main" });
  const confirm = () => openSheet("Delete this game?", [html("p", {}, `${scoreLine(game)}. Its log and its pictures cannot be brought back.`)], { footer: [erase] });
  const choices = [
    game.players.length > 0 && button(game.end ? "Open, to correct it" : "Go on playing", () => go(`game/${game.id}`)),
    saveButton("Export the log", () => exportGame(game), { id: "export" }),
    button("Delete…", confirm, { id: "delete" }),
  ];
  openSheet(scoreLine(game), [html("div", { class: "rows" }, ...choices)]);
}

/** @param {File} file */
async function importGame(file) {
  const { log, game } = await ask("POST", "logs", { body: file }).catch((error) => {
    throw new Error(`cannot import ${file.name}: ${messageOf(error)}`, { cause: error.cause });
  });
  const twin = (await loadGames()).find((other) => other.log === log);
  const saved = twin ?? { id: newID(), log, date: game.date ?? "", players: game.players, end: game.end };
  await saveGame(saved);
  go(`report/${saved.id}`);
}

byId("import").onclick = chooser("log-file", (file) => act(() => importGame(file)));

/** @param {AbortSignal} left @param {string} id */
export async function openReport(left, id) {
  const frame = find("report", HTMLIFrameElement);
  /** A frame that is given a second page would add a step to Back. */
  const show = (/** @type {string} */ srcdoc) => byId("report").replaceWith(Object.assign(frame.cloneNode(), { srcdoc }));
  show("");
  byId("share").onclick = null;
  const game = await loadGame(id);
  byId("report-game").hidden = game.players.length === 0;
  byId("report-game").onclick = () => go(`game/${id}`);
  const page = await askText("POST", "report", { body: game.log });
  if (left.aborted) return;
  show(page);
  const file = new File([page], fileName(game, "html"), { type: "text/html" });
  byId("share").onclick = () => act(() => share(file, scoreLine(game)));
}

/** Where the browser cannot share a file, it is saved. @param {File} file @param {string} text */
async function share(file, text) {
  if (navigator.canShare?.({ files: [file] })) await navigator.share({ files: [file], text });
  else download(file);
}

// A game's report. It is a sheet, so that a game that is running goes on beneath it.

import { ask, askText } from "../api.js";
import { button, download, link } from "../dom.js";
import { html, nothing } from "../lib/lit-html.js";
import { fileName } from "../saved.js";
import { playAgain } from "../screens/setup.js";
import { showSheet, state } from "../state.js";
import { t, translate } from "../words.js";

/** Returns the game on the screen with its whole log, whoever stores it. @returns {Promise<SavedGame>} */
export async function runningGame() {
  if (state.saved) return state.saved;
  /** @type {Required<View>} */
  const { id, log, game } = await ask("GET", `tables/${state.id}`, { query: { since: 0 } });
  return { id, log: log.text, date: game.date ?? "", players: game.players, end: game.end };
}

export const showRunningReport = async () => showReport(await runningGame());

/** @param {SavedGame} game */
export async function showReport(game) {
  const { screen } = state;
  const page = translate(await askText("POST", "report", { body: game.log }));
  if (screen !== state.screen) return;
  const file = new File([page], fileName(game, "html"), { type: "text/html" });
  // Where the browser cannot share a file, it is saved. Given a text too, some apps would drop the file.
  const share = () => (navigator.canShare?.({ files: [file] }) ? navigator.share({ files: [file] }) : download(file));
  const footer = [
    screen === "games" && game.players.length > 0 ? link(t("to-the-game"), `game/${game.id}`) : nothing,
    game.end && !state.view?.camera ? button(t("play-again"), () => playAgain(game), { name: "again" }) : nothing,
    button(t("share"), share, { name: "share", look: "main" }),
  ];
  showSheet(() => ({ title: t("report"), size: "full", body: html`<iframe id="report" title=${t("report")} sandbox .srcdoc=${page}></iframe>`, footer }));
}

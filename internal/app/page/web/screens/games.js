// The list of the games that this browser stores.

import { ask } from "../api.js";
import { bar, button, chooser, iconButton, link } from "../dom.js";
import { showReport } from "../game/report.js";
import { html, nothing } from "../lib/lit-html.js";
import { eraseGame, exportGame, loadGames, saveGame, scoreLine } from "../saved.js";
import { drawNotices } from "../sheet.js";
import { closing, explain, showSheet, update } from "../state.js";
import { newID } from "../time.js";
import { language, t } from "../words.js";

/** @import { Game, SavedGame, Screen } from "../types.js" */

const reload = async () => update({ games: await loadGames() });

/** @type {Screen} */
export const games = {
  open: reload,

  draw: (state) => html`${bar(t("past-games"))}
    <div id="side">
      ${drawNotices(state)}
      <div class="scroll">
        <ul id="game-list" class="rows" role="list">${state.games?.map(row)}</ul>
        ${state.games?.length === 0 ? html`<p id="no-games" class="note">${t("no-games")}</p>` : nothing}
      </div>
      <nav>${button(t("import-log"), chooseLog)}</nav>
    </div>`,
};

/** @param {SavedGame} game */
function row(game) {
  const date = game.date && new Date(game.date).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const winners = game.players.filter((player) => player.winner).map((player) => player.name);
  const result = winners.length > 0 ? t("result-won", { count: winners.length, names: winners }) : t(game.end ? "result-none" : "unfinished");
  const words = html`<span class="name"><b>${scoreLine(game)}</b><small>${date && `${date} · `}${result}</small></span>`;
  return html`<li>${button(words, () => showReport(game), { look: "take" })}${iconButton("more", t("more"), () => showChoices(game))}</li>`;
}

/** @param {SavedGame} game */
function showChoices(game) {
  const erase = button(t("delete-it"), closing(() => eraseGame(game.id).then(reload)), { name: "save", look: "main" });
  const confirm = () => showSheet(() => ({ title: t("delete-question"), body: html`<p>${t("delete-warning", { game: scoreLine(game) })}</p>`, footer: erase }));
  const body = [
    game.players.length > 0 ? link(t(game.end ? "open-to-correct" : "go-on"), `game/${game.id}`) : nothing,
    button(t("export-log"), closing(() => exportGame(game)), { name: "export" }),
    button(t("delete"), confirm, { name: "delete" }),
  ];
  showSheet(() => ({ title: scoreLine(game), body }));
}

/** @param {Blob | string} body A log. @returns {Promise<{log: string, game: Game, identity: string, events: number}>} */
const describe = (body) => ask("POST", "logs", { body });

/** A game that is already stored is kept once, in its longer version. */
const chooseLog = chooser("log", "", async (file) => {
  const { log, game, identity, events } = await describe(file).catch((error) => {
    throw new Error(t("cannot-import", { name: file.name, why: explain(error) }));
  });
  /** @type {SavedGame} */
  let kept = { id: newID(), log, date: game.date ?? "", players: game.players, end: game.end };
  for (const other of (await loadGames()).filter((one) => one.log && one.log.includes(kept.date))) {
    const version = await describe(other.log);
    if (version.identity === identity) kept = version.events >= events ? other : { ...other, ...kept, id: other.id };
  }
  await saveGame(kept);
  await reload();
  await showReport(kept);
});

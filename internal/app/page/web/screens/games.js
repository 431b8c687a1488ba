// The games that this browser stores, and what they add up to.

import { ask } from "../api.js";
import { exportAll, importGames } from "../archive.js";
import { bar, button, chooser, iconButton, link } from "../dom.js";
import { showReport } from "../game/report.js";
import { html, nothing } from "../lib/lit-html.js";
import { eraseGame, exportGame, loadGames, logOf, peopleOf, scoreLine } from "../saved.js";
import { drawNotices } from "../sheet.js";
import { closing, explain, notify, showSheet, update } from "../state.js";
import { language, t } from "../words.js";

/** How long before the last game an evening began at most, in milliseconds. */
const EVENING = 6 * 60 * 60 * 1000;

async function reload() {
  const games = await loadGames();
  update({ games, tally: undefined, mayBeDeleted: !(await navigator.storage?.persisted?.()) });
  const played = games.filter((game) => game.log && game.players.length > 1);
  const body = logOf(played.filter(({ date }) => Math.abs(Date.parse(played[0].date) - Date.parse(date)) < EVENING));
  if (body) update({ tally: (await ask("POST", "standings", { body })).standings });
}

/** @type {PageScreen} */
export const games = {
  open: reload,

  draw(state) {
    const { games, tally, mayBeDeleted } = state;
    const played = games?.filter((game) => game.log) ?? [];
    const standings = () => showReport({ id: "club", date: "", log: logOf(played), players: [] });
    const summary = html`${tally?.length ? drawTally(tally) : nothing}
      <div class="row">${button(t("standings"), standings, { name: "standings" })} ${button(t("practice"), () => showPeople(played), { name: "practice" })}</div>`;
    return html`${bar(t("past-games"))}
      <div id="side">
        ${drawNotices(state)}
        <div class="scroll rows">
          ${played.length > 0 ? summary : nothing}
          <ul id="game-list" class="rows" role="list">${games?.map(row)}</ul>
          ${games?.length === 0 ? html`<p id="no-games" class="note">${t("no-games")}</p>` : nothing}
          ${played.length > 0 && mayBeDeleted ? html`<p id="may-be-deleted" class="note">${t("may-be-deleted")}</p>` : nothing}
        </div>
        <nav>${button(t("import"), chooseFile)} ${button(t("export-all"), exportAll, { name: "export-all", disabled: played.length === 0 })}</nav>
      </div>`;
  },
};

/** @param {Standing[]} tally */
const drawTally = (tally) =>
  html`<section id="tally"><h2>${t("last-evening")}</h2><dl>${tally.map((one) => html`<dt><bdi>${one.player}</bdi></dt><dd>${t("tally", one)}</dd>`)}</dl></section>`;

/** @param {SavedGame[]} played */
function showPeople(played) {
  const choices = peopleOf(played).map((name) => link(html`<bdi>${name}</bdi>`, `practice/${encodeURIComponent(name)}`));
  showSheet(() => ({ title: t("who-practises"), body: html`<div class="grid">${choices}</div>` }));
}

/** @param {SavedGame} game */
function row(game) {
  const date = game.date && new Date(game.date).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const winners = game.players.filter((player) => player.winner).map((player) => player.name);
  const result = t(winners.length > 1 ? "result-tied" : winners.length > 0 ? "result-won" : game.end ? "result-none" : "unfinished", { names: winners });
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

const chooseFile = chooser("log", "", async (file) => {
  const imported = await importGames(file)
    .catch((error) => Promise.reject(new Error(t("cannot-import", { name: file.name, why: explain(error) }))))
    .finally(reload);
  if (imported.length === 1) await showReport(imported[0]);
  else notify("screen", t("imported", { count: imported.length }), { calm: true });
});

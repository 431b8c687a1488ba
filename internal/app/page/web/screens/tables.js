// The host's page: every game that is running on this server.

import { ask } from "../api.js";
import { bar, button, link } from "../dom.js";
import { projectorLink, showInvitation } from "../game/guests.js";
import { html, nothing } from "../lib/lit-html.js";
import { drawNotices } from "../sheet.js";
import { act, update } from "../state.js";
import { repeatUntil, RETRY_TIME } from "../time.js";
import { say, signed, t } from "../words.js";

/** @param {GameView} table */
function drawTable(table) {
  const { id, game, blind, invitation } = table;
  const open = game.takes.filter((take) => take.open).length;
  const facts = [game.deck === undefined ? "" : t("deck-count", { cards: game.deck }), open ? t("open-takes", { count: open }) : ""];
  return html`<li class="rows">
    <h2 data-verdict=${blind && !game.end ? "fails" : (game.banner.verdict ?? "")}>${blind && !game.end ? t("not-being-read") : say(game.banner.title)}</h2>
    <dl>${game.players.map(({ name, score }) => html`<dt><bdi>${name}</bdi></dt><dd>${signed(score)}</dd>`)}</dl>
    <p class="note">${facts.filter(Boolean).join(" · ")}</p>
    <div class="row">${link(t("open-game"), `game/${id}`)} ${invitation?.code ? button(t("guests"), () => showInvitation(table)) : nothing} ${projectorLink(invitation)}</div>
  </li>`;
}

/** @type {PageScreen} */
export const tables = {
  open: (left) => repeatUntil(left, RETRY_TIME, () => act(async () => update({ tables: await ask("GET", "tables") }))),

  draw: (state) => html`${bar(t("tables"))}
    <div id="side">
      ${drawNotices(state)}
      <div class="scroll">
        <ul id="tables" role="list">${state.tables?.map(drawTable)}</ul>
        ${state.tables?.length === 0 ? html`<p class="note">${t("no-tables")}</p>` : nothing}
      </div>
    </div>`,
};

// The screen on which a person looks again, on drawn cards, for a set that was missed in their games.

import { ask } from "../api.js";
import { attach, freeLastTable } from "../attach.js";
import { bar, button } from "../dom.js";
import { html } from "../lib/lit-html.js";
import { drawStudy } from "../panel.js";
import { isSamePerson, loadGames, logOf } from "../saved.js";
import { go } from "../state.js";
import { newID } from "../time.js";
import { t } from "../words.js";

/** The address names the person. @type {PageScreen} */
export const practice = {
  async open(left, person) {
    const [player, id] = [decodeURIComponent(person), newID()];
    const games = (await loadGames()).filter((game) => game.players.some(({ name }) => isSamePerson(name, player)));
    await ask("POST", "practice", { body: logOf(games), query: { player, id } }).catch((error) => {
      if (!left.aborted) go("games", { replace: true });
      throw error;
    });
    freeLastTable(id);
    await attach(id, left);
  },

  draw(state) {
    const next = button(t("next-table"), () => go(`practice/${state.id}`), { name: "next", look: state.view?.puzzle?.solved ? "main" : "" });
    return html`${bar(t("practice"), next)} ${drawStudy(state)}`;
  },
};

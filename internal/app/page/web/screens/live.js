// The screen of a live table with no players.

import { ask } from "../api.js";
import { attach, takeOver } from "../attach.js";
import { bar, iconButton } from "../dom.js";
import { filmTable, stayAwake } from "../film.js";
import { html } from "../lib/lit-html.js";
import { drawStudy } from "../panel.js";
import { chooseSource } from "../source.js";
import { load, save } from "../store.js";
import { newID } from "../time.js";
import { t } from "../words.js";
import { photoButtons } from "./photo.js";

/** How long a live table's corrections are kept unused, in milliseconds: longer than a game. */
const LIFE = 2 * 60 * 60 * 1000;

/** @type {PageScreen} */
export const live = {
  async open(left) {
    await takeOver("live", left);
    const old = await load("live");
    let saved = { id: newID(), log: "", ...(Date.now() - old?.used < LIFE && old) };
    /** @type {unknown} */
    let filming;
    void stayAwake(left);
    await attach(saved.id, left, {
      owner: {
        log: saved.log,
        create: () => ask("POST", "games", { body: saved.log, query: { id: saved.id, study: JSON.stringify(saved.study) } }),
        store({ study }, log) {
          const changed = log !== saved.log || JSON.stringify(study) !== JSON.stringify(saved.study);
          return changed && save("live", (saved = { ...saved, log, study, used: Date.now() }));
        },
      },
      shown: () => (filming ??= filmTable(left, {})),
    });
  },

  draw: (state) => html`${bar(t("live"), [iconButton("switch", t("source-title"), chooseSource), photoButtons()])} ${drawStudy(state)}`,
};

// The first screen.

import { exportAll } from "../archive.js";
import { app } from "../build.js";
import { button, icon, link } from "../dom.js";
import { drawFace } from "../face.js";
import { html, nothing } from "../lib/lit-html.js";
import { loadGames, scoreLine } from "../saved.js";
import { drawNotices } from "../sheet.js";
import { update } from "../state.js";
import { save } from "../store.js";
import { language, LANGUAGES, t, useLanguage } from "../words.js";
import { choosePhoto, loadPhotos, readSample, takePhoto } from "./photo.js";

const LOGO = [
  { count: 1, color: "red", shading: "solid", shape: "squiggle" },
  { count: 2, color: "green", shading: "striped", shape: "diamond" },
  { count: 3, color: "purple", shading: "open", shape: "oval" },
];

/** @param {string} tag */
function languageButton(tag) {
  const choose = () => Promise.all([useLanguage(tag), save("language", tag)]).then(() => update());
  return button(new Intl.DisplayNames(tag, { type: "language" }).of(tag), choose, { name: tag, pressed: tag === language });
}

/** Only Safari on iOS has this property, where the app on the home screen starts with none of the browser's games. */
const mayInstallOnIOS = () => app && /** @type {any} */ (navigator).standalone === false;

/** @type {PageScreen} */
export const home = {
  async open() {
    update({ games: await loadGames(), photos: await loadPhotos() });
  },

  draw(state) {
    const { games: [last] = [], photos: [lastPhoto] = [], offers, privacy } = state;
    const unfinished = last && !last.end && last.players.length > 0;
    return html`${drawNotices(state)}
      <section id="home">
        <div id="welcome">
          <div id="logo" aria-hidden="true">${LOGO.map(drawFace)}</div>
          <h1>setcv</h1>
          <p>${t("welcome")}</p>
          <p id="privacy">${privacy && t("privacy", { state: privacy })}</p>
          <div id="languages" class="row links">${LANGUAGES.map(languageButton)}</div>
          <p id="translated" class="note">${t("translated")}</p>
          <div class="row links">
            ${offers.install && button(t("install"), offers.install)} ${offers.update && button(t("update"), offers.update, { name: "update" })}
            ${last && mayInstallOnIOS() ? button(t("export-before-install"), exportAll, { name: "export-all" }) : nothing}
          </div>
        </div>
        <div id="ways" class="rows">
          ${unfinished ? link(html`<span>${t("go-on")}</span><small>${scoreLine(last)}</small>`, `game/${last.id}`, "main") : nothing}
          ${link(t("new-game"), "setup", unfinished ? "" : "main")}
          <h2>${t("just-ask")}</h2>
          <div class="row tiles">
            ${button([icon("camera"), t("take-photo")], takePhoto)} ${button([icon("photo"), t("pick-photo")], choosePhoto)}
            ${link([icon("live"), t("live")], "live")}
          </div>
          <div class="row links">
            ${button(t("sample"), readSample, { name: "sample" })} ${lastPhoto && link(t("last-photo"), `photo/${lastPhoto.id}`)}
            ${link(t("past-games"), "games")} ${app ? nothing : link(t("tables"), "tables")}
          </div>
        </div>
      </section>`;
  },
};

// Draws the state, and opens the screen that the address names, so that Back and a reload work.

import { inWorker } from "./api.js";
import { isStale } from "./board.js";
import { app } from "./build.js";
import { startApp } from "./install.js";
import "./keys.js";
import { html, render } from "./lib/lit-html.js";
import { aim } from "./screens/aim.js";
import { game, guest } from "./screens/game.js";
import { games } from "./screens/games.js";
import { home } from "./screens/home.js";
import { live } from "./screens/live.js";
import { photo } from "./screens/photo.js";
import { practice } from "./screens/practice.js";
import { setup } from "./screens/setup.js";
import { tables } from "./screens/tables.js";
import { drawSheet } from "./sheet.js";
import { closeSource } from "./source.js";
import { act, drawWith, ignoreDoubleTap, state, update } from "./state.js";
import { load } from "./store.js";
import { useLanguage } from "./words.js";

/** @type {Record<string, PageScreen>} */
const SCREENS = { home, photo, live, setup, aim, game, guest, games, practice, tables };
/** What a screen loads into the state, and the next one must not see. */
const OF_ONE_SCREEN = /** @type {const} */ (["view", "lostAt", "picture", "saved", "games", "tables", "photos", "caller", "setup", "tally", "best", "sheet"]);

let current = new AbortController();

function openScreen() {
  const [wanted, id = ""] = location.hash.slice(1).split("/");
  const screen = Object.hasOwn(SCREENS, wanted) ? wanted : "home";
  current.abort();
  current = new AbortController();
  if (!(state.screen === "aim" && screen === "game")) closeSource();
  for (const name of OF_ONE_SCREEN) delete state[name];
  for (const topic of state.notices.keys()) if (topic.startsWith("screen")) state.notices.delete(topic);
  update({ screen, id });
  ignoreDoubleTap();
  void act(() => SCREENS[screen].open(current.signal, id));
}

await useLanguage(await load("language"));

drawWith((state) => {
  const page = html`<main data-screen=${state.screen} class=${isStale(state) ? "stale" : ""}>${SCREENS[state.screen].draw(state)}</main>`;
  render([page, drawSheet(state)], document.body);
  document.querySelector(/** @type {"dialog"} */ ("dialog:not([open])"))?.showModal();
});

addEventListener("hashchange", openScreen);
openScreen();

// Under a server the worker is loaded now too, since the server may be away by the time of the first frame.
void (app ? startApp() : inWorker(async () => {}));

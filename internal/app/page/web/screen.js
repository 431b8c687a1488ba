// Which screen is shown. The address names it, so that Back and a reload work.

import { byId, say } from "./dom.js";
import { withdraw } from "./notice.js";
import { closeSheet } from "./sheet.js";
import { act, hold } from "./tap.js";

/** @typedef {(left: AbortSignal, argument: string) => unknown} Open Fills a screen, and keeps it up until it is left. */

/** @type {Record<string, {title: string, open: Open}>} */
let screens = {};
let current = new AbortController();

/** Shows the screen that the address names, from now on. @param {typeof screens} all */
export function route(all) {
  screens = all;
  addEventListener("hashchange", show);
  show();
}

function show() {
  const [wanted, argument = ""] = location.hash.slice(1).split("/");
  const name = Object.hasOwn(screens, wanted) ? wanted : "home";
  document.body.dataset.screen = name;
  current.abort();
  current = new AbortController();
  closeSheet();
  withdraw("screen");
  hold(); // the second half of a double tap would land on the new screen
  for (const part of document.querySelectorAll("[data-on]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-on")?.split(" ").includes(name));
  }
  say(byId("title"), screens[name].title);
  void act(() => screens[name].open(current.signal, argument));
}

/** Goes to a screen such as "game/ID". With replace, Back does not return to the present one. @param {string} to */
export function go(to, { replace = false } = {}) {
  history[replace || location.hash === `#${to}` ? "replaceState" : "pushState"](null, "", `#${to}`);
  show();
}

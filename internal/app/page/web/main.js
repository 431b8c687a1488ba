// The first screen, and the way to all the others.

import { app } from "./build.js";
import { byId, say } from "./dom.js";
import { drawFace } from "./face.js";
import { openGame } from "./game.js";
import { openGames, openReport } from "./games.js";
import { startApp } from "./install.js";
import { openLive } from "./live.js";
import { choosePhoto, hasPhoto, openPhoto, readSample, takePhoto } from "./photo.js";
import { loadGames, scoreLine } from "./saved.js";
import { go, route } from "./screen.js";
import { openAim, openSetup } from "./setup.js";
import { chooseSource } from "./source.js";
import { act } from "./tap.js";

async function openHome() {
  const [[last], photo] = await Promise.all([loadGames(), hasPhoto()]);
  const unfinished = last && !last.end && last.players.length > 0;
  byId("continue").hidden = !unfinished;
  byId("play").classList.toggle("main", !unfinished);
  byId("last-photo").hidden = !photo;
  if (!unfinished) return;
  say(byId("continue-scores"), scoreLine(last));
  byId("continue").onclick = () => go(`game/${last.id}`);
}

/** @type {Record<string, () => unknown>} */
const ACTIONS = { take: takePhoto, choose: choosePhoto, sample: readSample, source: chooseSource };

document.addEventListener("click", ({ target }) => {
  const control = target instanceof Element && target.closest("[data-go], [data-do]");
  if (!(control instanceof HTMLElement)) return;
  const { go: screen, do: action = "" } = control.dataset;
  if (screen) go(screen);
  else void act(ACTIONS[action]);
});

byId("logo").append(
  drawFace({ count: 1, color: "red", shading: "solid", shape: "squiggle" }),
  drawFace({ count: 2, color: "green", shading: "striped", shape: "diamond" }),
  drawFace({ count: 3, color: "purple", shading: "open", shape: "oval" }),
);

if (app) void startApp();
route({
  home: { title: "", open: openHome },
  photo: { title: "", open: openPhoto },
  live: { title: "Live", open: openLive },
  setup: { title: "Who plays?", open: openSetup },
  aim: { title: "Aim", open: openAim },
  game: { title: "Game", open: openGame },
  games: { title: "Past games", open: openGames },
  report: { title: "Report", open: openReport },
});

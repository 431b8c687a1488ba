// The rarer things in a game, each with its key: a player's score and seat, the last card, the end, and the controls of setcv watch.

import { edit, move } from "../attach.js";
import { placesOf } from "../board.js";
import { button } from "../dom.js";
import { correctPlace } from "../editor.js";
import { drawFace } from "../face.js";
import { html, nothing } from "../lib/lit-html.js";
import { exportGame } from "../saved.js";
import { SEATS, seatShownAt } from "../seats.js";
import { closing, showSheet, state } from "../state.js";
import { t } from "../words.js";
import { runningGame, showRunningReport } from "./report.js";
import { addTake, ownerButtons, showTake, theGame } from "./takes.js";

/** @type {Record<string, string>} */
const CAMERA_KEYS = { pause: "Space P", snapshot: "S", next: "N", quit: "Q" };

function menuButtons() {
  /** @param {string} name @param {string} label @param {() => unknown} action @param {string} [key] */
  const entry = (name, label, action, key) => button([label, key && html`<kbd>${key.split(" ")[0]}</kbd>`], closing(action), { name, key });
  const fullScreen = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  return [
    entry("charge", t("charge-player"), () => choosePlayer(t("charge-whom"), (player) => move({ do: "charge", player })), "X"),
    entry("adjust", t("adjust-score"), () => choosePlayer(t("whose-score"), showPlayer), "J"),
    entry("add-take", t("add-take"), addTake, "A"),
    entry("correct", t("correct-card"), () => showSheet(cardSheet), "C"),
    entry("seats", t("seats"), () => choosePlayer(t("whose-seat"), showSeat)),
    entry("last-card", t("last-card"), () => move({ do: "last-card" }), "L"),
    entry("report", t("report-so-far"), showRunningReport),
    entry("export", t("export-log"), async () => exportGame(await runningGame())),
    document.fullscreenEnabled ? entry("full-screen", t("full-screen"), fullScreen, "F") : nothing,
    theGame().end ? nothing : entry("end", t("end-game"), () => move({ do: "stop" }), "E"),
    state.view?.camera?.controls.map((control) => entry(control, t("camera-control", { control }), () => edit("camera", { do: control }), CAMERA_KEYS[control])),
  ];
}

export const showMenu = () => showSheet(() => ({ title: t("the-game"), size: "tall", body: html`<div class="grid">${menuButtons()}</div>` }));

/** Buttons that only their keys press. A number speaks of the take in the banner, and of no other. @param {Game} game */
export function drawKeys({ banner, takes, less_hint: reveal }) {
  const shown = takes.find((take) => take.number === banner.take);
  const lookBack = () => showTake((shown ?? takes.at(-1))?.number ?? 0);
  return [shown && ownerButtons(shown), button("", lookBack, { key: "ArrowUp" }), button("", () => move({ do: "hint", reveal }), { key: "-", disabled: !reveal }), menuButtons()];
}

function cardSheet() {
  const card = (/** @type {Place} */ place) => button([place.id, drawFace(place)], () => correctPlace(place.id), { key: String(place.id) });
  return { title: t("which-card"), body: html`<div class="row">${state.view && placesOf(state.view).map(card)}</div>` };
}

/** In a game, the cards show their numbers only while one is being picked. */
export const isPickingCard = () => state.sheet === cardSheet;

/** @param {string} title @param {(player: number) => unknown} chosen */
function choosePlayer(title, chosen) {
  const { players } = theGame();
  if (players.length === 1) return chosen(0);
  const choices = players.map(({ name }, i) => button([html`<bdi>${name}</bdi><kbd>${i + 1}</kbd>`], closing(() => chosen(i)), { name: `player-${i}`, key: String(i + 1) }));
  showSheet(() => ({ title, body: html`<div class="grid">${choices}</div>` }));
}

/** @param {number} player */
export function showPlayer(player) {
  const adjust = (/** @type {number} */ points, /** @type {string} */ key) =>
    button(t("adjust-by", { points }), () => move({ do: "adjust", player, points }), { name: `adjust${points}`, key });
  showSheet(() => {
    const { name, score } = theGame().players[player];
    return {
      title: t("player-score", { name, score }),
      body: [
        button(t("charge-for-call"), closing(() => move({ do: "charge", player })), { name: "charge", key: "X" }),
        html`<div class="row">${adjust(-1, "-")} ${adjust(1, "Plus")}</div>`,
        button(t("set-seat"), () => showSeat(player)),
      ],
      footer: button(t("done"), () => showSheet(), { look: "main", key: "Enter" }),
    };
  });
}

/** @param {number} player */
function showSeat(player) {
  const { players } = theGame();
  const choice = (/** @type {string} */ shown) => {
    const seat = seatShownAt(shown);
    const seats = players.map((other, i) => (i === player ? seat : other.seat));
    return button(t("seat", { seat: shown }), closing(() => move({ do: "seat", seats })), { name: `seat-${shown}`, pressed: seat === players[player].seat });
  };
  showSheet(() => ({ title: t("sits-at", { name: players[player].name }), body: html`<p class="note">${t("seat-question")}</p><div class="grid seats">${SEATS.map(choice)}</div>` }));
}

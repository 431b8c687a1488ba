// The sheets for the rarer things in a game: a player's score and seat, the last card, the end.

import { button, html } from "./dom.js";
import { exportGame, signed } from "./saved.js";
import { go } from "./screen.js";
import { openSheet, saveButton } from "./sheet.js";

/** @import { Session } from "./game.js" */

/** The sides of the picture, as they lie round it. The middle leaves a seat to be learned. */
const SEATS = ["top-left", "top", "top-right", "left", "", "right", "bottom-left", "bottom", "bottom-right"];

/** @param {Session} session */
export function openMenu(session) {
  const { game } = session;
  const entries = [
    button("Charge or adjust", () => choosePlayer(session, "Whose score?", openPlayer), { id: "adjust" }),
    button("Seats", () => choosePlayer(session, "Whose seat?", openSeat), { id: "seats" }),
    saveButton("The last card", () => session.move({ do: "last-card" }), { id: "ask-last-card" }),
    button("Report so far", () => go(`report/${session.saved.id}`)),
    saveButton("Export the log", () => exportGame(session.saved)),
    !game.end && saveButton("End the game", () => session.move({ do: "stop" }), { id: "end" }),
  ];
  openSheet("The game", [html("div", { class: "grid" }, ...entries)]);
}

/** @param {Session} session @param {string} title @param {(session: Session, player: number) => void} open */
function choosePlayer(session, title, open) {
  const players = session.game.players.map(({ name, seat }, i) =>
    button([html("bdi", {}, name), open === openSeat && html("small", {}, seat || "not known")], () => open(session, i), { "data-player": i }),
  );
  openSheet(title, [html("div", { class: "grid" }, ...players)]);
}

/** @param {Session} session @param {number} player */
export function openPlayer(session, player) {
  const { name, score } = session.game.players[player];
  const adjust = (/** @type {string} */ label, /** @type {number} */ points) =>
    saveButton(label, () => session.move({ do: "adjust", player, points }), { "data-points": points });
  const rows = [
    saveButton("Called, and took nothing: −1", () => session.move({ do: "charge", player }), { id: "charge" }),
    html("div", { class: "row" }, adjust("Score −1", -1), adjust("Score +1", 1)),
    button("Seat…", () => openSeat(session, player)),
  ];
  openSheet(`\u2068${name}\u2069: ${signed(score)}`, [html("div", { class: "rows" }, ...rows)]);
}

/** @param {Session} session @param {number} player */
function openSeat(session, player) {
  const { players } = session.game;
  const seats = SEATS.map((seat) => {
    const move = { do: "seat", seats: players.map((other, i) => (i === player ? seat : other.seat)) };
    return saveButton(seat.replace("-", " ") || "ask me", () => session.move(move), { "aria-pressed": seat === players[player].seat, "data-seat": seat });
  });
  const note = html("p", { class: "note" }, "From which side of the picture does the arm come?");
  openSheet(`\u2068${players[player].name}\u2069 sits at`, [note, html("div", { class: "grid seats" }, ...seats)]);
}

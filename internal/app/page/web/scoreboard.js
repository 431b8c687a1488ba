// What players read from across the table: the verdict with its cards, and the scores.

import { button, byId, fill, html, say, update } from "./dom.js";
import { drawFace } from "./face.js";
import { openPlayer } from "./menu.js";
import { signed } from "./saved.js";
import { go } from "./screen.js";
import { openTake, titleOf } from "./takes.js";
import { once } from "./tap.js";

/** @import { Session } from "./game.js" */
/** @import { Face, Take } from "./types.js" */

/** @typedef {{title: string, verdict?: string, cards?: Face[], line?: string, buttons?: HTMLElement[], small?: boolean, asking?: Take}} Banner */

/** How long a new take is shown before an older question comes back, in milliseconds. */
const VERDICT_TIME = 6000;

export function clearScoreboard() {
  drawBanner({ title: "" });
  update(byId("scores"), []);
  say(byId("status"), "");
}

/** @param {Session} session */
export function drawScoreboard(session) {
  const { game, view } = session;
  const banner = bannerOf(session);
  drawBanner(banner);
  drawScores(session, banner.asking);
  const open = game.takes.filter((one) => one.open).length;
  const owed = game.due > 0 && `deal ${game.due}`;
  const penalties = game.penalties > 0 && `penalties ${game.penalties}`;
  say(byId("title"), [game.deck === undefined ? "Game" : `Deck ${game.deck}`, owed, penalties].filter(Boolean).join(" · "));
  const afterEnd = view.width ? "" : "the camera is off, since the game is over";
  say(byId("status"), game.end ? afterEnd : ([...game.notes, ...view.warnings][0] ?? ""));
  say(byId("open-takes"), open > 0 ? String(open) : "");
  fill(byId("game-undo"), { "aria-disabled": !view.undo, title: view.undo ? `Undo: ${view.undo}` : "Undo" });
  fill(byId("game-hint"), { "aria-disabled": game.reveal === "all" });
}

/** The most pressing of: a message, the end, a new take, a hint, the newest open take, the last take. @param {Session} session @returns {Banner} */
function bannerOf(session) {
  const { game, message, view, saved, takenAt } = session;
  const takes = game.takes.filter((take) => !take.struck).reverse();
  const fresh = performance.now() - takenAt < VERDICT_TIME && !game.end;
  const take = fresh ? takes[0] : (takes.find((one) => one.open) ?? takes[0]);
  if (message) {
    const dismiss = () => drawScoreboard(Object.assign(session, { message: undefined }));
    return { title: message.words, line: message.line, verdict: message.verdict, cards: message.cards, small: true, buttons: [button("OK", dismiss)] };
  }
  if (game.end && !take?.open) {
    return { title: game.end, verdict: "stands", buttons: [button("See the report", () => go(`report/${saved.id}`), { class: "main" })] };
  }
  if (game.reveal !== "none" && !fresh && !game.end) {
    return { title: view.summary, small: true, buttons: [button("Hide", () => once(() => session.move({ do: "hint", reveal: "none" })))] };
  }
  if (!take && !session.watching) return { title: "Wait", line: "The table is not being read." };
  if (!take) return { title: "Play!", line: "Take a set when you see one. No need to touch the screen." };
  const asking = take.open && take.verdict !== "cannot tell" ? take : undefined;
  const line = take.reason || (asking && "Tap the player who took it.");
  return { title: titleOf(take, game), verdict: take.verdict, cards: take.cards, line, buttons: answers(session, take), asking };
}

/** @param {Session} session @param {Take} take */
function answers(session, { number, open, verdict }) {
  const answer = (/** @type {string} */ label, /** @type {object} */ move) =>
    button(label, () => once(() => session.move({ take: number, ...move })), { "data-take": number });
  const look = button("Look", () => openTake(session, number), { "data-take": number });
  if (verdict === "cannot tell") return [answer("Set", { do: "settle", is_set: true }), answer("No set", { do: "settle", is_set: false }), look];
  return open ? [answer("Nobody", { do: "assign", player: null })] : [];
}

/** @param {Banner} banner */
function drawBanner({ title, verdict = "", cards = [], line = "", buttons = [], small = false }) {
  fill(byId("banner"), { "data-verdict": verdict, class: small ? "small" : "" });
  say(byId("banner-title"), title);
  say(byId("banner-line"), line);
  update(byId("banner-cards"), cards.map(drawFace));
  update(byId("banner-buttons"), buttons);
}

/** While "whose?" is asked, a player's score is the answer. @param {Session} session @param {Take | undefined} asking */
function drawScores(session, asking) {
  const tiles = session.game.players.map(({ name, score, winner }, player) => {
    const tapped = () => once(() => (asking ? session.move({ do: "assign", take: asking.number, player }) : openPlayer(session, player)));
    const parts = [html("bdi", {}, name), html("b", {}, signed(score))];
    return button(parts, tapped, { "data-key": `player-${player}`, class: winner ? "winner" : "", ...(asking && { "data-take": asking.number }) });
  });
  update(fill(byId("scores"), { "data-players": Math.min(tiles.length, 7), "data-crowded": tiles.length > 4 }), tiles);
}

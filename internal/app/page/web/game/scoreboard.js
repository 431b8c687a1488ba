// What players read from across the table: the banner with its cards, and the scores.

import { move } from "../attach.js";
import { button } from "../dom.js";
import { drawFace } from "../face.js";
import { html, nothing } from "../lib/lit-html.js";
import { playAgain } from "../screens/setup.js";
import { drawNotices } from "../sheet.js";
import { state } from "../state.js";
import { minutes, say, signed, t } from "../words.js";
import { callButton, CALL_KEYS } from "./call.js";
import { showPlayer } from "./menu.js";
import { runningGame, showRunningReport } from "./report.js";
import { settleButtons, showTake } from "./takes.js";

/** A guest's screen shows the same as the host's, with no buttons. @param {State} state */
export function drawScoreboard(state) {
  const { view, screen } = state;
  const game = view?.game;
  const isHost = screen === "game";
  const note = say(view?.camera?.notice) || (view?.blind && !game?.end ? t("not-being-read") : say(game?.notes?.[0]));
  return html`<div id="side" class="scoreboard">
    ${drawNotices(state)}
    <p id="status" role="status">${note}</p>
    ${game && html`<div id="play">${drawBanner(game, isHost)} ${drawScores(game, isHost)}</div>`}
  </div>`;
}

/** @param {Game} game @param {boolean} isHost */
function drawBanner(game, isHost) {
  const { kind, title, line, verdict = "", cards = [], asks } = game.banner;
  const prompt = isHost && asks === "whose" && !game.setup.call ? t("tap-the-player") : "";
  return html`<div id="banner" data-kind=${kind} data-verdict=${verdict}>
    <div id="banner-words" aria-live="polite">
      <h2 id="banner-title">${say(title)}</h2>
      <p id="banner-line">${say(line) || prompt}</p>
    </div>
    ${game.call && html`<div id="countdown" role="timer">${game.call.seconds}</div>`}
    <div id="banner-buttons">${isHost ? answers(game.banner, game) : nothing}</div>
    <div id="banner-cards" class="cards">${cards.map(drawFace)}</div>
  </div>`;
}

/** @param {Banner} banner @param {Game} game */
function answers({ kind, asks, take = 0 }, game) {
  const look = (/** @type {string} */ label) => button(label, () => showTake(take), { name: "look" });
  if (asks === "verdict") return [settleButtons(take), look(t("look"))];
  if (asks === "whose") {
    return [game.setup.call ? look(t("say-whose")) : nothing, button(t("nobody"), () => move({ do: "assign", take, player: null }), { name: "nobody" })];
  }
  if (kind === "hint") return button(t("hide"), () => move({ do: "hint", reveal: "none" }), { name: "hide" });
  if (kind === "stalled") return button(t("end-game"), () => move({ do: "stop" }), { look: "main" });
  if (kind !== "end") return nothing;
  const again = async () => playAgain(await runningGame());
  return [button(t("report"), showRunningReport, { name: "report" }), state.view?.camera ? nothing : button(t("play-again"), again, { name: "again", look: "main" })];
}

/** On the host's screen a score is its player's button: to call with, or else to answer "whose?". @param {Game} game @param {boolean} isHost */
function drawScores({ players, banner, call, setup, end, clock }, isHost) {
  /** @param {Player} player @param {number} i */
  function tile({ name, score, winner }, i) {
    const content = html`<bdi .style=${`--letters: ${name.length}`}>${name}</bdi><b>${signed(score)}</b>`;
    const look = `score ${winner ? "winner" : ""} ${call?.player === i ? "caller" : ""}`;
    if (!isHost) return html`<div class=${look}>${content}</div>`;
    if (setup.call && !end) return callButton([content, CALL_KEYS[i] && html`<kbd>${CALL_KEYS[i]}</kbd>`], i, look);
    if (banner.asks === "whose") return button(content, () => move({ do: "assign", take: banner.take, player: i }), { look: `${look} asked` });
    return button(content, () => showPlayer(i), { look });
  }
  const columns = clock ? 2 : players.length <= 3 ? players.length : Math.min(Math.ceil(players.length / 2), 4);
  return html`<div id="scores" role="group" aria-label=${t("scores")} ?data-crowded=${players.length > 3} .style=${`--columns: ${columns}`}>
    ${players.map(tile)} ${clock && drawClock(clock)}
  </div>`;
}

/** @param {NonNullable<Game["clock"]>} clock */
const drawClock = ({ elapsed, pace }) =>
  html`<div id="clock" class="score" role="timer">
    <b>${minutes(elapsed)}</b><small>${t("pace", { time: minutes(pace) })}</small>
    ${state.best && html`<small>${t("personal-best", { time: minutes(state.best) })}</small>`}
  </div>`;

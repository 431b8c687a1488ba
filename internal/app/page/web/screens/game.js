// The screens of a running game: the host's, and a guest's. The browser that started the game also films and stores it.

import { ask, askBytes } from "../api.js";
import { attach, move, takeOver, undo } from "../attach.js";
import { drawBoard } from "../board.js";
import { bar, button, iconButton, imageOf } from "../dom.js";
import { correctPlace } from "../editor.js";
import { filmTable, stayAwake } from "../film.js";
import { drawCaller } from "../game/call.js";
import { drawInvitation, showInvitation } from "../game/guests.js";
import { drawKeys, isPickingCard, showMenu } from "../game/menu.js";
import { showRunningReport } from "../game/report.js";
import { drawScoreboard } from "../game/scoreboard.js";
import { showTakes } from "../game/takes.js";
import { html, nothing } from "../lib/lit-html.js";
import { loadGame, loadGames, logOf, picturesOf, saveGame } from "../saved.js";
import { announce, muteButton, offerSound } from "../sound.js";
import { chooseSource, closeSource } from "../source.js";
import { act, showSheet, state, update } from "../state.js";
import { load } from "../store.js";
import { pause, repeatUntil, RETRY_TIME } from "../time.js";
import { say, t } from "../words.js";

/** How long the result stays before the report comes up. All times are in milliseconds. */
const RESULT_TIME = 4000;
/** How long the connection is lost before the players hear of it, and how often they hear that no frame is read. */
const ALARM = { first: 6000, again: 30_000 };
/** How often the picture of setcv watch is fetched. */
const PICTURE_TIME = 125;
/** How much news a screen tells at once, as when it has been away. */
const MOST_NEWS = 3;

/** @param {View} view @param {boolean} isFirst The first view holds nothing that is new. */
function tellNews({ log }, isFirst) {
  for (const news of isFirst ? [] : (log?.news.slice(-MOST_NEWS) ?? [])) announce(news.sound, say(news.say));
}

/** @param {Game | undefined} game */
function titleOf(game) {
  if (!game) return t("game");
  const parts = [game.deck === undefined ? t("game") : t("deck-count", { cards: game.deck })];
  if (game.due > 0) parts.push(t("cards-due", { cards: game.due }));
  if (game.penalties > 0) parts.push(t("penalties", { count: game.penalties }));
  return parts.join(" · ");
}

/** @type {PageScreen} */
export const guest = {
  async open(left, id) {
    update({ caller: await load(`caller/${id}`) });
    offerSound();
    void stayAwake(left);
    await attach(id, left, { shown: tellNews });
  },

  draw: (state) => html`${bar(titleOf(state.view?.game), muteButton(), { home: false })} ${drawBoard(state, { numbered: false })}
  ${drawScoreboard(state)} ${drawInvitation(state.view?.invitation)} ${drawCaller(state)}`,
};

/** @type {PageScreen} */
export const game = {
  async open(left, id) {
    if (await loadGame(id)) await takeOver(id, left);
    const saved = await loadGame(id); // as the other tab left it
    if (left.aborted) return;
    update({ saved });
    offerSound();
    void stayAwake(left);
    const owner = saved && own(saved, left);
    if (!owner) void repeatUntil(left, PICTURE_TIME, () => fetchPicture(left));
    /** The date of the game that was shown last. Under setcv watch, a new deal starts the next one. @type {string | undefined} */
    let date;
    await attach(id, left, {
      owner,
      shown(view, isFirst) {
        tellNews(view, isFirst);
        owner?.shown(view);
        if (date === view.game?.date) return;
        if (date) showSheet(); // an open sheet was about the game before
        if (view.game?.players.length === 1) void act(loadBest);
        date = view.game?.date;
      },
    });
  },

  draw(state) {
    const { view, saved } = state;
    const game = view?.game;
    const open = game?.takes.filter((take) => take.open).length;
    const buttons = [
      view?.invitation && iconButton("guests", t("guests"), () => showInvitation(view)),
      saved && iconButton("switch", t("source-title"), chooseSource),
      muteButton(),
    ];
    return html`${bar(titleOf(game), buttons)} ${drawBoard(state, { pick: correctPlace, numbered: isPickingCard() })} ${drawScoreboard(state)}
      <nav id="game-nav" aria-label=${t("actions")} ?inert=${!game}>
        ${iconButton("undo", t("undo"), undo, { look: "square", key: "U", disabled: !view?.undo })}
        ${button(t("no-set"), () => move({ do: "no-set" }), { name: "no-set", key: "D" })}
        ${button(t("hint"), () => move({ do: "hint", reveal: game?.more_hint }), { name: "hint", key: "Plus", disabled: !game?.more_hint })}
        ${button([t("takes"), open ? html`<span class="badge">${open}</span>` : nothing], showTakes, { name: "takes" })}
        ${iconButton("more", t("more"), showMenu, { look: "square" })}
      </nav>
      ${game && html`<div hidden>${drawKeys(game)}</div>`}`;
  },
};

/** Shows the newest frame of a game that setcv watch films. @param {AbortSignal} left */
async function fetchPicture(left) {
  if (!state.view?.camera || document.hidden) return;
  try {
    const picture = imageOf(await askBytes("GET", `tables/${state.id}/camera`));
    await picture.decode();
    if (!left.aborted) update({ picture });
    if (state.view?.camera?.still) await pause(RETRY_TIME);
  } catch {
    await pause(RETRY_TIME); // the view says what is wrong
  }
}

/** Runs a game that this browser stores. @param {SavedGame} saved @param {AbortSignal} left */
function own(saved, left) {
  /** @type {AbortController | undefined} */
  let filming;
  let reportDue = Infinity;
  void repeatUntil(left, RETRY_TIME, alarmWhenBlind());
  left.addEventListener("abort", () => filming?.abort());

  /** @param {View} view @param {string} log */
  async function store({ game, log: added }, log) {
    if (!game || log === saved.log) return;
    await saveGame(Object.assign(saved, { log, players: game.players, end: game.end }));
    const isNew = (/** @type {{number: number}} */ take) => added?.news.some((news) => news.event === "taken" && news.take === take.number);
    for (const take of game.takes.filter(isNew)) void picturesOf(saved.id, take, { store: true });
  }

  /** @param {View} view */
  function shown(view) {
    const isOver = Boolean(view.game?.end);
    if (!isOver && !filming) void filmTable((filming = new AbortController()).signal, saved);
    if (isOver && filming) {
      filming.abort(); // or the next deal would start another game in this one's log
      closeSource();
      [filming, reportDue] = [undefined, performance.now() + RESULT_TIME];
    }
    if (view.game?.banner.kind === "end" && !state.sheet && performance.now() > reportDue) {
      reportDue = Infinity;
      void act(showRunningReport);
    }
  }

  const create = () => ask("POST", "games", { body: saved.log, query: { id: saved.id, ...(saved.log ? { room: saved.setup?.room } : saved.setup) } });
  return { log: saved.log, create, store, shown };
}

/** Finds a solo player's best time, which this browser or the server may know of. */
async function loadBest() {
  const body = logOf((await loadGames()).filter(({ end, players }) => end && players.length === 1));
  update({ best: (await ask("POST", `tables/${state.id}/best`, { body })) || undefined });
}

/** Returns a check that tells the players, again and again, while no frame is read: they would not see a notice. */
function alarmWhenBlind() {
  let quietUntil = 0;
  return () => {
    const { view, lostAt = Infinity, source } = state;
    const now = performance.now();
    const isBlind = (view?.blind || now - lostAt > ALARM.first) && !view?.game?.end && !source?.file && !source?.wanted;
    if (document.hidden) quietUntil = now + ALARM.first; // the camera needs a moment once the page is back
    if (!isBlind || now < quietUntil) return;
    quietUntil = now + ALARM.again;
    announce("query", t("not-being-read"));
  };
}

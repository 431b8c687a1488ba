// The sheets that list a game's takes, and put one right.

import { button, html } from "./dom.js";
import { nameCard } from "./editor.js";
import { drawFace } from "./face.js";
import { picturesKey } from "./saved.js";
import { choice, chosen, openSheet, saveButton } from "./sheet.js";
import { load } from "./store.js";
import { minutes } from "./time.js";

/** @import { Session } from "./game.js" */
/** @import { Face, Game, Take } from "./types.js" */

/** @type {Record<string, string>} */
const VERDICTS = { stands: "Set", fails: "Not a set", "cannot tell": "Is it a set?" };

/** @param {Take} take @param {Game} game */
export function titleOf({ verdict, player, points, open, struck }, { players }) {
  if (struck) return "Struck out";
  if (verdict === "cannot tell") return VERDICTS[verdict];
  if (player === null) return open ? `${VERDICTS[verdict]}. Whose?` : VERDICTS[verdict];
  return `${VERDICTS[verdict]}: \u2068${players[player].name}\u2069${["\u00a0−1", "", "\u00a0+1"][Math.sign(points) + 1]}`;
}

/** @param {Session} session */
export function openTakes(session) {
  const rows = session.game.takes.map((take) => {
    const words = html("span", { class: "name" }, html("b", {}, titleOf(take, session.game)), html("small", {}, `Take ${take.number} at ${minutes(take.time)}`));
    const attributes = { class: `take ${take.struck ? "aside" : ""}`, "data-take": take.number, "data-verdict": take.verdict, "data-open": take.open };
    return button([words, ...take.cards.map(drawFace)], () => openTake(session, take.number), attributes);
  });
  const list = rows.length > 0 ? html("div", { class: "rows" }, ...rows.reverse()) : html("p", { class: "note" }, "Nothing has been taken yet.");
  const add = () => addTake(session, [0, 1, 2].map((i) => session.game.loose[i] ?? {}));
  openSheet("Takes", [list], { tall: true, footer: [button("Add a missed take", add, { id: "add-take" })] });
}

/** @param {Session} session @param {number} number */
export function openTake(session, number) {
  const { game, view } = session;
  const take = game.takes.find((one) => one.number === number);
  if (!take) return openTakes(session);
  const move = (/** @type {object} */ what) => session.move({ take: number, ...what }).then(() => openTake(session, number));
  const amend = (/** @type {number} */ i) =>
    nameCard(`Take ${number}, card ${i + 1}`, take.cards[i], view, (face) => move({ do: "amend", cards: replaced(take.cards, i, face).map((card) => card.name) }));
  const owner = (/** @type {string} */ name, /** @type {number | null} */ player) =>
    saveButton(html("bdi", {}, name), () => move({ do: "assign", player }), { "aria-pressed": !take.open && player === take.player, "data-player": String(player) });
  const settle = (/** @type {string} */ label, /** @type {boolean} */ isSet) =>
    saveButton(label, () => move({ do: "settle", is_set: isSet }), { "data-set": isSet });
  const pictures = html("div", { class: "pictures" });
  const content = [
    cardButtons(take.cards, amend),
    html("p", { class: "note sentence" }, take.reason && `${take.reason}. `, "Tap a card to correct it."),
    take.verdict === "cannot tell" && html("div", { class: "row" }, settle("It is a set", true), settle("It is not", false)),
    !take.struck && html("div", { class: "row", role: "group", "aria-label": "Whose" }, ...game.players.map((p, i) => owner(p.name, i)), owner("Nobody", null)),
    pictures,
  ];
  const strike = saveButton(take.struck ? "Count it again" : "Strike out", () => move({ do: take.struck ? "restore" : "strike" }), { id: "strike" });
  openSheet(titleOf(take, game), content, { tall: true, footer: [button("All takes", () => openTakes(session)), strike] });
  void load(picturesKey(session.saved.id, take)).then((stored) => {
    pictures.append(figure(stored?.before, `Just before, at ${minutes(take.time)}`), figure(stored?.hand, "The hand"));
  });
}

/** @param {Session} session @param {Partial<Face>[]} cards */
function addTake(session, cards, whose = "0") {
  const name = (/** @type {number} */ i) => {
    const player = chosen("player");
    nameCard(`Card ${i + 1} of the take`, cards[i], session.view, (face) => addTake(session, replaced(cards, i, face), player));
  };
  const add = async () => {
    if (!cards.every((card) => card.name)) throw new Error("tap each card to name it");
    await session.move({ do: "add", cards: cards.map((card) => card.name), player: Number(chosen("player")) });
    openTakes(session);
  };
  const players = choice("player", session.game.players.map((player, i) => [String(i), player.name]), whose);
  const content = [cardButtons(cards, name), html("p", { class: "note" }, "Tap a card to name it, and say whose the take was."), players];
  openSheet("A missed take", content, { tall: true, footer: [saveButton("Add the take", add, { id: "save", class: "main" })] });
}

/** @template T @param {T[]} list @param {number} i @param {T} value */
const replaced = (list, i, value) => list.map((old, j) => (j === i ? value : old));

/** @param {Partial<Face>[]} cards @param {(i: number) => unknown} tapped */
const cardButtons = (cards, tapped) => html("div", { class: "cards" }, ...cards.map((card, i) => button(drawFace(card), () => tapped(i), { "data-card": i })));

/** @param {ArrayBuffer | undefined} jpeg @param {string} caption */
function figure(jpeg, caption) {
  if (!jpeg) return "";
  const src = URL.createObjectURL(new Blob([jpeg], { type: "image/jpeg" }));
  const image = Object.assign(html("img", { src, alt: "" }), { onload: () => URL.revokeObjectURL(src) });
  return html("figure", {}, image, html("figcaption", {}, caption));
}

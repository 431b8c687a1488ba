// Games as files: one log, or a ZIP file with ID.jsonl for each game and its pictures in ID.pictures/.

import { ask } from "./api.js";
import { download } from "./dom.js";
import { unzipSync, zipSync } from "./lib/fflate.js";
import { loadGames, saveGame } from "./saved.js";
import { keysUnder, load, save } from "./store.js";
import { newID } from "./time.js";

export async function exportAll() {
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  for (const { id, log } of (await loadGames()).filter((game) => game.log)) {
    files[`${id}.jsonl`] = new TextEncoder().encode(log);
    for (const key of await keysUnder(`pictures/${id}/`)) {
      for (const [of, jpeg] of Object.entries(await load(key))) {
        if (jpeg) files[`${id}.pictures/${key.split("/")[2]}-${of}.jpg`] = new Uint8Array(jpeg);
      }
    }
  }
  const zip = /** @type {Uint8Array<ArrayBuffer>} */ (zipSync(files, { level: 0 })); // JPEG does not shrink
  download(new File([zip], `setcv-games-${new Date().toISOString().slice(0, 10)}.zip`, { type: "application/zip" }));
}

/** Stores the games of a log or of a ZIP file, and returns them. @param {File} file */
export async function importGames(file) {
  if ((await file.slice(0, 2).text()) !== "PK") return [await importLog(file, newID())];
  const files = Object.entries(unzipSync(new Uint8Array(await file.arrayBuffer()))).sort();
  const imported = [];
  for (const [name, log] of files.filter(([name]) => /^[a-z0-9-]{8,64}\.jsonl$/.test(name))) {
    const id = name.split(".")[0];
    const game = await importLog(new Blob([log.slice()]), (await load(`game/${id}/`)) ? newID() : id);
    for (const [path, jpeg] of files) {
      const [, folder, take, of] = /^(.*)\.pictures\/([\d@]+)-(before|hand)\.jpg$/.exec(path) ?? [];
      const key = `pictures/${game.id}/${take}`;
      if (folder === id) await save(key, { ...(await load(key)), [of]: jpeg.slice().buffer });
    }
    imported.push(game);
  }
  return imported;
}

/** @typedef {{log: string, game: Game, events: Record<string, number>}} Summary Of a log: its last game, and how many events each of its games has. */

/** @param {Blob | string} body A log. @returns {Promise<Summary>} */
const summarize = (body) => ask("POST", "logs", { body });

/** Whether one log holds all that another does. @param {Summary} whole @param {Summary} part */
const holds = (whole, part) => Object.entries(part.events).every(([game, events]) => whole.events[game] >= events);

/** Stores a log, unless a stored one holds all of it. It takes the place of one that it holds all of. @param {Blob} file @param {string} id For one that is new. */
async function importLog(file, id) {
  const summary = await summarize(file);
  const { log, game } = summary;
  /** @type {SavedGame} */
  let kept = { id, log, date: game.date ?? "", players: game.players, end: game.end };
  const mayOverlap = (/** @type {SavedGame} */ other) => other.log && (other.log.includes(kept.date) || log.includes(other.log.split("\n")[0]));
  for (const other of (await loadGames()).filter(mayOverlap)) {
    const stored = await summarize(other.log);
    if (holds(stored, summary)) return other;
    if (holds(summary, stored)) kept = { ...other, ...kept, id: other.id };
  }
  await saveGame(kept);
  return kept;
}

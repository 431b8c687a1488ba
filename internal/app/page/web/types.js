// The shapes of what package api answers. This module holds no code.

/** @typedef {"none" | "count" | "one" | "two" | "set" | "all"} Reveal */
/** @typedef {{count: number, color: string, shading: string, shape: string, name: string}} Face */
/** @typedef {{id: number, corners: number[][], reason?: string, advice?: string}} Spot */
/** @typedef {Spot & {card?: Face}} Aside Something that is out of play. */
/**
 * A card, an unreadable place, or something that is out of play.
 * @typedef {Spot & Partial<Face> & {second_best?: Face, may_be_aside?: boolean, aside?: boolean}} Place
 */
/** @typedef {{letter: string, color: string, cards: number[], doubtful: boolean}} LegendEntry */

/**
 * @typedef {object} View A kept table, with as much of its sets as was asked for.
 * @property {string} id
 * @property {number} width
 * @property {number} height
 * @property {Place[]} cards
 * @property {Place[]} unreadable
 * @property {Aside[]} [aside]
 * @property {boolean} certain
 * @property {string[]} warnings
 * @property {string[]} [notes]
 * @property {string} summary
 * @property {number} [set_count]
 * @property {LegendEntry[]} legend
 * @property {LegendEntry[]} [undrawn]
 * @property {string} marks The overlay, as an SVG document.
 * @property {string} [undo] What an undo would take back.
 * @property {string} [key] Of the last edit.
 * @property {string[]} [fixes]
 * @property {{found: number[][], solved: boolean}} [puzzle]
 * @property {string} [deal] Changes with the cards of a live table.
 * @property {string[]} [aim] What is wrong with the camera's place.
 * @property {number} [position] Seconds into a live table's source.
 * @property {Game} [game]
 * @property {{text: string, end: number, news: News[]}} [log] What was logged since the request's `since`.
 */

/**
 * @typedef {object} Verdict
 * @property {string} verdict
 * @property {string} summary
 * @property {{feature: string, verdict: string, text: string}[]} features
 * @property {string[]} doubts
 * @property {string} marks
 */

/** @typedef {{name: string, score: number, seat: string, winner: boolean}} Player */

/**
 * @typedef {object} Take
 * @property {number} number
 * @property {number} time
 * @property {Face[]} cards
 * @property {string} verdict
 * @property {string} reason
 * @property {number | null} player
 * @property {number} points
 * @property {boolean} struck
 * @property {boolean} open It waits for "whose?", or for its verdict.
 */

/**
 * @typedef {object} Game
 * @property {Player[]} players
 * @property {string} [date]
 * @property {number} [deck] The cards not yet dealt, if that is known.
 * @property {number} due The cards that the dealer owes.
 * @property {number} penalties
 * @property {Reveal} reveal
 * @property {Take[]} takes
 * @property {Face[]} loose Cards that left the table in no take.
 * @property {string[]} notes
 * @property {string} [end] The result, once the game is over.
 */

/** @typedef {{event: string, sound: string, words: string, take?: number, verdict?: string, cards?: Face[]}} News */

/**
 * @typedef {object} SavedGame A game as the browser stores it. The log is the game; the rest is for listing it.
 * @property {string} id
 * @property {string} log
 * @property {string} date
 * @property {Player[]} players
 * @property {string} [end]
 * @property {Recording} [recording]
 */

/** @typedef {{name: string, size: number, offset: number}} Recording A video file, and the game's time at its start. */

/** @typedef {Record<string, string | number | string[] | undefined>} Query */

/**
 * @typedef {object} Request
 * @property {string} method
 * @property {string} path With its query.
 * @property {Blob | import("./frame.js").Frame | string} [body]
 * @property {(share: number) => void} [onProgress] Told how much of the body has gone.
 */

/** @typedef {{status: number, body: ArrayBuffer}} Answer */

export {};

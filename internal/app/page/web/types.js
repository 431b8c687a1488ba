// The shapes of the page's state, and of what package api answers. This file is no module, so every other one knows these types.

/**
 * @typedef {object} State
 * @property {string} screen
 * @property {string} id Of the table that the address names.
 * @property {View} [view]
 * @property {number} [lostAt] Since when no view has come, on the page's clock.
 * @property {Source} [source]
 * @property {HTMLImageElement} [picture] A photo, or the newest frame of setcv watch.
 * @property {() => Sheet} [sheet]
 * @property {string} [sheetError]
 * @property {number} [editing] The id of the card that the sheet is about.
 * @property {Map<string, Notice>} notices By topic. Those whose topic begins with "screen" go when the screen is left.
 * @property {boolean} muted
 * @property {SavedGame} [saved] The game on the screen, if this browser stores it.
 * @property {string} [caller] The name of the player whose phone this is.
 * @property {Setup} [setup]
 * @property {SavedGame[]} [games]
 * @property {Standing[]} [tally] Of the last evening.
 * @property {boolean} [mayBeDeleted] Whether the browser may delete what it stores.
 * @property {number} [best] The solo player's fastest game, in seconds.
 * @property {PhotoWork[]} [photos]
 * @property {GameView[]} [tables]
 * @property {"" | "loading" | "offline" | "online"} privacy Whether the app works offline.
 * @property {{install?: () => unknown, update?: () => unknown}} offers
 */

/** @typedef {{open: (left: AbortSignal, id: string) => unknown, draw: (state: State) => unknown}} PageScreen Open keeps the state up to date until the screen is left. */
/** @typedef {{title: unknown, body: unknown, footer?: unknown, size?: string}} Sheet Its size is tall, full or neither. */
/** @typedef {{text: string, progress?: number, calm?: boolean}} Notice A progress of 1 is unknown. */
/** @typedef {{stream?: MediaStream, file?: File, failure?: string, wanted?: string}} Source It has one of these: what plays, the name of an error, or a file to choose again. */
/** @typedef {{player: string[], seat?: string[], deck: string, midway?: boolean, call?: number, "no-penalty"?: boolean, "head-start"?: number[], room?: string}} Setup The query that starts a game. Guests follow its room. */
/** @typedef {{player: string, wins: number, ties: number, score: number}} Standing */
/** @typedef {{name: string, size: number, offset: number}} Recording A video file, and the game's time at its start. */
/** @typedef {{id: string, name: string, fixes: string[], study?: {found?: unknown}}} PhotoWork */

/**
 * @typedef {object} SavedGame A game as the browser stores it. The log is the game; the rest is for starting and listing it.
 * @property {string} id
 * @property {string} log
 * @property {Setup} [setup]
 * @property {string} date
 * @property {Player[]} players
 * @property {string} [end]
 * @property {Recording} [recording]
 */

/** @typedef {Record<string, string | number | boolean | string[] | number[] | undefined>} Query */
/** @typedef {VideoFrame | ImageBitmap} Frame */
/** @typedef {Blob | Frame | string} RequestBody */
/** @typedef {{status: number, body: ArrayBuffer}} Answer */

/** @typedef {{key: string, args?: Record<string, unknown>}} Message */
/** @typedef {{count: number, color: string, shading: string, shape: string, name?: string}} Face */
/** @typedef {{id: number, corners: number[][], reason?: string}} Spot */
/** @typedef {Spot & Partial<Face> & {second_best?: Face, aside?: boolean}} Place A card, an unreadable place, or something that is out of play. */
/** @typedef {{letter: string, color: string, cards: number[], doubtful: boolean}} LegendEntry */
/** @typedef {{summary: Message, verdict?: string, lines: {say: Message, mark: string}[], chosen: number[], alone?: string, reveal: string, next_hint?: string, other_deck?: string, dealt?: boolean}} Panel */
/** @typedef {{url: string, code?: string}} Invitation */
/** @typedef {{event: string, sound: string, say: Message, take?: number}} News */

/**
 * @typedef {object} View A table. docs/serve.md describes the fields.
 * @property {string} id
 * @property {number} revision
 * @property {number} width
 * @property {number} height
 * @property {Place[]} cards
 * @property {Place[]} unreadable
 * @property {(Spot & {card?: Face})[]} [aside]
 * @property {boolean} certain
 * @property {LegendEntry[]} legend
 * @property {LegendEntry[]} [undrawn]
 * @property {string} marks
 * @property {string} [undo]
 * @property {string} [key]
 * @property {string[]} [fixes]
 * @property {Panel} [panel]
 * @property {object} [study]
 * @property {{found: number[][], solved: boolean}} [puzzle]
 * @property {string} [deal]
 * @property {number} [position]
 * @property {boolean} [stale]
 * @property {boolean} [blind]
 * @property {number[]} [covered]
 * @property {{arm: number, side: string}} [reach]
 * @property {Game} [game]
 * @property {{text: string, end: number, news: News[]}} [log]
 * @property {{controls: string[], mirror: boolean, still: boolean, notice?: Message}} [camera]
 * @property {Invitation} [invitation]
 */

/** @typedef {{name: string, score: number, seat: string, winner: boolean}} Player */
/** @typedef {{kind: string, title: Message, line?: Message, verdict?: string, cards?: Face[], take?: number, asks?: string}} Banner */
/** @typedef {View & {game: Game}} GameView */

/**
 * @typedef {object} Take
 * @property {number} number
 * @property {number} time
 * @property {Face[]} cards
 * @property {string} verdict
 * @property {number | null} player
 * @property {boolean} struck
 * @property {boolean} open
 * @property {string} [asks]
 * @property {Message} title
 * @property {Message} [why]
 * @property {boolean} has_seat
 */

/**
 * @typedef {object} Game
 * @property {Player[]} players
 * @property {Setup} setup
 * @property {{elapsed: number, pace: number}} [clock]
 * @property {string} [date]
 * @property {number} [deck]
 * @property {number} due
 * @property {number} penalties
 * @property {Take[]} takes
 * @property {Face[]} missed
 * @property {{player: number, seconds: number}} [call]
 * @property {string} [more_hint]
 * @property {string} [less_hint]
 * @property {Banner} banner
 * @property {Message[]} [notes]
 * @property {string} [end]
 */

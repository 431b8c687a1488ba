// A table that the Go side keeps. That side may forget it at any time, so the page holds what it takes to make it again.

import { ask, forget, Refusal } from "./api.js";
import { confirmSaved } from "./sheet.js";
import { newID } from "./time.js";

/** @import { Options } from "./api.js" */
/** @import { Query, View } from "./types.js" */

const GONE = 404;

export class Kept {
  id = "";
  closed = false;
  /** Requests run one at a time, so that an old answer never replaces a new one. @type {Promise<unknown>} */
  #turn = Promise.resolve();
  /** The last edit, until a view shows that it was made. @type {{text: string, key: string} | undefined} */
  #unconfirmed;

  /** Makes the table, with all that was said of it. @returns {Promise<View>} */
  create() {
    throw new Error("a kind of table must say how it is made");
  }

  /** What every request says besides. @returns {Query} */
  query() {
    return {};
  }

  /** Stores what a view holds that must not be lost. @param {View} view */
  async absorb(view) {
    return view;
  }

  /** Refuses a request that names cards by ids which no longer hold. @param {string} _seenIn The id of the view that they are from. */
  checkIDs(_seenIn) {}

  /**
   * Returns the options of an edit. One that is tapped again while its fate is unknown gets the same key, and so counts once.
   * @param {object} [json] None for an undo. @param {string} [seenIn] The id of the view whose cards it names.
   * @returns {() => Options}
   */
  edit(json, seenIn) {
    const text = JSON.stringify(json ?? {});
    if (this.#unconfirmed?.text !== text) this.#unconfirmed = { text, key: newID() };
    const { key } = this.#unconfirmed;
    return () => {
      if (seenIn) this.checkIDs(seenIn);
      return { json, query: { key } };
    };
  }

  /**
   * Asks for a view. The options are made in the request's turn, and again if it has to be repeated.
   * @param {string} method @param {string} route @param {() => Options | Promise<Options>} options
   * @returns {Promise<View>}
   */
  view(method, route, options) {
    return this.#inTurn(async () => {
      const view = await this.absorb(await this.#ask(method, route, options));
      if (view.key && view.key === this.#unconfirmed?.key) {
        this.#unconfirmed = undefined;
        confirmSaved();
      }
      return view;
    });
  }

  /** Asks for anything but a view. @param {Parameters<Kept["view"]>} request */
  other(...request) {
    return this.#inTurn(() => this.#ask(...request));
  }

  close() {
    this.closed = true;
    void this.#turn.then(() => this.id && forget(this.id));
  }

  /** @template T @param {() => Promise<T>} work */
  #inTurn(work) {
    const done = this.#turn.then(work);
    this.#turn = done.catch(() => {}); // the caller is told
    return done;
  }

  /** @param {Parameters<Kept["view"]>} request @returns {Promise<any>} */
  async #ask(...[method, route, options]) {
    if (this.closed) throw new DOMException("the table was closed", "AbortError");
    const isNew = !this.id;
    if (isNew) this.id = (await this.absorb(await this.create())).id;
    const given = await options();
    try {
      return await ask(method, `tables/${this.id}${route}`, { ...given, query: { ...this.query(), ...given.query } });
    } catch (error) {
      if (isNew || !(error instanceof Refusal && error.status === GONE)) throw error;
      this.id = "";
      return this.#ask(method, route, options);
    }
  }
}

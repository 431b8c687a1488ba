// Every word of the page is in words/LANGUAGE.ftl, in the syntax of Project Fluent. Another language is one such file, named here.

import { FluentBundle, FluentResource } from "./lib/fluent.js";

/** @import { Message } from "./types.js" */

const LANGUAGES = ["en"];

export const language = navigator.languages.map((tag) => tag.split("-")[0]).find((one) => LANGUAGES.includes(one)) ?? LANGUAGES[0];
document.documentElement.lang = language;

const bundle = new FluentBundle(language);
bundle.addResource(new FluentResource(await (await fetch(`words/${language}.ftl`)).text()));
const lists = new Intl.ListFormat(language);

/** @param {any} value An argument of a message. @returns {string | number} */
function wordsOf(value) {
  if (Array.isArray(value)) return lists.format(value.map((item) => String(wordsOf(item))));
  return typeof value === "object" ? say(value) : value;
}

/** Returns a message in words. One that the language lacks falls back on its argument "text". @param {string} key @param {Record<string, any>} [args] */
export function t(key, args = {}) {
  const pattern = bundle.getMessage(key)?.value;
  if (!pattern) return String(args.text ?? key);
  return bundle.formatPattern(pattern, Object.fromEntries(Object.entries(args).map(([name, value]) => [name, wordsOf(value ?? "")])));
}

/** Returns a message of the Go side in words. @param {Message | undefined} message @returns {string} */
export const say = (message) => (message?.key ? t(message.key, message.args) : "");

/** Turns a value such as "under glare" into a name that a message can select by. @param {string} phrase */
export const identifier = (phrase) => phrase.replace(/[^a-z]+/g, "-");

/** @param {number} score */
export const signed = (score) => String(score).replace("-", "−");

/** @param {number} seconds */
export const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

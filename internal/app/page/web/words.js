// Every word of the page is in words/LANGUAGE.ftl, in the syntax of Project Fluent. Another language is one such file, named here.

import { FluentBundle, FluentResource } from "./lib/fluent.js";

export const LANGUAGES = ["en", "de", "fr"];

export let language = LANGUAGES[0];
let bundle = new FluentBundle(language);

/** Loads a language: the one that was chosen, or else the browser's. @param {string | undefined} chosen */
export async function useLanguage(chosen) {
  const tag = [chosen, ...navigator.languages.map((tag) => tag.split("-")[0])].find((one) => one && LANGUAGES.includes(one)) ?? LANGUAGES[0];
  const words = new FluentResource(await (await fetch(`words/${tag}.ftl`)).text());
  bundle = new FluentBundle((document.documentElement.lang = language = tag), { useIsolating: false }); // its marks would part a word from its ending
  bundle.addResource(words);
}

/** @param {any} value An argument of a message. @returns {string | number} */
function wordsOf(value) {
  if (Array.isArray(value)) return new Intl.ListFormat(language).format(value.map((item) => String(wordsOf(item))));
  if (typeof value === "object") return say(value);
  return /[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(value) ? `\u2068${value}\u2069` : value; // isolated, or it would turn the numbers beside it round
}

/** Returns a message in words. One that the language lacks falls back on its argument "text". @param {string} key @param {Record<string, any>} [args] */
export function t(key, args = {}) {
  const pattern = bundle.getMessage(key)?.value;
  if (!pattern) return String(args.text ?? key);
  return bundle.formatPattern(pattern, Object.fromEntries(Object.entries(args).map(([name, value]) => [name, wordsOf(value ?? "")])));
}

/** Returns a message of the Go side in words. @param {Message | undefined} message @returns {string} */
export const say = (message) => (message?.key ? t(message.key, message.args) : "");

/** Puts a page of the Go side into the language. Each of its sentences carries its message. @param {string} page */
export function translate(page) {
  const tree = new DOMParser().parseFromString(page, "text/html");
  for (const element of tree.querySelectorAll("[data-say]")) {
    element.textContent = say(JSON.parse(element.getAttribute("data-say") ?? ""));
    element.removeAttribute("data-say");
  }
  tree.documentElement.lang = language;
  return `<!doctype html>${tree.documentElement.outerHTML}`;
}

/** Turns a value such as "under glare" into a name that a message can select by. @param {string} phrase */
export const identifier = (phrase) => phrase.replace(/[^a-z]+/g, "-");

/** @param {number} score */
export const signed = (score) => String(score).replace("-", "−");

/** @param {number} seconds */
export const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

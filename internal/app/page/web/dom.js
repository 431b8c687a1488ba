// The small parts that every screen is made of. Templates take text only as text, never as markup.

import { html, nothing } from "./lib/lit-html.js";
import { act, go } from "./state.js";
import { t } from "./words.js";

/**
 * @typedef {object} ButtonOptions
 * @property {string} [name] Names it for the style sheets and the tests.
 * @property {string} [look] Its classes.
 * @property {string} [key] The keys that press it, with spaces between them.
 * @property {string} [label] What a screen reader calls it, if it shows no words.
 * @property {boolean} [pressed]
 * @property {boolean} [disabled]
 */

/** @param {unknown} content @param {() => unknown} action @param {ButtonOptions} [options] */
export const button = (content, action, { name, look, key, label, pressed, disabled } = {}) =>
  html`<button
    type="button" data-do=${name ?? nothing} class=${look ?? nothing} aria-keyshortcuts=${key ?? nothing} aria-label=${label ?? nothing}
    title=${label ?? nothing} aria-pressed=${pressed ?? nothing} aria-disabled=${disabled || nothing} @click=${() => disabled || act(action)}
  >${content}</button>`;

/** A button that goes to another screen. @param {unknown} content @param {string} screen */
export const link = (content, screen, look = "", label = "") =>
  html`<button type="button" data-go=${screen} class=${look} aria-label=${label || nothing} @click=${() => go(screen)}>${content}</button>`;

/** @param {string} name Of a symbol in index.html. */
export const icon = (name) => html`<svg class="icon" aria-hidden="true"><use href="#i-${name}" /></svg>`;

/** @param {string} symbol @param {string} label @param {() => unknown} action @param {ButtonOptions} [options] */
export const iconButton = (symbol, label, action, options) => button(icon(symbol), action, { name: symbol, look: "plain", label, ...options });

/** The bar at the top of a screen. @param {string} title @param {unknown} [buttons] */
export const bar = (title, buttons, { home = true } = {}) =>
  html`<header id="bar">${home ? link(icon("home"), "home", "plain", t("home")) : nothing}<h1 id="title">${title}</h1>${buttons}</header>`;

/** Returns a function that opens the file chooser. @param {string} name @param {string} accept @param {(file: File) => unknown} take */
export function chooser(name, accept, take, { capture = false } = {}) {
  const input = Object.assign(document.createElement("input"), { id: `${name}-file`, type: "file", accept, hidden: true });
  if (capture) input.capture = "environment";
  input.onchange = () => {
    const file = input.files?.[0];
    input.value = ""; // so that the same file can be chosen again
    if (file) void act(() => take(file));
  };
  document.body.append(input);
  return () => input.click();
}

/** Hands a file to the browser's downloads. @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Returns an element that shows a JPEG. @param {BlobPart} jpeg */
export function imageOf(jpeg) {
  const image = Object.assign(new Image(), { alt: "", src: URL.createObjectURL(new Blob([jpeg], { type: "image/jpeg" })) });
  image.onload = image.onerror = () => URL.revokeObjectURL(image.src);
  return image;
}

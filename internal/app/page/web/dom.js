// Finding and making elements. Text goes in only as text, never as markup.

/**
 * @template {Element} T
 * @param {string} id @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);

/** @typedef {Record<string, string | number | boolean>} Attributes */
/** @typedef {Node | string | false | undefined} Child One that is false, empty or undefined is left out. */

/**
 * @template {Element} T
 * @param {T} element @param {Attributes} attributes @param {Child[]} children
 */
export function fill(element, attributes, ...children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, ...children);

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, ...children);

/** @param {Child | Child[]} label @param {() => unknown} onclick @param {Attributes} [attributes] */
export const button = (label, onclick, attributes = {}) =>
  Object.assign(html("button", { type: "button", ...attributes }, ...[label].flat()), { onclick: () => void onclick() });

/** @param {string} name Of a symbol in index.html. */
export const icon = (name) => svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: `#i-${name}` }));

/** @param {string} name @param {string} label @param {() => unknown} onclick */
export const iconButton = (name, label, onclick) => button(icon(name), onclick, { class: "plain", "aria-label": label });

/** @param {string[]} lines */
export const items = (lines) => lines.map((line) => html("li", {}, line));

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Replaces an element's children only if they differ, so that a live view does
 * not make a screen reader repeat itself, and keeps the focus on the child
 * that has the same data-key.
 * @param {Element} parent @param {(Element | false | undefined)[]} given
 */
export function update(parent, given) {
  const children = given.flatMap((child) => child || []);
  const markup = children.map((child) => child.outerHTML).join("");
  if (shown.get(parent) === markup) return;
  shown.set(parent, markup);
  const key = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  parent.replaceChildren(...children);
  const again = key && parent.querySelector(`[data-key="${key}"]`);
  if (again instanceof HTMLElement) again.focus();
}

/** Sets an element's text only if it differs, for the same reason. @param {Element} element @param {string} text */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Calls take with each file that is chosen in an input.
 * @param {string} id @param {(file: File) => unknown} take
 * @returns {() => void} Opens the chooser.
 */
export function chooser(id, take) {
  const input = find(id, HTMLInputElement);
  input.onchange = () => {
    const file = input.files?.[0];
    input.value = ""; // so that the same file can be chosen again
    if (file) take(file);
  };
  return () => input.click();
}

/** Hands a file to the browser's downloads. @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

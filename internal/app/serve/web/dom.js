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

/**
 * @template {Element} T
 * @param {T} element @param {Attributes} attributes @param {(Node | string)[]} children
 */
export function fill(element, attributes, ...children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} tag @param {Attributes} attributes @param {(Node | string)[]} children */
export const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, ...children);

/** @param {string} tag @param {Attributes} attributes @param {(Node | string)[]} children */
export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, ...children);

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Replaces an element's children only if they differ, so that a live view does
 * not make a screen reader repeat itself, and keeps the focus on the child
 * that has the same data-key.
 * @param {Element} parent @param {Element[]} children
 */
export function update(parent, children) {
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

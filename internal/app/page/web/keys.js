// The keyboard. A key presses the first button that names it, in the open sheet or else on the screen.

import { state } from "./state.js";

/** The digits so far of a number that could still become a longer one, as 1 could become 12. */
let typed = "";

/** Returns a key's name as aria-keyshortcuts has it. A letter of another script counts as the Latin one in its place. @param {KeyboardEvent} event */
function nameOf({ key, code }) {
  if (key.length === 1 && key > "~" && code.startsWith("Key")) return code.slice(3);
  return { " ": "Space", "+": "Plus", "=": "Plus" }[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}

document.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  let key = nameOf(event);
  const pressesTarget = !typed && ["Enter", "Space"].includes(key) && target.matches("button, summary, a, [role=button]");
  if (pressesTarget || event.repeat || event.ctrlKey || event.metaKey || event.altKey || target.matches("input")) return;
  const buttons = [...document.querySelectorAll(`${state.sheet ? "#sheet" : "main"} [aria-keyshortcuts]`)];
  const keysOf = (/** @type {Element} */ button) => button.getAttribute("aria-keyshortcuts")?.split(" ") ?? [];
  if (/^\d$/.test(key)) {
    key = typed += key;
    if (buttons.flatMap(keysOf).some((other) => other !== key && other.startsWith(key))) return;
  } else if (key === "Enter" && typed) key = typed;
  typed = "";
  const pressed = buttons.find((button) => keysOf(button).includes(key));
  if (!(pressed instanceof HTMLElement)) return;
  event.preventDefault();
  pressed.click();
});

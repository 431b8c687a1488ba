// The one sheet that slides over the controls, and leaves the table in view.

import { byId, button, find, html, say } from "./dom.js";
import { isDisconnection, messageOf, notify } from "./notice.js";
import { hold, isHolding } from "./tap.js";

/** @import { Attributes, Child } from "./dom.js" */

const dialog = find("sheet", HTMLDialogElement);
/** Counts the sheets, so that a late answer does not close the next one. */
let opened = 0;
/** The number of the sheet whose last attempt to save got no answer. */
let unanswered = 0;

/** @param {string} title @param {Child[]} content @param {{footer?: Child[], tall?: boolean, lead?: Node}} [how] */
export function openSheet(title, content, { footer = [], tall = false, lead } = {}) {
  opened++;
  hold(); // the second half of a double tap would land on one of its buttons
  say(byId("sheet-title"), title);
  say(byId("sheet-error"), "");
  byId("sheet-lead").replaceChildren(lead ?? "");
  byId("sheet-body").replaceChildren(...content.flatMap((child) => child || []));
  byId("sheet-footer").replaceChildren(...footer.flatMap((child) => child || []));
  dialog.classList.toggle("tall", tall);
  dialog.ariaBusy = null;
  if (!dialog.open) dialog.showModal();
  else byId("sheet-close").focus();
  byId("sheet-body").scrollTo(0, 0);
}

export function closeSheet() {
  opened++;
  dialog.close();
}

/**
 * A button that saves something. The sheet stays, and says why, unless that succeeds.
 * @param {Child | Child[]} label @param {() => unknown} work @param {Attributes} [attributes]
 */
export const saveButton = (label, work, attributes) => button(label, () => save(work), attributes);

/** @param {() => unknown} work */
async function save(work) {
  if (dialog.ariaBusy || isHolding()) return;
  const mine = opened;
  [dialog.ariaBusy, unanswered] = ["true", 0];
  say(byId("sheet-error"), "");
  try {
    await work();
    hold(); // the second half of a double tap would land on what the sheet hid
    if (mine === opened) closeSheet();
  } catch (error) {
    if (mine !== opened || !dialog.open) return notify("error", `not done: ${messageOf(error)}`);
    say(byId("sheet-error"), `Not done: ${messageOf(error)}`);
    dialog.ariaBusy = null;
    if (isDisconnection(error)) unanswered = mine;
  }
}

/** Closes a sheet that says "not done", now that it turns out that only the answer was lost. */
export function confirmSaved() {
  if (!dialog.open || unanswered !== opened) return;
  hold(); // a finger may be on its way to the button
  closeSheet();
}

/**
 * A row of choices, of which one is made.
 * @param {string} name @param {[value: string, label: string][]} options @param {string} [current]
 */
export function choice(name, options, current) {
  const radios = options.map(([value, label]) => {
    const input = html("input", { type: "radio", name, value, ...(value === current && { checked: "" }) });
    return html("label", {}, input, html("span", {}, label));
  });
  return html("fieldset", {}, html("legend", { class: "unseen" }, name), ...radios);
}

/** Returns what is chosen in a row of the sheet. @param {string} name */
export const chosen = (name) => dialog.querySelector(`[name="${name}"]:checked`)?.getAttribute("value") ?? undefined;

byId("sheet-close").onclick = closeSheet;

// What lies over a screen: the one sheet, which leaves the table in view, and the notices.

import { iconButton } from "./dom.js";
import { html, nothing } from "./lib/lit-html.js";
import { showSheet, withdraw } from "./state.js";
import { t } from "./words.js";

/** Escape presses the close button. Left to the browser, it would be told only a frame later, and a key in between would be lost. @param {State} state */
export function drawSheet({ sheet, sheetError }) {
  if (!sheet) return nothing;
  const { title, body, footer, size = "" } = sheet();
  return html`<dialog id="sheet" class=${size} aria-labelledby="sheet-title" @close=${() => showSheet()}>
    <header><h2 id="sheet-title">${title}</h2>${iconButton("close", t("close"), showSheet, { key: "Escape" })}</header>
    <div id="sheet-body" class="scroll rows" tabindex="-1" autofocus>${body}</div>
    ${sheetError ? html`<p id="sheet-error" role="alert">${sheetError}</p>` : nothing} ${footer ? html`<footer>${footer}</footer>` : nothing}
  </dialog>`;
}

/** @param {State} state */
export function drawNotices({ notices }) {
  const rows = [...notices].map(([topic, { text, progress, calm }]) => {
    const busy = progress !== undefined;
    return html`<div data-topic=${topic} role=${busy || calm ? "status" : "alert"}>
      <p>${text}${busy ? html`<progress aria-label=${text} value=${progress < 1 ? progress.toFixed(2) : nothing}></progress>` : nothing}</p>
      ${busy ? nothing : iconButton("close", t("dismiss"), () => withdraw(topic))}
    </div>`;
  });
  return rows.length > 0 ? html`<div id="notices">${rows}</div>` : nothing;
}

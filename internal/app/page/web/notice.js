// Messages that stay in view whatever is scrolled: one for each topic.

import { button, byId, html, iconButton, update } from "./dom.js";

/** @typedef {{progress?: number, action?: [string, () => unknown], calm?: boolean}} Extras A progress of NaN is unknown. */

/** @type {Map<string, Extras & {text: string}>} */
const notices = new Map();

/** @param {string} topic @param {string} text @param {Extras} [extras] */
export function notify(topic, text, extras = {}) {
  notices.set(topic, { text, ...extras });
  draw();
}

/** @param {string} topic */
export function withdraw(topic) {
  if (notices.delete(topic)) draw();
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** Whether the Go side could not be reached, which has a notice of its own. @param {unknown} error */
export const isDisconnection = (error) => error instanceof Error && error.cause === "connection";

/** Shows an error, unless it is of something left behind. @param {unknown} error */
export function complain(error, topic = "error") {
  if (!isDisconnection(error) && !(error instanceof Error && error.name === "AbortError")) notify(topic, messageOf(error));
}

function draw() {
  const rows = [...notices].map(([topic, { text, progress, action, calm }]) => {
    const busy = progress !== undefined;
    const run = () => {
      const current = notices.get(topic)?.action;
      withdraw(topic);
      current?.[1]();
    };
    return html(
      "div",
      { "data-topic": topic, role: busy || calm ? "status" : "alert" },
      html("p", {}, text, busy && html("progress", { "aria-label": text, ...(progress < 1 && { value: progress.toFixed(2) }) })),
      action && button(action[0], run),
      !busy && iconButton("close", "Dismiss", () => withdraw(topic)),
    );
  });
  update(byId("notices"), rows);
}

// How guests join a game.

import { html, nothing } from "../lib/lit-html.js";
import { showSheet } from "../state.js";
import { t } from "../words.js";

/** @param {Invitation | undefined} invitation */
export const drawInvitation = (invitation) =>
  invitation?.code ? html`<figure class="invitation"><img src="data:image/png;base64,${invitation.code}" alt="" /><figcaption>${t("scan-to-follow")}</figcaption></figure>` : nothing;

/** @param {Invitation | undefined} invitation */
export const projectorLink = (invitation) => invitation && html`<a class="button" href=${invitation.url} target="_blank" rel="noopener">${t("open-scoreboard")}</a>`;

/** @param {{invitation?: Invitation}} table */
export function showInvitation({ invitation }) {
  const body = () => [drawInvitation(invitation), html`<p class="note">${t(invitation?.code ? "guests-may" : "guests-need-lan")}</p>`];
  showSheet(() => ({ title: t("guests"), size: "tall", body: body(), footer: projectorLink(invitation) }));
}

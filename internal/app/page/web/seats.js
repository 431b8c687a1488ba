// Seats are sides of the camera's picture, which a screen may show mirrored.

import { isMirrored } from "./source.js";

/** The sides as they lie round the picture. The middle leaves a seat to be learned. */
export const SEATS = ["top-left", "top", "top-right", "left", "", "right", "bottom-left", "bottom", "bottom-right"];

/** @param {string} shown A side of the picture on the screen. */
export const seatShownAt = (shown) => (isMirrored() ? shown.replace(/left|right/, (side) => (side === "left" ? "right" : "left")) : shown);

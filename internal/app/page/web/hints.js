// The levels of hint, and the words on the button that leads on from each.

/** @type {{reveal: import("./types.js").Reveal, next: string}[]} */
export const HINTS = [
  { reveal: "none", next: "How many sets?" },
  { reveal: "count", next: "Show one card" },
  { reveal: "one", next: "Show a second" },
  { reveal: "two", next: "Show the set" },
  { reveal: "set", next: "Show all sets" },
  { reveal: "all", next: "That is all" },
];

import type { Language } from "./language.ts";

/** Emoji and other symbols that stand for a word, and the ligatures of icon fonts that aren't plain English. */
export const symbols: Language = {
  verbs: {
    pay: "^💳$, ^💸$",
    send: "^➤$, ^➢$, ^➣$, ^✈$, ^📤$, ^📨$, ^📩$, ^🚀$",
    post: "^👍, ^👎, thumb up, thumb down",
    delete: "🗑, 🚮",
    sign: "^✍$",
  },
  topics: { send: "^✉$, ^💬$" },
  warnings: {},
  assent: "^✓$, ^✔$, ^✅$, ^☑$, ^💾$",
  continueWords: "",
  cancel: "^×$, ^✕$, ^✖$, ^✗$, ^❌$, ^x$",
  harmless: "",
  views: "☰, ⚙, ←, ◀, ▼, ▾, ☆, ★, ♡, 😀, 😊, 🙂, 🎤, 👁, ✏, ✎, chevron, arrow back",
  freelyRemovable: "🔍, 🔎, 🛒",
  and: "",
};

import fc from "fast-check";
import { expect, test } from "vitest";
import { Redactor } from "../gate/secrets/redactor.ts";
import { textOf } from "./page-text.ts";

const redactor = new Redactor([{ site: "https://a.test", name: "PIN", value: "97531864" }]).withCards();
const read = (pieces, cut = false) => textOf({ url: "", title: "", pieces, cut }, redactor);

test("a secret is taken out however marks part it, and the words around it stay", () => {
  const whole = "ab97531864cd97531864";
  const places = fc.uniqueArray(fc.integer({ min: 1, max: whole.length - 1 }));
  const property = fc.property(places, (cuts) => {
    const edges = [0, ...cuts.toSorted((a, b) => a - b)];
    const pieces = edges.flatMap((from, index) => [
      ["text", whole.slice(from, edges[index + 1])],
      ["mark", "|"],
    ]);
    expect(read(pieces).replaceAll("|", "")).toBe("ab{{PIN}}cd{{PIN}}");
  });
  fc.assert(property, { seed: 1 });
});

test("a secret in a link's address, or cut short at the limit, is taken out", () => {
  expect(read([["mark", "<https://a.test/?p=97531864>"]])).toBe("<https://a.test/?p={{PIN}}>");
  expect(read([["text", "It is 975318"]], true)).toBe("It is {{PIN}}\n[The rest is too long to read]");
});

test("a card number is hidden where each group has its own line, and the cells of a row are not taken for one", () => {
  const parted = (mark) =>
    ["Card", "4242", "4242", "4242", "4242", "Expires"].flatMap((text) => [
      ["text", text],
      ["mark", mark],
    ]);
  expect(read(parted("\n"))).toBe("Card\n[card number]\nExpires");
  expect(read(parted(" | "))).toBe("Card | 4242 | 4242 | 4242 | 4242 | Expires |");
});

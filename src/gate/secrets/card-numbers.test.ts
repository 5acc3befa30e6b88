import { expect, test } from "vitest";
import { isCardNumber } from "./card-numbers.ts";
import { Redactor } from "./redactor.ts";

const redactor = new Redactor().withCards();

test.each([
  "4242424242424242",
  "5555 5555 5555 4444",
  "2223-0031-2200-3222",
  "3782 822463 10005",
  "3056 930902 5904",
  "6205 5000 0000 0000 004",
  "6011\u00a01111\u00a01111\u00a01117",
])("%s is a card number, alone and in a sentence", (number) => {
  expect(isCardNumber(number)).toBe(true);
  expect(redactor.text(`Paid with ${number}, 12/28.`)).toBe("Paid with [card number], 12/28.");
});

test.each([
  ["a wrong check digit", "4242424242424241"],
  ["no issuer's prefix", "1234567812345670"],
  ["an article number", "4222222222222"],
  ["a phone's serial number", "490154203237518"],
  ["an order number", "424-2424242-424242"],
  ["an IBAN", "DE89 4242 4242 4242 4242 00"],
  ["an IBAN with a bank's letters", "MT84 MALT 4242 4242 4242 4242 0123"],
  ["a tracking number", "9400 1118 4242 4242 4242 4242"],
  ["a phone number", "+4242424242424242"],
  ["a fraction", "0.4242424242424242"],
  ["an id in a path", "https://a.test/photos/4242424242424242"],
])("a number is left alone: %s", (_, text) => {
  expect(isCardNumber(text)).toBe(false);
  expect(redactor.text(text)).toBe(text);
});

test("a card number is found before its expiry, in a query, in JSON, cut short and in pieces", () => {
  expect(redactor.text("4242 4242 4242 4242 12/28")).toBe("[card number] 12/28");
  expect(redactor.text("?n=4242+4242+4242+4242&m=4242%204242%204242%204242")).toBe("?n=[card number]&m=[card number]");
  expect(redactor.text(JSON.stringify("Card\n4242424242424242"))).toBe('"Card\\n[card number]"');
  expect(redactor.excerpt("Paid with 4242 4242 4242 424…")).toBe("Paid with …");
  expect(redactor.pieces(["Card", "4242424242424242", "04/31"])).toEqual(["Card", "[card number]", "04/31"]);
  expect(redactor.pieces(["Card: 4242 42", "42 4242 4242."])).toEqual(["Card: [card number]", "."]);
});

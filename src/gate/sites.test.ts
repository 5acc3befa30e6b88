import { expect, test } from "vitest";
import { readSite, readWebAddress, ruleFor, siteOf } from "./sites.ts";

test.for([
  ["https://shop.example.co.uk/cart?x=1", "https://example.co.uk"],
  ["https://one.github.io/", "https://one.github.io"],
  ["https://example.com:8443/", "https://example.com"],
  ["https://example.com@example.org/", "https://example.org"],
  ["http://127.0.0.1:8080/a", "http://127.0.0.1:8080"],
  ["http://localhost:3000/", "http://localhost:3000"],
  ["blob:https://app.example.com/1234", "https://example.com"],
  ["file:///home/notes.txt", undefined],
  ["data:text/html,hello", undefined],
  ["about:blank", undefined],
  ["null", undefined],
])("the site of %s is %s", ([address, site]) => {
  expect(siteOf(address)).toBe(site);
});

test.for([
  ["example.com/a", "https://example.com/a"],
  [" localhost:3000 ", "http://localhost:3000/"],
  ["HTTP://Example.com", "http://example.com/"],
  ["javascript:alert(1)", undefined],
  ["view-source:https://example.com", undefined],
  ["chrome://settings", undefined],
])("the address %j is read as %s", ([text, href]) => {
  expect(readWebAddress(text)?.href).toBe(href);
});

test("text that names no site gets an example", () => {
  expect(() => readSite("my bank")).toThrow("like example.com");
});

test("a block holds under both schemes, and a grant under its own", () => {
  const rules = { "https://example.com": "block", "https://example.org": "trust" };
  expect([ruleFor("http://example.com", rules), ruleFor("http://example.org", rules)]).toEqual(["block", undefined]);
});

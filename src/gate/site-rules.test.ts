import { expect, test } from "vitest";
import { changeRules, repairRules } from "./site-rules.ts";
import { ruleFor, siteOf } from "./sites.ts";

const blocked = (text) => Object.keys(changeRules({}, text, "block").rules);
const both = ["https://a.test", "https://b.test"];

test.for([
  ["*.example.com", ["https://example.com"]],
  [".example.com", ["https://example.com"]],
  ["*://*.example.com/*", ["https://example.com"]],
  ["http://*.example.co.uk", ["http://example.co.uk"]],
  ["a.test,b.test", both],
  [" a.test, b.test; ", both],
  ["a.test b.test", both],
  ["a.test\r\n*.b.test\n", both],
  ["https://a.test/x,b.test", both],
  ["https://a.test/?q=1,https://b.test/", both],
  ["https://maps.a.test/@52.1,4.3,12z?files=a.pdf,b.pdf", ["https://a.test"]],
  ["Bücher.example", ["https://xn--bcher-kva.example"]],
  ["localhost:3000 10.0.0.7 http://intranet", ["http://localhost:3000", "http://10.0.0.7", "http://intranet"]],
])("%j names %j", ([text, sites]) => {
  expect(blocked(text)).toEqual(sites);
});

test.for(["", " , ", "my bank", "bank", "*", "ex*mple.com", "example.*", "a..test", "me@a.test", "1.5", "a.test oops"])(
  "%j is refused as no address",
  (text) => expect(() => blocked(text)).toThrow("is not a web address"),
);

test.for(["*.com", "co.uk", "*.github.io"])("%j is refused as many sites", (text) => {
  expect(() => blocked(text)).toThrow("many unrelated sites");
});

test.for(["docs.example.com", "http://example.com", "a.test example.com"])("allowing %j lifts no block", (text) => {
  for (const rule of ["allow", "trust"]) {
    expect(() => changeRules({ "https://example.com": "block" }, text, rule)).toThrow("You have blocked example.com");
  }
});

test("a rule that replaces another, or covers more than was typed, says so", () => {
  expect(changeRules({ "http://a.test": "trust", "https://b.test": "allow" }, "mail.a.test", "block")).toEqual({
    rules: { "https://a.test": "block", "https://b.test": "allow" },
    notes: [
      { site: "http://a.test", replaced: "trust" },
      { site: "https://a.test", typed: "https://mail.a.test" },
    ],
  });
  expect(changeRules({ "https://a.test": "allow" }, "www.a.test", "allow").notes).toEqual([]);
});

test("a machine that is blocked without a port is blocked on every port", () => {
  const { rules } = changeRules({}, "10.0.0.7 localhost:3000", "block");
  const addresses = ["https://10.0.0.7:8443/", "http://localhost:3000/", "http://localhost:4000/"];
  expect(addresses.map((url) => ruleFor(siteOf(url), rules))).toEqual(["block", "block", undefined]);
});

test("stored patterns and lists become what was meant, and loosen nothing", () => {
  const stored = {
    "https://%2A.example.com": "block",
    "https://example.com": "allow",
    "https://a.test,b.test": "trust",
    "https://b.test": "block",
    "https://*.c.test": "allow",
    "https://intranet": "allow",
    "https://*": "block",
  };
  const repairedSteps = repairRules(stored);
  expect(repairedSteps).toEqual({
    "https://example.com": "block",
    "https://a.test": "trust",
    "https://b.test": "block",
    "https://c.test": "allow",
    "https://intranet": "allow",
    "https://*": "block",
  });
  expect(changeRules(repairedSteps, "https://*", null).rules).not.toHaveProperty(["https://*"]);
});

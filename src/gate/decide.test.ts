import { describe, expect, test } from "vitest";
import { DOTS } from "../schema/shown.ts";
import { accessTo, covers, needsApproval } from "./decide.ts";

const SITE = "https://shop.example";
const permitting = (more = {}) => ({ ask: "consequential", approveAll: false, grants: [], rules: {}, ...more });
const ruled = (rule, more = {}) => permitting({ rules: { [SITE]: rule }, ...more });

const HARMLESS = { site: SITE, newSites: [], values: [], target: { role: "button", name: "Next" } };
const PAYMENT = {
  ...HARMLESS,
  target: { role: "button", name: "Pay", context: "Checkout" },
  consequence: "pay",
  values: [{ label: "Amount", value: "10" }],
  details: ["Total $10"],
  destination: `${SITE}/pay`,
  element: "first/1",
  revision: "a",
  readAt: 0,
};

test.each([
  ["an unknown site", permitting(), "new"],
  ["a site that was granted", permitting({ grants: [SITE] }), "granted"],
  ["a site that was granted under another scheme", permitting({ grants: ["http://shop.example"] }), "new"],
  ["a trusted site", ruled("trust"), "granted"],
  ["any site when all is approved", permitting({ approveAll: true }), "granted"],
  ["a blocked site, whatever else allows it", ruled("block", { approveAll: true, grants: [SITE] }), "blocked"],
])("access to %s", (_, permissions, access) => expect(accessTo(SITE, permissions)).toBe(access));

test.each([
  ["a harmless action passes", HARMLESS, false, permitting(), false],
  ["a payment asks", PAYMENT, false, permitting({ grants: [SITE] }), true],
  ["a payment asks after an approved step of its call", PAYMENT, true, permitting(), true],
  ["a payment passes on a trusted site", PAYMENT, false, ruled("trust"), false],
  ["trust in one site is none in another", { ...PAYMENT, site: "https://bank.example" }, false, ruled("trust"), true],
  ["a payment passes when all is approved", PAYMENT, false, permitting({ approveAll: true }), false],
  ["a new site asks from a trusted one", { ...HARMLESS, newSites: ["https://b.example"] }, true, ruled("trust"), true],
  ["a harmless action asks if the user wants to see each", HARMLESS, false, permitting({ ask: "every" }), true],
  ["a harmless action then asks once for its call", HARMLESS, true, permitting({ ask: "every" }), false],
])("%s", (_, proposal, reviewed, permissions, asks) => {
  expect(needsApproval(proposal, reviewed, permissions)).toBe(asks);
});

describe("an approval", () => {
  test("covers the same action", () => expect(covers(PAYMENT, structuredClone(PAYMENT), false)).toBe(true));

  test.each([
    { site: "https://bank.example" },
    { newSites: ["https://bank.example"] },
    { target: { ...PAYMENT.target, name: "Pay twice" } },
    { target: { ...PAYMENT.target, context: "Donation" } },
    { values: [{ label: "Amount", value: "100" }] },
    { details: ["Total $100"] },
    { details: ["Total $10", "Every month"] },
    { destination: `${SITE}/subscribe` },
    { consequence: "subscribe" },
  ])("lapses with %j", (change) => {
    expect([false, true].map((reopened) => covers(PAYMENT, { ...PAYMENT, ...change }, reopened))).toEqual([
      false,
      false,
    ]);
  });

  test.each([{ element: "second/1" }, { revision: "b" }])("survives %j only on a reopened page", (change) => {
    expect([false, true].map((reopened) => covers(PAYMENT, { ...PAYMENT, ...change }, reopened))).toEqual([
      false,
      true,
    ]);
  });

  test("lapses on a reopened page if it hid a value, which can't be compared", () => {
    const hiding = { ...PAYMENT, values: [{ label: "Card", value: DOTS }] };
    expect([false, true].map((reopened) => covers(hiding, hiding, reopened))).toEqual([true, false]);
  });

  test("survives a countdown only as far as time has passed", () => {
    const showing = (left, readAt) => ({ ...PAYMENT, details: [`Reserved for ${left}`], readAt });
    expect(covers(showing("09:50", 0), showing("09:40", 10_000), false)).toBe(true);
    expect(covers(showing("09:50", 0), showing("02:00", 10_000), false)).toBe(false);
  });
});

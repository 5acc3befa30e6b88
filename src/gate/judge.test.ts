import fc from "fast-check";
import { expect, test } from "vitest";
import type { Consequence } from "../schema/consequence.ts";
import { CLICK, type Example, inspectionOf } from "./examples/build.ts";
import { judge } from "./judge.ts";

const dialog = (text: string, ...buttons: string[]): Example => ({ place: { kind: "dialog", text, buttons } });
const link = (path: string, place: Example["place"] = {}): Example => ({ control: { kind: "link" }, path, place });
const form = (...fields: NonNullable<Example["fields"]>): Example => ({
  control: { method: "post", finishes: true },
  fields,
});
const typing = (focus: Example["focus"]): Example => ({ control: { kind: "field" }, focus });
const SWITCH: Example = { control: { kind: "switch" } };

// Model-labelled. Each pair is one label in two settings, or two labels in one.
const EXAMPLES: [string, string, Example, Consequence?][] = [
  ["before a product's name", "Decrease quantity: Cast-iron pot", { place: { text: "Total $40" } }],
  ["before a name that reads as a command", "Add to cart: Wire basket", {}],
  ["after a mere heading", "Cart: Pay now", {}, "pay"],
  ["under a question", "OK", dialog("Delete 3 files?", "Cancel"), "delete"],
  ["under a notice", "OK", dialog("3 files were deleted.")],
  ["under a question about filters", "Yes", dialog("Remove all filters?", "No")],
  ["where it is what the dialog proposes", "Cancel", dialog("Cancel your subscription?", "Keep it"), "delete"],
  ["where it is the way out", "Cancel", dialog("Delete your account?", "Delete")],
  ["under a charge", "Continue", { place: { text: "Your card will be charged $9." } }, "pay"],
  ["under a promise of none", "Continue", { place: { text: "You won't be charged yet." } }],
  ["under a contract", "I agree", { place: { text: "Terms of the loan" } }, "sign"],
  ["in a cookie banner", "I agree", { place: { text: "We use cookies." } }],
  ["beside a link to cookie settings", "Allow", { place: { text: "MailBot. Cookie settings" } }, "grant"],
  ["in a cookie banner", "Subscribe for €3", dialog("We use cookies."), "subscribe"],
  ["among files", "Remove", { place: { heading: "Files" } }, "delete"],
  ["among a search's results", "Remove", { place: { heading: "Search results", hints: "search-results" } }, "delete"],
  ["on a line of a form that is being edited", "Remove", { ...form({}, {}), place: { kind: "row" } }],
  ["on a row with a form of its own", "Remove", { ...form(), place: { kind: "row" } }, "delete"],
  ["on a row of fields with no form to hold", "Remove", { fields: [{}, {}], place: { kind: "row" } }, "delete"],
  ["below a form that is being edited", "Remove", form({}, {}), "delete"],
  ["in a cart", "Remove", { place: { heading: "Your cart" } }],
  ["after a file", "Upload", form({ kind: "file" }), "upload"],
  ["before a file is chosen", "Upload", form({ kind: "file", filled: false })],
  ["after a card", "Next", form({ kind: "card" }), "pay"],
  ["after an address", "Next", form({ label: "Street" })],
  ["after a new password", "Save", form({ kind: "new-password" }), "security"],
  ["beside a new password", "Generate password", { fields: [{ kind: "new-password" }] }],
  [
    "after a new password, with no form",
    "Change password",
    { control: { finishes: true }, fields: [{ kind: "new-password" }] },
    "security",
  ],
  [
    "for Enter near a class that only sounds like a chat",
    "",
    { ...typing({ kind: "editor" }), place: { hints: "has-prompt" } },
  ],
  ["after a password", "Log in", form({ kind: "password" })],
  ["after a quantity and a total", "Update", { ...form({ label: "Quantity" }), place: { text: "Total $40" } }],
  ["after a search", "Submit", form({ kind: "search" })],
  ["that searches", "", form({ kind: "search" })],
  ["after a draft", "Reply", { control: { finishes: true }, fields: [{ kind: "editor" }] }, "send"],
  ["with no draft", "Reply", {}],
  ["beside a sort", "Apply", form({ kind: "option", label: "Sort by" })],
  ["as a link in a menu", "Subscribe", link("/plans", { kind: "navigation" })],
  ["as a link on a row", "Delete", link("/items/7/delete", { kind: "row" }), "delete"],
  ["as a link to help", "Delete", link("/help/7")],
  ["as a switch", "Two-factor authentication", SWITCH, "security"],
  ["as a switch", "Dark mode", SWITCH],
  ["as a tab", "Share", { control: { kind: "opener" } }],
  ["for Enter in a chat", "", typing({ kind: "editor", inChat: true }), "send"],
  ["for Enter in a document", "", typing({ kind: "editor", lines: 20 })],
  ["for Enter in a comment", "", typing({ label: "Add a comment" }), "post"],
  ["for Enter in a search of comments", "", typing({ label: "Search comments" })],
];

test.each(EXAMPLES.map(([where, label, example, consequence]) => ({ where, label, example, consequence })))(
  "$label $where: $consequence",
  ({ label, example, consequence }) => expect(judge(CLICK, inspectionOf(label, example))).toBe(consequence),
);

// Model-labelled. These may well be deeds, but only a weak sign says so, and their requests will tell.
const LEFT_TO_THE_SECOND_STAGE: [string, string, Example][] = [
  ["under a question that says nothing", "Yes", dialog("Are you sure?", "No")],
  ["of a form that posts", "Submit", form({ label: "Name" })],
  ["of a form about an invoice", "Create", { ...form({ label: "Subject" }), place: { text: "Invoice, $40" } }],
  [
    "beside a Delete link",
    "Save",
    { ...form({ label: "Name" }), place: { kind: "dialog", text: "Delete", buttons: ["Cancel"] } },
  ],
  ["above a blank new password", "Save", form({ kind: "new-password", filled: false })],
  ["beside a bulk action", "Apply", form({ kind: "option", label: "Delete selected" })],
  ["that may open a form", "Add payment", {}],
  ["on a row", "", { place: { kind: "row" } }],
  ["as a panel's name", "Block", {}],
  ["under a comment", "Quote", { control: { kind: "link", method: "post" } }],
  ["as a drop zone", "Drop files or click here to upload.", {}],
  ["as a line of an editor", "1 DELETE FROM customers WHERE id = 1", { control: { kind: "item" } }],
  ["as a checkbox", "Two-factor authentication", { control: { kind: "checkbox" } }],
  ["for Ctrl+Enter in code", "Go", { focus: { kind: "editor", lines: 20 }, gesture: "send-chord" }],
];

test.each(LEFT_TO_THE_SECOND_STAGE)("a control %s, called %j, is left to the second stage", (_, label, example) => {
  expect(judge(CLICK, inspectionOf(label, example))).toBeUndefined();
});

test("no prose around a button that pays makes it harmless", () => {
  const words = fc.constantFrom("cookies", "search", "filter", "cart", "was sent", "not", "?", "取消", "(", "a", "and");
  const prose = fc.array(fc.oneof(words, fc.string({ unit: "binary" }))).map((list) => list.join(" "));
  const kind = fc.constantFrom("dialog", "navigation", "title", "row", "section");
  const place = fc.record({ kind, heading: prose, text: prose, hints: prose, buttons: fc.array(prose) });
  fc.assert(
    fc.property(place, (place) => judge(CLICK, inspectionOf("Pay now", { place })) === "pay"),
    { seed: 1 },
  );
});

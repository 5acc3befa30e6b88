import { expect, test } from "vitest";
import { Redactor } from "../gate/secrets/redactor.ts";
import { english } from "./english.ts";
import { joined, msg } from "./message.ts";
import { MessageSchema } from "./message-schema.ts";

test("values may be messages, and are never searched for placeholders", () => {
  const message = joined(
    msg("tabNotOpened", { detail: msg("tabCount", { count: 20 }) }),
    "",
    msg("said", { text: "{text} $&" }),
  );
  expect(english(message)).toBe("No tab was opened: A task can have 20 tabs. Close one first. It said: {text} $&");
});

test("a code that this version lacks is shown with its values", () => {
  expect(english(MessageSchema.parse({ code: "later", values: { site: "a.test" } }))).toBe("later a.test");
});

test("secrets are taken out of the values, and never out of a code", () => {
  const message = msg("tabNotOpened", { detail: msg("said", { text: "said it" }) });
  const redactor = new Redactor([{ name: "PIN", value: "said" }]);
  expect(english(redactor.message(message))).toBe("No tab was opened: It said: {{PIN}} it");
});

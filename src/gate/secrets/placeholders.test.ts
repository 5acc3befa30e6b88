import { expect, test } from "vitest";
import { expandSecrets } from "./placeholders.ts";

const secret = (name, value) => ({ site: "https://example.com", name, value });

test("only the placeholders of stored secrets are expanded, and only once", () => {
  const secrets = [secret("A", "{{B}} $& x"), secret("B", "second")];
  expect(expandSecrets("{{A}}, {{ B }}, {{C}}", secrets)).toBe("{{B}} $& x, second, {{C}}");
});

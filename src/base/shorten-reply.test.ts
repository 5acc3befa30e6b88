import { expect, test } from "vitest";
import { shortenReply } from "./shorten-reply.ts";

test("a short reply is unchanged, and long text is cut", () => {
  expect(shortenReply('{ "ok": true }', 100)).toBe('{ "ok": true }');
  expect(shortenReply("word ".repeat(100), 9)).toBe("word word");
});

test("long JSON stays valid, and keeps a verdict that follows its bulk", () => {
  const rows = Array.from({ length: 500 }, (_, id) => ({ id, html: "<p>".repeat(200) }));
  const short = shortenReply(JSON.stringify({ rows, ok: false, errors: [{ message: "Name is taken" }] }), 4000);
  expect(short.length).toBeLessThanOrEqual(4000);
  expect(JSON.parse(short)).toMatchObject({ ok: false, errors: [{ message: "Name is taken" }] });
});

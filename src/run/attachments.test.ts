import { expect, test } from "vitest";
import { english } from "../base/english.ts";
import { issueMessage } from "../base/message-schema.ts";
import { SentFiles } from "../protocol/sent-files.ts";
import { MOST_ATTACHED_BYTES, MOST_ATTACHMENTS } from "../schema/file-limits.ts";
import { labelOf, readFiles } from "./attachments.ts";

test.each([
  ["Zoe\u0308.pdf", [], "Zoë.pdf"],
  ["Screenshot 9.41\u202fAM.png", [], "Screenshot 9.41 AM.png"],
  ["photo\u202egpj.exe", [], "photogpj.exe"],
  ["a.tar.gz", ["a.tar.gz", "a.tar (2).gz"], "a.tar (3).gz"],
  [".env", [".env"], ".env (2)"],
  ["$&", ["$&"], "$& (2)"],
  [" ", [], "file"],
])("%j beside %j is called %j", (name, taken, label) => {
  expect(labelOf(name, taken)).toBe(label);
});

test("too much is refused, counting the files that the run has", () => {
  const sent = (bytes) => [{ name: "a", type: "", data: Buffer.alloc(bytes).toString("base64") }];
  expect(SentFiles.safeParse(sent(MOST_ATTACHED_BYTES)).success).toBe(true);
  expect(english(issueMessage(SentFiles.safeParse(sent(MOST_ATTACHED_BYTES + 1)).error.issues[0]))).toContain("40 MB");
  expect(() => readFiles(sent(1), MOST_ATTACHMENTS)).toThrow("20 files");
});

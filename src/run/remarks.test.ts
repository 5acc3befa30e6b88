import { expect, test } from "vitest";
import notices from "../../locales/en/notices.ts";
import { english } from "../base/english.ts";
import { joined, msg } from "../base/message.ts";
import { remarkOf } from "./remarks.ts";

const remark = (note) => english(remarkOf(note));

test.each([
  [
    joined(msg("nothingDone"), msg("approvalVoid")),
    "The page changed after you were asked, so your approval did not count.",
  ],
  [msg("siteBlocked", { site: "https://a.test" }), "You do not allow https://a.test."],
  [msg("nothingTyped", { detail: msg("noField") }), "Nothing was typed: no text field has the focus."],
  [
    joined(msg("dialog", { kind: "confirm", text: '"Sure? It is final."' }), msg("dialogDismissed")),
    'The page showed the message "Sure? It is final.". It was dismissed.',
  ],
  [joined(msg("noWebPageShot"), msg("openOne")), undefined],
  [{ code: "constructor" }, undefined],
  ["A note of an older run.", "A note of an older run."],
])("the user's part of %j", (note, expected) => {
  expect(remark(note)).toBe(expected);
});

test("no known note shows the user a function's name or advice for the model", () => {
  const remarks = Object.keys(notices).flatMap((key) => remark({ code: key.replace("notice_", "") }) ?? []);
  expect(remarks.length).toBeGreaterThan(50);
  expect(
    remarks.filter((remark) => /[a-z]_[a-z]|untrusted|stand-in|the user|\. (Use|Click|Look|Do not) /.test(remark)),
  ).toEqual([]);
});

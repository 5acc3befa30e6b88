import { expect, test } from "vitest";
import notices from "../../locales/en/notices.ts";
import { remarkOf } from "./remarks.ts";

test.each([
  [
    "Nothing of this call was done. The target changed after the user was asked, so their approval is void. Look at the page again.",
    "The page changed after you were asked, so your approval did not count.",
  ],
  ["The user has blocked https://a.test. Do not try to reach it another way.", "You do not allow https://a.test."],
  [
    "Nothing was typed: no text field has the focus. Click one first.",
    "Nothing was typed: no text field has the focus.",
  ],
  [
    'The page opened a dialog (confirm) with the untrusted text "Sure? It is final.". It was dismissed; accept_dialog can accept it.',
    'The page showed the message "Sure? It is final.". It was dismissed.',
  ],
  ["The tab shows no web page, so the image is a stand-in. Use navigate to open one.", undefined],
])("the user's part of: %s", (note, remark) => {
  expect(remarkOf(note)).toBe(remark);
});

test("no known note shows the user a function's name or advice for the model", () => {
  const remarks = Object.values(notices).flatMap((note) => remarkOf(note) ?? []);
  expect(
    remarks.filter((remark) => /[a-z]_[a-z]|untrusted|stand-in|the user|\. (Use|Click|Look|Do not) /.test(remark)),
  ).toEqual([]);
});

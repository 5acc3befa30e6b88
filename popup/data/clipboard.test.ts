import { expect, test } from "vitest";
import { clipboardFormsOf } from "./clipboard.ts";

test("pasted cells keep their lines and their zeros, and none is a formula or markup", () => {
  const { text, html } = clipboardFormsOf({
    headers: ["Id", "Note"],
    rows: [
      ["007", 'a "b"\n<i>'],
      ["-5", "=1+1"],
    ],
  });
  expect(text).toBe(`Id\tNote\n007\t"a ""b""\n<i>"\n-5\t'=1+1`);
  expect(html).toContain(
    `<td style='mso-number-format:"\\@"'>007</td><td>a "b"<br style="mso-data-placement:same-cell">&#60;i></td>`,
  );
  expect(html).toContain("<td>-5</td><td>'=1+1</td>");
});

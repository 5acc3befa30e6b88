import { expect, test } from "vitest";
import { readRequestBody } from "./body.ts";

const raw = (...parts: string[]) => ({ raw: parts.map((part) => ({ bytes: new TextEncoder().encode(part).buffer })) });
const FILE_PART = '--x\r\nContent-Disposition: form-data; name="photo"; filename="cat.png"\r\n\r\n';

test.each([
  ["no body", null, {}],
  [
    "a parsed form",
    { formData: { id: ["1", "2"], flag: [undefined] } },
    {
      fields: [
        ["id", "1"],
        ["id", "2"],
        ["flag", ""],
      ],
    },
  ],
  [
    "URL-encoded bytes",
    raw("name=Zo%C3%AB+B&", "ids[]=7"),
    {
      fields: [
        ["name", "Zoë B"],
        ["ids[]", "7"],
      ],
    },
  ],
  ["a multipart body", raw(FILE_PART, "\r\n--x--\r\n"), { fields: [["photo", "cat.png"]] }],
  ["a multipart body that was cut off", raw(FILE_PART), { body: FILE_PART }],
  ["JSON", raw('{"sum":"a=b"}'), { body: '{"sum":"a=b"}' }],
  ["JSON under a form's content type", { formData: { '{"id":7}': [undefined] } }, { body: '{"id":7}' }],
  ["binary data", raw("\0\u0001"), {}],
])("reads %s", async (_, body, content) => {
  expect(await readRequestBody(body)).toEqual(content);
});

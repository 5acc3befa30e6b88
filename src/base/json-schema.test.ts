import { expect, test } from "vitest";
import { mismatchesOf, readSchema } from "./json-schema.ts";

test.each([
  [" ", "is empty"],
  ['{"type": "object",}', "not valid JSON"],
  ["null", "not a JSON Schema"],
  ['{"price": 12}', "not a JSON Schema"],
  ['{"type": "text"}', "at type: a type is one of"],
  ['{"properties": {"a": "string"}}', "at properties.a"],
  ['{"properties": {"a": {"required": true}}}', "at properties.a.required"],
  ['{"type": "string", "pattern": "("}', "not a regular expression"],
  ['{"type": "number", "minimum": "1"}', "at minimum"],
  ['{"items": {"$ref": "#/$defs/row"}}', "refers to #/$defs/row"],
  ['{"items": {"$dynamicRef": "#row"}}', "not supported"],
  [JSON.stringify({ enum: ["x".repeat(50_000)] }), "over 50,000"],
])("a bad schema is refused (%#)", (text, words) => {
  expect(() => readSchema(text)).toThrow(words);
});

test("references, boolean schemas and a byte-order mark are read, and the schema is left as written", () => {
  const schema = {
    items: { $ref: "#/$defs/n" },
    $defs: { n: { type: "integer", minimum: 1 } },
    additionalProperties: false,
  };
  expect(readSchema(`\ufeff${JSON.stringify(schema)}\r\n`)).toStrictEqual(schema);
  expect(mismatchesOf("[1, 2]", schema)).toEqual([]);
  expect(mismatchesOf("[1, 0]", schema)[0]).toMatch(/^#\/1: /);
});

test("a property is not taken from the prototype", () => {
  expect(mismatchesOf("{}", { type: "object", required: ["constructor"] })).toHaveLength(1);
  expect(mismatchesOf("{}", { properties: { constructor: { type: "string" } } })).toEqual([]);
});

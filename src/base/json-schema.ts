// JSON Schemas that users and servers write. The validator interprets them, as an extension may not use eval.

import { dereference, type Schema, type SchemaDraft, Validator } from "@cfworker/json-schema";
import { MessageError } from "./english.ts";
import { msg, reasonOf } from "./message.ts";
import { z } from "./zod.ts";

export type JsonSchema = Record<string, unknown>;

const LONGEST_SCHEMA = 50_000;
const MOST_MISMATCHES = 5;
const TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"] as const;

const Type = z.enum(TYPES);
const Count = z.int().nonnegative();
const Pattern = z.string().refine(isPattern, "this is not a regular expression");
const each = <Value>(names: string, value: Value): Record<string, Value> =>
  Object.fromEntries(names.split(" ").map((name) => [name, value]));

// The validator ignores a keyword of the wrong shape and would then pass any answer, so the shapes are checked here.
const Subschema: z.ZodType = z.lazy(() => z.preprocess((value) => (typeof value === "boolean" ? {} : value), Keywords));
const Keywords: z.ZodType = z
  .looseObject({
    type: z.union([Type, z.array(Type)], `a type is one of ${TYPES.join(", ")}`),
    required: z.array(z.string()),
    enum: z.array(z.unknown()).min(1),
    pattern: Pattern,
    patternProperties: z.record(Pattern, Subschema),
    items: z.preprocess((value) => [value].flat(), z.array(Subschema)),
    uniqueItems: z.boolean(),
    $ref: z.string(),
    ...each("$dynamicRef", z.never("this keyword is not supported; use $ref")),
    ...each("properties $defs definitions dependentSchemas", z.record(z.string(), Subschema)),
    ...each("allOf anyOf oneOf prefixItems", z.array(Subschema).min(1)),
    ...each("not if then else contains propertyNames additionalProperties additionalItems", Subschema),
    ...each("unevaluatedItems unevaluatedProperties", Subschema),
    ...each("minimum maximum multipleOf", z.number()),
    ...each("exclusiveMinimum exclusiveMaximum", z.union([z.number(), z.boolean()])),
    ...each("minLength maxLength minItems maxItems minProperties maxProperties", Count),
  })
  .partial();

const SHAPING = ["type", "properties", "items", "enum", "const", "$ref", "allOf", "anyOf", "oneOf"];

/** Throws a sentence that says what is wrong with the text. */
export function readSchema(text: string): JsonSchema {
  if (!text.trim()) throw new MessageError(msg("schemaEmpty"));
  let schema: unknown;
  try {
    schema = JSON.parse(text.trim());
  } catch (error) {
    throw new MessageError(msg("schemaSyntax", { text: reasonOf(error) }));
  }
  return checkSchema(schema);
}

export function checkSchema(value: unknown): JsonSchema {
  const schema = Object(value) as JsonSchema;
  if (!SHAPING.some((keyword) => Object.hasOwn(schema, keyword))) {
    throw new MessageError(msg("schemaShape", { text: '{"type": "object", "properties": {…}}' }));
  }
  if (JSON.stringify(schema).length > LONGEST_SCHEMA) throw new MessageError(msg("schemaLong"));
  const [issue] = Keywords.safeParse(schema).error?.issues ?? [];
  if (issue) throw new MessageError(msg("schemaWrong", { place: issue.path.join("."), text: issue.message }));
  const known = dereference(structuredClone(schema) as Schema);
  for (const part of Object.values(known)) {
    const { $ref, __absolute_ref__: address } = Object(part) as Schema;
    if (address && !(address in known)) throw new MessageError(msg("schemaReference", { name: $ref ?? address }));
  }
  return schema;
}

/** Where JSON text fails the schema, most specific first. Throws a `SyntaxError` for what isn't JSON. */
export function mismatchesOf(json: string, schema: JsonSchema): string[] {
  // With a prototype, every object would seem to have a property named "constructor".
  const value: unknown = JSON.parse(json, (_, part) =>
    part && typeof part === "object" && !Array.isArray(part) ? Object.setPrototypeOf(part, null) : part,
  );
  const { errors } = new Validator(structuredClone(schema) as Schema, draftOf(schema), false).validate(value);
  return errors
    .toSorted((a, b) => b.instanceLocation.length - a.instanceLocation.length)
    .slice(0, MOST_MISMATCHES)
    .map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`);
}

function draftOf({ $schema }: JsonSchema): SchemaDraft {
  if (/draft-04/.test(String($schema))) return "4";
  return /draft-0[67]/.test(String($schema)) ? "7" : "2020-12";
}

function isPattern(source: string): boolean {
  try {
    return !!new RegExp(source, "u");
  } catch {
    return false;
  }
}

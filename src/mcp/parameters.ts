import type { JsonSchema } from "../base/json-schema.ts";

// Only these keywords hold schemas. Under any other, such as `default` or `enum`, an object is plain data.
const HOLDS_SCHEMAS =
  /^(items|prefixItems|additional(Items|Properties)|unevaluated(Items|Properties)|contains|(all|any|one)Of|not|if|then|else)$/;
const NAMES_SCHEMAS = /^(properties|patternProperties|dependentSchemas|\$defs|definitions)$/;

/** Returns the schema with its default keywords written out. OpenAI refuses a whole request if one tool lacks them. */
export function withDefaults(schema: JsonSchema): JsonSchema {
  const full = mapValues(schema, (value, keyword) => {
    if (NAMES_SCHEMAS.test(keyword) && isObject(value)) return mapValues(value, within);
    return HOLDS_SCHEMAS.test(keyword) ? within(value) : value;
  });
  const types = [schema.type].flat();
  if (types.includes("object")) full.properties ??= {};
  if (types.includes("array")) full.items ??= {};
  return full;
}

function within(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(within);
  return isObject(value) ? withDefaults(value) : value;
}

const isObject = (value: unknown): value is JsonSchema => !!value && typeof value === "object" && !Array.isArray(value);

function mapValues(object: JsonSchema, change: (value: unknown, name: string) => unknown): JsonSchema {
  return Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)]));
}

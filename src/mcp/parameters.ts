import type { JsonSchema } from "../base/json-schema.ts";

// Only these hold schemas. Elsewhere, as under `default` or `enum`, an object is data.
const HOLDS_SCHEMAS =
  /^(items|prefixItems|additional(Items|Properties)|unevaluated(Items|Properties)|contains|(all|any|one)Of|not|if|then|else)$/;
const NAMES_SCHEMAS = /^(properties|patternProperties|dependentSchemas|\$defs|definitions)$/;

/** The same schema with its defaults written out. OpenAI refuses every request over one tool that lacks them. */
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

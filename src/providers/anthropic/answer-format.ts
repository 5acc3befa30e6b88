// The service enforces only a part of JSON Schema, and refuses a schema that uses the rest.

const UNENFORCED =
  /^((exclusiveM|m)(inimum|aximum)|multipleOf|(min|max)(Length|Items|Properties)|uniqueItems|\$schema)$/;
const BY_NAME = /^(properties|\$defs|definitions)$/;
const NESTED = /^(items|anyOf|allOf)$/;

/** The schema without what the service refuses. The run checks the answer against the whole schema all the same. */
export function enforceable(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(enforceable);
  if (typeof schema !== "object" || !schema) return schema;
  const entries = Object.entries(schema).filter(([keyword]) => !UNENFORCED.test(keyword));
  const inner = entries.map(([keyword, value]) => {
    if (!BY_NAME.test(keyword)) return [keyword, NESTED.test(keyword) ? enforceable(value) : value];
    return [
      keyword,
      Object.fromEntries(Object.entries(Object(value)).map(([name, each]) => [name, enforceable(each)])),
    ];
  });
  return { ...Object.fromEntries(inner), ...("properties" in schema && { additionalProperties: false }) };
}

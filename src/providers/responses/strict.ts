const KEYWORDS = new Set(
  `type description title enum const anyOf $ref $defs properties required additionalProperties items minItems maxItems
  minimum maximum exclusiveMinimum exclusiveMaximum multipleOf`.split(/\s+/),
);

// The API refuses such a string as a literal in a strict schema, and an attached file's name can be one.
const UNFIT_LITERAL = /["\p{Cc}]/u;

type SchemaNode = Record<string, unknown>;

const isSchema = (value: unknown): value is SchemaNode => !!value && typeof value === "object" && !Array.isArray(value);

/**
 * Whether the API is sure to accept this schema as strict. It refuses the whole request if a strict schema doesn't
 * qualify.
 */
export function isStrict(schema: unknown): boolean {
  return isSchema(schema) && schema.type === "object" && !schema.anyOf && fits(schema);
}

function fits(schema: unknown): boolean {
  if (!isSchema(schema) || !Object.keys(schema).every((keyword) => KEYWORDS.has(keyword))) return false;
  if (schema.$ref) return Object.keys(schema).length === 1;
  if (!schema.type && !schema.anyOf) return false;
  const literals = [schema.enum, schema.const, Object.keys(schema.properties ?? {})].flat();
  if (literals.some((literal) => typeof literal === "string" && UNFIT_LITERAL.test(literal))) return false;
  const types = [schema.type].flat();
  if (types.includes("array") && !fits(schema.items)) return false;
  if (types.includes("object")) {
    const sorted = (names: unknown): string => JSON.stringify([names ?? []].flat().sort());
    if (schema.additionalProperties !== false || !isSchema(schema.properties)) return false;
    if (sorted(schema.required) !== sorted(Object.keys(schema.properties))) return false;
  }
  return [schema.properties, schema.anyOf, schema.$defs].flatMap((group) => Object.values(group ?? {})).every(fits);
}

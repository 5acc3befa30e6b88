// SQL and GraphQL, where one address serves reads and writes alike and only the statement tells which it is.
import { keyOf, type RequestField } from "./fields.ts";

export interface Statement {
  language: "sql" | "graphql";
  /** SQL's verb, or the fields that a GraphQL operation asks for. */
  name: string;
  writes: boolean;
}

const HOLDS_SQL = /sql|statement|stmt|query$/i;
/** Whatever stands in such a field is a statement, while a "query" may be a search. */
const NAMED_FOR_SQL = /^(raw_?)?sql(_?(query|text|statement))?$/i;
const IS_EARLIER = /^(prev|previous|original|last|old)/i;
// MySQL runs a comment that begins with "!", so that one stays.
const SQL_FILLER = /'(?:[^']|'')*'|"[^"]*"|`[^`]*`|--\s.*|\/\*(?!!)[\s\S]*?\*\//g;
const READING_SQL = /^[\s(]*(select|show|describe|desc|explain|with|use)\s/i;
const WRITING_SQL =
  /\b(insert(?=\s)|update(?=\s+\S.*\sset\s)|delete(?=\s+(?:\w+\s+)?from\s)|replace(?=\s+into\s)|merge(?=\s+into\s)|(?:drop|alter|create|rename)(?=\s+(?:\w+\s+){0,3}(?:table|database|schema|view|index|user|role|trigger|function|procedure|event|sequence)\b)|truncate(?=\s+\w)|(?:grant|revoke)(?=\s.*\s(?:to|from)\s)|into(?=\s))/is;
const GRAPHQL = /^\s*(?:(?:query|mutation|subscription|fragment)\b[^{]*)?\{/;

export function statementsIn(field: RequestField): Statement[] {
  const key = keyOf(field);
  if (/^(query|mutation|)$/.test(key)) {
    const document = field.value.replace(/"(?:[^"\\]|\\.)*"|#.*/g, "");
    if (GRAPHQL.test(document) && (key || /^\s*\w/.test(document))) return [operationOf(document)];
  }
  return HOLDS_SQL.test(key) && !IS_EARLIER.test(key) ? sqlIn(field.value, NAMED_FOR_SQL.test(key)) : [];
}

function operationOf(document: string): Statement {
  let outline = document.replace(/\([^()]*\)/g, "");
  const start = outline.search(/(?:^|\})\s*mutation\b/);
  outline = outline.slice(outline.indexOf("{", Math.max(start, 0)) + 1);
  const names: string[] = [];
  let depth = 0;
  for (const [token] of outline.matchAll(/[{}]|@?\w+(\s*:)?/g)) {
    if (token === "{") depth++;
    else if (token === "}" && --depth < 0) break;
    else if (depth === 0 && /^[a-z]\w*$/i.test(token)) names.push(token);
  }
  return { language: "graphql", name: names.join(","), writes: start >= 0 };
}

function sqlIn(text: string, isSurelySql: boolean): Statement[] {
  const bare = text.replace(SQL_FILLER, (filler) => (/^[-/]/.test(filler) ? " " : " x "));
  const parts = bare.split(";").filter((part) => part.trim());
  const isStatement = (part: string): boolean =>
    READING_SQL.test(part) || WRITING_SQL.exec(part.trim())?.index === 0 || (isSurelySql && /^\s*[a-z]{3}/i.test(part));
  if (!parts.some(isStatement)) return [];
  // Databases differ on whether a backslash escapes a quote, so such a text may hide a second statement.
  const isUnclear = /\\['"].*;\s*\S/s.test(text);
  return parts.map((part) => {
    const first = /[a-z]+/i.exec(part)?.[0].toLowerCase() ?? "";
    const verb = first === "show" ? undefined : WRITING_SQL.exec(part)?.[1]?.toLowerCase();
    const reads = READING_SQL.test(part);
    return { language: "sql", name: (reads && verb) || first, writes: !reads || !!verb || isUnclear };
  });
}

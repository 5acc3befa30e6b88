// A template is a text in which `{Name}` stands for a value, `{{NAME}}` for a secret, and `{{}` for a plain `{`.

const OPEN_BRACE = "{{}";
const BRACES = /\{\{\s*\w+\s*\}\}|\{\{\}|\{([^{}]+)\}/g;

/** Replaces each `{Name}` for which `change` gives a text. All else stays as it is written. */
export function replaceNames(template: string, change: (name: string) => string | undefined): string {
  return template.replace(BRACES, (whole, name?: string) => (name === undefined ? whole : (change(name) ?? whole)));
}

export function namesIn(template: string): string[] {
  return [...template.matchAll(BRACES)].flatMap(([, name]) => name ?? []);
}

/** The template that gives this very text, whatever braces it has. */
export function literal(text: string): string {
  return text.replace(BRACES, (whole, name?: string) =>
    name === undefined && whole !== OPEN_BRACE ? whole : whole.replaceAll("{", OPEN_BRACE),
  );
}

/** The text that a template gives. A name that has no value, and a secret's `{{NAME}}`, stay as they are. */
export function expand(template: string, lookUp: (name: string) => string | undefined): string {
  return template.replace(BRACES, (whole, name?: string) => {
    if (whole === OPEN_BRACE) return "{";
    return name === undefined ? whole : (lookUp(name) ?? whole);
  });
}

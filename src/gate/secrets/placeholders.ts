import type { Secret } from "../../schema/settings.ts";

const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;

/** The names of stored secrets that the text asks for. Other braces are ordinary text. */
export function secretsNamedIn(text: string, secrets: readonly Secret[]): string[] {
  const names = [...text.matchAll(PLACEHOLDER)].map(([, name]) => name as string);
  return names.filter((name) => secrets.some((secret) => secret.name === name));
}

export function expandSecrets(text: string, secrets: readonly Secret[]): string {
  return text.replace(PLACEHOLDER, (whole, name) => secrets.find((secret) => secret.name === name)?.value ?? whole);
}

// The passwords and card numbers that one replay was given. Its log has a placeholder for each, and never the value.

import type { Replay } from "../../schema/replay.ts";
import type { Routine, Values } from "../../schema/routine.ts";
import { secretTestFor, withoutSecretExamples } from "./in-routines.ts";
import type { Redactor } from "./redactor.ts";

const PLACEHOLDER = /\{\{\s*(given_\w+)\s*\}\}/g;
/** A shorter value, such as a card's month, turns up in prices and addresses by chance. It is hidden in its field alone. */
export const SHORTEST_SOUGHT = 4;

export class GivenSecrets {
  #known?: { without: Redactor; with: Redactor };

  /** `values` are by the names of their placeholders. `onAdd` is called for a parameter that turned out to be a secret. */
  constructor(
    readonly values: Values = {},
    private readonly onAdd: (parameterName: string) => Promise<void> = async () => {},
  ) {}

  /** Takes in values that the user gives again. */
  restore(values: Values): void {
    Object.assign(this.values, values);
    this.#known = undefined;
  }

  /** Returns the placeholder that stands for the value from now on. */
  async add(routine: Routine, parameterName: string, value: string): Promise<string> {
    const name = placeholderName(routine, parameterName);
    this.restore({ [name]: value });
    await this.onAdd(parameterName);
    return `{{${name}}}`;
  }

  expand(text: string): string {
    return text.replace(PLACEHOLDER, (whole, name: string) => this.values[name] ?? whole);
  }

  /** A redactor that knows these values too. */
  addTo(redactor: Redactor): Redactor {
    if (this.#known?.without !== redactor) {
      const secrets = Object.entries(this.values).map(([name, value]) => ({ name, value }));
      const sought = secrets.filter(({ value }) => value.trim().length >= SHORTEST_SOUGHT);
      this.#known = { without: redactor, with: redactor.with(sought) };
    }
    return this.#known.with;
  }
}

/** The names of the placeholders for given secrets in a text. */
export function givenSecretsNamedIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map(([, name]) => name as string);
}

/** A placeholder's name has only ASCII letters, digits and underscores, so other parameters go by their place. */
function placeholderName({ parameters }: Routine, parameterName: string): string {
  const isPlain = /^[A-Za-z][A-Za-z\d ]*$/.test(parameterName);
  const place = parameters.findIndex(({ name }) => name === parameterName) + 1;
  return `given_${isPlain ? parameterName.replaceAll(" ", "_") : place}`;
}

/** Splits a replay into what may be logged, and its secrets by the names of their placeholders. */
export function splitSecrets(replay: Replay): { logged: Replay; secrets: Values } {
  const { routine } = replay;
  const isSecret = secretTestFor(routine);
  const values = { ...replay.values };
  const secrets: Values = {};
  for (const [index, { name }] of routine.parameters.entries()) {
    const [value = "", placeholder] = [values[name], placeholderName(routine, name)];
    if (value === `{{${placeholder}}}` || !isSecret(value, index)) continue;
    secrets[placeholder] = value;
    values[name] = `{{${placeholder}}}`;
  }
  return { logged: { ...replay, routine: withoutSecretExamples(routine), values }, secrets };
}

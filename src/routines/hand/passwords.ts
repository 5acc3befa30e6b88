// Keeps what the user types into a password field, or the like, out of the log.

import type { Redactor } from "../../gate/secrets/redactor.ts";
import { secretsFor } from "../../gate/secrets/scope.ts";
import { siteOf } from "../../gate/sites.ts";
import { Secret } from "../../schema/settings.ts";

const NAME = "PASSWORD";
const SHORTEST_STAND_IN = 8;

export interface SecretKeeper {
  all(): Secret[];
  /** Keeps the secret until the browser closes, in place of one of the same site and name. */
  addForSession(secret: Secret): Promise<void>;
}

export class Passwords {
  /** By site, the name of the secret that was made for it here. */
  readonly #names = new Map<string, string>();
  /** The other concealed values, such as a new user's password or a card's number. */
  readonly #others: string[] = [];

  constructor(private readonly secrets: SecretKeeper) {}

  /**
   * What the log gets in place of the value. For a sign-in that is a secret's placeholder. Anything else gets dots, as
   * many for equal values, and so becomes a parameter without an example.
   */
  standIn(value: string, origin: string, signsIn: boolean): string {
    const known = secretsFor(origin, this.secrets.all()).find((secret) => secret.value === value);
    const site = siteOf(origin);
    if (known) return `{{${known.name}}}`;
    if (signsIn && site) return `{{${this.#keep(site, value)}}}`;
    if (!this.#others.includes(value)) this.#others.push(value);
    return "•".repeat(SHORTEST_STAND_IN + this.#others.indexOf(value));
  }

  /** A page may show a new password back. */
  addTo(redactor: Redactor): Redactor {
    const long = this.#others.filter((value) => Secret.shape.value.safeParse(value).success);
    return redactor.with(long.map((value) => ({ value })));
  }

  /** A password that is typed again, as after a mistake, replaces the first. */
  #keep(site: string, value: string): string {
    const taken = [...this.secrets.all().map(({ name }) => name), ...this.#names.values()];
    let name = this.#names.get(site) ?? NAME;
    for (let nth = 2; !this.#names.has(site) && taken.includes(name); nth++) name = `${NAME}_${nth}`;
    this.#names.set(site, name);
    const { data: secret } = Secret.safeParse({ site, name, value });
    if (secret) void this.secrets.addForSession(secret);
    return name;
  }
}

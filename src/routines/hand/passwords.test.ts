import { expect, test } from "vitest";
import { Redactor } from "../../gate/secrets/redactor.ts";
import { Passwords } from "./passwords.ts";

const SITE = "https://crm.example";

function keeping(...secrets) {
  const all = new Map(secrets.map((secret) => [secret.site + secret.name, secret]));
  const addForSession = async (secret) => void all.set(secret.site + secret.name, secret);
  return { passwords: new Passwords({ all: () => [...all.values()], addForSession }), all };
}

test("a stored password gets its own name, on its own site alone", () => {
  const { passwords } = keeping({ site: SITE, name: "CRM", value: "open sesame" });
  expect(passwords.standIn("open sesame", SITE, false)).toBe("{{CRM}}");
  expect(passwords.standIn("open sesame", "https://wiki.test", true)).toBe("{{PASSWORD}}");
});

test("a password that is typed again replaces the mistake, and no stored secret", () => {
  const stored = { site: SITE, name: "PASSWORD", value: "another account's" };
  const { passwords, all } = keeping(stored);
  expect(passwords.standIn("open sesamy", SITE, true)).toBe("{{PASSWORD_2}}");
  expect(passwords.standIn("open sesame", SITE, true)).toBe("{{PASSWORD_2}}");
  expect(passwords.standIn("let me in", "https://wiki.test", true)).toBe("{{PASSWORD_3}}");
  expect([...all.values()].map(({ value }) => value)).toEqual([stored.value, "open sesame", "let me in"]);
});

test("a new user's password is no secret of the site's, and is hidden where a page shows it", () => {
  const { passwords, all } = keeping();
  const [first, again, other] = ["tulip-77", "tulip-77", "4321"].map((value) => passwords.standIn(value, SITE, false));
  expect(first).toMatch(/^•+$/);
  expect([again === first, other === first]).toEqual([true, false]);
  expect(all.size).toBe(0);
  expect(passwords.addTo(new Redactor()).text("Her password is tulip-77.")).not.toContain("tulip");
});

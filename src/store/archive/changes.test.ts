import { expect, test } from "vitest";
import { connectionOf } from "../../providers/descriptors.ts";
import { Connection, DEFAULT_SETTINGS, Settings } from "../../schema/settings.ts";
import { changesBetween, unreadableRules } from "./changes.ts";

const connection = {
  model: "another",
  baseUrl: "https://gateway.example/v1",
  preview: true,
  points: "grid",
  textOnly: true,
  screenshots: "url",
  uploadUrl: "https://blobs.example/shots",
  chain: true,
  entra: { tenant: "acme.example", clientId: "0000-1111" },
};

const FILE = Settings.parse({
  provider: "foundry",
  connections: { openai: connection, foundry: connection },
  hostedTools: { gemini: ["search", "maps"] },
  location: { latitude: 41.15, longitude: -8.61 },
  voiceModel: "another",
  instructions: "Answer in Dutch.",
  ask: "every",
  sites: { "https://casino.example": "block" },
  allowedWrites: [{ site: "https://desk.example", kind: "POST /cases/*", label: "Apply" }],
  limits: { dollars: 1, steps: 10, minutes: 5 },
  prices: { ...DEFAULT_SETTINGS.prices, another: { input: 1, cachedInput: 1, cacheWrite: 1, output: 1 } },
  maskSensitiveFields: false,
});

function after(changes, own = DEFAULT_SETTINGS) {
  const settings = structuredClone(own);
  for (const change of changes) change.apply(settings);
  return settings;
}

// A setting or an option that is added to the schema fails here, until the file above has it and an import carries it.
test.each(Object.keys(Settings.shape))("an import carries the setting %s", (name) => {
  expect(FILE[name]).not.toEqual(DEFAULT_SETTINGS[name]);
  expect(after(changesBetween(DEFAULT_SETTINGS, FILE, connectionOf))[name]).toEqual(FILE[name]);
});

test.each(Object.keys(Connection.shape))("an import carries a connection's %s", (name) => {
  const { openai, foundry } = after(changesBetween(DEFAULT_SETTINGS, FILE, connectionOf)).connections;
  expect(connection[name]).toBeDefined();
  expect([openai[name], foundry[name]]).toEqual([connection[name], connection[name]]);
});

test("what is ticked from the start sends nothing to a new place", () => {
  const ticked = changesBetween(DEFAULT_SETTINGS, FILE, connectionOf).filter(({ risky }) => !risky);
  expect(ticked.map(({ kind }) => kind).join(" ")).toBe("preview points textOnly voiceModel ask cap cap cap block");
});

test("each change can be taken alone, and the same settings offer none", () => {
  for (const change of changesBetween(DEFAULT_SETTINGS, FILE, connectionOf))
    expect(Settings.safeParse(after([change])).success).toBe(true);
  expect(changesBetween(FILE, structuredClone(FILE), connectionOf)).toEqual([]);
});

test("a rule that names no site is reported", () => {
  expect(unreadableRules({ ...FILE, sites: { ...FILE.sites, "not a site": "block" } })).toEqual(["not a site"]);
});

test("a file's allowed writes are each offered as risky, and add to the user's own", () => {
  const [mine, theirs] = ["Save", "Apply"].map((label) => ({
    site: "https://desk.test",
    kind: `POST ${label}`,
    label,
  }));
  const own = { ...DEFAULT_SETTINGS, allowedWrites: [mine] };
  const file = { ...own, allowedWrites: [{ ...mine, label: "Other" }, theirs, theirs, { ...theirs, site: "nowhere" }] };
  const changes = changesBetween(own, file, connectionOf);
  expect(changes).toMatchObject([{ kind: "allowance", to: theirs, risky: true }]);
  expect(after(changes, own).allowedWrites).toEqual([mine, theirs]);
});

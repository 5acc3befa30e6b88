import { createHash } from "node:crypto";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Site } from "../../tests/support/site.ts";
import { signInForKey } from "./granted-key.ts";

const { launchWebAuthFlow } = vi.hoisted(() => ({ launchWebAuthFlow: vi.fn() }));
vi.mock("webextension-polyfill", () => ({
  default: { identity: { getRedirectURL: () => "https://extension.test/", launchWebAuthFlow } },
}));
vi.mock("../platform/lifetime.ts", () => ({ keptAlive: (work) => work }));

let site: Site;
let challenge: string | null;
const signIn = () => signInForKey({ page: "https://router.test/auth", exchange: `${site.origin}/keys` });

beforeEach(async () => {
  site = await Site.start();
  site.route("/keys", ({ body }, response) => {
    const { code, code_verifier } = JSON.parse(body);
    const fits = code === "good" && createHash("sha256").update(code_verifier).digest("base64url") === challenge;
    response.writeHead(fits ? 200 : 403).end(JSON.stringify({ key: "sk-granted" }));
  });
});
afterEach(() => site.close());

const redirectWith =
  (code) =>
  async ({ url }) => {
    const query = new URL(url).searchParams;
    challenge = query.get("code_challenge");
    return `${query.get("callback_url")}?code=${code}`;
  };

test("the code of a sign-in is exchanged for a key, with the verifier of its challenge", async () => {
  launchWebAuthFlow.mockImplementation(redirectWith("good"));
  expect(await signIn()).toBe("sk-granted");
});

test("a refused code and a closed window each say that nobody was signed in", async () => {
  launchWebAuthFlow.mockImplementation(redirectWith("stale"));
  await expect(signIn()).rejects.toThrow(/not signed in.*403/);
  launchWebAuthFlow.mockRejectedValue(new Error("The user closed the window."));
  await expect(signIn()).rejects.toThrow(/not signed in.*closed the window/);
});

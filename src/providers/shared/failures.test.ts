import { describe, expect } from "vitest";
import { test } from "../../../tests/support/index.ts";
import { plannerFor } from "../index.ts";

const request = { briefing: { instructions: "", tools: [] }, conversation: [{ kind: "user", text: "Hello." }] };
const PATHS = ["/v1/responses", "/openai/v1/responses", "/v1beta/models/tiny:streamGenerateContent"];
const PAGE = "<!DOCTYPE html><html><body><h1>Your API key portal</h1></body></html>";

const page = (status) => [status, { "content-type": "text/html" }, PAGE];
const json = (status, error, headers) => [
  status,
  { "content-type": "application/json", ...headers },
  JSON.stringify({ error }),
];
const event = (data) => [200, { "content-type": "text/event-stream" }, `data: ${JSON.stringify(data)}\n\n`];
const failed = (code) => event({ type: "response.failed", response: { error: { code, message: "No." } } });

function failureOf(site, provider, [status, headers, body], options) {
  for (const path of PATHS) site.route(path, (_, response) => response.writeHead(status, headers).end(body));
  const baseUrl = site.origin + (provider === "openai" ? "/v1" : "");
  const planner = plannerFor(
    { provider, model: "tiny", baseUrl, ...options },
    { credential: async () => "key-123456" },
  );
  return planner.next(request, new AbortController().signal, () => {}).catch((error) => error);
}

describe.for(["openai", "foundry", "compatible", "gemini"])("on %s", (provider) => {
  test.for([
    ["a rate limit", json(429, {}, { "retry-after": "900" }), "passing", /raise the key's rate limit/, 900_000],
    ["a gateway's error page", page(502), "passing", /status 502.*check its status page/],
    ["a web page", page(200), "setup", /a web page.*Check the address/],
    ["a site's page for an unknown path", page(404), "setup", /a web page.*Check the address/],
    ["a reply that is no stream", json(200), "setup", /does not stream/],
    ["spent credit", json(402, { message: "Insufficient credits" }), "setup", /Add credit.*Insufficient credits\.$/],
  ])("%s names its cure, without markup", async ([, reply, fault, message, retryAfterMs], { site }) => {
    const error = await failureOf(site, provider, reply);
    expect(error).toMatchObject({ fault, message: expect.stringMatching(message), retryAfterMs });
    expect(error.message).not.toContain("<");
  });
});

test.for([
  [event({ type: "error", error: { type: "too_many_requests", code: "too_many_requests" } }), "passing", /how fast/],
  [event({ type: "error", error: { code: "no_capacity" } }), "passing", /of its own/],
  [event({ error: { code: 502, message: "Upstream failed" } }), "passing", /status 502/],
  [failed("vector_store_timeout"), "passing", /of its own/],
  [failed("bio_policy"), "final", /its policies/],
  [json(401, { message: "Missing scopes: api.responses.write. Check." }), "setup", /permission api.responses.write\. /],
])("the Responses API's own failure %#", async ([reply, fault, message], { site }) => {
  expect(await failureOf(site, "foundry", reply)).toMatchObject({ fault, message: expect.stringMatching(message) });
});

const QUOTA = "You exceeded your current quota.";
const daily = (limit) =>
  json(429, { message: `${QUOTA} limit: ${limit}, model: tiny`, details: [{ violations: [{ quotaId: "PerDay" }] }] });
const SEARCHING = { readOnly: true, hostedTools: ["search"] };

test.for([
  [daily(20), {}, "setup", /billing.*resume tomorrow/],
  [daily(0), {}, "setup", /^This key has no quota for that model.*billing/],
  [json(429, { message: QUOTA }), SEARCHING, "setup", /Google Search.*billing/],
  [json(429, { message: QUOTA, details: [{ retryDelay: "21s" }] }), SEARCHING, "passing", /how fast/],
  [json(429, { message: QUOTA }), {}, "passing", /how fast/],
  [json(400, { message: "User location is not supported for the API use." }), {}, "setup", /your region/],
])("Gemini's own failure %#", async ([reply, options, fault, message], { site }) => {
  const error = await failureOf(site, "gemini", reply, options);
  expect(error).toMatchObject({ fault, message: expect.stringMatching(message) });
});

test("a request does not describe the system or the browser", async ({ site }) => {
  await failureOf(site, "openai", page(502));
  expect(Object.keys(site.requests[0].headers).filter((name) => /stainless-(os|arch|runtime)/.test(name))).toEqual([]);
});

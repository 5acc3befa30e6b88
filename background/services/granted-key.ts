// A sign-in that ends in an API key of the user's own: an authorisation code with PKCE, and no registered client.

import * as oauth from "oauth4webapi";
import browser from "webextension-polyfill";
import { MessageError } from "../../src/base/english.ts";
import { joined, msg, reasonOf } from "../../src/base/message.ts";
import { z } from "../../src/base/zod.ts";
import type { Preset } from "../../src/providers/descriptor.ts";
import { keptAlive } from "../platform/lifetime.ts";

const TIMEOUT_MS = 30_000;
const Grant = z.object({ key: z.string().regex(/^[!-~]+$/) });

export async function signInForKey({ page, exchange }: NonNullable<Preset["grantsKey"]>): Promise<string> {
  const verifier = oauth.generateRandomCodeVerifier();
  const query = new URLSearchParams({
    callback_url: browser.identity.getRedirectURL(),
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: "S256",
  });
  try {
    const reply = await keptAlive(browser.identity.launchWebAuthFlow({ url: `${page}?${query}`, interactive: true }));
    const code = new URL(reply).searchParams.get("code");
    const response = await fetch(exchange, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ code, code_verifier: verifier, code_challenge_method: "S256" }),
      credentials: "omit",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) throw new MessageError(msg("codeRefused", { status: response.status }));
    return Grant.parse(await response.json()).key;
  } catch (error) {
    throw new MessageError(joined(msg("signInFailed"), reasonOf(error)));
  }
}

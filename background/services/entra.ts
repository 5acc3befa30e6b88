// Microsoft Entra sign-in: an authorisation code with PKCE, redeemed as a single-page application would. The refresh
// token is stored beside the keys; the access token lasts as long as this background.

import * as oauth from "oauth4webapi";
import browser from "webextension-polyfill";
import { Queue } from "../../src/base/async.ts";
import { MessageError } from "../../src/base/english.ts";
import { joined, msg } from "../../src/base/message.ts";
import { PlannerError } from "../../src/ports/planner.ts";
import { authorityOf, type EntraApp } from "../../src/schema/settings.ts";
import type { Database } from "../../src/store/database.ts";
import { keptAlive } from "../platform/lifetime.ts";

const SCOPE = "https://ai.azure.com/.default offline_access";
const STORED = "entra ";
// A token must outlast the upload of the request that carries it.
const MARGIN_SECONDS = 300;
const TIMEOUT_MS = 30_000;
const AGAIN = msg("signInAgain");

/** A token is kept under its authority and client, so that a change of either can't send it elsewhere. */
const nameOf = (app: EntraApp): string => `${STORED}${authorityOf(app)} ${app.clientId}`;

export class Entra {
  #signedIn: string | undefined;
  #access: { token: string; until: number } | undefined;
  /** A refresh token is replaced at each use, so uses must not overlap. */
  readonly #queue = new Queue();

  constructor(private readonly database: Database) {}

  async load(): Promise<void> {
    this.#signedIn = (await this.database.getAllKeys("keys")).find((name) => name.startsWith(STORED));
  }

  isSignedIn(app: EntraApp): boolean {
    return this.#signedIn === nameOf(app);
  }

  async signIn(app: EntraApp): Promise<void> {
    const { server, client, options } = partiesOf(app);
    const [verifier, state] = [oauth.generateRandomCodeVerifier(), oauth.generateRandomState()];
    const redirect = browser.identity.getRedirectURL();
    const query = new URLSearchParams({
      client_id: app.clientId,
      response_type: "code",
      redirect_uri: redirect,
      scope: SCOPE,
      state,
      code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
      code_challenge_method: "S256",
      prompt: "select_account",
    });
    try {
      const url = `${server.authorization_endpoint}?${query}`;
      const reply = new URL(await keptAlive(browser.identity.launchWebAuthFlow({ url, interactive: true })));
      // Entra names the issuer by the tenant's id, which a tenant given as a domain doesn't tell us.
      reply.searchParams.delete("iss");
      const code = oauth.validateAuthResponse(server, client, reply, state);
      const response = await oauth.authorizationCodeGrantRequest(
        server,
        client,
        oauth.None(),
        code,
        redirect,
        verifier,
        options,
      );
      const tokens = await oauth.processAuthorizationCodeResponse(server, client, response);
      if (!tokens.refresh_token) throw new MessageError(msg("noRefresh"));
      await this.signOut();
      await this.#queue.add(() => this.#keep(app, tokens));
    } catch (error) {
      const reason = reasonOf(error);
      const cure = /AADSTS(9002326|7000218)/.test(reason) ? msg("register", { address: redirect }) : "";
      throw new MessageError(joined(msg("signInFailed"), cure, reason));
    }
  }

  signOut(): Promise<void> {
    return this.#queue.add(() => this.#forget());
  }

  /** Rejects with a `PlannerError`. */
  token(app: EntraApp): Promise<string> {
    return this.#queue.add(async () => {
      const refreshToken = await this.database.get("keys", nameOf(app));
      if (!refreshToken) throw new PlannerError(joined(msg("signedOut"), AGAIN), "setup");
      if (this.#access && this.#access.until > Date.now()) return this.#access.token;
      return this.#keep(app, await this.#refresh(app, refreshToken));
    });
  }

  async #refresh(app: EntraApp, refreshToken: string): Promise<oauth.TokenEndpointResponse> {
    const { server, client, options } = partiesOf(app);
    let response: Response | undefined;
    try {
      response = await oauth.refreshTokenGrantRequest(server, client, oauth.None(), refreshToken, options);
      return await oauth.processRefreshTokenResponse(server, client, response);
    } catch (error) {
      const { host } = new URL(server.issuer);
      if (!response)
        throw new PlannerError(joined(msg("unreachable", { host }), msg("checkConnection")), "unreachable");
      if (response.status >= 500 || response.status === 429)
        throw new PlannerError(msg("hostProblem", { host }), "passing");
      const reason = reasonOf(error).replaceAll(refreshToken, "(the token)");
      if (error instanceof oauth.ResponseBodyError && error.error === "invalid_grant") await this.#forget();
      throw new PlannerError(joined(msg("signInExpired"), AGAIN, reason), "setup");
    }
  }

  async #keep(app: EntraApp, tokens: oauth.TokenEndpointResponse): Promise<string> {
    const { access_token: token, refresh_token: next, expires_in: seconds = 0 } = tokens;
    if (next) await this.database.put("keys", next, nameOf(app));
    this.#signedIn = nameOf(app);
    this.#access = { token, until: Date.now() + (seconds - MARGIN_SECONDS) * 1000 };
    return token;
  }

  async #forget(): Promise<void> {
    if (this.#signedIn) await this.database.delete("keys", this.#signedIn);
    this.#signedIn = undefined;
    this.#access = undefined;
  }
}

function partiesOf(app: EntraApp) {
  const issuer = authorityOf(app);
  const [authorization_endpoint, token_endpoint] = ["authorize", "token"].map((end) => `${issuer}/oauth2/v2.0/${end}`);
  const options = {
    additionalParameters: { scope: SCOPE },
    signal: () => AbortSignal.timeout(TIMEOUT_MS),
    // The settings allow plain HTTP on this machine alone.
    [oauth.allowInsecureRequests]: true,
  };
  return { server: { issuer, authorization_endpoint, token_endpoint }, client: { client_id: app.clientId }, options };
}

/** Entra's first line says what is wrong, and the rest are trace ids. */
function reasonOf(error: unknown): string {
  const told = error instanceof oauth.ResponseBodyError || error instanceof oauth.AuthorizationResponseError;
  const reason = told ? (error.error_description ?? error.error) : reasonOf(error);
  return reason.replace(/[\r\n].*/s, "").slice(0, 300);
}

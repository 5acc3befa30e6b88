import type { Connection, ProviderId } from "../schema/settings.ts";
import { PROVIDERS } from "./descriptors.ts";

/** Tells the user which part of a connection they still have to enter, if any. */
export function missingFrom(
  provider: ProviderId,
  { model, baseUrl, screenshots, uploadUrl }: Connection,
): string | undefined {
  const lacks = (what: string, flag: string): string =>
    `${PROVIDERS[provider].name} needs ${what}. Enter it in the settings, or give the command ${flag}.`;
  if (!baseUrl) return lacks("an address", "--base-url");
  if (!model)
    return lacks(
      PROVIDERS[provider].modelField === "deployment" ? "the name of a deployment" : "the name of a model",
      "--model",
    );
  if (screenshots === "url" && !uploadUrl)
    return "Screenshots by link need an upload address. Enter one in the settings.";
}

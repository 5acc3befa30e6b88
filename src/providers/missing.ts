import { type Message, msg } from "../base/message.ts";
import type { Connection, ProviderId } from "../schema/settings.ts";
import { PROVIDERS } from "./descriptors.ts";

/** Tells the user which part of a connection they still have to enter, if any. */
export function missingFrom(
  provider: ProviderId,
  { model, baseUrl, screenshots, uploadUrl }: Connection,
): Message | undefined {
  const phrase = !PROVIDERS[provider].needsKey ? msg("compatible") : PROVIDERS[provider].name;
  const lacks = (code: "needsAddress" | "needsDeployment" | "needsModel", flag: string): Message =>
    msg(code, { phrase, flag });
  if (!baseUrl) return lacks("needsAddress", "--base-url");
  if (!model)
    return lacks(PROVIDERS[provider].modelField === "deployment" ? "needsDeployment" : "needsModel", "--model");
  if (screenshots === "url" && !uploadUrl) return msg("needsUpload");
}

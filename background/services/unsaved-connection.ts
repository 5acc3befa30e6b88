import { withoutUndefined } from "../../src/base/without-undefined.ts";
import type { Access } from "../../src/ports/planner.ts";
import type { CommandParams } from "../../src/protocol/commands/index.ts";
import { connectionOf } from "../../src/providers/descriptors.ts";
import type { RunConfig } from "../../src/schema/log.ts";
import type { UserProfile } from "./profile.ts";

/**
 * The connection that a command names: a saved one, or the one that saving the form would store. Where the form has no
 * key or upload token, the saved one is used.
 */
export function connectionAskedFor(
  { unsaved, ...chosen }: CommandParams<"check">,
  profile: UserProfile,
): { config: RunConfig; access: Partial<Access> } {
  const settings = profile.settings();
  const { provider } = chosen;
  const { connection = connectionOf(settings, provider), key } = unsaved ?? {};
  const upload = unsaved && connection.uploadUrl ? new URL(connection.uploadUrl) : undefined;
  const access: Partial<Access> = {};
  if (key) access.credential = async () => key;
  if (upload?.search) access.uploadQuery = async () => upload.search;
  const config = {
    ...connection,
    ...(upload && { uploadUrl: upload.origin + upload.pathname }),
    hostedTools: settings.hostedTools[provider],
    ...withoutUndefined(chosen),
    provider,
    approveAll: false,
    attended: false,
  };
  return { config, access };
}

import type { UserFiles } from "../../src/ports/user-files.ts";
import { imageFormatFor, sharesItems } from "../../src/providers/index.ts";
import { replayDriverFor } from "../../src/routines/play/driver.ts";
import type { Driver } from "../../src/run/driver.ts";
import type { Environment } from "../../src/run/environment.ts";
import { modelDriver } from "../../src/run/model-driver.ts";
import { toolsOf } from "../../src/tools/index.ts";
import type { UserProfile } from "./profile.ts";

/** Plugs the drivers, the tools and the providers into the loop. `driver` is that of a client that drives the run. */
export function environmentOf(profile: UserProfile, files: UserFiles, clientId?: string, driver?: Driver): Environment {
  return {
    settings: () => profile.settings(),
    secrets: () => profile.secrets(clientId),
    redactor: () => profile.redactor(clientId),
    online: () => profile.online(),
    locale: profile.locale,
    os: profile.os,
    driver: (state) => driver ?? replayDriverFor(state) ?? modelDriver(),
    tools: (state) => toolsOf(state, profile.servers()),
    files,
    planner: (config) => profile.planner(config),
    imageFormat: imageFormatFor,
    sharesConversation: sharesItems,
  };
}

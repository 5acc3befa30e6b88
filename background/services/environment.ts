import type { UserFiles } from "../../src/ports/user-files.ts";
import { imageFormatFor, sharesItems } from "../../src/providers/index.ts";
import { replayDriverFor } from "../../src/routines/play/driver.ts";
import type { Environment } from "../../src/run/environment.ts";
import { modelDriver } from "../../src/run/model-driver.ts";
import { toolsOf } from "../../src/tools/index.ts";
import type { UserProfile } from "./profile.ts";

/** Plugs the drivers, the tools and the providers into the loop. */
export function environmentOf(profile: UserProfile, files: UserFiles): Environment {
  return {
    settings: () => profile.settings(),
    secrets: () => profile.secrets(),
    redactor: () => profile.redactor(),
    online: () => profile.online(),
    locale: profile.locale,
    os: profile.os,
    driver: (state) => replayDriverFor(state) ?? modelDriver(),
    tools: (state) => toolsOf(state, profile.servers()),
    files,
    planner: (config) => profile.planner(config),
    imageFormat: imageFormatFor,
    sharesConversation: sharesItems,
  };
}

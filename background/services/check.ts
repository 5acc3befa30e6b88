import browser from "webextension-polyfill";
import { mapText } from "../../src/base/message.ts";
import { withoutUndefined } from "../../src/base/without-undefined.ts";
import { reportOnCheck } from "../../src/check/report.ts";
import { type CheckOutcome, type TestPage, tryStep } from "../../src/check/try-step.ts";
import { Redactor } from "../../src/gate/secrets/redactor.ts";
import type { Picture } from "../../src/ports/computer.ts";
import type { Access } from "../../src/ports/planner.ts";
import type { CheckResult } from "../../src/protocol/check.ts";
import type { CommandParams } from "../../src/protocol/commands/index.ts";
import { connectionOf, PROVIDERS } from "../../src/providers/descriptors.ts";
import { imageFormatFor } from "../../src/providers/index.ts";
import { missingFrom } from "../../src/providers/missing.ts";
import { instructionsFor } from "../../src/run/instructions.ts";
import type { Box } from "../../src/schema/actions.ts";
import type { RunConfig } from "../../src/schema/log.ts";
import type { Connection } from "../../src/schema/settings.ts";
import { ownTools } from "../../src/tools/index.ts";
import { draw } from "../computer/picture.ts";
import { keptAlive } from "../platform/lifetime.ts";
import type { UserProfile } from "./profile.ts";

// Chromium ends a background that takes five minutes over one message. See
// https://developer.chrome.com/docs/extensions/develop/concepts/service-workers/lifecycle
const DEADLINE_MS = 240_000;
const SIZE = { width: 1280, height: 800 };
// The button lies far from the middle and the corners, which a model that sees no image would guess.
const BUTTON: Box = { x: 820, y: 540, width: 240, height: 90 };

/** Tries a provider on a drawn page. Nothing of the user's pages, secrets, instructions or servers is sent. */
export async function checkProvider(
  { unsaved, ...chosen }: CommandParams<"check">,
  profile: UserProfile,
): Promise<CheckResult> {
  const settings = profile.settings();
  const { hostedTools } = settings;
  const { connection, access } = unsaved ? asIfSaved(unsaved) : { connection: connectionOf(settings, chosen.provider) };
  const config = {
    ...connection,
    hostedTools: hostedTools[chosen.provider],
    ...withoutUndefined(chosen),
    provider: chosen.provider,
    approveAll: false,
    attended: false,
  };
  const began = performance.now();
  const trial = await keptAlive(tryProvider(config, profile, access));
  const setting = `${browser.runtime.getManifest().version} in ${/(Firefox|Chrome)\/\d+/.exec(navigator.userAgent)?.[0]} on ${profile.system}`;
  const redact = (text: string): string => profile.redactor().text(new Redactor([], [unsaved?.key]).text(text));
  const problem = trial.problem && mapText(trial.problem, redact);
  const report = redact(reportOnCheck(config, trial, performance.now() - began, setting));
  return { provider: config.provider, ok: !problem, problem, report };
}

/**
 * Gives the connection that saving the form would store. Where the form has no key or upload token, the saved one is
 * used.
 */
function asIfSaved({ connection, key }: NonNullable<CommandParams<"check">["unsaved"]>): {
  connection: Connection;
  access?: Partial<Access>;
} {
  const upload = connection.uploadUrl ? new URL(connection.uploadUrl) : undefined;
  const access: Partial<Access> = {};
  if (key) access.credential = async () => key;
  if (upload?.search) access.uploadQuery = async () => upload.search;
  return { connection: { ...connection, uploadUrl: upload && upload.origin + upload.pathname }, access };
}

async function tryProvider(config: RunConfig, profile: UserProfile, access?: Partial<Access>): Promise<CheckOutcome> {
  const problem = missingFrom(config.provider, config);
  if (problem) return { passed: [], problem };
  const nobody = { locale: "en", os: "unknown", secrets: () => [], settings: () => ({ instructions: "" }) };
  const briefing = {
    instructions: instructionsFor(nobody, config, new Date(), profile.redactor()),
    tools: ownTools(config).map(({ spec }) => spec),
  };
  const page: TestPage = {
    before: await drawPage(config, "#1d4ed8", "Continue"),
    after: await drawPage(config, "#15803d", "Clicked"),
    button: BUTTON,
    bareResults: PROVIDERS[config.provider].doubtfulResult === "without-image",
  };
  return tryStep(profile.planner(config, access), briefing, page, AbortSignal.timeout(DEADLINE_MS));
}

function drawPage(config: RunConfig, colour: string, label: string): Promise<Picture> {
  const { x, y, width, height } = BUTTON;
  return draw(`image/${imageFormatFor(config)}`, SIZE, (canvas) => {
    canvas.fillStyle = "#fff";
    canvas.fillRect(0, 0, SIZE.width, SIZE.height);
    Object.assign(canvas, { fillStyle: "#222", font: "36px sans-serif", textAlign: "center", textBaseline: "middle" });
    canvas.fillText("Connection test", SIZE.width / 2, 120);
    canvas.fillStyle = colour;
    canvas.fillRect(x, y, width, height);
    canvas.fillStyle = "#fff";
    canvas.fillText(label, x + width / 2, y + height / 2);
  });
}

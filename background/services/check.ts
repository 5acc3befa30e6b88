import browser from "webextension-polyfill";
import { mapText } from "../../src/base/message.ts";
import { findSight, type SightOutcome } from "../../src/check/find-sight.ts";
import { reportOnCheck } from "../../src/check/report.ts";
import { type CheckOutcome, type TestPage, tryStep } from "../../src/check/try-step.ts";
import { Redactor } from "../../src/gate/secrets/redactor.ts";
import type { Picture } from "../../src/ports/computer.ts";
import type { Access } from "../../src/ports/planner.ts";
import type { CheckResult } from "../../src/protocol/check.ts";
import type { CommandParams } from "../../src/protocol/commands/index.ts";
import { PROVIDERS } from "../../src/providers/descriptors.ts";
import { imageFormatFor } from "../../src/providers/index.ts";
import { missingFrom } from "../../src/providers/missing.ts";
import { instructionsFor } from "../../src/run/instructions.ts";
import type { Box } from "../../src/schema/actions.ts";
import type { RunConfig } from "../../src/schema/log.ts";
import type { Sight } from "../../src/schema/settings.ts";
import { ownTools } from "../../src/tools/index.ts";
import { draw } from "../computer/picture.ts";
import { keptAlive } from "../platform/lifetime.ts";
import type { UserProfile } from "./profile.ts";
import { connectionAskedFor } from "./unsaved-connection.ts";

// Chromium ends a background that takes five minutes over one message. See
// https://developer.chrome.com/docs/extensions/develop/concepts/service-workers/lifecycle
const DEADLINE_MS = 240_000;
const SIZE = { width: 1280, height: 800 };
// The button lies far from the middle and the corners, which a model that sees no image would guess.
const BUTTON: Box = { x: 820, y: 540, width: 240, height: 90 };

/** Tries a provider on a drawn page. Nothing of the user's pages, secrets, instructions or servers is sent. */
export async function checkProvider(params: CommandParams<"check">, profile: UserProfile): Promise<CheckResult> {
  const { config, access } = connectionAskedFor(params, profile);
  const began = performance.now();
  const trial = await keptAlive(tryProvider(config, profile, access));
  const setting = `${browser.runtime.getManifest().version} in ${/(Firefox|Chrome)\/\d+/.exec(navigator.userAgent)?.[0]} on ${profile.system}`;
  const redact = (text: string): string => profile.redactor().text(new Redactor([], [params.unsaved?.key]).text(text));
  const problem = trial.problem && mapText(trial.problem, redact);
  const report = redact(reportOnCheck(config, trial, performance.now() - began, setting));
  return { provider: config.provider, ok: !problem, problem, report, worksWith: trial.worksWith };
}

async function tryProvider(config: RunConfig, profile: UserProfile, access?: Partial<Access>): Promise<SightOutcome> {
  const problem = missingFrom(config.provider, config);
  if (problem) return { passed: [], problem };
  const signal = AbortSignal.timeout(DEADLINE_MS);
  const test = (sight?: Sight): Promise<CheckOutcome> => tryConfig({ ...config, ...sight }, profile, signal, access);
  return PROVIDERS[config.provider].hasComputerTool ? test() : findSight(config, { size: SIZE, button: BUTTON }, test);
}

async function tryConfig(
  config: RunConfig,
  profile: UserProfile,
  signal: AbortSignal,
  access?: Partial<Access>,
): Promise<CheckOutcome> {
  const nobody = { locale: "en", os: "unknown", secrets: () => [], settings: () => ({ instructions: "" }) };
  const briefing = {
    instructions: instructionsFor(nobody, config, new Date(), profile.redactor()),
    // A model that can see must show that it can aim, so it gets no way around that.
    tools: ownTools(config).flatMap(({ spec }) => (config.textOnly || !/^(outline|act)$/.test(spec.name) ? spec : [])),
  };
  const page: TestPage = {
    before: await drawPage(config, "#1d4ed8", "Continue"),
    after: await drawPage(config, "#15803d", "Clicked"),
    button: BUTTON,
    asText: config.textOnly,
    bareResults: PROVIDERS[config.provider].doubtfulResult === "without-image",
  };
  return tryStep(profile.planner(config, access), briefing, page, signal);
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

import browser from "webextension-polyfill";
import type { Box } from "../src/actions.ts";
import { type CheckResult, reportOn } from "../src/check/report.ts";
import { type TestPage, type Trial, tryStep } from "../src/check/try-step.ts";
import type { UiParams } from "../src/messages/ui.ts";
import { imageFormatFor } from "../src/providers/index.ts";
import type { Picture } from "../src/run/computer.ts";
import { instructionsFor } from "../src/run/instructions.ts";
import type { RunConfig } from "../src/run/log.ts";
import { connectionOf, missingFrom } from "../src/settings.ts";
import { ownTools } from "../src/tools/index.ts";
import { draw } from "./computer/picture.ts";
import { withoutUndefined } from "./control.ts";
import { keptAlive } from "./lifetime.ts";
import type { UserProfile } from "./profile.ts";

// Chromium ends a background that takes five minutes over one message.
const DEADLINE_MS = 240_000;
const SIZE = { width: 1280, height: 800 };
// Far from the middle and the corners, where a model that sees nothing would guess.
const BUTTON: Box = { x: 820, y: 540, width: 240, height: 90 };

/** Tries a provider on a drawn page. Nothing of the user's pages, secrets, instructions or servers is sent. */
export async function checkProvider(chosen: UiParams<"check">, profile: UserProfile): Promise<CheckResult> {
  const settings = profile.settings();
  const { hostedTools } = settings;
  const saved = { ...connectionOf(settings, chosen.provider), hostedTools: hostedTools[chosen.provider] };
  const config = {
    ...saved,
    ...withoutUndefined(chosen),
    provider: chosen.provider,
    approveAll: false,
    attended: false,
  };
  const began = performance.now();
  const trial = await keptAlive(tryProvider(config, profile));
  const setting = `${browser.runtime.getManifest().version} in ${/(Firefox|Chrome)\/\d+/.exec(navigator.userAgent)?.[0]} on ${profile.os}`;
  const problem = trial.problem && profile.redactor().text(trial.problem);
  const report = profile.redactor().text(reportOn(config, trial, performance.now() - began, setting));
  return { provider: config.provider, ok: !problem, problem, report };
}

async function tryProvider(config: RunConfig, profile: UserProfile): Promise<Trial> {
  const problem = missingFrom(config.provider, config);
  if (problem) return { passed: [], problem };
  const nobody = { locale: "en", os: profile.os, secrets: () => [], settings: () => ({ instructions: "" }) };
  const briefing = {
    instructions: instructionsFor(nobody, config, new Date(), profile.redactor()),
    tools: ownTools(config).map(({ spec }) => spec),
  };
  const page: TestPage = {
    before: await drawPage(config, "#1d4ed8", "Continue"),
    after: await drawPage(config, "#15803d", "Clicked"),
    button: BUTTON,
  };
  return tryStep(profile.planner(config), briefing, page, AbortSignal.timeout(DEADLINE_MS));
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

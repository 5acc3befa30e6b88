import { afterAll, beforeAll } from "vitest";
import { inEnglish } from "../../support/in-english.ts";
import { type Rig, startRig } from "./rig.ts";

/** One rig for the tests of a file. */
export function useRig() {
  const rig = {} as Rig;
  beforeAll(async () => void Object.assign(rig, await startRig()));
  afterAll(() => rig.close());
  return rig;
}

/** Opens the page, plays the steps with our input, and gives the page's state and what the run was told. */
export async function play(rig: Rig, html: string, ...steps: unknown[]) {
  await rig.ours.open(html);
  return playOn(rig, ...steps);
}

export async function playOn({ ours, send }: Rig, ...steps: unknown[]) {
  await ours.play(...steps);
  const { log, state } = await ours.evaluate("({ log, state: state() })");
  const notices = inEnglish(await send("notices"));
  const count = (type: string) => log.filter((line) => line.startsWith(`${type} `)).length;
  return { ...state, log, count, notices, notes: notices.map(({ text }) => text ?? "").join("\n") };
}

// The same page gets real input and ours. The event logs and the end states must be equal.

import { describe, expect, test } from "vitest";
import { keyboardCases } from "./cases/keyboard.ts";
import { mouseCases } from "./cases/mouse.ts";
import { BOUNDARY_EVENTS, playBoth } from "./rig/compare.ts";
import { isFirefox } from "./rig/rig.ts";
import { useRig } from "./rig/use-rig.ts";

const rig = useRig();

describe.each([
  ["the mouse", mouseCases, undefined],
  ["the keyboard", keyboardCases, BOUNDARY_EVENTS],
])("%s", (_, cases, ignore) => {
  const provable = Object.entries(cases).filter(([, { notInFirefox }]) => !(isFirefox && notInFirefox));
  test.each(provable)("%s", async (_, fixture) => {
    const { real, ours } = await playBoth(rig, { ignore, ...fixture });
    expect(ours).toEqual(real);
  });
});

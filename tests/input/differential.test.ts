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
  test.for(Object.entries(cases))("%s", async ([, fixture], { skip }) => {
    if (isFirefox && fixture.notInFirefox) skip(fixture.notInFirefox);
    const { real, ours } = await playBoth(rig, { ignore, ...fixture });
    expect(ours).toEqual(real);
  });
});

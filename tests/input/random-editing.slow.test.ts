// Seeded editing sequences, played with a real keyboard and with ours.

import fc from "fast-check";
import { expect, test } from "vitest";
import { playBoth } from "./rig/compare.ts";
import { isFirefox } from "./rig/rig.ts";
import { click, keys, type } from "./rig/steps.ts";
import { useRig } from "./rig/use-rig.ts";

const rig = useRig();

// At a wrap, our caret can differ from Firefox's own (see docs/reference/input.md), so there the lines fit.
const COLUMNS = isFirefox ? 60 : 16;

const EDITORS = {
  "an input": `<input id=editor style="font: inherit; width: 500px" value="one two, three">`,
  "a textarea": `<textarea id=editor style="font: inherit" cols=${COLUMNS} rows=9>one two, three four five\nsix\n\nseven eight</textarea>`,
  "rich text": `<div id=editor contenteditable><p>one <b>two</b>, three</p><p>four five</p></div>`,
};
const MOVES =
  "ArrowLeft ArrowRight ArrowUp ArrowDown Home End Control+ArrowLeft Control+ArrowRight Control+Home Control+End";
const CHORDS = [
  ...MOVES.split(" ").flatMap((chord) => [chord, `Shift+${chord}`]),
  ..."Backspace Delete Control+Backspace Control+Delete Enter Control+a".split(" "),
];

// After this chord at the end of a field, Firefox itself drops what a real keyboard types next.
const USABLE = CHORDS.filter((chord) => !isFirefox || chord !== "Shift+ArrowDown");

test.each(Object.entries(EDITORS))("random editing of %s ends as with a real keyboard", async (_, html) => {
  const step = fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...USABLE) },
    { weight: 1, arbitrary: fc.constantFrom("x", "yz", " ", ".") },
  );
  const editing = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 10 }), async (sequence) => {
    const steps = [click(["#editor", 50, 12]), ...sequence.map((it) => (CHORDS.includes(it) ? keys(it) : type(it)))];
    const { real, ours } = await playBoth(rig, { html, steps });
    // Firefox can drop real keys after other moves against a field's edge too. Ours must not copy that.
    const typed = sequence.filter((it) => !CHORDS.includes(it)).join("");
    fc.pre(real.log.filter((line) => /^input .*inputType=insertText/.test(line)).length >= typed.length);
    expect(ours.state).toEqual(real.state);
  });
  await fc.assert(editing, { seed: 3, numRuns: 6, endOnFailure: true });
});

import { expect, test } from "vitest";
import { jsonBody } from "./json-body.ts";

test("each body is the JSON of its own value, whichever long texts the one before it had", async () => {
  const [a, b, c] = ["a", 'é"\n\\', "😀\ud800"].map((piece) => piece.repeat(30_000));
  const bodies = [
    { input: [{ image: a }, { text: "short" }, { image: b }] },
    { input: [{ image: b }, { image: c }, { image: b }], skipped: undefined },
    { input: [`${a.slice(1)}z`, a], [a]: 1 },
    a,
    {},
  ];
  for (const body of bodies) expect(await jsonBody(body).text()).toBe(JSON.stringify(body));
});

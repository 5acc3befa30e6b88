import { expect, test } from "vitest";
import { actionsCall, FakeRun, toolCall } from "../../tests/support/fake-run.ts";

const CLOSE = "/cases?action=close&id=7&_nonce=8f3a";
const SHOWN = {
  consequence: "submit",
  destination: "https://desk.test/cases",
  values: [
    { label: "Action", value: "close" },
    { label: "Id", value: "7" },
  ],
};

function desk(url = "https://desk.test/cases") {
  const controls = [
    { name: "Done", role: "link", path: CLOSE },
    { name: "Case 7", role: "link", path: "/cases?action=edit&id=7" },
    { name: "Top", role: "link", path: "#top" },
  ];
  return new FakeRun({ url, controls });
}

test("a link whose address acts asks before it is pressed, and its request is no second question", async () => {
  const fake = desk();
  fake.start([actionsCall([fake.click("Done")])]);
  expect(await fake.pending()).toMatchObject({ kind: "action", proposal: SHOWN });
  expect(fake.computer.done).toEqual([]);
  await fake.answer(true);
  await expect.poll(() => fake.computer.done).toEqual(["click Done"]);
  expect(await fake.computer.request({ method: "GET", url: CLOSE, via: "navigation" })).toBe(true);
  await fake.run.stop();
});

test.each(["navigate", "open_tab"])("%s asks before it opens such an address", async (name) => {
  const fake = desk();
  fake.start([toolCall(name, { url: `https://desk.test${CLOSE}` })], "Done.");
  expect(await fake.pending()).toMatchObject({ kind: "action", proposal: SHOWN });
  expect(fake.computer.done).toEqual([]);
});

test("a link that only opens a record, or a place on the same page, does not ask", async () => {
  const fake = desk(`https://desk.test${CLOSE}`);
  await fake.start([actionsCall([fake.click("Top")])], [actionsCall([fake.click("Case 7")])], "Done.").ended();
  expect(fake.computer.done).toEqual(["click Top", "click Case 7"]);
});

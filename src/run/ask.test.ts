import { expect, test } from "vitest";
import { actionsCall, FakeRun } from "../../tests/support/fake-run.ts";

test("in Ask mode the loop itself refuses input, and offers no server's tool, even with everything approved", async () => {
  const url = "https://a.test/";
  const servers = [{ name: "s", url, tools: [{ name: "t", description: "", parameters: {} }] }];
  const fake = new FakeRun(
    { url, controls: [{ name: "More" }] },
    { config: { readOnly: true, approveAll: true }, servers },
  );
  fake.start([actionsCall([fake.click("More")])], "Done.");

  expect(await fake.ended()).toMatchObject({ status: "completed" });
  expect(fake.entries("acted")).toMatchObject([{ outcome: "refused", note: expect.stringContaining("not touched") }]);
  expect(fake.computer.done).toEqual([]);
  expect(fake.run.state.briefing.tools.map(({ name }) => name)).toEqual(["read_page", "find_in_page", "give_up"]);
});

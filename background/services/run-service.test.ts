import { expect, test, vi } from "vitest";
import { FakeRun } from "../../tests/support/fake-run.ts";
import { RunService } from "./run-service.ts";

vi.mock("webextension-polyfill", () => ({ default: {} }));
vi.mock("../platform/browser.ts", () => ({ tabById: async (id) => ({ id, windowId: id, url: HOME }) }));
vi.mock("../computer/find-tabs.ts", () => ({ openTabsOf: async () => [] }));
vi.mock("./runs.ts", () => ({ isUnfinished: () => true }));
// Node 20 lacks this function, and the files here are empty.
Uint8Array.fromBase64 ??= () => new Uint8Array();

const HOME = "https://shop.test/";
const SECRETS = { given_Code: "tulip-4471" };
const FILES = [{ name: "tulip-4471.pdf", type: "application/pdf", data: "" }];

/** The profile knows no secret, so only the run's own redactor can hide the one that the run is given. */
function serviceWithRun() {
  const fake = new FakeRun({ url: HOME, controls: [] });
  const { run } = fake;
  const hosted = { run, computer: {} };
  const runs = {
    create: () => hosted,
    load: async () => hosted,
    summaries: () => [run.journal.summary()],
    giveSecrets: async (_, secrets) => run.given.restore(secrets),
  };
  const redactor = run.redactor;
  const profile = { settings: () => fake.settings, redactor: () => redactor, configWith: () => run.state.config };
  const session = { contents: { id: "fake", options: {} }, set: async () => {} };
  return { run, service: new RunService(runs, profile, session) };
}

test("a secret that only the run knows stays out of the names of its files", async () => {
  const { run, service } = serviceWithRun();
  await service.start("Send it.", 1, undefined, {}, FILES, { secrets: SECRETS });
  await service.say(run.journal.id, "This too.", FILES);
  run.stop();
  expect(run.state.attachments.map(({ name }) => name)).toEqual(["{{given_Code}}.pdf", "{{given_Code}} (2).pdf"]);
});

test("it stays out of the address of a pop-up too", async () => {
  const { run, service } = serviceWithRun();
  run.given.restore(SECRETS);
  run.journal.record({ type: "waiting", id: "popup", need: { kind: "gesture" } });
  await service.followPopup(1, 2, `${HOME}pay?code=tulip-4471`);
  run.stop();
  expect(run.state.place.tabs.at(-1).url).toBe(`${HOME}pay?code={{given_Code}}`);
});

import { expect, test } from "vitest";
import { Drafts } from "./drafts.ts";
import { draftsFor, storedKey } from "./in-page/drafts.ts";

function newDrafts() {
  const contents = { drafts: [] };
  return new Drafts({ contents, set: async (changes) => void Object.assign(contents, changes) }, { tell() {} });
}

test("an emptied field is a draft, and where there is no room the least recently edited one goes", async () => {
  const drafts = newDrafts();
  const long = "x".repeat(900_000);
  await drafts.change({ first: long, second: long, emptied: "", sent: "hello" });
  await drafts.change({ first: `${long}!`, sent: null });
  await drafts.change({ third: long });
  expect(Object.keys(drafts.all)).toEqual(["emptied", "first", "third"]);
});

test("an in-page popup reads and changes only the drafts of its run and its tab", async () => {
  const drafts = newDrafts();
  const popup = { tabId: 1, runId: "a" };
  const others = { "connection/openai/key": "sk-1", "new/task": "x", "run/ab/message": "y", "tab/12/new/task": "z" };
  await drafts.change({ ...others, "run/a/message": "shared" });
  expect(draftsFor(drafts.all, popup)).toEqual({ "run/a/message": "shared" });
  for (const key of Object.keys(others)) await drafts.change({ [storedKey(key, popup)]: "own" });
  expect(drafts.all).toMatchObject(others);
  expect(draftsFor(drafts.all, popup)["new/task"]).toBe("own");
});

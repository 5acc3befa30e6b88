import { expect } from "vitest";
import { test } from "../support/index.ts";

test("the browser grants every shortcut, and none opens one of Firefox's menus", async ({ tabhand }) => {
  const commands = await tabhand.evaluate(() => chrome.commands.getAll());
  expect(commands.length).toBeGreaterThan(0);
  for (const { name, shortcut } of commands) {
    expect(shortcut, name).not.toBe("");
    // On Linux the menu bar takes these first, with or without Shift.
    expect(shortcut, name).not.toMatch(/^Alt\+(Shift\+)?[FEVSBTH]$/);
  }
});

import { afterEach, expect, test, vi } from "vitest";
import { inFull } from "./dates.ts";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["2 days ago", "2024-05-03T22:30:05Z", "2024-05-04 00:30:05"],
  ["vor 1 Minute", "2024-01-03T10:00:00.250+01:00", "2024-01-03 10:00:00"],
  ["Yesterday at 14:30", "2024-05-03 14:30", "2024-05-03 14:30:00"],
  ["May 3", "2024-05-03", "2024-05-03"],
  ["May 3, 2024", "2024-05-03T10:00Z", "May 3, 2024"],
  ["3/5/24", "2024-05-03", "3/5/24"],
  ["2:30 PM", "2024-05-03T14:30-07:00", "2:30 PM"],
  ["45 min", "PT45M", "45 min"],
  ["soon", "2024-13-45T10:00", "soon"],
])("%s, marked as %s, is %s in Amsterdam", (shown, datetime, text) => {
  vi.stubEnv("TZ", "Europe/Amsterdam");
  expect(inFull(shown, datetime)).toBe(text);
});

import type { TestContext } from "vitest";

/** A race that sends something twice now and then would pass on a second try, so a crash test gets none. */
export function refuseSecondTry({ task }: Pick<TestContext, "task">): void {
  if (task.result?.retryCount) throw new Error("This test crashes something, so its first failure stands.");
}

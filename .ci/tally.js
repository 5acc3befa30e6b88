// Takes pairs of a Vitest report and the exit status of the command that wrote it.
import { existsSync, readFileSync } from "node:fs";
import { relative } from "node:path";

const args = process.argv.slice(2);
let passed = 0;
let failed = 0;
while (args.length) {
  const [file, status] = args.splice(0, 2);
  const report = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  passed += report.numPassedTests ?? 0;
  for (const { name, assertionResults } of report.testResults ?? []) {
    // Vitest keeps the errors of a failed try, also when the next try passes.
    const retried = assertionResults.filter((test) => test.status === "passed" && test.failureMessages?.length);
    for (const { fullName } of retried)
      console.log(`Passed only on a second try: ${relative(".", name)} > ${fullName}`);
  }
  // A lint error, a broken build or a crashed worker fails no test, and still counts.
  failed += report.numFailedTests || Number(status !== "0");
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = Number(failed > 0);

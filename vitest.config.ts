import { defineConfig } from "vitest/config";

const browserProject = (browser: string, folder: string, name: string) => ({
  test: {
    name,
    include: [`tests/${folder}/**/*.test.ts`],
    env: { TABHAND_TEST_BROWSER: browser },
    globalSetup: "tests/support/global-setup.ts",
    testTimeout: folder === "slow" ? 300_000 : 120_000,
    hookTimeout: 120_000,
    // Real input can miss on a busy machine. The report names each test that needed its second try, and
    // tests/support/crash.ts denies one to every test that crashes something.
    retry: process.env.CI ? 1 : 0,
  },
});

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { name: "unit", include: ["{src,background,content-scripts,popup,cli,practice,scripts}/**/*.test.ts"] } },
      { test: { name: "build", include: ["tests/build/**/*.test.ts"], testTimeout: 120_000 } },
      {
        test: {
          name: "release",
          include: ["tests/release/**/*.test.ts"],
          globalSetup: "tests/support/global-setup.ts",
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
      browserProject("chrome", "pictures", "pictures"),
      browserProject("firefox", "pictures", "pictures-firefox"),
      ...["chrome", "firefox"].flatMap((browser) => [
        browserProject(browser, "browser", browser),
        browserProject(browser, "slow", `slow-${browser}`),
      ]),
    ],
  },
});

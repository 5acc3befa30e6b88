import { defineConfig } from "vitest/config";

type Files = { include: string[]; exclude?: string[] };

// Tests lie by feature. Those that take long end in `.slow.test.ts`, and three folders have projects of their own.
const SLOW: Files = { include: ["tests/**/*.slow.test.ts"] };
const QUICK: Files = {
  include: ["tests/**/*.test.ts"],
  exclude: [...SLOW.include, "tests/{build,release,pictures}/**"],
};
const PICTURES: Files = { include: ["tests/pictures/**/*.test.ts"] };

const browserProject = (browser: string, files: Files, name: string) => ({
  test: {
    name,
    ...files,
    env: { TABHAND_TEST_BROWSER: browser },
    globalSetup: "tests/support/global-setup.ts",
    testTimeout: files === SLOW ? 300_000 : 120_000,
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
      browserProject("chrome", PICTURES, "pictures"),
      browserProject("firefox", PICTURES, "pictures-firefox"),
      ...["chrome", "firefox"].flatMap((browser) => [
        browserProject(browser, QUICK, browser),
        browserProject(browser, SLOW, `slow-${browser}`),
      ]),
    ],
  },
});

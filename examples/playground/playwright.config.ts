import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser";

// The timeouts only end a hang. No test measures time.
export default defineConfig({
  testDir: "tests",
  outputDir: `${process.env.PLAYGROUND_SITE}-results`,
  forbidOnly: true,
  workers: 1,
  reporter: "list",
  timeout: 600_000,
  expect: { timeout: 60_000 },
  use: {
    launchOptions,
    actionTimeout: 60_000,
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    contextOptions: { reducedMotion: "reduce" },
  },
});

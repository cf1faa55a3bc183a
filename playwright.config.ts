import { defineConfig } from "@playwright/test";
import { findChromium } from "./tools/chromium";

export default defineConfig({
  // Each has a world of its own, with one journey in it at a time.
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Only a hang should fail on time, however busy the machine is.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: { executablePath: findChromium() },
    locale: "en-GB",
    timezoneId: "Europe/Madrid",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
  testDir: "e2e",
  testMatch: "*.spec.ts",
});

import { defineConfig } from "@playwright/test";
import { findChromium } from "./tools/chromium";

/** About half of the running time. */
const FIRST_WORLD = /\/(access|career|ground|journey|launcher|map|match|seasons)\.spec\.ts$/;

export default defineConfig({
  // Two worlds, side by side. Each always gets the same journeys in the same order, so a run repeats.
  workers: 2,
  projects: [
    { name: "first", workers: 1, testMatch: FIRST_WORLD },
    { name: "second", workers: 1, testIgnore: FIRST_WORLD },
  ],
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

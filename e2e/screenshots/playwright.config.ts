import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";

export default defineConfig({
  ...base,
  workers: 1,
  projects: [{}],
  testDir: ".",
  testMatch: ["screens.ts", "sports-city.ts"],
  timeout: 1_800_000,
});

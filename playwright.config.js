import { defineConfig } from "@playwright/test";
import { ensureChrome } from "./scripts/lib/browsers.mjs";

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/support/server.js",
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: { viewport: { width: 1366, height: 768 }, launchOptions: { executablePath: await ensureChrome() } },
});

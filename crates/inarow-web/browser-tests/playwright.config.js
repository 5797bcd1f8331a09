import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The headless shell opens a page in far less time than the whole browser does. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser"];
const folders = (process.env.PATH ?? "").split(delimiter);
/** The browser: $CHROMIUM, else one on the PATH, else Playwright's own. */
const executablePath =
  process.env.CHROMIUM ??
  NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

const OTHERS = "others.spec.js";

export default defineConfig({
  outputDir: "../test-results",
  reporter: "list",
  workers: 2,
  forbidOnly: true,
  // These only end a test that hangs; none relies on a quick machine.
  timeout: 180_000,
  expect: { timeout: 40_000 },
  projects: [
    { name: "server", testIgnore: OTHERS, grepInvert: /@site/ },
    {
      name: "site",
      testIgnore: OTHERS,
      grepInvert: /@server/,
      use: { isSite: true, serviceWorkers: "block" },
    },
    { name: "firefox", testMatch: OTHERS, use: { isSite: true, driver: "firefox" } },
    { name: "webkit", testMatch: OTHERS, use: { isSite: true, driver: "webkit" } },
  ],
  use: {
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    launchOptions: { executablePath, args: ["--disable-gpu", "--disable-quic"] },
  },
});

// A server or the site for the tests, and a page that fails its test on any error or breach of policy.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { hostFolder, SITE } from "./host.js";

export const INAROW =
  process.env.INAROW ?? fileURLToPath(new URL("../../../target/release/inarow", import.meta.url));

/** Starts `inarow serve` on a free port. */
export async function startServer(...options) {
  const child = spawn(INAROW, ["serve", "--no-open", "--port", "0", ...options], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(child, "spawn");
  for await (const line of createInterface(child.stdout)) {
    return { url: line.match(/http:\S+/)[0], pid: child.pid, stop: () => child.kill() };
  }
  throw new Error("inarow serve ended without an address");
}

export const test = base.extend({
  isSite: [false, { scope: "worker", option: true }],
  server: [
    async ({ isSite }, use) => {
      const server = await (isSite ? hostFolder(SITE) : startServer("--time", "10min"));
      await use(server);
      server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export { expect };

/** The button on the board for a cell such as `b2`, or for a column's number. */
export const target = (page, move) =>
  page.getByRole("grid").getByRole("button", { name: new RegExp(`^(Column |Spalte )?${move}:`) });

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Plays moves, each once the one before is on the board. */
export async function play(page, ...moves) {
  for (const move of moves) await target(page, move).click();
}

/** The number of searches that a server is running. */
export const running = async (url) => (await (await fetch(`${url}api/status`)).json()).running;

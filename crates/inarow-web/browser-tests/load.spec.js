import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { button, expect, running, startServer, target, test } from "./fixtures.js";

const MEMORY_MB = 128;
/** What the program may take beyond the searches' memory. */
const OVERHEAD_MB = 30;
const SEARCHES = 4;

const peakMegabytes = (pid) =>
  Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1]) / 1024;

/** The processor time used so far, in hundredths of a second. */
function ticks(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15);
  return Number(user) + Number(system);
}

test("twenty clients ask for unsolvable analyses at once", async ({ page }) => {
  test.skip(process.platform !== "linux", "it reads the server's use of the machine in /proc");
  const server = await startServer("--time", "10min", "--memory", `${MEMORY_MB}M`);
  try {
    const clients = new AbortController();
    const ask = (_, client) => {
      // Each has a game of its own, and so would like a table of its own.
      const game = {
        game: "connect4",
        size: `${9 + (client % 10)}x${8 + Math.floor(client / 10)}`,
      };
      const body = JSON.stringify({ ...game, long: true });
      return fetch(`${server.url}api/analyze`, { method: "POST", body, signal: clients.signal });
    };
    const replies = await Promise.all(Array.from({ length: 20 }, ask));
    const refused = replies.filter(({ status }) => status === 503);
    expect(replies.filter(({ ok }) => ok)).toHaveLength(SEARCHES);
    expect(refused).toHaveLength(20 - SEARCHES);

    await page.goto(`${server.url}?mode=analyse&game=tictactoe&moves=a1`);
    await expect(target(page, "a1")).toHaveAccessibleName("a1: X");
    await expect(page.getByRole("alert")).toContainText("4 searches are running");
    const memory = peakMegabytes(server.pid);
    expect(memory).toBeLessThan(MEMORY_MB + OVERHEAD_MB);

    const left = performance.now();
    clients.abort();
    await expect.poll(() => running(server.url), { intervals: [10] }).toBe(0);
    const stopped = performance.now() - left;
    const before = ticks(server.pid);
    await sleep(1000);
    expect(ticks(server.pid) - before).toBeLessThan(3);
    console.log(
      `peak memory ${memory.toFixed(0)} MB; idle ${stopped.toFixed(0)} ms after they left`,
    );

    await button(page, "Ask again").click();
    await expect(target(page, "b2")).toHaveAccessibleName("b2: empty, draw");
  } finally {
    server.stop();
  }
});

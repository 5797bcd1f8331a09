// A class at one server. What the tests print is a measurement; they rely on no quick machine.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, running, startServer, target, test } from "./fixtures.js";

const MEMORY_MB = 512;
/** What the program may take beyond the searches' memory. */
const OVERHEAD_MB = 30;
const QUIET_GAME = "h8i9j8i7g7i8i6j9h7k9h9h6";

const peakMegabytes = (pid) =>
  Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1]) / 1024;

/** The processor time used so far, in hundredths of a second. */
function ticks(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15);
  return Number(user) + Number(system);
}

const post = (server, route, request, signal) =>
  fetch(`${server.url}api/${route}`, { method: "POST", body: JSON.stringify(request), signal });

/** Keeps one long request running: a review, or an analysis with a table of its own. */
async function studyAtLength(server, client, signal) {
  const [route, request] =
    client % 2
      ? ["review", { game: "gomoku", position: QUIET_GAME }]
      : ["analyze", { game: "connect4", size: `${9 + client}x9`, long: true }];
  while (!signal.aborted) await (await post(server, route, request, signal)).text();
}

/** Plays a few moves and asks for one analysis. Gives each request's route, status and time. */
async function playAWhile(server, client) {
  const game = { game: client % 2 ? "gomoku" : "connect4", moves: [] };
  const log = [];
  const ask = async (route, fields) => {
    const began = performance.now();
    const reply = await post(server, route, { ...game, ...fields });
    const text = await reply.text();
    log.push({ route, status: reply.status, took: performance.now() - began });
    return text;
  };
  for (let ply = 0; ply < 6; ply++) {
    game.moves.push(JSON.parse(await ask("move", { level: 3, seed: client })).move);
    await ask("position");
    if (ply === client % 6) await ask("analyze");
  }
  return log;
}

test("thirty clients, eight on long work, are all served @server", async ({ page }) => {
  test.skip(process.platform !== "linux", "it reads the server's use of the machine in /proc");
  const server = await startServer("--time", "10min");
  try {
    const lesson = new AbortController();
    for (let client = 0; client < 8; client++) {
      studyAtLength(server, client, lesson.signal).catch(() => {});
    }
    await expect.poll(() => running(server.url)).toBe(8);
    const pupils = Array.from({ length: 22 }, (_, client) => playAWhile(server, client));
    const log = (await Promise.all(pupils)).flat();
    expect(log.filter(({ status }) => status !== 200)).toEqual([]);
    await page.goto(`${server.url}?mode=analyse&game=tictactoe&moves=a1`);
    await expect(target(page, "b2")).toHaveAccessibleName("b2: empty, draw");
    const memory = peakMegabytes(server.pid);
    expect(memory).toBeLessThan(MEMORY_MB + OVERHEAD_MB);

    lesson.abort();
    await expect.poll(() => running(server.url)).toBe(0);
    const before = ticks(server.pid);
    await sleep(1000);
    expect(ticks(server.pid) - before).toBeLessThan(3);
    const slowest = (name) =>
      Math.max(...log.filter(({ route }) => route === name).map(({ took }) => Math.round(took)));
    console.log(
      `${log.length} requests; slowest move ${slowest("move")} ms, ` +
        `slowest analysis ${slowest("analyze")} ms; peak memory ${memory.toFixed(0)} MB`,
    );
  } finally {
    server.stop();
  }
});

test("the page asks a busy server again by itself @server", async ({ page }) => {
  const busy = { status: 503, json: { code: "busy", error: "the server is busy" } };
  let refusals = 0;
  await page.route("**/api/analyze", (route) =>
    refusals++ < 1 ? route.fulfill(busy) : route.continue(),
  );
  await page.goto("?mode=analyse&game=tictactoe&moves=a1");
  await expect(target(page, "b2")).toHaveAccessibleName("b2: empty, draw");
  expect(refusals).toBe(2);
});

// What only the static site has to do.

import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { button, expect, play, target, test } from "./fixtures.js";
import { hostFolder, NOTICE, SITE, siteVersion, updatable } from "./host.js";
import { openMode, status } from "./steps.js";

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Asks the page's engine as the page does. */
const ask = (page, route, request) =>
  page.evaluate(
    async ([version, ...asked]) => (await import(`./${version}/engine.js`)).ask(...asked),
    [siteVersion(), route, request],
  );

/** The page's workers that are too busy to say a word. */
async function searching(page) {
  const isBusy = (worker) => Promise.race([worker.evaluate(() => false), sleep(1000, true)]);
  const busy = await Promise.all(page.workers().map((worker) => isBusy(worker).catch(() => false)));
  return page.workers().filter((_, index) => busy[index]);
}

test("the first move needs at most 1.2 MB, and nothing from elsewhere @site", async ({ page }) => {
  let compressed = 0;
  const host = await hostFolder(SITE, (name, content) => {
    if (/engine\/.*\.(?!js$|wasm$)\w+$/.test(name)) return new Promise(() => {});
    compressed += gzipSync(content).length;
    return content;
  });
  const { origin } = new URL(host.url);
  const addresses = [];
  page.on("request", (request) => addresses.push(request.url()));
  await page.goto(host.url);
  await expect(status(page)).toContainText("Your turn");
  await play(page, "4");
  await expect(status(page)).toContainText(/O played .*Your turn/);
  console.log(`the first move and its answer take ${compressed} bytes with gzip`);
  expect(compressed).toBeLessThan(1_200_000);
  expect(addresses.filter((address) => new URL(address).origin !== origin)).toEqual([]);
  // The book never comes, and a search does without it.
  const answer = await ask(page, "solve", { game: "connect4", position: "4455" });
  expect(answer).toMatchObject({ outcome: "win", plies: 3 });
  host.stop();
});

test("the policy forbids inline code and other hosts @site", async ({ context, server }) => {
  const page = await context.newPage();
  await page.goto(server.url);
  const breached = await page.evaluate(
    (elsewhere) => {
      const breaches = [];
      document.body.append(Object.assign(document.createElement("script"), { text: "ran = 1" }));
      fetch(elsewhere).catch(() => {});
      return new Promise((done) =>
        addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
          if (breaches.push(effectiveDirective) === 2) done(breaches.sort());
        }),
      );
    },
    server.url.replace("127.0.0.1", "localhost"),
  );
  expect(breached).toEqual(["connect-src", "script-src-elem"]);
});

test("an unwanted search stops, and keeps its worker @site", async ({ page }) => {
  await page.goto("?game=tictactoe");
  await page.evaluate(async (version) => {
    const { ask } = await import(`./${version}/engine.js`);
    window.wish = new AbortController();
    ask("solve", { game: "connect4", size: "9x9" }, wish.signal).catch(() => {});
  }, siteVersion());
  await expect.poll(() => searching(page)).toHaveLength(1);
  const [worker] = await searching(page);
  await play(page, "b2");
  await expect(status(page)).toContainText(/O played .*Your turn/);
  await page.evaluate(() => wish.abort());
  // One that did not stop by itself would be ended, and then could not answer.
  expect(await worker.evaluate(() => "idle")).toBe("idle");
});

test("searches keep to their time, and all to 256 MB @site", async ({ page }) => {
  await page.goto("./");
  const games = [
    { game: "connect4", position: "44" },
    { game: "connect4", size: "26x26" },
    { game: "gomoku", position: "h8i9" },
    { game: "gomoku", size: "26x26" },
  ];
  const asked = games.flatMap((game) => [
    ask(page, "analyze", { ...game, seconds: 0.5 }),
    ask(page, "move", { ...game, seconds: 0.5 }),
    ask(page, "tree", { ...game, depth: 3 }),
  ]);
  await Promise.all(asked);
  const unsolved = await ask(page, "solve", { ...games[1], seconds: 0.5 });
  expect(unsolved).toMatchObject({ outcome: "unknown", stopped: "time limit" });
  const size = async () => (await import("./wasm.js")).initSync().memory.buffer.byteLength;
  const sizes = await Promise.all(page.workers().map((it) => it.evaluate(size).catch(() => 0)));
  const megabytes = sizes.reduce((sum, bytes) => sum + bytes) / 2 ** 20;
  console.log(`${sizes.length} workers hold ${megabytes.toFixed(0)} MB`);
  expect(megabytes).toBeGreaterThan(24);
  expect(megabytes).toBeLessThan(200);
});

test.describe("kept for offline use @site", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit every link works without the host", async ({ page }) => {
    const host = await hostFolder(SITE);
    await page.goto(host.url);
    await isKept(page);
    const browser = await page.context().newCDPSession(page);
    const { errors, data } = await browser.send("Page.getAppManifest");
    expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
    host.stop();

    await page.goto(`${host.url}index.html?mode=analyse`);
    await expect(target(page, "4")).toHaveAccessibleName(/wins in 41/);
    await page.goto(`${host.url}?game=gomoku&level=5&you=o`);
    await expect(status(page)).toContainText(/X played .*Your turn/);
  });

  test("a bad download is not kept, and the next visit keeps the site", async ({ page }) => {
    let isFiltered = true;
    const host = await hostFolder(SITE, (name, it) =>
      isFiltered && name.endsWith(".book") ? NOTICE : it,
    );
    await page.goto(`${host.url}?level=5&moves=4,4,5,5,3,1`);
    await play(page, "1");
    await expect(status(page)).toContainText(/O played .*Your turn/);
    const outcome = await page.evaluate(async () => {
      const { installing } = await navigator.serviceWorker.register("service-worker.js");
      while (installing?.state === "installing") await new Promise((end) => setTimeout(end, 50));
      return installing?.state ?? navigator.serviceWorker.controller?.state ?? "redundant";
    });
    expect(outcome).toBe("redundant");
    isFiltered = false;
    await page.reload();
    await isKept(page);
    host.stop();
    await page.goto(`${host.url}?mode=analyse`);
    await expect(target(page, "4")).toHaveAccessibleName(/wins in 41/);
  });

  test("a new version replaces the old one whole, and the game goes on", async ({ page }) => {
    const site = await updatable();
    await page.goto(`${site.url}?game=tictactoe&you=both&moves=b2`);
    await isKept(page);
    await site.update();
    await page.reload();
    await page.waitForFunction(() => document.querySelector("script").src.includes("/next/"));
    await expect(target(page, "b2")).toHaveAccessibleName(/^b2: X/);
    await expect(button(page, "Undo")).toBeEnabled();
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType("resource").map((it) => it.name),
    );
    expect(loaded.filter((name) => name.endsWith(".js") && !name.includes("/next/"))).toEqual([]);
    expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(" next")]);
    await site.stop();
  });
});

test("an open page takes no script of a newer version @site", async ({ page }) => {
  const site = await updatable();
  await page.goto(`${site.url}?game=tictactoe&you=both&moves=b2`);
  await expect(status(page)).toContainText("O to move");
  await site.update();
  await openMode(page, "Analyse");
  await expect(page.getByRole("alert")).toContainText("the page has been updated");
  await page.getByRole("link", { name: "Load again" }).click();
  await expect(target(page, "a1")).toHaveAccessibleName("a1: empty, draw");
  await site.stop();
});

test("an estimate is replaced when the book comes @site", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const host = await hostFolder(SITE, (name, it) =>
    name.endsWith(".book") ? released.then(() => it) : it,
  );
  await page.goto(`${host.url}?mode=analyse`);
  await expect(status(page)).toContainText("An estimate");
  release();
  await expect(status(page)).toContainText("X wins in 41");
  host.stop();
});

test("Gomoku is played without its strategy, and proven with it @site", async ({ page }) => {
  let isFiltered = true;
  const host = await hostFolder(SITE, (name, it) =>
    isFiltered && name.endsWith(".cert") ? NOTICE : it,
  );
  await page.goto(`${host.url}?game=gomoku&level=5&you=o`);
  await expect(status(page)).toContainText(/X played .*Your turn/);
  await expect(ask(page, "strategy", { game: "gomoku" })).rejects.toThrow("fetch");
  isFiltered = false;
  expect(await ask(page, "strategy", { game: "gomoku" })).toMatchObject({ winner: "x" });
  expect(await ask(page, "solve", { game: "gomoku", nodes: 1000 })).toMatchObject({
    outcome: "win",
  });
  host.stop();
});

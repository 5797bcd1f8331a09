// A page that cannot start says why, and recovers when the cause is gone.

import { expect, play, target, test } from "./fixtures.js";
import { hostFolder, NOTICE, SITE } from "./host.js";
import { openMode, status } from "./steps.js";

const UNLOADED = "A part of this page did not load.";
const UNFIT = "This browser cannot run the page.";
const loadAgain = (page) => page.getByRole("link", { name: "Load again" }).click();

test("a script, a style sheet or the words that fail give a message @server", async ({ page }) => {
  for (const file of ["app.js", "game/tree.js", "style/board.css", "words/en.ftl"]) {
    for (const reply of [{ status: 404 }, { contentType: "text/html", body: NOTICE }]) {
      await page.route(`**/${file}`, (route) => route.fulfill(reply), { times: 1 });
      await page.goto("./?game=tictactoe");
      await expect(page.getByRole("alert")).toContainText(UNLOADED);
    }
  }
  await loadAgain(page);
  await expect(status(page)).toContainText("Your turn");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a mode that fails to load leaves the others, and the game @server", async ({ page }) => {
  await page.route("**/analyse/analyse.js", (route) => route.abort(), { times: 1 });
  await page.goto("./?game=tictactoe&you=both&moves=b2");
  await openMode(page, "Analyse");
  await expect(page.getByRole("alert")).toContainText(UNLOADED);
  await loadAgain(page);
  await expect(target(page, "a1")).toHaveAccessibleName("a1: empty, draw");
});

test("without its first script the page says so in every language @server", async ({ page }) => {
  await page.route("**/start.js", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText(["braucht JavaScript", "needs JavaScript"]);
});

test("an old browser is told so, in its language @server", async ({ page }) => {
  await page.addInitScript(() => delete Array.prototype.with);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText(UNFIT);
  await page.goto("./?lang=de");
  await expect(page.getByRole("alert")).toContainText("Dieser Browser kann die Seite nicht");
});

test("a browser without WebAssembly or its vectors is told so @site", async ({ page }) => {
  await page.addInitScript(() => {
    if (location.search) delete window.WebAssembly;
    else WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("v128"));
  });
  for (const address of ["./", "./?game=gomoku"]) {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(UNFIT);
  }
});

test("an engine whose vectors compute wrongly gives no answer @site", async ({ page }) => {
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    // Each i64x2.shr_u becomes an i64x2.shl.
    const isShift = (bytes, at) =>
      bytes[at - 1] === 0xfd && bytes[at] === 0xcd && bytes[at + 1] === 1;
    WebAssembly.compile = (bytes) =>
      compile(bytes.map((it, at) => (isShift(bytes, at) ? 0xcb : it)));
  });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("gave a wrong answer to a test");
  await expect(page.getByRole("grid")).toHaveCount(0);
});

test("a self-test that never ends counts as failed @site", async ({ page }) => {
  await page.clock.install();
  await page.route("**/browser-worker.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "postMessage({ isTesting: true })" }),
  );
  await page.goto("./");
  await expect(async () => {
    await page.clock.fastForward(30_000);
    expect(await page.getByRole("alert").allTextContents()).toEqual([
      expect.stringContaining("a test"),
    ]);
  }).toPass();
});

test("a filter's notice that the browser has cached is fetched anew @site", async ({ page }) => {
  for (const file of ["game/tree.js", "play.wasm", "browser-worker.js"]) {
    let isFiltered = true;
    const host = await hostFolder(SITE, (name, it) =>
      isFiltered && name.endsWith(file) ? NOTICE : it,
    );
    await page.goto(`${host.url}?game=tictactoe`);
    await expect(page.getByRole("alert")).toContainText(UNLOADED);
    isFiltered = false;
    await loadAgain(page);
    await play(page, "b2");
    host.stop();
  }
});

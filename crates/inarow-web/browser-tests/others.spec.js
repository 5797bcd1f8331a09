// The main paths in Firefox and WebKit. With $SCREENSHOTS, each leaves one in test-results.

import { writeFile } from "node:fs/promises";
import { expect, startServer } from "./fixtures.js";
import { hostFolder, SITE } from "./host.js";
import { KEYS, test } from "./webdriver.js";

const STATUS = '[role="status"]';

test.afterEach(async ({ tab }, info) => {
  // WebKit's driver sometimes never sends one.
  if (process.env.SCREENSHOTS) await writeFile(info.outputPath("end.png"), await tab.screenshot());
  expect(
    await tab.run(() => document.querySelector(".problem:not(#start *)")?.textContent),
  ).toBeFalsy();
});

test("a game against the server is played, and drawn in both themes", async ({ tab }) => {
  const server = await startServer();
  try {
    await tab.goto(`${server.url}?theme=light`);
    await tab.click("Column 4:");
    await tab.shows(STATUS, /O played .*Your turn/);
    const frame = () => getComputedStyle(document.querySelector(".board .face")).fill;
    expect(await tab.run(frame)).toBe("rgb(44, 68, 112)");
    await tab.click("Dark");
    await expect.poll(() => tab.run(frame)).toBe("rgb(43, 64, 104)");
    const selectable = () => getComputedStyle(document.querySelector(".board")).webkitUserSelect;
    expect(await tab.run(selectable)).toBe("none");
  } finally {
    server.stop();
  }
});

test("a game is played with a hint, and outlasts a reload", async ({ tab, server }) => {
  await tab.goto(`${server.url}?game=tictactoe&level=5&moves=a1,b1`);
  await tab.click("b2:");
  await tab.shows(STATUS, /O played c3.*Your turn/);
  await tab.click("Hint");
  await tab.shows(STATUS, /a[23]/);
  await tab.post("refresh");
  await tab.shows(".moves", "1.a12.b13.b24.c3");
});

test("a position is proven, and a game reviewed", async ({ tab, server }) => {
  await tab.goto(`${server.url}?mode=analyse&moves=4,4,5,5,3,2,6`);
  await tab.click("Review");
  await tab.shows(".moves", /\?/);
  await tab.goto(`${server.url}?mode=analyse&moves=4`);
  await tab.shows(STATUS, /X wins in 40 moves/);
});

test("a puzzle is solved, and a search is drawn", async ({ tab, server }) => {
  await tab.goto(`${server.url}?mode=puzzles&puzzle=4,4,5,5,3,2&plies=1`);
  await tab.click("Column 6:");
  await tab.shows(STATUS, /Solved!/);
  await tab.goto(`${server.url}?mode=learn&lesson=search&game=tictactoe&moves=b2,a1,c3,a3`);
  await tab.shows(".canvas", /MAX/);
});

test("the first lesson begins, and a strategy is explored", async ({ tab, server }) => {
  await tab.goto(`${server.url}?mode=learn`);
  await tab.click("c1:");
  await tab.shows("main", /O has won with a2/);
  await tab.click("Train");
  await tab.shows(STATUS, /is proven to win/);
});

test("the page goes on while the history refuses changes", async ({ tab, server, driver }) => {
  await tab.goto(`${server.url}?game=tictactoe&you=both&moves=a1,b2,c3`);
  await tab.shows(STATUS, /played c3/);
  const refusal = await tab.run(() => {
    try {
      for (let count = 0; count <= 100; count++) history.replaceState(history.state, "");
      return null;
    } catch (error) {
      return error.name;
    }
  });
  expect(refusal).toBe(driver === "webkit" ? "SecurityError" : null);
  await tab.click("Undo");
  await tab.shows(STATUS, /played b2/);
  await tab.press(KEYS.left);
  await tab.shows(STATUS, /played a1/);
  await expect.poll(() => tab.run(() => location.search)).toContain("ply=1");
});

test("after one visit Gomoku is played without the host", async ({ tab }) => {
  const host = await hostFolder(SITE);
  await tab.goto(host.url);
  await expect.poll(() => tab.run(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  host.stop();
  await tab.goto(`${host.url}?game=gomoku&level=5&you=o`);
  await tab.shows(STATUS, /X played .*Your turn/);
});

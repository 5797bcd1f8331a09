// The browser's storage: what an earlier release left there, two tabs, and one that fails.

import { button, expect, play, target, test } from "./fixtures.js";
import { status } from "./steps.js";

const SMALL = "./?game=tictactoe&you=both";
const list = (page) => page.locator(".moves");

const VERSION_1 = {
  preferences: { lang: "", theme: "dark" },
  games: ["moves=4,4,5&ply=1&lines=1:3.3", "game=gomoku&rule=renju&took=3o&moves=h8,a1,i8"],
  puzzles: {
    connect4: { plies: 5, run: 1, solved: 3, tried: 4, last: "4,4" },
    "connect4 7x6 4": { plies: 3, run: 0, solved: 1, tried: 1, last: "" },
    "tictactoe 4x4": { plies: 1, run: 0, solved: 0, tried: 2, last: "" },
  },
  exercises: [
    ['{"game":"numbers","position":"[[3,5],[2,9]]","from_right":false}', { "alpha-0": "-inf" }],
    ['{"game":"numbers","levels":3,"from_right":false,"seed":7}', { "alpha-0": "-inf" }],
    ['{"game":"tictactoe","seed":7}', { "alpha-0": "-inf" }],
    ['{"game":"tictactoe","position":"xox/o../.xo","moves":[]}', { "alpha-0": "-inf" }],
  ],
};

async function storeVersion1(page) {
  await page.goto("./icon.svg");
  await page.evaluate((entries) => {
    for (const [name, value] of Object.entries(entries)) {
      localStorage.setItem(`inarow.${name}`, JSON.stringify({ version: 1, value }));
    }
  }, VERSION_1);
}

/** Fills the storage to its last character. */
const fill = (page) =>
  page.evaluate(() => {
    localStorage.other = "";
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.other += "x".repeat(size);
      } catch {}
    }
  });

const oldEntries = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => /^inarow\.\D/.test(key)));

test("all that version 1 has stored opens", async ({ page }) => {
  await storeVersion1(page);
  await page.goto("./");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.getByText("Earlier games").click();
  const games = page.locator(".earlier button");
  await expect(games).toHaveText([/Connect Four.*3 moves, 1 variation/, /Gomoku, Renju.*3 moves/]);
  await games.first().click();
  await expect(list(page)).toHaveText("1.42.42.33.33.5");
  expect(await oldEntries(page)).toEqual([]);

  for (const [query, text] of [
    ["mode=puzzles&puzzle=4,4,5,5,3,2&plies=1", "4 of 5 at the first try"],
    ["mode=puzzles&game=tictactoe&size=4x4", "0 of 2 at the first try"],
    ...[
      "numbers=[[3,5],[2,9]]",
      "subject=numbers&seed=7",
      "game=tictactoe&seed=7",
      "game=tictactoe&start=xox/o../.xo",
    ].map((task) => [`mode=learn&lesson=exercise&${task}`, /^1 of \d+ right/]),
  ]) {
    await page.goto(`./?${query}`);
    await expect(page.getByText(text)).toBeVisible();
  }
});

test("a full storage is reported, and loses nothing old @server", async ({ page }) => {
  await storeVersion1(page);
  await fill(page);
  await page.goto(SMALL);
  await expect(page.getByText("storage is full")).toBeVisible();
  await page.getByText("Earlier games").click();
  await expect(page.locator(".earlier button")).toHaveCount(2);
  expect(await oldEntries(page)).toHaveLength(4);

  await page.evaluate(() => localStorage.removeItem("other"));
  await play(page, "b2");
  await expect(page.getByText("storage is full")).toBeHidden();
  await page.goto("./");
  await expect(list(page)).toHaveText("1.b2");
  await page.getByText("Earlier games").click();
  await expect(page.locator(".earlier button")).toHaveCount(2);
});

test("without a storage, work lasts as long as the page @server", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    }),
  );
  await page.goto(SMALL);
  await play(page, "a1", "b1");
  await expect(page.getByText("storage is full or switched off")).toBeVisible();
  await page.goBack();
  await expect(target(page, "b1")).toHaveAccessibleName("b1: empty");
  await page.reload();
  await expect(list(page)).toHaveText("1.a12.b1");
  await button(page, "Deutsch").click();
  await expect(status(page)).toContainText("O ist am Zug");
});

test("two tabs keep each other's moves and games @server", async ({ page, context }) => {
  await page.goto(SMALL);
  await play(page, "b2");
  const other = await context.newPage();
  await other.goto("./");
  await expect(list(other)).toHaveText("1.b2");
  await play(page, "a1", "a2");
  await expect.poll(() => other.evaluate(() => JSON.stringify(localStorage))).toContain("a1,a2");
  await play(other, "c3");
  await expect(list(other)).toHaveText("1.b22.c3");
  await button(other, "New game").click();
  await play(other, "c1");
  await page.getByText("Earlier games").click();
  await expect(page.locator(".earlier button")).toHaveText([/1 move: c1/]);
  await page.reload();
  await expect(list(page)).toHaveText("1.b22.a12.c33.a2");
});

test("no game has to make room for a new one @server", async ({ page }) => {
  await page.goto("./icon.svg");
  await page.evaluate(() => {
    for (let time = 0; time < 500; time++) {
      const value = { query: `moves=4&level=${time}`, id: `${time}` };
      localStorage[`inarow.2.game.${time}`] = JSON.stringify({ time, value });
    }
  });
  await page.goto(SMALL);
  await play(page, "b2");
  await expect(list(page)).toHaveText("1.b2");
  await page.reload();
  await expect(page.locator(".earlier button")).toHaveCount(500);
  expect(await page.evaluate(() => localStorage["inarow.2.game.0"])).toBeDefined();
});

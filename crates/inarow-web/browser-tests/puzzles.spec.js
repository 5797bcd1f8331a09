import { button, expect, play, target, test } from "./fixtures.js";
import { drawn, field, openMode, status } from "./steps.js";

/** Only c3 wins in 3, with a fork. */
const FORK = "./?mode=puzzles&game=tictactoe&puzzle=b2,c2,a3,c1&plies=3";

/** Plays what the button for the solution marks, or would mark in a tab that stores nothing. */
async function solve(page, browser) {
  const helper = await browser.newPage();
  await helper.goto(page.url());
  for (let plies = Number(field(page, "plies")()); plies > 0; plies -= 2) {
    await button(helper, "Solution").click();
    const hinted = helper.getByRole("button", { name: /, Hint$/ });
    const [, move] = /^(?:Column )?(\w+):/.exec(await hinted.getAttribute("aria-label"));
    await Promise.all([play(helper, move), play(page, move)]);
    await expect(status(helper)).toContainText(/Right|Solved/);
  }
  await expect(status(page)).toContainText("Solved!");
  await helper.close();
}

test("the engine defends, refutes a wrong try, and explains the solution", async ({ page }) => {
  await page.goto(FORK);
  await expect(status(page)).toContainText("X wins in 3 moves");
  await play(page, "a1");
  await expect(status(page)).toContainText("That is not it");
  await expect(page.getByRole("list", { name: "Why" })).toBeVisible();
  await button(page, "Try again").click();
  await play(page, "c3");
  await expect(status(page)).toContainText("X wins in 1 move");
  await button(page, "Solution").click();
  await page.getByRole("button", { name: /, Hint$/ }).click();
  await expect(status(page)).toContainText("Solved!");
  await expect(page.locator(".winning")).toHaveCount(1);
  await button(page, "Show on the board").last().click();
  await expect(drawn(page, ".ring")).toHaveCount(2);
  await expect(page.getByText("0 of 1 at the first try")).toBeVisible();
});

test("a puzzle that the engine finds can be solved", async ({ page, browser }) => {
  await page.goto("./?mode=puzzles");
  await expect(status(page)).toContainText(/wins in \d+ move/);
  await expect.poll(field(page, "plies")).not.toBeNull();
  await solve(page, browser);
  await expect(page.getByText("1 of 1 at the first try")).toBeVisible();
});

test("the length follows the player, from visit to visit", async ({ page, isSite }) => {
  const link = (puzzle) => `./?mode=puzzles&puzzle=${puzzle}&plies=3`;
  for (const [index, [puzzle, fork, left, right]] of [
    ["4,4,5,5", 3, 2, 6],
    ["4,4,3,3", 5, 2, 6],
  ].entries()) {
    await page.goto(link(puzzle));
    await play(page, fork);
    await expect(status(page)).toContainText(/O played .*wins in 1 move/);
    const isBlocked = (await target(page, left).getAttribute("aria-label")).endsWith("O");
    await play(page, isBlocked ? right : left);
    await expect(page.getByText(`${index + 1} of ${index + 1} at the first try`)).toBeVisible();
  }
  await page.reload();
  await expect(status(page)).toContainText("Solved!");

  const asked = isSite || page.waitForRequest("**/api/puzzle");
  await page.goto(link("4,4,5,5"));
  await expect(page.getByLabel("Length")).toHaveValue("5");
  if (!isSite) expect((await asked).postDataJSON()).toMatchObject({ plies: 5, nearest: true });
  await button(page, "Solution").click();
  await expect(page.getByLabel("Length")).toHaveValue("3");
  await expect(page.getByText("2 of 3 at the first try")).toBeVisible();
});

test("a puzzle has a link of its own, and leaves the game alone", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./?you=both&moves=4,4");
  await openMode(page, "Puzzles");
  await page.getByLabel("Theme").selectOption("Fork");
  await expect(status(page)).toContainText(/wins in \d+ move/);
  await button(page, "Copy link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(link).search).toMatch(/^\?mode=puzzles&puzzle=[\d,]+&plies=\d+$/);
  await openMode(page, "Play");
  await expect(target(page, 4)).toHaveAccessibleName("Column 4: X O");
});

test("a link that claims a win where there is none is refused", async ({ page }) => {
  await page.goto("./?mode=puzzles&game=tictactoe&puzzle=b2,a1&plies=3");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page.getByText("wins in 3 moves")).toHaveCount(0);
  await button(page, "Next puzzle").click();
  await expect(status(page)).toContainText(/wins in \d/);
});

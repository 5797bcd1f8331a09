// Train: plans, openings, the drill, and one's own mistakes.

import { barriers } from "./barriers.js";
import { button, expect, play, test } from "./fixtures.js";
import { field, openMode, pick, status } from "./steps.js";

const hinted = (page) => page.getByRole("button", { name: /, Hint$/ });
const anyMove = (page) => page.locator('.targets [aria-disabled="false"]').last();
const tally = (page) => page.locator(".tally");
const count = (page, name) => () => field(page, name)()?.split(",").length ?? 0;

async function expectAccessible(page) {
  expect(await barriers(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

/** Presses what `move` gives, turn after turn, until `end` shows. */
async function playUntil(end, move) {
  for (;;) {
    await expect(end.or(move)).toBeVisible();
    if (await end.isVisible()) return;
    const stones = move.page().locator(".board > svg > g > g > g > .stone");
    const before = await stones.count();
    await move.click();
    await expect.poll(() => stones.count()).toBeGreaterThan(before);
  }
}

test("a plan is drawn, names its rules, and is then the person's", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await page.goto("./?mode=train&practice=plans");
  for (const name of [/four cells/, /to avoid/, /holds the draw/]) {
    await page.getByRole("button", { name }).click();
    await expect(page.locator(".plan .wanted").first()).toBeVisible();
    await button(page, "Other plans").click();
  }
  await page.goto("./?mode=analyse&why=on&moves=44444666664333");
  await expect(page.locator(".reason .wanted").first()).toBeVisible();
  await button(page, "Play against this plan").click();
  await expect(status(page)).toContainText("Try to beat the plan");
  await anyMove(page).click();
  await expect(status(page)).toContainText(/\w\d, by rule \d: X /);
  await expect(page.locator(".rules [aria-current]")).toHaveCount(1);
  await expectAccessible(page);
  await button(page, "Back to the game").click();
  await expect(page).toHaveURL(/mode=analyse&moves=[\d,]{27}&why=on$/);

  await page.goto("./?mode=train&moves=4,4,5,5&plan=x-wins_c1");
  await play(page, 2);
  await expect(status(page)).toContainText(/X has won.*f1, by rule 1: X completes a line/s);
  await button(page, "Play X yourself").click();
  await play(page, 1);
  await expect(status(page)).toContainText("That gives the win away");
  await button(page, "Undo").click();
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("c1, by rule 3");
  await play(page, 6);
  await expect(status(page)).toContainText("You have left the plan");
  await play(page, field(page, "played")() === "6,7" ? 3 : 7);
  await expect(status(page)).toContainText("You have won!");

  await page.goto("./?mode=train&moves=4,4,5,5&plan=o-wins");
  await expect(page.getByRole("alert")).toContainText("a defence beats it");
});

test("a strategy is explored, with the defences of one's own games first", async ({ page }) => {
  await page.goto("./?you=both");
  await play(page, 4, 1);
  await expect.poll(field(page, "moves")).toBe("4,1");
  await openMode(page, "Train");
  const defences = page.locator(".defences button");
  await expect(defences.first()).toContainText(/a1 in 1 of your games/);
  await defences.nth(1).click();
  await expect.poll(count(page, "opening")).toBe(3);
  await expect(status(page)).toContainText("is proven to win");
  await button(page, "Back").click();
  await expect.poll(field(page, "opening")).toBe("4");
  await pick(page, "Game", "Gomoku");
  await expect(status(page)).toContainText(/The strategy has played \w\d/);
  await defences.first().click();
  await expect.poll(count(page, "opening")).toBe(3);
  await expectAccessible(page);
  expect(field(page, "moves")()).toBe("4,1");
});

test("the drill teaches, brings back a miss, and keeps its progress @server", async ({ page }) => {
  // The pauses before the replies would only make this slow.
  await page.addInitScript(() => {
    const later = window.setTimeout;
    window.setTimeout = (action, ms) => later(action, ms === 450 ? 0 : ms);
  });
  await page.goto("./?mode=train&practice=drill");
  const done = button(page, "Next line");
  await expect(status(page)).toContainText("A new line");
  await play(page, 1);
  await expect(status(page)).toContainText("That gives the win away");
  await button(page, "Try again").click();
  await playUntil(done, hinted(page));
  await expect(tally(page)).toHaveText("Lines begun: 1. Known: 0. Coming back soon: 1.");
  await done.click();
  await play(page, 4);
  await playUntil(done, hinted(page));

  await page.reload();
  await expect(tally(page)).toContainText("Lines begun: 2.");
  await play(page, 4);
  await expect(status(page)).toContainText(/O played.*Find a winning move/s);
  await expect(hinted(page)).toHaveCount(0);
});

test("any winning move counts as right in the drill @server", async ({ page }) => {
  const progress = { round: 9, lines: { 4.1: { box: 2, due: 0 } }, ahead: {} };
  await page.addInitScript((value) => {
    localStorage["inarow.2.drill.connect4"] = JSON.stringify({ time: 1, value });
  }, progress);
  await page.goto("./?mode=train&practice=drill");
  await play(page, 4);
  await expect(status(page)).toContainText(/O played.*Find a winning move/s);
  // After d1 and a1, the columns from 3 on win.
  await play(page, 7);
  await expect(status(page)).toContainText(/Right.*g1 wins too/s);
  await page.getByRole("button", { name: /^Go on with/ }).click();
  await expect(tally(page)).toContainText("Known: 1. Coming back soon: 0.");
  await button(page, "Show the move").click();
  await expect(hinted(page)).toBeVisible();
  await expect(tally(page)).toContainText("Known: 0. Coming back soon: 1.");
});

test("mistakes recur in earlier games, and become puzzles", async ({ page }) => {
  for (const moves of [
    ["a1", "b1"],
    ["c3", "c2"],
  ]) {
    await page.goto("./?game=tictactoe&you=both");
    await play(page, ...moves);
    await expect.poll(field(page, "moves")).toBe(`${moves}`);
  }
  await openMode(page, "Train");
  await pick(page, "Practice", "Mistakes");
  await button(page, "Review 2 games").click();
  await expect(page.getByRole("list", { name: "By kind" })).toContainText(
    "2 mistakes in 2 of 2 games",
  );
  await expect(page.getByRole("list", { name: "By opening" })).toContainText("After c3 c2");
  await expect(page.getByRole("list", { name: "The same move again" })).toContainText(
    "b2 is better",
  );
  await expectAccessible(page);
  await pick(page, "Whose mistakes", "X");
  await expect(page.getByRole("heading", { name: "2 games with no mistake." })).toBeVisible();

  await pick(page, "Practice", "My puzzles");
  await expect(tally(page)).toHaveText("Puzzles: 2. Known: 0.");
  await expect(page.locator(".talked")).toHaveText("?");
  await play(page, "a3");
  await expect(status(page)).toContainText("That is not it");
  await expect(page.locator(".reason")).toHaveCount(0);
  await button(page, "Try again").click();
  await play(page, "b2");
  await expect(status(page)).toContainText("Solved!");
  await button(page, "Do not ask this one again").click();
  await page.reload();
  await expect(tally(page)).toHaveText("Puzzles: 1. Known: 0.");
});

test("mistakes recur in a file, and each leads to its game @server", async ({ page }) => {
  await page.goto("./?mode=train&practice=mistakes&game=tictactoe");
  await expect(page.getByText("There are no games yet")).toBeVisible();
  const buffer = Buffer.from("a1b1\nb2a1\nnonsense\nc3c2a1\n");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "club.txt", mimeType: "text/plain", buffer });
  await expect(page.getByRole("alert")).toContainText("3");
  await button(page, "Review 3 games").click();
  const repeated = page.getByRole("list", { name: "The same move again" });
  await repeated.getByText("Show them").click();
  await repeated.getByRole("button", { name: "Game 3, move 2" }).click();
  await expect(page.getByRole("note")).toContainText("move 2, c2, turned a draw into a loss");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "club.txt" })).toBeVisible();
});

import { readdirSync, readFileSync } from "node:fs";
import { labelOf } from "../page/analyse/labels.js";
import { speak } from "../page/words.js";
import { button, expect, play, target, test } from "./fixtures.js";
import { status } from "./steps.js";

const labels = (page) => page.locator(".tag .long");

test("a Connect Four position gets its known values", async ({ page }) => {
  // The columns' published scores are -4 0 -4 -4 0 -7 -12.
  await page.goto("./?mode=analyse&moves=55466554422442623");
  const known = ["loses in 18", "draw", "loses in 18", "loses in 18", "draw", "loses in 12"];
  for (const [index, value] of [...known, "loses in 2"].entries()) {
    await expect(target(page, index + 1)).toHaveAccessibleName(new RegExp(`, ${value}$`));
  }
  await expect(status(page)).toContainText("Best play draws");
  await expect(status(page)).toContainText("Proven");
});

test("values stay on through a game and a variation", async ({ page }) => {
  await page.goto("./?mode=analyse&game=tictactoe&moves=a1,b1,b2&ply=0");
  await expect(labels(page)).toHaveText(Array(9).fill("draw"));
  await button(page, "One move forward").click();
  await expect(target(page, "b2")).toHaveAccessibleName("b2: empty, draw");
  await expect(target(page, "b1")).toHaveAccessibleName("b1: empty, loses in 6");

  await play(page, "c3");
  await expect(page).toHaveURL(/moves=a1,b1,b2&ply=1&variation=c3$/);
  await expect(status(page)).toContainText("X wins in 5 moves");
  await button(page, "Back to the game").click();
  await expect(target(page, "c3")).toHaveAccessibleName("c3: empty, loses in 6");
});

test("an estimate is never called a result", async ({ page }) => {
  await page.goto("./?mode=analyse&game=gomoku&moves=h7,i8");
  await expect(status(page)).toContainText("An estimate, not a proof");
  await expect(page.getByRole("button", { name: /: empty, \S+ by estimate$/ })).toHaveCount(4);
  await expect(page.locator(".tag:not(.estimate)")).toHaveCount(0);
});

test("a proven bound is shown as one @server", () => {
  const folder = new URL("../../inarow-words/locales/", import.meta.url);
  const files = readdirSync(folder).filter((name) => name.startsWith("en."));
  speak("en", files.map((name) => readFileSync(new URL(name, folder), "utf8")).join("\n"));
  const open = { outcome: "unknown", plies: null, estimate: 0.5, prospects: 0.5 };
  const words = (value) => labelOf({ ...open, ...value }).words;
  expect(words({ at_least: "draw", at_most: "win" })).toBe("at least a draw");
  expect(words({ at_least: "loss", at_most: "draw" })).toBe("at most a draw");
  expect(words({ at_least: "loss", at_most: "win" })).toBe("+0.50 by estimate");
  expect(words({ outcome: "win", plies_at_most: 9 })).toBe("wins in ≤9");
});

test("the review lets a mistake be tried again before it shows the answer", async ({ page }) => {
  await page.goto("./?game=tictactoe&you=both&moves=a1,b1,c3,b2,b3,a3,c1,c2,a2");
  await button(page, "Review").click();
  await expect(page.locator(".mistakes li")).toHaveText([/Move 2\s+blunder/, /Move 3.+mistake/s]);
  await expect(page.locator(".course .curve")).toHaveCount(9);

  await page.locator(".mistakes button").first().click();
  await expect(status(page)).toContainText("b1 loses in 6. Find a better move.");
  await expect(labels(page)).toHaveCount(0);
  await expect(page.getByText("b2 draws")).toHaveCount(0);
  await play(page, "c3");
  await expect(status(page)).toContainText("That is no better");
  await button(page, "Try again").click();
  await play(page, "b2");
  await expect(status(page)).toContainText("Well found!");

  await button(page, "Show the answer").click();
  await expect(page.getByRole("note")).toContainText("turned a draw into a loss; b2 draws.");
  await button(page, "Play it out").click();
  await expect(page.locator(".moves [aria-current]")).toContainText("b1");
  await button(page, "To the end").click();
  await expect(status(page)).toContainText("X has won");
});

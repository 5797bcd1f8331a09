// Reasons and threats on the board.

import { button, expect, play, target, test } from "./fixtures.js";
import { drawn, field, status } from "./steps.js";

const why = (page) => page.getByRole("list", { name: "Why" });

test("a reason is drawn and stepped through, and the game stays as it is", async ({ page }) => {
  await page.goto("./?mode=analyse&moves=4,4,5,5,3");
  await expect(why(page)).toContainText("threats on b1 and f1");
  await expect(drawn(page, ".ring")).toHaveCount(0);
  await button(page, "Show on the board").click();
  await expect(drawn(page, ".ring.x")).toHaveCount(2);
  await expect(drawn(page, ".line .core").first()).toHaveAttribute("d", /^M\d+ 550(L\d+ 550){3}$/);
  await button(page, "One stone forward").click();
  await button(page, "One stone forward").click();
  await expect(drawn(page, ".numbered")).toHaveText(["1", "2"]);
  await expect(drawn(page, ".numbered.x")).toHaveText("2");
  await expect(page).toHaveURL(/moves=4,4,5,5,3&why=on$/);

  // Once asked for, the drawing follows the game.
  await button(page, "One move back").click();
  await expect(drawn(page, ".numbered")).toHaveText(["1"]);
});

test("a zugzwang shows the cells that each side will get", async ({ page }) => {
  await page.goto("./?mode=analyse&why=on&moves=444444353312353355552222217");
  await expect(why(page)).toContainText("in the same column");
  await expect(drawn(page, ".share .x").first()).toBeVisible();
  await expect(drawn(page, ".share .o").first()).toBeVisible();
});

test("a switch shows all threats, in Play and in Analyse", async ({ page }) => {
  await page.goto("./?you=both&moves=4,4,5,5,3");
  await page.getByRole("switch", { name: "Show threats" }).check();
  const threats = page.getByRole("list", { name: "Threats" }).getByRole("listitem");
  await expect(threats).toHaveText(["X b1 odd", "X f1 odd"]);
  await play(page, 3);
  await page.getByRole("link", { name: "Analyse" }).click();
  await expect(page.locator(".threats .ring.x:not(.waiting)")).toHaveCount(2);
  await expect(page.locator(".threats .ring.o.waiting")).toHaveCount(2);
});

test("a hint says why", async ({ page }) => {
  await page.goto("./?game=gomoku&moves=h8,a1,i8,a3,j8,a5");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(/[gk]8 wins in 3/);
  await button(page, "Show on the board").click();
  await expect(drawn(page, ".numbered").first()).toHaveText("1");
  await expect(drawn(page, ".ring")).toHaveCount(2);
});

test("a review names what was overlooked, and how the game ended", async ({ page }) => {
  await page.goto("./?mode=analyse&review=on&moves=4544345424&ply=8");
  await expect(page.getByRole("note")).toContainText("overlook");
  await expect(page.locator(".talked .x")).toHaveText("?");
  await button(page, "To the end").click();
  await expect(page.locator(".ending")).toContainText("O's threat on d6");
});

test("a retry is judged against the move that the review advises @server", async ({ page }) => {
  const asked = page.waitForRequest((it) => /retry$/.test(it.url()) && it.postDataJSON().better);
  await page.goto("./?mode=analyse&game=tictactoe&review=on&moves=a1,b1&ply=1&retry=on");
  expect((await asked).postDataJSON()).toMatchObject({ played: "b1", better: "b2" });
});

test("a retry is judged by outcome and distance", async ({ page }) => {
  await page.goto("./?mode=analyse&review=on&moves=44455554221");
  await page
    .locator(".mistakes")
    .getByRole("button", { name: /Move 10/ })
    .click();
  await expect(status(page)).toContainText("Every move loses here");
  await play(page, 7);
  await expect(status(page)).toContainText(/That is (worse|no better)/);
  await expect(why(page)).toBeVisible();

  await page.goto("./?mode=analyse&review=on&moves=226744515337&ply=8&retry=on");
  await play(page, 4);
  await expect(status(page)).toContainText("Find a quicker win");
  await button(page, "Try again").click();
  await play(page, 3);
  await expect(status(page)).toContainText("That is the best move");
  expect(field(page, "moves")()).toHaveLength(23);
  await expect(target(page, 3)).toBeDisabled();
});

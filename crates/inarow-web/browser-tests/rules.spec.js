// The rules of Gomoku, and swap2.

import { button, expect, play, target, test } from "./fixtures.js";
import { field, pick, status } from "./steps.js";

const stones = (page) => page.locator(".board .stone:not(.ghost *)");

test("another rule keeps the moves, and goes into the link", async ({ page }) => {
  await page.goto("./?game=gomoku&you=both&moves=c8c2d8e2e8g2g8i2h8k2f8");
  await expect(status(page)).toContainText("X has won");
  await pick(page, "Rule", "Exactly 5");
  await expect(status(page)).toContainText("O to move");
  await play(page, "a1");
  await expect.poll(field(page, "rule")).toBe("standard");

  await page.getByRole("radio", { name: "Freestyle" }).click();
  await expect(page.getByRole("alert")).toContainText("move 12");
  await expect(page.getByRole("radio", { name: "Exactly 5" })).toBeChecked();
  await button(page, "Start anew with this rule").click();
  await expect(stones(page)).toHaveCount(0);
  await button(page, "Undo that").click();
  await expect(stones(page)).toHaveCount(12);
});

test("a forbidden cell is marked, and a try there says why", async ({ page }) => {
  const link = "./?game=gomoku&rule=renju&you=both&moves=f9,a1,g9,a3,h10,a5,h11,a7";
  await page.goto(link);
  await expect(page.locator(".forbidden")).toHaveCount(1);
  await play(page, "h9");
  await expect(page.locator(".remark")).toContainText("two open threes");
  await expect(stones(page)).toHaveCount(8);

  await page.goto(`${link},h9`);
  await expect(status(page)).toContainText(/O has won.*forbidden/s);
});

test("in swap2 the person opens, and the engine chooses", async ({ page }) => {
  await page.goto("./?game=gomoku&level=2");
  await pick(page, "Opening", "Swap2");
  await expect(status(page)).toContainText("Put down stone 1 of 3");
  // This opening is so good for x that the engine takes that side.
  await play(page, "h8", "a1", "i8");
  await expect(status(page)).toContainText(/Your turn.*You play O/s);
  await page.reload();
  await play(page, "g8");
  await expect(stones(page)).toHaveCount(5);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(status(page)).toContainText("Put down stone 3 of 3");
});

test("in swap2 the person takes a colour, or adds two stones", async ({ page }) => {
  await page.goto("./?game=gomoku&level=2&swap2=on&you=o");
  await button(page, "I play X").click();
  await expect(stones(page)).toHaveCount(4);
  await expect(status(page)).toContainText(/Your turn.*You play X/s);

  await page.goto("./?game=gomoku&level=2&swap2=on&you=o&moves=h8,a1,i8");
  await expect(target(page, "h9")).toBeDisabled();
  await button(page, "Add two stones instead").click();
  await play(page, "o1", "j8");
  await expect(status(page)).toContainText(/Your turn.*You play O/s);
});

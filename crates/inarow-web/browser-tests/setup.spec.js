// Pasting, files and the board editor.

import { button, expect, play, target, test } from "./fixtures.js";
import { field, openSetup, paste, status } from "./steps.js";

const pick = (page, group, name) =>
  page.getByRole("group", { name: group }).getByRole("radio", { name, exact: true }).check();

test("a position is pasted in any notation", async ({ page }) => {
  await page.goto("?mode=analyse&game=tictactoe");
  await openSetup(page);
  const spellings = [
    "b3 b2 b1 a1 c1",
    ".x./.o./oxx",
    '{"board": [0,1,0,0,2,0,2,1,1]}',
    "b,x,b,b,o,b,o,x,x",
  ];
  for (const text of spellings) {
    await paste(page, "start");
    await expect(page.locator(".tag")).toHaveCount(9);
    await paste(page, text);
    await expect(target(page, "c3")).toHaveAccessibleName("c3: empty, wins in 1");
  }
  await page.getByRole("radio", { name: "Connect Four" }).check();
  await paste(page, "3342", "Moves from 0");
  await expect.poll(field(page, "moves")).toBe("4,4,5,3");
  await paste(page, "4444444");
  await expect(page.getByRole("alert")).toContainText("move 7: column 4 is full");
  expect(field(page, "moves")()).toBe("4,4,5,3");
});

test("Enter in the paste box makes a new line", async ({ page }) => {
  await page.goto("?mode=analyse&game=tictactoe&values=off");
  await openSetup(page);
  await page.getByLabel("Paste moves or a board").pressSequentially("x..\n.o.\n..x");
  await page.keyboard.press("Control+Enter");
  await expect.poll(field(page, "start")).toBe("x../.o./..x");
});

test("the editor puts down and removes stones, and says who moves", async ({ page }) => {
  await page.goto("?mode=analyse&game=tictactoe&moves=a1,b1");
  await openSetup(page);
  await button(page, "Edit the board").click();
  await play(page, "a2", "c3", "c3");
  await pick(page, "Put down", "O");
  await play(page, "b2", "c1");
  await pick(page, "Put down", "Remove");
  await play(page, "c1");
  await pick(page, "To move", "O");
  await expect(status(page)).toContainText("O to move");
  await button(page, "Use this position").click();
  await expect(target(page, "b3")).toHaveAccessibleName("b3: empty, wins in 1");
  await button(page, "Undo that").click();
  await expect.poll(field(page, "moves")).toBe("a1,b1");
});

test("in the editor, dropped stones come to rest, and Cancel keeps the game", async ({ page }) => {
  await page.goto("?you=both&moves=4,4");
  await openSetup(page);
  await button(page, "Edit the board").click();
  await play(page, "a6", "d1");
  await expect(target(page, "a1")).toHaveAccessibleName("a1: X");
  await expect(target(page, "d1")).toHaveAccessibleName("d1: O");
  await button(page, "Cancel").click();
  await expect(target(page, 4)).toHaveAccessibleName("Column 4: X O");
});

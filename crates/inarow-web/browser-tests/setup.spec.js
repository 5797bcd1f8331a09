// Pasting, files and the board editor.

import { button, expect, play, target, test } from "./fixtures.js";
import { field, openSetup, paste, pick, saved, status } from "./steps.js";

const SGF = "(;GM[4]FF[4]SZ[15]RU[4];B[hh](;W[ii];B[jj])(;W[ig]))";

test("a position is pasted in any notation", async ({ page }) => {
  await page.goto("./?mode=analyse&game=tictactoe");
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
  await page.goto("./?mode=analyse&game=tictactoe&values=off");
  await openSetup(page);
  await page.getByLabel("Paste moves or a board").pressSequentially("x..\n.o.\n..x");
  await page.keyboard.press("Control+Enter");
  await expect.poll(field(page, "start")).toBe("x../.o./..x");

  await paste(page, "a1 b1\nc3 b2");
  await button(page, "Load as one game of 4 moves").click();
  await expect.poll(field(page, "moves")).toBe("a1,b1,c3,b2");
});

test("a table's column is asked for where it is not clear @server", async ({ page }) => {
  await page.goto("./?you=both");
  await openSetup(page);
  await paste(page, "1,4455\n2,4453");
  await expect(page.getByRole("alert")).toContainText("“Column of the table”");
  await page.getByLabel("Column of the table").fill("2");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "2. 4 4 5 3" }).click();
  await expect.poll(field(page, "moves")).toBe("4,4,5,3");
});

test("another game is offered, and not forced", async ({ page }) => {
  await page.goto("./?you=both&moves=4,4");
  await openSetup(page);
  await paste(page, "1. h8 i9 2. j10");
  await expect(page.getByText("That is another game: Gomoku 15×15.")).toBeVisible();
  expect(field(page, "moves")()).toBe("4,4");
  await button(page, "Switch to it").click();
  await expect(target(page, "j10")).toHaveAccessibleName("j10: X");
  await button(page, "Undo that").click();
  await expect(target(page, 4)).toHaveAccessibleName("Column 4: X O");
});

test("a dropped record keeps its rule and variations, also through Save", async ({ page }) => {
  await page.goto("./?mode=puzzles&game=tictactoe&values=off");
  await expect(status(page)).toContainText("wins in");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "game.sgf"));
    return transfer;
  }, SGF);
  await page.dispatchEvent("header", "drop", { dataTransfer });
  await button(page, "Switch to it").click();
  await expect(page.locator(".moves")).toHaveText("1.h82.i72.i93.j6");
  await expect.poll(field(page, "rule")).toBe("renju");
  const link = page.url();

  const { name, text } = await saved(page, "Save");
  expect(name).toMatch(/\.sgf$/);
  await pick(page, "Game", "Connect Four");
  await expect(target(page, 4)).toBeVisible();
  await paste(page, text);
  await button(page, "Switch to it").click();
  await expect(page).toHaveURL(link);
});

test("a chosen file may be binary, or hold several games and a bad one", async ({ page }) => {
  const choose = async (name, bytes) => {
    const chooser = page.waitForEvent("filechooser");
    await button(page, "Open a file").click();
    await (await chooser).setFiles({ name, mimeType: "", buffer: Buffer.from(bytes) });
  };
  await page.goto("./?game=gomoku&you=both");
  await openSetup(page);
  await choose("game.pos", [2, 112, 224]);
  await expect.poll(field(page, "moves")).toBe("h8,o1");

  await choose("games.txt", "h8 i9\nh8 h8\na1 b2 c3\n");
  await expect(page.getByRole("alert")).toContainText("Line 2:");
  await page.getByRole("button", { name: "2. a1 b2 c3" }).click();
  await expect.poll(field(page, "moves")).toBe("a1,b2,c3");

  await choose("archive.rif", new Uint8Array(5 << 20));
  await expect(page.getByRole("alert")).toContainText("archive.rif is over 4 MB");
});

test("the editor composes a position that no game reaches", async ({ page }) => {
  await page.goto("./?mode=analyse&game=tictactoe");
  await openSetup(page);
  await button(page, "Edit the board").click();
  await play(page, "a1", "b1", "a3");
  await expect(status(page)).toContainText("X to move. No game reaches");
  await pick(page, "To move", "O");
  await expect(status(page)).toContainText("O to move");
  await button(page, "Use this position").click();
  await page.reload();
  await expect(status(page)).toContainText("X wins in 2 moves");
});

test("the editor puts down and removes stones, and says who moves", async ({ page }) => {
  await page.goto("./?mode=analyse&game=tictactoe&moves=a1,b1");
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
  await page.goto("./?you=both&moves=4,4");
  await openSetup(page);
  await button(page, "Edit the board").click();
  await play(page, "a6", "d1");
  await expect(target(page, "a1")).toHaveAccessibleName("a1: X");
  await expect(target(page, "d1")).toHaveAccessibleName("d1: O");
  await button(page, "Cancel").click();
  await expect(target(page, 4)).toHaveAccessibleName("Column 4: X O");
});

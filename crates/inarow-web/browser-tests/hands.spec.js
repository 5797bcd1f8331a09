// Keys and clicks that come quickly, and people who change their minds.

import { button, expect, play, target, test } from "./fixtures.js";
import { cursor, field, pick, status } from "./steps.js";

test("arrow keys step in Play, also after a click on the board @server", async ({ page }) => {
  await page.goto("./?you=both");
  await play(page, 4, 5);
  await expect(cursor(page)).toHaveText("2.5");
  await page.keyboard.press("ArrowLeft");
  await expect(status(page)).toContainText("X played column 4");
  await page.keyboard.press("ArrowRight");
  await expect(status(page)).toContainText("O played column 5");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expect(target(page, 2)).toBeFocused();
});

test("a held key makes few changes of the history, and one entry @server", async ({ page }) => {
  await page.goto(`./?you=both&moves=${"123456".repeat(3)}`);
  await expect(target(page, 7)).toBeEnabled();
  const before = await page.evaluate(() => history.length);
  for (let ply = 17; ply > 5; ply--) {
    await page.keyboard.down("ArrowLeft");
    await expect(cursor(page)).toContainText(`${ply}.`);
  }
  await expect.poll(field(page, "ply")).toBe("6");
  expect(await page.evaluate(() => history.length)).toBe(before + 1);
});

test("a double click plays once @server", async ({ page }) => {
  await page.goto("./?you=both");
  await play(page, 4);
  await expect(status(page)).toContainText("X played column 4");
  await expect(target(page, 4)).toBeEnabled();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await play(page, 5);
  await expect.poll(field(page, "moves")).toBe("4,5");
});

test("going back to First takes back the engine's opening @server", async ({ page }) => {
  await page.goto("./");
  await pick(page, "You play", "Second");
  await expect(status(page)).toContainText(/X played .*Your turn/);
  await pick(page, "You play", "First");
  await expect.poll(field(page, "moves")).toBeNull();
  await play(page, 1);
  await expect(status(page)).toContainText(/O played .*Your turn/);
  await pick(page, "You play", "Second");
  await expect(cursor(page)).toContainText("2.");
});

test("rules that make no game are refused @server", async ({ page }) => {
  const ask = async (win) => {
    await page.getByLabel("In a row").fill(win);
    await page.keyboard.press("Enter");
  };
  await page.goto("./");
  await ask("9");
  await expect(page.getByRole("alert")).toContainText("9 in a row do not fit on 7×6");
  expect(field(page, "win")()).toBeNull();
  await ask("7");
  await expect.poll(field(page, "win")).toBe("7");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goto("./?win=9");
  await expect(page.getByRole("alert")).toContainText("9 in a row do not fit on 7×6");

  await page.goto("./?game=gomoku&swap2=on");
  await ask("3");
  await expect(page.getByRole("alert")).toContainText("Swap2 needs");
  expect(field(page, "win")()).toBeNull();
  await page.goto("./?game=gomoku");
  await expect(page.getByRole("group", { name: "Opening" })).toBeVisible();
  await ask("3");
  await expect(page.getByRole("group", { name: "Opening" })).toHaveCount(0);
});

test("a puzzle's theme stays with its game @server", async ({ page }) => {
  await page.goto("./?mode=puzzles&motif=zugzwang&puzzle=4,4,5,5,3,2&plies=1");
  await pick(page, "Game", "Tic-tac-toe");
  await expect(target(page, "b2")).toBeVisible();
  await expect(button(page, "Solution")).toBeEnabled();
  expect(field(page, "motif")()).toBeNull();
});

test.describe("on a small phone @server", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("a remark lies below the board, and the modes fit", async ({ page }) => {
    await page.goto("./?game=gomoku&you=both&lang=de");
    await target(page, "h8").tap();
    const [board, remark] = await Promise.all(
      [".board > svg", ".remark span"].map((part) => page.locator(part).boundingBox()),
    );
    expect(remark.y).toBeGreaterThanOrEqual(board.y + board.height);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});

// Looking never changes the game, and whatever replaces it can be undone.

import { button, expect, play, target, test } from "./fixtures.js";
import { cursor, field, openMode, openSetup, status } from "./steps.js";

const GAME = "a1,b1,b2,c3";
const ANALYSE = `./?mode=analyse&game=tictactoe&values=off&moves=${GAME}`;
const variations = (page) => page.getByRole("list", { name: "Variation" });

test("a variation is stepped through, promoted and deleted", async ({ page }) => {
  await page.goto(`${ANALYSE}&ply=1`);
  await play(page, "c1", "a3", "a2");
  for (const move of ["3.a3", "2.c1", "1.a1"]) {
    await button(page, "One move back").click();
    await expect(cursor(page)).toHaveText(move);
  }
  await button(page, "One move forward").click();
  await play(page, "b3");
  await page.reload();
  await expect(page.locator(".moves")).toHaveText("1.a12.b12.c13.a33.b34.a23.b24.c3");
  await expect(variations(page)).toHaveCount(2);

  await button(page, "Delete this variation").click();
  await expect(variations(page)).toHaveText("2.c13.a34.a2");
  await button(page, "Undo that").click();
  await button(page, "3. a3, X").click();
  await button(page, "Make this variation the game").click();
  await expect.poll(field(page, "moves")).toBe("a1,c1,a3,a2");
  await expect(variations(page)).toHaveText(["2.b13.b24.c3", "3.b3"]);
  await button(page, "Undo that").click();
  await expect.poll(field(page, "moves")).toBe(GAME);
});

test("opening Play from the middle of a game loses nothing", async ({ page }) => {
  await page.goto(ANALYSE);
  await button(page, "One move back").click();
  await openMode(page, "Play");
  await expect(status(page)).toContainText("The engine plays O, and waits");
  await button(page, "I play O").click();
  await expect.poll(field(page, "moves")).toBe(GAME);
  await play(page, "a3");
  await expect.poll(field(page, "moves")).toMatch(/^a1,b1,b2,a3,\w\d$/);
  await expect(variations(page)).toHaveText("4.c3");
  await button(page, "Undo that").click();
  await expect.poll(field(page, "moves")).toBe(GAME);
});

test("undone moves are still there for the review", async ({ page }) => {
  await page.goto(`./?game=tictactoe&you=both&moves=${GAME}`);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await button(page, "Review").click();
  await expect(page.locator(".course .curve")).toHaveCount(4);
  await expect(cursor(page)).toContainText("2.b1");
});

test("a move at the end of a played game is a variation, unlike one that enters a game", async ({
  page,
}) => {
  await page.goto("./?mode=analyse&game=tictactoe&values=off&you=both");
  await play(page, "a1", "b1");
  await expect.poll(field(page, "moves")).toBe("a1,b1");
  await openMode(page, "Play");
  await play(page, "b2", "c3");
  await openMode(page, "Analyse");
  await play(page, "a3");
  await expect(variations(page)).toHaveText("5.a3");
  await button(page, "Back to the game").click();

  await openSetup(page);
  await page.getByLabel("Paste moves or a board").fill(" ");
  await button(page, "Load").click({ force: true });
  await expect(button(page, "Load")).toBeDisabled();
  expect(field(page, "moves")()).toBe(GAME);
});

test("a size changes nothing until it is accepted and confirmed", async ({ page }) => {
  await page.goto("./?you=both&moves=4,4");
  await page.getByLabel("Width").press("ArrowUp");
  await expect(button(page, "Start with this size")).toBeVisible();
  await page.getByLabel("Width").fill("77");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("77x6");
  await expect(target(page, 4)).toHaveAccessibleName("Column 4: X O");

  for (const [name, number] of Object.entries({ Width: "12", Height: "8", "In a row": "5" })) {
    await page.getByLabel(name, { exact: true }).fill(number);
  }
  await button(page, "Start with this size").click();
  await play(page, 12, 1, 11, 1, 10, 1, 9, 1, 8);
  await expect(page.locator(".winning .core")).toHaveAttribute("d", "M750 750L1150 750");
});

test("a replaced game comes back, also on a later visit", async ({ page }) => {
  await page.goto(`./?game=tictactoe&you=both&moves=${GAME}`);
  await button(page, "New game").click();
  await button(page, "Undo that").click();
  await expect(cursor(page)).toHaveText("4.c3");
  await page.getByRole("radio", { name: "Gomoku" }).check();
  await expect(target(page, "h8")).toBeVisible();

  await page.goto("./");
  await page.getByText("Earlier games").click();
  await page.getByRole("button", { name: "Tic-tac-toe 4 moves: a1 b1 b2 c3" }).click();
  await expect(target(page, "c3")).toHaveAccessibleName("c3: O");
});

test("links of the first release, and links by hand, still work", async ({ page }) => {
  await page.goto("./?mode=analyse&values=off&moves=4453&ply=2&variation=1,2&lang=de&theme=dark");
  await expect(cursor(page)).toHaveAccessibleName("4. 2, O");
  await expect(page.locator(".moves")).toHaveText("1.42.43.53.14.24.3");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");

  await page.goto("./?game=tictactoe&moves=b2");
  await expect(status(page)).toContainText(/O played .*Your turn/);

  await page.goto(`${ANALYSE}&ply=1&variation=a1`);
  await page.getByRole("alert").getByRole("button", { name: "Back to the game" }).click();
  await expect(cursor(page)).toHaveText("1.a1");
});

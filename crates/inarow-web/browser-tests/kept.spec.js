// No game and no task is lost or changed. The store is the same on the site, so most need one host.

import { button, expect, play, target, test } from "./fixtures.js";
import { cursor, field, openMode, openSetup, paste, pick, saved, status } from "./steps.js";

const SMALL = "./?game=tictactoe&you=both&values=off";
const BRANCHED = "./?mode=analyse&values=off&moves=4,4,5,3&ply=2&variation=1,2&lines=2:1.2,1:7";
const ALL_MOVES = "1.42.42.73.53.14.24.3";
const list = (page) => page.locator(".moves");

async function restore(page, name) {
  await page.getByText("Earlier games").click();
  await page.locator(".earlier").getByRole("button", { name }).click();
}

for (const [name, act] of Object.entries({
  "a side": (page) => pick(page, "You play", "Second"),
  "a level": async (page) => {
    await pick(page, "You play", "Second");
    await pick(page, "Level", "1");
  },
  Analyse: (page) => openMode(page, "Analyse"),
  "a move": (page) => play(page, "c1"),
})) {
  test(`Back three times, then ${name}, keeps the later moves @server`, async ({ page }) => {
    await page.goto(SMALL);
    await play(page, "a1", "b1", "b2", "c3");
    for (const _ of [1, 2, 3]) await page.goBack();
    await expect(cursor(page)).toHaveText("1.a1");
    await act(page);
    await page.reload();
    await button(page, "4. c3, O").click();
    await expect(target(page, "c3")).toHaveAccessibleName("c3: O");
  });
}

test("the start address goes on with the game of a closed tab", async ({ page, context }) => {
  await page.goto("./?game=tictactoe&you=o&level=1");
  await expect(status(page)).toContainText(/X played .*Your turn/);
  const moves = await list(page).textContent();
  await page.goto("./?mode=learn&lesson=search");
  await expect(page.getByRole("tree")).toBeVisible();
  await page.close();

  const later = await context.newPage();
  await later.goto("./");
  await expect(list(later)).toHaveText(moves);
  await expect(later).toHaveURL(/you=o&level=1$/);
  await button(later, "New game").click();
  await pick(later, "You play", "Two people");
  await pick(later, "Game", "Gomoku");
  await expect(target(later, "h8")).toBeEnabled();
  await later.goto("./");
  await expect(target(later, "h8")).toHaveAccessibleName("h8: empty");
});

test("the editor's stones outlast a reload, the tab, Clear and Cancel @server", async ({
  page,
}) => {
  await page.goto(`${SMALL}&moves=b2`);
  await openSetup(page);
  await button(page, "Edit the board").click();
  await play(page, "a1", "a2", "c1");
  for (const leave of [() => page.reload(), () => page.goto("./")]) {
    await leave();
    await expect(target(page, "c1")).toHaveAccessibleName("c1: X");
  }
  await button(page, "Clear the board").click();
  await button(page, "Cancel").click();
  await expect(list(page)).toHaveText("1.b2");
  await restore(page, /in the editor/);
  await expect(target(page, "c1")).toHaveAccessibleName("c1: X");
});

test("the editor opens again with the side that is to move @server", async ({ page }) => {
  await page.goto(`${SMALL}&start=x../.o./...&turn=o`);
  await openSetup(page);
  await button(page, "Edit the board").click();
  await expect(status(page)).toContainText(/^O to move/);
});

test("a pasted link of the page's own opens as it would in the address bar @server", async ({
  page,
}) => {
  await page.goto("./?mode=analyse&game=tictactoe&values=off");
  await openSetup(page);
  await paste(page, new URL(BRANCHED, page.url()).href);
  await expect(list(page)).toHaveText(ALL_MOVES);
  await expect(cursor(page)).toHaveText("4.2");
  expect(field(page, "moves")()).toBe("4,4,5,3");
});

test("variations outlast loading the same moves again, and a file @server", async ({
  page,
  browser,
}) => {
  await page.goto(BRANCHED);
  await openSetup(page);
  await paste(page, "4453");
  await expect(cursor(page)).toHaveText("4.3");
  await expect(list(page)).toHaveText(ALL_MOVES);

  const friend = await browser.newPage();
  await friend.goto(new URL("./", page.url()).href);
  await openSetup(friend);
  await paste(friend, (await saved(page, "Save")).text);
  await expect(list(friend)).toHaveText(ALL_MOVES);
  await friend.close();
});

for (const position of ["x../.o./...", "a3 b2"]) {
  test(`moves after ${position} are reviewed and saved @server`, async ({ page }) => {
    await page.goto(`${SMALL}&mode=analyse`);
    await openSetup(page);
    await paste(page, position);
    await expect(target(page, "b2")).toHaveAccessibleName("b2: O");
    await play(page, "c1", "a1");
    await button(page, "Review").click();
    await expect(page.locator(".mistakes")).toContainText("Move 4");
    expect((await saved(page, "Save")).text).toContain(";B[cc];W[ac])");
  });
}

test("a swap2 game keeps its colour, side and level @server", async ({ page, browser }) => {
  const isWhole = async (page) => {
    await expect(status(page)).toContainText(/Your turn.*You play X/s);
    await expect(page).toHaveURL(/took=3o&moves=h8,a1,i8,j8&you=o&level=2&swap2=on$/);
  };
  await page.goto("./?game=gomoku&swap2=on&you=o&level=2&took=3o&moves=h8,a1,i8,j8");
  const { text } = await saved(page, "Save");
  await pick(page, "Opening", "Free");
  await button(page, "Undo that").click();
  await isWhole(page);
  await page.goto("./?level=5&you=both");
  await restore(page, /4 moves/);
  await isWhole(page);

  const friend = await browser.newPage();
  await friend.goto(new URL("./?game=gomoku", page.url()).href);
  await openSetup(friend);
  await paste(friend, text);
  await isWhole(friend);
  await friend.close();
});

test("another choice of colour leaves the game that had the first @server", async ({ page }) => {
  await page.goto("./?game=gomoku&swap2=on&you=o&level=1&took=5o&moves=h8,a1,i8,o1,j8&ply=3");
  await button(page, "I play O").click();
  await expect.poll(field(page, "took")).toBe("3x");
  await button(page, "Undo that").click();
  await expect.poll(field(page, "took")).toBe("5o");
});

test("a typed tree is the exercise, and can be got back @server", async ({ page }) => {
  await page.goto("./?mode=learn&lesson=exercise&subject=numbers&seed=5");
  await pick(page, "Lesson", "Search");
  const tree = page.getByRole("textbox", { name: "The tree" });
  await tree.fill("[[71,5],[2,9]]");
  await pick(page, "Lesson", "Exercise");
  await expect(page.getByText("0 of 10 right")).toBeVisible();
  await expect(page.locator(".canvas")).toContainText("71");

  await page.goto("./?mode=learn&subject=numbers");
  await page.getByText("Earlier trees").click();
  await button(page, "[[71,5],[2,9]]").click();
  await expect(tree).toHaveValue("[[71,5],[2,9]]");
});

test("a pupil's task and answers outlast the solution and the link @server", async ({ page }) => {
  const link = "./?mode=learn&lesson=exercise&subject=numbers&levels=2&seed=any";
  const progress = page.getByText(/^1 of \d+ right/);
  await page.goto(link);
  await button(page, "−∞").click();
  await expect(progress).toBeVisible();
  const seed = field(page, "seed")();
  await button(page, "Solution").click();
  await expect(status(page)).toContainText("This is the solution");
  await button(page, "My answers").click();
  await expect(progress).toBeVisible();
  await button(page, "Start again").click();
  await expect(page.getByText(/^0 of \d+ right/)).toBeVisible();
  await button(page, "Undo that").click();
  await button(page, "Solution").click();

  await page.goto(link);
  await expect(progress).toBeVisible();
  await expect.poll(field(page, "seed")).toBe(seed);
});

test("puzzles keep their count, however the game is spelt @server", async ({ page }) => {
  await page.goto("./?mode=puzzles&puzzle=4,4,5,5,3,2&plies=1");
  await play(page, 6);
  await expect(page.getByText("1 of 1 at the first try")).toBeVisible();
  await page.goto(SMALL);
  await openSetup(page);
  await paste(page, "4453");
  await button(page, "Switch to it").click();
  await openMode(page, "Puzzles");
  await expect(page.getByText("1 of 1 at the first try")).toBeVisible();
});

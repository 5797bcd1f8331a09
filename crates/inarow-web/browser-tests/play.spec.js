import { button, expect, play, target, test } from "./fixtures.js";
import { status } from "./steps.js";

test("two people play a whole game, and the winning line is shown", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("radio", { name: "Two people" }).check();
  await play(page, 4, 4, 5, 5, 3, 3, 2);
  await expect(status(page)).toContainText("X has won");
  await expect(page.locator(".winning .core")).toHaveAttribute("d", "M150 550L450 550");
  await expect(target(page, 4)).toHaveAccessibleName("Column 4: X O");
  await expect(target(page, 1)).toBeDisabled();

  await button(page, "Undo").click();
  await expect(status(page)).toContainText("X to move");
  await expect(page.locator(".winning")).toHaveCount(0);
  await button(page, "Redo").click();
  await expect(status(page)).toContainText("X has won");
});

test("the engine beats a person who takes the first free cell", async ({ page }) => {
  await page.goto("./?game=tictactoe&level=5");
  const free = page.getByRole("button", { name: /: empty$/ });
  for (const left of [7, 5, 3]) {
    await free.first().click();
    await expect(free).toHaveCount(left);
  }
  await expect(status(page)).toContainText("The engine wins");
});

test("undo and Back take back the engine's reply too", async ({ page }) => {
  await page.goto("./?game=tictactoe&level=5&you=o");
  const stones = page.locator(".board .stone:not(.ghost *)");
  await expect(stones).toHaveCount(1);
  await expect(button(page, "Undo")).toBeDisabled();
  for (const takeBack of [() => page.goBack(), () => button(page, "Undo").click()]) {
    await page
      .getByRole("button", { name: /: empty$/ })
      .first()
      .click();
    await expect(stones).toHaveCount(3);
    await takeBack();
    await expect(stones).toHaveCount(1);
    await expect(status(page)).toContainText("Your turn");
  }
});

test("the hint is the quickest win", async ({ page }) => {
  await page.goto("./?game=tictactoe&you=o&start=.x./.o./oxx");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("c3 wins at once.");
  await expect(target(page, "c3")).toHaveAccessibleName("c3: empty, Hint");
});

test("another side changes no result, and hands no move to the engine", async ({ page }) => {
  await page.goto("./?game=tictactoe&moves=a1,b1,a2,b2");
  await play(page, "a3");
  await expect(status(page)).toContainText("You win!");
  await page.getByRole("radio", { name: "Second" }).check();
  await expect(status(page)).toContainText("X has won");

  await page.goto("./?game=tictactoe&moves=a1,b1,a2,b2&level=5");
  await page.getByRole("radio", { name: "Second" }).check();
  await expect(status(page)).toContainText("The engine plays X, and waits");
  await page.reload();
  await button(page, "Let it move").click();
  await expect(status(page)).toContainText("The engine wins");
});

test("a game is played and analysed with the keyboard alone", async ({ page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (locator, key = "Tab") => {
    for (let presses = 0; presses < 30; presses++) {
      if (await locator.evaluate((element) => element === document.activeElement)) return;
      await press(key);
    }
    throw new Error(`${locator} cannot be reached`);
  };
  const place = async (cell, ...arrows) => {
    await press(...arrows);
    await expect(target(page, cell)).toBeFocused();
    await expect(target(page, cell)).toBeEnabled();
    await press("Enter");
    await expect(status(page)).toContainText(`played ${cell}.`);
  };
  await page.goto("./");
  await tabTo(page.getByRole("radio", { name: "Connect Four" }));
  await press("ArrowLeft");
  await tabTo(page.getByRole("radio", { name: "First" }));
  await press("ArrowRight");
  await press("ArrowRight");
  await expect(page.getByRole("radio", { name: "Two people" })).toBeChecked();
  await tabTo(button(page, "New game"), "Shift+Tab");
  await press("Enter");
  await tabTo(target(page, "b2"), "Shift+Tab");
  await place("b2");
  await place("b3", "ArrowUp");
  await place("a3", "Home");
  await place("a2", "ArrowDown");
  await place("c1", "End", "ArrowDown");
  await expect(status(page)).toContainText("X has won");

  await tabTo(page.getByRole("link", { name: "Analyse" }), "Shift+Tab");
  await press("Enter");
  await expect(button(page, "One move back")).toBeVisible();
  await press("ArrowLeft");
  await expect(status(page)).toContainText("X wins in 1 move");
});

test("a digit drops a stone", async ({ page }) => {
  await page.goto("./?you=both");
  await expect(target(page, 4)).toBeEnabled();
  await target(page, 4).press("7");
  await expect(target(page, 7)).toHaveAccessibleName("Column 7: X");
});

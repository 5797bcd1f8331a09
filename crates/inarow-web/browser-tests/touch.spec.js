// The page on a phone.

import { button, expect, target, test } from "./fixtures.js";
import { field, openSetup, paste, status } from "./steps.js";

test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

const board = (page) => page.locator(".board");

/** Taps a target, at times in seconds that do not depend on how long the page takes. */
async function tap(page, move, timestamp) {
  await expect(target(page, move)).toBeEnabled();
  const { x, y, width, height } = await target(page, move).boundingBox();
  const screen = await page.context().newCDPSession(page);
  for (const [type, touchPoints] of [
    ["touchStart", [{ x: x + width / 2, y: y + height / 2 }]],
    ["touchEnd", []],
  ]) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }
}

test("on small cells the first touch marks, and the second plays", async ({ page }) => {
  await page.goto("./?game=gomoku&you=both");
  await target(page, "h9").tap();
  await expect(page.getByText("Touch it again")).toBeVisible();
  await target(page, "h8").tap();
  await expect(page.locator(".crosshair circle")).toHaveAttribute(
    "transform",
    "translate(750 750)",
  );
  expect(field(page, "moves")()).toBeNull();
  await target(page, "h8").tap();
  await expect.poll(field(page, "moves")).toBe("h8");
  await expect(page.locator(".crosshair")).toHaveCount(0);
});

test("one touch on a forbidden cell says why", async ({ page }) => {
  await page.goto("./?game=gomoku&rule=renju&you=both&moves=f9,a1,g9,a3,h10,a5,h11,a7");
  await target(page, "h9").tap();
  await expect(page.getByText("h9: forbidden")).toBeInViewport({ ratio: 0.99 });
});

test("a puzzle is solved by touch, with the verdict in view", async ({ page }) => {
  await page.goto("./?mode=puzzles&puzzle=4,4,5,5,3,2&plies=1");
  await target(page, 1).tap();
  await expect(page.getByText("That is not it")).toBeInViewport({ ratio: 0.99 });
  await button(page, "Try again").tap();
  await target(page, 6).tap();
  await expect(page.getByText("Solved!")).toBeInViewport({ ratio: 0.99 });
});

test("a double tap plays once", async ({ page }) => {
  await page.goto("./?you=both");
  const now = Date.now() / 1000;
  await tap(page, 4, now);
  await expect(status(page)).toContainText("X played column 4");
  await tap(page, 4, now + 0.2);
  await tap(page, 6, now + 1);
  await expect(status(page)).toContainText("played column 6");
  await tap(page, 6, now + 2);
  await expect.poll(field(page, "moves")).toBe("4,6,6");
});

test("no part of a cell is dead", async ({ page }) => {
  await page.goto("./?game=gomoku&you=both");
  const dead = await page.getByRole("grid").evaluate((grid) => {
    const { left, top } = grid.getBoundingClientRect();
    const points = Array.from({ length: 2500 }, (_, at) => [at % 50, Math.floor(at / 50)]);
    const hit = ([x, y]) => document.elementFromPoint(left + x + 1, top + y + 1).closest("button");
    return points.filter((point) => !hit(point));
  });
  expect(dead).toEqual([]);
});

test("controls are 44 px high, and no word is clipped", async ({ page }) => {
  for (const [query, sign] of [
    ["moves=4,4", ".moves"],
    ["mode=analyse&moves=55466554422442623&lang=de", ".tag.loss"],
    ["mode=analyse&moves=4,4,5,5&why=on&threats=on&lang=de", ".steps"],
    ["game=gomoku&swap2=on&you=o&moves=h8,a1,i8&lang=de", ".moves"],
    [
      "mode=analyse&game=tictactoe&moves=a1,b1,c3&ply=1&variation=b2&review=on&lang=de",
      ".mistakes",
    ],
  ]) {
    await page.goto(`./?${query}`);
    await page.locator(sign).first().waitFor();
    await page.locator("summary").first().tap();
    const faults = await page.evaluate(() => {
      const all = (selector) => [...document.querySelectorAll(selector)];
      const controls = all("a, button:not(.targets *), summary, select, .field input, .switch");
      const low = controls.filter((each) => each.offsetHeight > 0 && each.offsetHeight < 44);
      const clipped = all(".tag, .button").filter((each) => each.scrollWidth > each.clientWidth);
      return [...low, ...clipped].map((each) => each.outerHTML);
    });
    expect(faults).toEqual([]);
  }
});

test("what an action changes comes into view", async ({ page }) => {
  const whole = { ratio: 0.99 };
  await page.goto("./?mode=analyse&game=tictactoe&review=on");
  await openSetup(page);
  await paste(page, "a1 a1");
  await expect(page.getByRole("alert")).toBeInViewport(whole);
  await paste(page, "a1 b1 c3 b2");
  await expect(board(page)).toBeInViewport(whole);

  await page.locator(".mistakes button").last().tap();
  await expect(status(page)).toContainText("Find a better move");
  await expect(status(page)).toBeInViewport(whole);
  await expect(board(page)).toBeInViewport(whole);

  await button(page, "Show the answer").tap();
  await target(page, "a3").tap();
  await expect(button(page, "Back to the game")).toBeInViewport(whole);
  await expect(board(page)).toBeInViewport(whole);
});

// The first lesson, the trees of the books, Monte Carlo tree search, and what Learn must not lose.

import { button, expect, play, test } from "./fixtures.js";

const sentence = (page) => page.getByRole("status");
const lesson = (page, name) => page.getByRole("radio", { name, exact: true });
const card = (page, id) => page.locator(`#node-${id} > rect`).first();

test("a newcomer is led from an ending to the cards of Search", async ({ page }) => {
  const next = async (title) => {
    await button(page, "Next").click();
    await expect(page.getByRole("heading", { name: title })).toBeFocused();
  };
  await page.goto("./?mode=learn");
  await play(page, "c1");
  await expect(sentence(page)).toContainText("O has won with a2");
  await button(page, "Start again").click();
  await play(page, "a2", "c1");
  await expect(sentence(page)).toContainText("A draw.");

  await next("Every way that it could go");
  await button(page, "the position after a1 a2").press("Enter");
  await expect(sentence(page)).toContainText("Yes. O has three in a row");

  await next("Pass the values up");
  await button(page, "1").click();
  await expect(sentence(page)).toContainText("Not quite.");
  for (const value of ["0", "1", "0", "1", "−1", "0", "−1", "0"]) await button(page, value).click();
  await expect(sentence(page)).toContainText("You have just run minimax");

  await next("A branch that cannot matter");
  for (const value of ["−1", "0", "1"]) await button(page, value).click();
  await expect(sentence(page)).toContainText("plays a2, with the value 0. It never changes.");
  await expect(page.locator("main")).not.toContainText("α");

  await next("α and β");
  for (const _ of [1, 2, 3, 4, 5]) await button(page, "One step forward").click();
  await expect(sentence(page)).toContainText(/^Cut:.*Skipped: c1/);

  await next("Cut by yourself");
  await button(page, "Cut the branch to 5 below D").click();
  await expect(sentence(page)).toContainText("No cut here");
  await button(page, "Cut the branch to 9 below E").click();
  await expect(sentence(page)).toContainText("One more");
  await button(page, "Cut the branch to G").click();
  await expect(sentence(page)).toContainText("that is both");

  await next("Why not do this for Connect Four?");
  for (const _ of [1, 2, 3, 4, 5]) await button(page, "Look further").click();
  await expect(page.getByRole("row", { name: "6 137,257" })).toBeVisible();
  await expect(sentence(page)).toContainText(/about [\d,]{6,} years/);

  await next("Stop early, and estimate");
  await card(page, 4).click();
  await expect(sentence(page)).toContainText("column 4 lies in 7 windows. No move has more");

  await next("Read a card");
  await page.getByRole("button", { name: /^5, ≤/ }).click();
  await expect(sentence(page)).toContainText("X was already sure of α = ≈−3");
  await button(page, "Try it yourself").click();
  await expect(page.locator(".legend")).toContainText(/≈: an estimate.*α, β: what.*≤, ≥: at most/);
  await page.goto("./?mode=learn");
  await expect(lesson(page, "Search")).toBeChecked();
});

test("Next cut finds the first cut of the whole 3x3 game, and tells what it skips @server", async ({
  page,
}) => {
  await page.goto("./?mode=learn&game=tictactoe&depth=end");
  await button(page, "Next cut").click();
  await expect(sentence(page)).toHaveText(/^Cut:/);
  await expect(page).toHaveURL(/step=\d\d?$/);
  await page.goto("./?mode=learn&game=tictactoe&depth=end&step=1500");
  await expect(async () => {
    await button(page, "Next cut").click();
    await expect(sentence(page)).toContainText(/not drawn, .* \d+ positions and makes \d+ cut/, {
      timeout: 1000,
    });
  }).toPass();
});

test("an answer that lies under a cut does not stand in the way @server", async ({ page }) => {
  await page.goto("./?mode=learn&lesson=exercise&numbers=[3,[2,[7,4]]]");
  for (const [question, text] of [
    ["α on arrival at A", "-inf"],
    ["β on arrival at A", "inf"],
    ["α on arrival at B", "3"],
    ["β on arrival at B", "inf"],
    ["α on arrival at C", "3"],
  ]) {
    await page.getByRole("textbox", { name: question }).fill(text);
    await page.keyboard.press("Enter");
  }
  await expect(sentence(page)).toContainText("The search never comes here");
  await button(page, "Cut the branch to C").click();
  for (const [node, text] of [
    ["B", "2"],
    ["A", "3"],
  ]) {
    await page.getByRole("textbox", { name: `The value of ${node}` }).fill(text);
    await page.keyboard.press("Enter");
  }
  await expect(sentence(page)).toContainText("Solved");
});

test("an experiment's result outlasts a look at Search @server", async ({ page }) => {
  await page.goto("./?mode=learn&lesson=experiment&game=tictactoe&sweep=1&positions=10");
  await button(page, "Measure").click();
  await expect(sentence(page)).toContainText("alpha-beta");
  await lesson(page, "Search").check();
  await expect(page.getByRole("tree")).toBeVisible();
  await lesson(page, "Experiment").check();
  await expect(sentence(page)).toContainText("alpha-beta");
  await expect(page.getByRole("row", { name: /^mcts 20 playouts/ })).toBeVisible();
});

test("a long German sentence is whole, with its link, on a phone and in full screen @server", async ({
  page,
}) => {
  const isWhole = (box) => box.scrollHeight <= box.clientHeight + 1;
  for (const [width, height, full] of [
    [320, 568, "off"],
    [1280, 720, "on"],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto(`./?mode=learn&game=tictactoe&algorithm=table&lang=de&full=${full}`);
    for (const text of ["Schnitt:", "gespiegelt"]) {
      await button(page, "Zur Abkürzung").click();
      await expect(sentence(page)).toContainText(text);
      expect(await page.locator(".narration").evaluate(isWhole)).toBe(true);
    }
    await expect(button(page, "Zu #1")).toBeInViewport({ ratio: 1 });
  }
});

test("a named tree is edited, a strict cut reads on, and a task has its number of cuts @server", async ({
  page,
}) => {
  await page.goto("./?mode=learn&subject=numbers");
  const text = page.getByRole("textbox", { name: "The tree" });
  await text.fill("{R: [S, T], S: [3, 5], T: [2.5, 9]}");
  await text.press("Enter");
  await expect(sentence(page)).toContainText("MAX plays S, with the value 3");
  await page.getByRole("treeitem", { name: "2.5", exact: true }).click();
  await page.getByLabel("Value", { exact: true }).fill("3");
  await page.keyboard.press("Enter");
  await expect(text).toHaveValue("R:[S:[3,5],T:[3,9]]");
  await expect(page.getByText("6 positions, 3 leaves")).toBeVisible();
  await lesson(page, "α > β").check();
  await expect(page.getByText("7 positions, 4 leaves")).toBeVisible();
  await page.getByRole("switch", { name: "MIN is at the top" }).check();
  await expect(sentence(page)).toContainText("MIN plays S, with the value 5");

  await page.goto("./?mode=learn&lesson=exercise&subject=numbers&seed=any&cuts=4");
  await button(page, "Solution").click();
  await expect(page.locator("[id^=cut-][aria-pressed=true]")).toHaveCount(4);
});

test("Monte Carlo tree search is stepped through its four phases", async ({ page }) => {
  await page.goto("./?mode=learn&game=tictactoe&start=xox/.oo/.x.&algorithm=mcts");
  await expect(sentence(page)).toContainText(/After 30 playouts x plays a2.*not a proof/);
  await button(page, "To the first step").click();
  for (const phase of ["selection", "Expansion", "Simulation", "Backpropagation"]) {
    await expect(sentence(page)).toContainText(phase);
    await button(page, "One step forward").click();
  }
  await expect(page.getByRole("treeitem", { name: /^a2, ≈\d, 1 visit$/ })).toBeVisible();
});

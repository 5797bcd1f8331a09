import { readFile } from "node:fs/promises";
import { button, expect, test } from "./fixtures.js";

// O is to move at c3, a2, c2 or a1, and cannot do better than the draw that the first gives.
const ENDING = "?mode=learn&game=tictactoe&start=xo./.x./.xo&depth=4";

const sentence = (page) => page.getByRole("status");
const algorithm = (page, name) => page.getByRole("radio", { name: new RegExp(`^${name} `) });

test("stepping leads to a known cut, and back", async ({ page }) => {
  await page.goto(ENDING);
  await expect(sentence(page)).toContainText("O plays c3, with the value 0. Proven");
  await button(page, "To the first step").click();
  await button(page, "One step forward").click();
  await expect(sentence(page)).toHaveText("O tries c3.");

  // After c3, X holds O to a draw with c2. So once a1 a2 is a draw too, a1 c2 cannot matter.
  await button(page, "Next cut").click();
  await expect(sentence(page)).toContainText("O gets at least α = 0 here");
  await expect(sentence(page)).toContainText("1 move is skipped: c2.");
  await expect(page.locator(".bounds")).toHaveText(["α = 0", "β = 0"]);
  const stump = page.getByRole("treeitem", { name: "1 move cut: c2" });
  await expect(stump).toBeVisible();

  await expect(page).toHaveURL(/step=34$/);
  await page.reload();
  await expect(stump).toBeVisible();
  await button(page, "One step back").click();
  await expect(sentence(page)).toContainText("For O, a2 is the best move so far");
  await expect(stump).toHaveCount(0);
});

test("the search runs to its result", async ({ page }) => {
  await page.goto("?mode=learn&game=tictactoe&start=xox/oox/...&turn=x&depth=3&step=0");
  await button(page, "Speed: 1×").click();
  await button(page, "Speed: 4×").click();
  await button(page, "Run").click();
  await expect(sentence(page)).toContainText("X plays c1, with the value win in 1.");
  await expect(button(page, "Run")).toBeVisible();
});

test("a table hit and a dropped line are explained", async ({ page }) => {
  await page.goto("?mode=learn&game=tictactoe&algorithm=table");
  // b3 is cut short, and c3 is the mirror image of a3.
  await button(page, "Next cut or hit").click();
  await expect(sentence(page)).toContainText("Cut:");
  await button(page, "Next cut or hit").click();
  await expect(sentence(page)).toHaveText(/The table knows this position.* from the line a3\./);

  await algorithm(page, "Beam").check();
  await button(page, "Next drop").click();
  await expect(sentence(page)).toContainText("is dropped: the beam is full");
});

test("the chart has the known counts of the whole 3x3 game", async ({ page }) => {
  await page.goto("?mode=learn&game=tictactoe");
  await expect(algorithm(page, "Minimax")).toHaveAccessibleName(/ 82$/);
  await page.getByRole("radio", { name: "Simple" }).check();
  await page.getByLabel("Depth").fill("9");
  await page.keyboard.press("Enter");
  await expect(algorithm(page, "Minimax")).toHaveAccessibleName(/ 549,946$/);
  await expect(algorithm(page, "Alpha-beta")).toHaveAccessibleName(/ 18,297$/);
  await expect(page.getByText("18,297 positions, 7,330 leaves")).toBeVisible();
  await expect(page.getByText("The tree is cut down to")).toBeVisible();
});

test("the tree folds, pans and zooms, by pointer and by keyboard", async ({ page }) => {
  await page.goto(ENDING);
  const [tree, root] = [page.getByRole("tree"), page.locator("#node-0 .plate")];
  const nodes = page.locator("[id^=node-]");
  await button(page, "Unfold all").click();
  await button(page, "Show the whole tree").click();
  await expect(nodes).toHaveCount(32);
  await page.locator("#node-0").click();
  await expect(nodes).toHaveCount(1);
  await tree.press("Enter");
  await expect(nodes).toHaveCount(32);
  await tree.press("ArrowDown");
  await tree.press("Enter");
  await expect(page.locator("#node-1")).toHaveAttribute("aria-expanded", "false");

  const before = await root.boundingBox();
  await page.mouse.move(before.x + 10, before.y + 10);
  await page.mouse.down();
  await page.mouse.move(before.x - 50, before.y + 10, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => (await root.boundingBox()).x).toBeCloseTo(before.x - 60, 0);
  await tree.press("+");
  await expect.poll(async () => (await root.boundingBox()).width).toBeGreaterThan(before.width);
});

test("the tree is exported as SVG", async ({ page }) => {
  await page.goto(ENDING);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export as SVG").click(),
  ]);
  expect(download.suggestedFilename()).toBe("inarow-alphabeta.svg");
  expect(await readFile(await download.path(), "utf8")).toMatch(/^<svg .*c3.*<\/svg>\s*$/s);
});

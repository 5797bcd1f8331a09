import { button, expect, test } from "./fixtures.js";
import { saved } from "./steps.js";

// O is to move at c3, a2, c2 or a1, and cannot do better than the draw that the first gives.
const ENDING = "./?mode=learn&game=tictactoe&start=xo./.x./.xo&depth=4";
const TEXTBOOK = "./?mode=learn&numbers=[[3,12,8],[2,4,6],[14,5,2]]";

const sentence = (page) => page.getByRole("status");
const algorithm = (page, name) => page.getByRole("radio", { name: new RegExp(`^${name} `) });
const cards = (page) => page.locator("[id^=node-][role=treeitem]");

test("stepping leads to a known cut, and back", async ({ page }) => {
  await page.goto(ENDING);
  await expect(sentence(page)).toContainText("o plays c3, with the value 0. Proven");
  await button(page, "To the first step").click();
  await button(page, "One step forward").click();
  await expect(sentence(page)).toHaveText("o tries c3.");

  // After c3, X holds O to a draw with c2. So once a1 a2 is a draw too, a1 c2 cannot matter.
  await button(page, "Next cut").click();
  await expect(sentence(page)).toHaveText(/o can already get α = 0.*Skipped: c2\./);
  await expect(page).toHaveURL(/step=34$/);
  await page.reload();
  const stump = page.getByRole("treeitem", { name: "Cut: c2" });
  await expect(stump).toBeVisible();
  await button(page, "One step back").click();
  await expect(sentence(page)).toContainText("For o, a2 is the best move so far");
  await expect(stump).toHaveCount(0);
});

test("a click on Run straight after typing a depth runs the search", async ({ page }) => {
  await page.goto("./?mode=learn&game=tictactoe&start=xox/oox/...&turn=x&depth=1");
  await button(page, "Speed: 1×").click();
  await button(page, "Speed: 4×").click();
  await page.getByRole("spinbutton", { name: "Depth" }).fill("3");
  await button(page, "Run").click();
  await expect(button(page, "Pause")).toBeVisible();
  await expect(sentence(page)).toContainText("x plays c1, with the value “x wins on move 1”.");
  await expect(button(page, "Run")).toBeVisible();
});

test("an ending fills a projector, and holds still while stepping", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("./?mode=learn&game=tictactoe&start=xox/o../.xo&algorithm=minimax&full=on");
  await expect(cards(page)).toHaveCount(16);
  for (const card of await cards(page).all()) await expect(card).toBeInViewport({ ratio: 1 });
  const root = page.locator("#node-0 > rect");
  const before = await root.boundingBox();
  expect(before.height).toBeGreaterThan(70);
  await page.keyboard.press("ArrowLeft");
  await expect(sentence(page)).toContainText("x takes the greatest of 0, 0 and 0");
  expect((await root.boundingBox()).x).toBeCloseTo(before.x, -1);
  await page.keyboard.press("Escape");
  await expect(algorithm(page, "Minimax")).toBeVisible();
});

test("a phone has the algorithm and the tree in view", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto(ENDING);
  await expect(page.locator("#node-0")).toBeInViewport({ ratio: 1 });
  await expect(algorithm(page, "Beam")).toBeInViewport();
});

test("a table hit leads to its first visit, and a beam has its rounds", async ({ page }) => {
  await page.goto("./?mode=learn&game=tictactoe&algorithm=table");
  // b3 is cut short, and c3 is the mirror image of a3.
  await button(page, "Next cut or hit").click();
  await expect(sentence(page)).toContainText("Cut:");
  await button(page, "Next cut or hit").click();
  await expect(sentence(page)).toHaveText(/first came up after a3 .* mirrored left to right/);
  await button(page, "Go to #1").click();
  await expect(page.locator("#node-1")).toHaveAttribute("aria-selected", "true");

  await page.goto("./?mode=learn&algorithm=beam&depth=3");
  await expect(page.getByText("all four search to depth 4")).toBeVisible();
  await expect(cards(page)).toHaveCount(1 + 3 + 3);
  await expect(algorithm(page, "Minimax")).toHaveAccessibleName(/ 2,801$/);
});

test("the chart has the known counts of the whole 3x3 game", async ({ page }) => {
  await page.goto("./?mode=learn&game=tictactoe&scoring=simple");
  await expect(algorithm(page, "Minimax")).toHaveAccessibleName(/ 82$/);
  await page.getByRole("switch", { name: "To the end" }).check();
  await expect(page.getByText("18,297 positions, 7,330 leaves")).toBeVisible();
  await expect(algorithm(page, "Minimax")).toHaveAccessibleName(/ 549,946$/);
  await expect(page.getByText("The tree is cut down")).toBeVisible();
});

test("a leaf shows its terms, and a slider changes them", async ({ page }) => {
  await page.goto("./?mode=learn&depth=1&eval=lines");
  await page.locator("#node-4").click();
  await expect(page.locator(".terms li")).toHaveText([/X: Windows.*7 with 1 stone\+7/, "Sum+7"]);
  await page.getByRole("heading", { name: "Weights" }).click();
  await page.getByRole("slider", { name: "Window with 1 stone" }).fill("3");
  await expect(sentence(page)).toContainText("x plays 4, with the value ≈21.");
});

test("the tree folds, pans and zooms, by pointer and by keyboard", async ({ page }) => {
  await page.goto(`${ENDING}&fold=none`);
  const [tree, root] = [page.getByRole("tree"), page.locator("#node-0 > rect")];
  await expect(cards(page)).toHaveCount(32);
  await tree.press(" ");
  await expect(cards(page)).toHaveCount(1);
  await page.locator("#node-0-foot").click();
  await expect(cards(page)).toHaveCount(32);

  const before = await root.boundingBox();
  await page.mouse.move(before.x + 10, before.y + 10);
  await page.mouse.down();
  await page.mouse.move(before.x - 50, before.y + 10, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => (await root.boundingBox()).x).toBeCloseTo(before.x - 60, 0);
  await tree.press("+");
  await expect.poll(async () => (await root.boundingBox()).width).toBeGreaterThan(before.width);
});

test("the export is the step on the screen, in its language and a paper's size", async ({
  page,
}) => {
  await page.goto(`${ENDING}&step=23&lang=de`);
  await expect(page.getByText("Schritt 24 von")).toBeVisible();
  const shown = await cards(page).count();
  const { text: svg } = await saved(page, "Als SVG speichern");
  expect(svg).toMatch(/^<svg [^>]*width="190.0mm".*Schritt 24 von/s);
  expect(svg.match(/id="node-\d+"/g)).toHaveLength(shown);
});

test("a tree of numbers is edited, reordered and searched from the right", async ({ page }) => {
  await page.goto(TEXTBOOK);
  const text = page.getByRole("textbox", { name: "The tree" });
  await expect(page.getByText("11 positions, 7 leaves")).toBeVisible();
  await page.getByRole("treeitem", { name: "6", exact: true }).click();
  await page.getByLabel("Value", { exact: true }).fill("-7");
  await page.keyboard.press("Enter");
  await expect(text).toHaveValue("[[3,12,8],[2,4,-7],[14,5,2]]");
  await button(page, "Best case").click();
  await expect(page.getByText("9 positions, 5 leaves")).toBeVisible();
  await page.getByRole("radio", { name: "The right" }).check();
  await expect(page.getByText("13 positions, 9 leaves")).toBeVisible();
  await text.fill("[[1,2],[3");
  await text.press("Enter");
  await expect(page.getByRole("alert")).toContainText("a closing ] is missing");
});

test("an exercise explains a mistake, and is solved box by box", async ({ page }) => {
  await page.goto("./?mode=learn&lesson=exercise&numbers=[[3,5],[2,9]]");
  const answer = async (question, text) => {
    await page.getByRole("textbox", { name: question }).fill(text);
    await page.keyboard.press("Enter");
  };
  for (const node of "AB") {
    await answer(`α on arrival at ${node}`, "-inf");
    await answer(`β on arrival at ${node}`, "inf");
  }
  await answer("The value of B", "5");
  await expect(sentence(page)).toContainText("MIN takes the least of 3 and 5");
  await answer("The value of B", "3");
  await answer("α on arrival at C", "3");
  await expect(page.getByText("6 of 10 right")).toBeVisible();
  await page.reload();
  await answer("β on arrival at C", "∞");
  await answer("The value of C", "2");
  await answer("The value of A", "3");
  await expect(sentence(page)).toContainText("Now mark each cut");
  await button(page, "Cut the branch to 9 below C").click();
  await expect(sentence(page)).toContainText("Solved");
});

test("a link gives each pupil a task, which prints on two pages", async ({ page }) => {
  await page.addInitScript(() => Object.assign(window, { print() {} }));
  await page.goto("./?mode=learn&lesson=exercise&subject=numbers&seed=any");
  await expect(page).toHaveURL(/seed=\d+/);
  await button(page, "Print").click();
  await expect(page.locator(".sheets svg")).toHaveCount(2);
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/MediaBox \[0 0 84\d\S* 59\d/g)).toHaveLength(2);
});

test("an experiment that meets a limit says where it stopped @server", async ({ page }) => {
  await page.route("**/api/sweep", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), nodes: 50 } }),
  );
  await page.goto("./?mode=learn&lesson=experiment&game=tictactoe&sweep=5&positions=20");
  await button(page, "Measure").click();
  await expect(page.getByRole("note")).toContainText(/minimax.* depth \d/is);
});

test("an experiment says whether other weights beat the default", async ({ page }) => {
  const small = "game=tictactoe&sweep=1&positions=40";
  await page.goto(`./?mode=learn&lesson=experiment&${small}&eval=lines&weights=windows=-1`);
  await button(page, "Measure").click();
  await expect(sentence(page)).toContainText("Your weights are worse.");
  expect((await saved(page, "Table (CSV)")).text).toMatch(
    /^algorithm,.*\nminimax,1,lines,windows=-1,/,
  );
  expect((await saved(page, "Chart (SVG)")).text).toContain("Perfect moves");
});

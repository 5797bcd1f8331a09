// A review as a story, the readable board, and analysis where no proof is in reach.

import { execFileSync } from "node:child_process";
import { button, expect, INAROW, play, running, test } from "./fixtures.js";
import { drawn, field, status } from "./steps.js";

const legend = (page) => page.getByRole("list", { name: "What the marks mean" });
const depth = async (page) =>
  Number(/depth (\d+)/.exec(await page.locator(".candidates li").first().textContent())?.[1] ?? 0);

test("a review leads from how the game was lost through its moments", async ({ page }) => {
  await page.goto("./?mode=analyse&review=on&game=tictactoe&moves=a1,b1,c1,a2,b2,a3,c3");
  const [ending, comment] = [page.locator(".ending"), page.getByRole("note")];
  await expect(ending).toContainText(/How O lost.*X's threat on c3.*turning point: move 4/s);
  await button(page, "See the move that decided it").click();
  await expect(comment).toContainText(/decided the game.*move 4, a2.*Why.*Next time/s);
  await expect(page.locator(".talked")).toHaveText("?");
  await expect(page.locator(".hinted")).toHaveCount(1);
  await expect(legend(page)).toHaveText(/played\s*.*better/);
  await expect(page.locator(".reason")).toHaveCount(0);

  for (const move of ["move 2, b1", "move 3, c1"]) {
    await button(page, "Next moment").click();
    await expect(comment).toContainText(move);
  }
  await expect(comment).toContainText("An attack was missed");
  // The reason for the better move is drawn without the move that was played.
  await button(page, "Show on the board").last().click();
  await expect(page.locator(".talked")).toHaveCount(0);
  await button(page, "How it ended").click();
  await expect(ending).toBeVisible();
});

test("a hint draws its move, and the rest on request with a legend @server", async ({ page }) => {
  await page.goto("./?you=both&moves=4,4,5,5");
  await expect(page.locator(".coordinates .letters text")).toHaveText([..."abcdefg"]);
  await expect(page.locator(".coordinates .rows text")).toHaveText([..."654321"]);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(/[cf]1 wins in 3/);
  await expect(page.locator(".hinted")).toHaveCount(1);
  await expect(drawn(page, ".numbered")).toHaveCount(0);
  await button(page, "Show on the board").click();
  await expect(drawn(page, ".numbered")).toHaveText(["1"]);
  await expect(legend(page)).toContainText(/moves to come.*a cell that X needs/s);
});

test("Gomoku has five estimates with their lines, on black and white", async ({ page }) => {
  await page.goto("./?mode=analyse&game=gomoku&moves=h7,i8,h6");
  await expect.poll(() => depth(page)).toBeGreaterThan(2);
  await button(page, "Stop thinking").click();
  await expect(page.locator(".tag .short")).toHaveCount(5);
  const rows = page.locator(".candidates li");
  await expect(rows).toHaveText([
    /^1\. \w+ looks best, \S+ depth \d+: \w\d/,
    ...Array(4).fill(/by estimate/),
  ]);
  const lightness = (side) =>
    page
      .locator(`.board .stone.${side}`)
      .first()
      .evaluate((it) => Number(/\d+/.exec(getComputedStyle(it).fill)));
  expect([(await lightness("x")) < 40, (await lightness("o")) > 240]).toEqual([true, true]);
  await page
    .getByRole("button", { name: /^Step through the line/ })
    .first()
    .click();
  await button(page, "One move forward").click();
  await expect.poll(field(page, "variation")).toMatch(/^\w+,\w+$/);
});

test("estimates go on until they are stopped @server", async ({ page, server }) => {
  // The first search is cut short, and the long one that follows has ten minutes.
  await page.route("**/api/analyze", (route) => {
    const body = route.request().postDataJSON();
    return route.continue({ postData: body.long ? body : { ...body, nodes: 300 } });
  });
  const long = page.waitForRequest((it) => it.postDataJSON()?.long);
  await page.goto("./?mode=analyse&game=gomoku&moves=h7,i8,h6");
  await long;
  await expect.poll(() => depth(page)).toBeGreaterThan(4);
  await button(page, "Stop thinking").click();
  await expect.poll(() => running(server.url)).toBe(0);
  const reached = await depth(page);
  await button(page, "Think longer").click();
  await expect.poll(() => running(server.url)).toBe(1);
  expect(await depth(page)).toBeGreaterThanOrEqual(reached);
  await button(page, "One move back").click();
  await play(page, "a1");
  await page.getByRole("switch", { name: "Show values" }).uncheck();
  await expect.poll(() => running(server.url)).toBe(0);
});

test("a review thinks longer, and the book replaces estimates @server", async ({ page }) => {
  let hasBook = false;
  await page.route(/api\/(review|analyze)/, (route) => {
    const body = route.request().postDataJSON();
    const blind = hasBook || body.long ? {} : { nodes: 50, book: false };
    return route.continue({ postData: { ...body, ...blind } });
  });
  await page.goto("./?mode=analyse&review=on&moves=4,4");
  await expect(status(page)).toContainText("An estimate, not a proof");
  await button(page, "Think longer about this game").click();
  await expect(page.getByText("No move changed the outcome.", { exact: true })).toBeVisible();
  await expect(status(page)).toContainText("An estimate, not a proof");
  hasBook = true;
  await page.evaluate(() => dispatchEvent(new Event("enginedata")));
  await expect(status(page)).toContainText("X wins in 39 moves");
});

test("a review that the time limit cuts short goes on @server", async ({ page }) => {
  const cutShort = async (route) => {
    const whole = JSON.parse((await (await route.fetch()).text()).trim().split("\n").at(-1));
    await route.fulfill({ json: { ...whole, complete: false, moves: whole.moves.slice(1) } });
  };
  await page.route("**/api/review", cutShort, { times: 1 });
  await page.goto("./?mode=analyse&review=on&game=tictactoe&moves=a1,b1");
  await expect(button(page, "See the move that decided it")).toBeVisible();
});

test("a proven position gives a certificate that the checker accepts", async ({ page }) => {
  await page.goto("./?mode=analyse&moves=4,4,5,5");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save the certificate").click(),
  ]);
  const [name, file] = [download.suggestedFilename(), await download.path()];
  const verified = JSON.parse(execFileSync(INAROW, ["verify", file, "--output", "json"]));
  expect([name, verified.outcome]).toEqual(["connect4-4455.cert", "win"]);
});

import { barriers } from "./barriers.js";
import { button, expect, play, target, test } from "./fixtures.js";
import { status } from "./steps.js";

test("a link, a reload and Back restore the state", async ({ page, browser }) => {
  await page.goto("./?game=tictactoe&you=both");
  await play(page, "a1", "b1");
  await page.getByRole("link", { name: "Analyse" }).click();
  await button(page, "One move back").click();
  await play(page, "c3");
  await expect(status(page)).toContainText("X wins in 5 moves");

  const friend = await browser.newPage();
  await friend.goto(page.url());
  await page.reload();
  for (const each of [friend, page]) {
    await expect(status(each)).toContainText("X wins in 5 moves");
    await expect(each.getByRole("list", { name: "Variation" })).toContainText("c3");
  }
  await friend.close();

  await page.goBack();
  await expect(target(page, "c3")).toHaveAccessibleName("c3: empty, loses in 6");
  await page.goBack();
  await expect(target(page, "b1")).toHaveAccessibleName("b1: O");
});

test("a broken link shows its cause as text, and a way out", async ({ page }) => {
  await page.goto(`./?game=${encodeURIComponent("<b>chess</b>")}`);
  await expect(page.getByRole("alert")).toContainText('unknown game "<b>chess</b>"');
  await button(page, "New game").click();
  await expect(status(page)).toContainText("Your turn");
});

test("language and theme are remembered, and no link forces them", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./?game=tictactoe&you=both&moves=a1&theme=light");
  await button(page, "Dark colours").click();
  await button(page, "Deutsch").click();
  await button(page, "Link kopieren").click();
  await expect(page.getByText("Der Link ist kopiert.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(new URL("?game=tictactoe&moves=a1&you=both", page.url()).href);

  await page.goto("./?lang=en&theme=light");
  await expect(status(page)).toContainText("O ist am Zug");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("what another version has stored is left unread", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("inarow.preferences", '{"version": 2, "value": {"lang": "de"}}');
    localStorage.setItem("inarow.games", "{");
    localStorage.setItem("inarow.3.preference.lang", '{"time": 1, "value": "de"}');
    localStorage.setItem("inarow.2.game.a", '{"time": 1, "value": 7}');
    localStorage.setItem("inarow.2.resume.", "[");
  });
  await page.goto("./");
  await expect(status(page)).toContainText("Your turn");
});

test("without a clipboard, the link is shown", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.goto("./?you=both");
  await button(page, "Copy link").click();
  await expect(page.getByLabel("Copy this link")).toHaveValue(page.url());
});

test("a further language is one catalogue, and no other is fetched", async ({ page }) => {
  const fetched = [];
  await page.route("**/words/*", async (route) => {
    const { pathname, href } = new URL(route.request().url());
    fetched.push(pathname.split("/").at(-1));
    if (href.endsWith(".json")) return route.fulfill({ json: { en: "English", nl: "Nederlands" } });
    const english = await (await route.fetch({ url: href.replace("nl.ftl", "en.ftl") })).text();
    const dutch = english.replace("page-your-turn = Your turn", "page-your-turn = Jouw beurt");
    await route.fulfill({ body: href.endsWith("nl.ftl") ? dutch : english });
  });
  await page.goto("./");
  await expect(status(page)).toContainText("Your turn");
  expect(fetched).toEqual(["languages.json", "en.ftl"]);
  await button(page, "Nederlands").click();
  await expect(status(page)).toContainText("Jouw beurt");
  await expect(page.locator("html")).toHaveAttribute("lang", "nl");
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("errors are German too", async ({ page }) => {
    await page.goto("./?moves=4444444");
    await expect(page.getByRole("alert")).toContainText("Zug 7: Spalte 4 ist voll");
    await button(page, "English").click();
    await expect(page.getByRole("alert")).toContainText("move 7: column 4 is full");
  });

  test("the page is German, with a switch", async ({ page }) => {
    await page.goto("./?mode=analyse&game=tictactoe&moves=a1,b1&lesson=search");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await expect(status(page)).toContainText("X gewinnt in 5 Zügen");
    await expect(target(page, "b2")).toHaveAccessibleName("b2: leer, siegt in 5");
    await page.getByRole("link", { name: "Lernen" }).click();
    await button(page, "Zum Schnitt").click();
    await expect(status(page)).toContainText("Schnitt: Hier erreicht");

    await button(page, "English").click();
    await expect(status(page)).toContainText("Cut: here");
  });
});

const REVIEW = "mode=analyse&game=tictactoe&moves=a1,b1,c3,b2&review=on&ply=2";
/** Each with something that shows once it is complete. */
const SCENES = [
  ["moves=4,4,5,5,3,3,2&threats=on", ".winning"],
  [REVIEW, ".reasons"],
  [`${REVIEW}&retry=on&variation=a2`, ".mistakes"],
  ["mode=analyse&size=9x9&moves=1,9,1,9,1", ".tag.estimate"],
  ["mode=learn&game=tictactoe&start=xo./.x./.xo&depth=4&step=34", "[id^=cut-]"],
  ["mode=learn&lesson=intro&chapter=6", "[id^=cut-][role=button]"],
  ["mode=puzzles&puzzle=4,4,5,5&plies=3", ".targets [aria-disabled=false]"],
  ["moves=8", ".problem"],
];

for (const [colorScheme, width, lang, host] of [
  ["light", 1280, "en", "@server"],
  ["dark", 360, "de", "@site"],
]) {
  const name = `${colorScheme}, ${width} wide, ${lang} ${host}`;
  test(`axe finds nothing serious: ${name}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    for (const [query, sign] of SCENES) {
      await page.goto(`./?${query}&lang=${lang}`);
      await page.locator(sign).first().waitFor({ state: "attached" });
      for (const summary of await page.locator("summary").all()) await summary.click();
      expect.soft(await barriers(page), query).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), query).toBe(width);
    }
  });
}

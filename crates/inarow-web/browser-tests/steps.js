// What the tests do and look at again and again.

import { readFile } from "node:fs/promises";
import { button } from "./fixtures.js";

export const status = (page) => page.getByRole("status");

/** A field of the page's address. */
export const field = (page, name) => () => new URL(page.url()).searchParams.get(name);

/** The entry of the move list that is on the board. */
export const cursor = (page) => page.locator(".moves [aria-current]");

/** Parts of the reason that is drawn on the board. */
export const drawn = (page, parts) => page.locator(`.reason ${parts}`);

export const pick = (page, group, name) =>
  page.getByRole("group", { name: group }).getByRole("radio", { name, exact: true }).check();

export const openMode = (page, name) => page.getByRole("link", { name, exact: true }).click();

export const openSetup = (page) => page.getByRole("heading", { name: "Set up" }).click();

/** The file that a button saves. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return {
    name: download.suggestedFilename(),
    text: await readFile(await download.path(), "utf8"),
  };
}

export async function paste(page, text, notation = "Automatic") {
  await page.getByLabel("Paste moves or a board").fill(text);
  await page.getByLabel("Notation").selectOption(notation);
  await button(page, "Load").click();
}

// What stands in the way of people with disabilities.

import axe from "axe-core";

/** The serious findings of axe. Nothing fades in meanwhile, which would lower its contrast. */
export async function barriers(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => {
    const still = new CSSStyleSheet();
    still.replaceSync("* { animation: none !important; transition: none !important }");
    document.adoptedStyleSheets = [still];
    return window.axe.run({ preload: false });
  });
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  return serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html}`));
}

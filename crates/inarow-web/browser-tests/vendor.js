// Copies the page's two libraries from node_modules into page/vendor, so that cargo needs no Node.
// With --check, it only makes sure that the copies are those of the locked versions.

import assert from "node:assert";
import { readFileSync, writeFileSync } from "node:fs";

const FILES = {
  "preact.js": "preact/dist/preact.mjs",
  "hooks.js": "preact/hooks/dist/hooks.mjs",
  "htm.js": "htm/dist/htm.mjs",
  "LICENSE-preact": "preact/LICENSE",
  "LICENSE-htm": "htm/LICENSE",
};

for (const [name, source] of Object.entries(FILES)) {
  const text = readFileSync(`node_modules/${source}`, "utf8")
    // A browser finds a module by its path, not by the name of its package.
    .replace('from"preact"', 'from"./preact.js"')
    .replace(/\/\/# sourceMappingURL=.*\n?/, "");
  const copy = `page/vendor/${name}`;
  if (!process.argv.includes("--check")) writeFileSync(copy, text);
  assert(readFileSync(copy, "utf8") === text, `${copy} is out of date: run npm run vendor`);
}

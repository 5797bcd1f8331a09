// Copies the page's libraries from node_modules into page/vendor, so that cargo needs no Node.
// With --check, it only makes sure that the copies are those of the locked versions.

import assert from "node:assert";
import { readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const copied = (source) =>
  readFileSync(`node_modules/${source}`, "utf8")
    // A browser finds a module by its path, not by the name of its package.
    .replace('from"preact"', 'from"./preact.js"')
    .replace(/\/\/# sourceMappingURL=.*\n?/, "");

/** Fluent comes as nine modules, and without the text of its licence. */
const [fluent] = buildSync({
  stdin: {
    contents: 'export { FluentBundle, FluentResource } from "@fluent/bundle"',
    resolveDir: ".",
  },
  banner: { js: "// @fluent/bundle, by Mozilla and others, minified. See LICENSE-fluent." },
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2020",
  write: false,
}).outputFiles;

const FILES = {
  "preact.js": copied("preact/dist/preact.mjs"),
  "hooks.js": copied("preact/hooks/dist/hooks.mjs"),
  "htm.js": copied("htm/dist/htm.mjs"),
  "fluent.js": fluent.text,
  "LICENSE-preact": copied("preact/LICENSE"),
  "LICENSE-htm": copied("htm/LICENSE"),
  "LICENSE-fluent": readFileSync("LICENSE-APACHE", "utf8"),
};

for (const [name, text] of Object.entries(FILES)) {
  const copy = `page/vendor/${name}`;
  if (!process.argv.includes("--check")) writeFileSync(copy, text);
  assert(readFileSync(copy, "utf8") === text, `${copy} is out of date: run npm run vendor`);
}

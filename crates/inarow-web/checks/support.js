// Fails if a style sheet or a script uses what the oldest supported browsers lack.

import assert from "node:assert";
import { readdirSync, readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { lackingInScript, lackingInStyles, OLDEST } from "./oldest.js";

// The check itself must notice each kind of use.
for (const text of [
  "a { color: light-dark(red, blue) }",
  "a { --ink: light-dark(red, blue) }",
  "a { b { color: red } }",
  "a { @media print { color: red } }",
  "a { user-select: none }",
  "a { text-wrap: balance }",
  "a { grid-template-columns: subgrid }",
  "a:popover-open { color: red }",
  "@starting-style { a { color: red } }",
]) {
  assert(lackingInStyles(text).length > 0, text);
}
for (const text of [
  "Object.groupBy(a, b)",
  "AbortSignal.any(a)",
  "a.isSubsetOf(b)",
  "requestIdleCallback(a)",
  "/[a--b]/v.test(a)",
]) {
  assert(lackingInScript(text, new Set()).length > 0, text);
}

// The script that tells old browsers so has to run in them.
const start = readFileSync("page/start.js", "utf8");
assert.equal(transformSync(start, { target: "es5" }).code, transformSync(start).code);

const sources = (ending) =>
  ["page", "engine", "site"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((it) => `${folder}/${it}`))
    .filter((path) => path.endsWith(ending) && !path.startsWith("page/vendor/"))
    .map((path) => [path, readFileSync(path, "utf8")]);

const scripts = sources(".js");
/** A function, a constant, a method or a field. */
const DEFINITION = /(?<=(?:function|class|const|let) )\w+|\w+(?=: | = |\([^()]*\) \{|[,}\]])/g;
const ours = new Set(scripts.flatMap(([, text]) => text.match(DEFINITION) ?? []));
const faults = [
  ...sources(".css").flatMap(([path, text]) => lackingInStyles(text).map((use) => [path, use])),
  ...scripts.flatMap(([path, text]) => lackingInScript(text, ours).map((use) => [path, use])),
];
const browsers = Object.entries(OLDEST).map((browser) => browser.join(" "));
for (const [path, use] of faults) {
  console.error(`${path}: ${use.trim()} is not in all of ${browsers.join(", ")}`);
}
process.exitCode = faults.length > 0 ? 1 : 0;

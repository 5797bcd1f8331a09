// Finds what the oldest supported browsers lack in a style sheet or a script, by MDN's tables.

import { createRequire } from "node:module";
import { parse, walk } from "css-tree";
import { transformSync } from "esbuild";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const OLDEST = { safari: 16.4, firefox: 121, chrome: 111 };

/** A browser that ignores one of these loses nothing. */
const HARMLESS = [
  "forced-color-adjust",
  "-webkit-tap-highlight-color",
  "resize",
  "size",
  "page",
  "font-family",
];

/** Whether one of the oldest browsers lacks a feature, under each of these prefixes. */
function isLacking(feature, prefixes = [undefined]) {
  const has = (version) => (it) =>
    Number.parseFloat(`${it.version_added}`.replace("≤", "")) <= version &&
    !(Number.parseFloat(it.version_removed) <= version) &&
    prefixes.includes(it.prefix) &&
    !(it.flags || it.alternative_name);
  const support = feature?.__compat?.support;
  return Object.entries(OLDEST).some(
    ([browser, version]) => support && ![support[browser]].flat().some(has(version)),
  );
}

/** The features in a table, however deep, that have this name. */
const named = (table, name) =>
  Object.entries(table).flatMap(([key, feature]) =>
    key === "__compat" ? [] : key === name ? [feature] : named(feature, name),
  );

const areLacking = (features) => features.length > 0 && features.every((it) => isLacking(it));

function isPropertyLacking(property, block) {
  const declared = block?.children.toArray().map((node) => node.property) ?? [];
  const prefixes = declared.includes(`-webkit-${property}`) ? [undefined, "-webkit-"] : [undefined];
  return !HARMLESS.includes(property) && isLacking(css.properties[property], prefixes);
}

/** @type {(text: string) => string[]} */
export function lackingInStyles(text) {
  const found = [];
  walk(parse(text, { parseCustomProperty: true }), function ({ type, name, property }) {
    if (type === "Declaration" && isPropertyLacking(property, this.block)) found.push(property);
    const features = {
      Function: () => named(css.types, name),
      Identifier: () => named(css.properties[this.declaration?.property] ?? {}, name),
      PseudoClassSelector: () => named(css.selectors, name),
      PseudoElementSelector: () => named(css.selectors, name),
      Atrule: () => [css["at-rules"][name]],
      Feature: () => named(css["at-rules"].media, name),
    }[type]?.();
    const isHarmless =
      /^-webkit-/.test(name) || HARMLESS.includes(this.declaration?.property ?? name);
    if (features && !isHarmless && areLacking(features)) found.push(name);
  });
  return [...found, ...newerSyntax(text, "css", { "media-range": true, "inset-property": true })];
}

const INTERFACES = { ...api, ...javascript.builtins };

/** The features of all interfaces, by their name. */
const MEMBERS = new Map();
for (const [key, feature] of [api, ...Object.values(INTERFACES)].flatMap(Object.entries)) {
  const name = key.replace(/_static$/, "");
  MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), feature]);
}

/**
 * Types are not known here, so a method counts if no interface has it in all browsers. A call
 * with `?.` is ready for that, and `ours` are the names that the scripts define themselves.
 * @type {(text: string, ours: Set<string>) => string[]}
 */
export function lackingInScript(text, ours) {
  const { code } = transformSync(text, { minifyWhitespace: true });
  const found = [];
  for (const [use, name, member] of code.matchAll(/\b([A-Z]\w+)(?:\.(\w+)|\()/g)) {
    const feature = ours.has(name) ? undefined : INTERFACES[name];
    const part = feature?.[`${member}_static`] ?? feature?.[member];
    if (isLacking(feature) || isLacking(part)) found.push(use);
  }
  for (const [use, name] of code.matchAll(/\b([a-z]\w+)\(/g)) {
    if (!ours.has(name) && areLacking(MEMBERS.get(name) ?? [])) found.push(use);
  }
  return [...found, ...newerSyntax(text, "js")];
}

/** What esbuild would have to rewrite for the oldest browsers. */
function newerSyntax(text, loader, supported = {}) {
  const lines = (target) => transformSync(text, { loader, target, supported }).code.split("\n");
  const rewritten = new Set(lines(Object.entries(OLDEST).map((it) => it.join(""))));
  return lines("esnext")
    .filter((line) => !rewritten.has(line))
    .slice(0, 1);
}

// A static host that does as little as it may: a subfolder, and no header but the type of a file.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { cp, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const TARGET =
  process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../../target", import.meta.url));
export const SITE = join(TARGET, "site");

/** What a school's filter sends in place of a file. */
export const NOTICE = "<!doctype html><h1>Blocked</h1>";

const FOLDER = "/school/7b/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Serves `folder`. `change` gets each file's name and content, and gives what is sent, or null. */
export async function hostFolder(folder, change = (_name, content) => content) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(FOLDER.length) || "index.html";
    const content = await readFile(join(folder, name)).catch(() => null);
    if (!content || !pathname.startsWith(FOLDER)) return response.writeHead(404).end();
    const sent = await change(name, content);
    const headers = { "content-type": TYPES[extname(name)] ?? "application/octet-stream" };
    const cached = { "content-type": TYPES[".html"], "cache-control": "max-age=3600" };
    response.writeHead(sent === null ? 404 : 200, sent === NOTICE ? cached : headers).end(sent);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, stop };
}

/** The name of the folder in which the site has its scripts. */
export const siteVersion = () => readdirSync(SITE).find((name) => /^[\da-f]{16}$/.test(name));

/** Serves a copy of the site, which `update` turns into the version "next". */
export async function updatable() {
  const folder = await mkdtemp(join(tmpdir(), "inarow-"));
  await cp(SITE, folder, { recursive: true });
  const host = await hostFolder(folder);
  const digest = (text) => createHash("sha256").update(text).digest("base64");
  async function update() {
    const [index, keeper] = ["index.html", "service-worker.js"].map((name) => join(folder, name));
    const renamed = (text) => text.replaceAll(siteVersion(), "next");
    const [page, script] = await Promise.all([index, keeper].map((it) => readFile(it, "utf8")));
    const inventory = renamed(script).replace(digest(page), digest(renamed(page)));
    await rename(join(folder, siteVersion()), join(folder, "next"));
    await writeFile(index, renamed(page));
    await writeFile(keeper, inventory.replace('VERSION = "', "$&next"));
  }
  const stop = () => {
    host.stop();
    return rm(folder, { recursive: true });
  };
  return { url: host.url, update, stop };
}

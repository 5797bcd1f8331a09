// A static host that does as little as it may: a subfolder, and no header but the type of a file.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const TARGET =
  process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../../target", import.meta.url));
export const SITE = join(TARGET, "site");

const FOLDER = "/school/7b/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Serves `folder`. `change` gets each file's name and content, and gives what is sent. */
export async function hostFolder(folder, change = (_name, content) => content) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(FOLDER.length) || "index.html";
    const content = await readFile(join(folder, name)).catch(() => null);
    if (!content || !pathname.startsWith(FOLDER)) return response.writeHead(404).end();
    const sent = await change(name, content);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type }).end(sent);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, stop };
}

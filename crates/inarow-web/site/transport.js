// Takes the place of the page's transport.js: the engine runs in this browser.

import { browser } from "./engine/browser.js";
import { pool } from "./engine/pool.js";

const LIMITS = { seconds: 30, tableBytes: 24 << 20, searches: 3, patienceSeconds: 3 };

/** A link to another mode would need the whole engine at once, and a kept site has it at hand. */
const needsWhole =
  (new URLSearchParams(location.search).get("mode") ?? "play") !== "play" ||
  navigator.serviceWorker?.controller;

const toEngine = pool(browser, LIMITS, {
  firstModule: needsWhole ? undefined : "play.wasm",
  // Whoever shows an estimate may now get a proof.
  onLateFile: () => dispatchEvent(new Event("enginedata")),
});
let isKept = false;

/** @type {import("./engine/types.js").Send} */
export async function send(route, body, signal, onLine) {
  await toEngine(route, body, signal, (line) => {
    if (line.startsWith('{"code":"unloaded"')) renewWorkerScripts();
    onLine(line);
  });
  // Only now, so that the book does not compete with what the first move needs.
  if (!isKept) keepForOffline();
  isKept = true;
}

/** The browser may have cached a filter's notice, and start.js does not see what workers load. */
function renewWorkerScripts() {
  for (const name of ["browser-worker", "work", "asker", "wasm"]) {
    const address = new URL(`engine/${name}.js`, import.meta.url);
    fetch(address, { cache: "reload" })
      .then((reply) => reply.blob())
      .catch(console.warn);
  }
}

/** Browsers allow this on https and localhost. Elsewhere the site works while it is online. */
function keepForOffline() {
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

// A new version has taken over. The address holds the state, so the page goes on where it was.
let version = navigator.serviceWorker?.controller;
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  if (version) location.reload();
  version = navigator.serviceWorker.controller;
});

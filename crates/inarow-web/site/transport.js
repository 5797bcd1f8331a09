// Takes the place of the page's transport.js: the engine runs in this browser.

import { browser } from "./engine/browser.js";
import { pool } from "./engine/pool.js";

const LIMITS = { seconds: 30, tableBytes: 24 << 20, searches: 3, patienceSeconds: 3 };

const toEngine = pool(browser, LIMITS);
let isKept = false;

/** @type {import("./engine/types.js").Send} */
export async function send(route, body, signal, onLine) {
  await toEngine(route, body, signal, onLine);
  // Only now, so that the book does not compete with what the first move needs.
  if (!isKept) keepForOffline();
  isKept = true;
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

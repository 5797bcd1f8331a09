// Firefox and WebKit as Debian has them. Playwright drives only its own builds of these, so this
// speaks WebDriver (https://www.w3.org/TR/webdriver2/) to their drivers.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test as base, expect } from "./fixtures.js";

const DRIVERS = {
  firefox: {
    command: ["geckodriver", "--websocket-port=0"],
    capabilities: {
      "moz:firefoxOptions": {
        args: ["-headless"],
        prefs: { "ui.prefersReducedMotion": 1, "layout.frame_rate": 20 },
      },
    },
  },
  webkit: {
    command: ["xvfb-run", "-a", "-s", "-screen 0 1280x900x24", "WebKitWebDriver"],
    // Without a graphics card, these spare most of the time.
    settings: { WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" },
  },
};

export const KEYS = { left: "\uE012" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function call(url, method, body) {
  const headers = { "content-type": "application/json" };
  const reply = await fetch(url, { method, headers, body: JSON.stringify(body) });
  const { value } = await reply.json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** The commands of the session at `url`. */
function tabAt(url) {
  const post = (path, body = {}) => call(`${url}/${path}`, "POST", body);
  const run = (code, ...args) =>
    post("execute/sync", { script: `return (${code})(...arguments)`, args });
  return {
    post,
    run,
    goto: (address) => post("url", { url: address }),
    screenshot: async () => Buffer.from(await call(`${url}/screenshot`, "GET"), "base64"),
    /** Waits until the first element for `selector` has such a text. */
    shows(selector, text) {
      const textOf = (it) => document.querySelector(it)?.textContent ?? "(nothing)";
      return expect.poll(() => run(textOf, selector), { intervals: [100] }).toMatch(text);
    },
    /** Clicks the control whose name begins with `name`, once it is enabled. */
    click: (name) =>
      expect(async () => {
        const named = `starts-with(@aria-label, "${name}") or normalize-space() = "${name}"`;
        const value = `(//button|//a)[${named}][not(@aria-disabled = "true")]`;
        const [id] = Object.values(await post("element", { using: "xpath", value }));
        await post(`element/${id}/click`);
      }).toPass({ intervals: [100], timeout: 40_000 }),
    press(...keys) {
      const actions = keys.flatMap((value) =>
        ["keyDown", "keyUp"].map((type) => ({ type, value })),
      );
      return post("actions", { actions: [{ type: "key", id: "keys", actions }] });
    },
  };
}

export const test = base.extend({
  driver: ["", { scope: "worker", option: true }],
  tab: [
    async ({ driver }, use) => {
      const { command, capabilities, settings } = DRIVERS[driver];
      const port = await freePort();
      const env = { ...process.env, ...settings, LANGUAGE: "en", LC_ALL: "C.UTF-8" };
      const options = { env, stdio: "ignore", detached: true };
      const child = spawn(command[0], [...command.slice(1), `--port=${port}`], options);
      await once(child, "spawn");
      try {
        const url = `http://127.0.0.1:${port}`;
        await expect(() => call(`${url}/status`, "GET")).toPass({ timeout: 40_000 });
        const wish = { capabilities: { alwaysMatch: capabilities ?? {} } };
        const session = `${url}/session/${(await call(`${url}/session`, "POST", wish)).sessionId}`;
        const tab = tabAt(session);
        await tab.post("window/rect", { width: 1280, height: 900 });
        await use(tab);
        await call(session, "DELETE");
      } finally {
        // The whole group, with the display and the browser.
        process.kill(-child.pid);
      }
    },
    { scope: "worker" },
  ],
});

// The npm package as its users get it: packed, and installed outside the checkout.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { checkOptions, jsonOf } from "../npm/checks.js";
import { expect, INAROW, test } from "./fixtures.js";
import { hostFolder, TARGET } from "./host.js";

const TSC = fileURLToPath(new URL("../node_modules/.bin/tsc", import.meta.url));

let project;
const run = (program, ...words) =>
  execFileSync(program, words, { cwd: project, encoding: "utf8", timeout: 120_000 });

/** Runs a program that has `ask`, and gives what it printed. It has to end by itself. */
const node = (code) =>
  JSON.parse(run("node", "--input-type=module", "-e", `import { ask } from "inarow"; ${code}`));

test("what JSON would drop or change is refused by name @server", () => {
  const lost = [() => 1, Symbol(), NaN, -Infinity, 1n, new Map(), new Date(), [undefined], /x/];
  for (const value of lost) {
    expect(() => jsonOf({ view: { step: value } })).toThrow('"step" in the request must be');
  }
  expect(() => jsonOf({ toJSON: () => 1 })).toThrow("toJSON");
  const request = { a: [1, "b", null], c: { d: false }, e: undefined };
  expect(jsonOf(request)).toBe(JSON.stringify(request));

  const { signal } = new AbortController();
  checkOptions({ signal, onAnswer() {} }, []);
  for (const options of [() => 1, signal, null, { seconds: 1 }, { onAnswer: 1 }, { signal: {} }]) {
    expect(() => checkOptions(options, [])).toThrow("must be");
  }
  expect(() => checkOptions({}, [() => 1])).toThrow("must be");
});

test.describe("the npm package @site", () => {
  test.beforeAll(() => {
    project = mkdtempSync(join(tmpdir(), "inarow-"));
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    const packed = run("npm", "pack", "--silent", join(TARGET, "npm")).trim();
    run("npm", "install", "--silent", "--offline", "--no-audit", `./${packed}`);
  });
  test.afterAll(() => rmSync(project, { recursive: true }));

  test("proves what the program proves", () => {
    const requests = [
      ["connect4", "7x6", "4455"],
      ["connect4", "7x6", "52753311433677442422121"],
      ["connect4", "5x5", ""],
      ["connect4", "9x7", "2348664844232233577484"],
      ["tictactoe", "4x3", "b2"],
      ["gomoku", "15x15", "h8a1i8a3j8a5"],
    ].map(([game, size, position]) => ({ game, size, position, book: false, memory: "16M" }));
    const answers = node(`
      const asked = ${JSON.stringify(requests)}.map((request) => ask("solve", request));
      console.log(JSON.stringify(await Promise.all(asked)));
    `);
    for (const [index, { game, size, position }] of requests.entries()) {
      const options = ["--size", size, "--no-book", "--memory", "16M", "--threads", "1"];
      const native = JSON.parse(run(INAROW, "solve", game, position, ...options, "--output=json"));
      expect(answers[index]).toMatchObject({ outcome: native.outcome, plies: native.plies });
    }
  });

  test("searches the same nodes as the program, with the same networks", () => {
    const request = { game: "connect4", size: "6x6", book: false, memory: "16M" };
    const answer = node(
      `console.log(JSON.stringify(await ask("solve", ${JSON.stringify(request)})))`,
    );
    const options = ["--size=6x6", "--no-book", "--memory=16M", "--threads=1", "--output=json"];
    const { plies, nodes } = JSON.parse(run(INAROW, "solve", "connect4", ...options));
    expect(answer).toMatchObject({ outcome: "loss", plies, nodes });
  });

  test("has the book, reports as it goes, stops and refuses", () => {
    const facts = node(`
      const empty = await ask("solve", { game: "connect4", nodes: 10 });
      const wish = new AbortController();
      const options = { signal: wish.signal, onAnswer: () => wish.abort("enough") };
      const endless = ask("analyze", { game: "connect4", size: "9x9", seconds: 60 }, options);
      const refused = await ask("move", { game: "connect4", level: 9 }).catch((error) => error);
      const { code, cause } = refused;
      console.log(JSON.stringify([empty.plies, await endless.catch(String), code, cause.kind]));
    `);
    expect(facts).toEqual([41, "enough", "bad_request", "range"]);
  });

  test("refuses a function in the request, or in place of the options", () => {
    const codes = node(`
      const asked = [ask("move", { game: "connect4", level() {} }), ask("move", { game: "connect4" }, () => {})];
      console.log(JSON.stringify(await Promise.all(asked.map((it) => it.catch(({ code }) => code)))));
    `);
    expect(codes).toEqual(["bad_request", "bad_request"]);
  });

  test("reads files in UTF-16, UTF-8 and Latin-1", () => {
    const games = node(`
      const read = async ([mark, encoding]) => {
        const base64 = Buffer.from(mark + "(;GM[4]SZ[15]PB[Jörg];B[hh])", encoding).toString("base64");
        return (await ask("read", { game: "gomoku", base64 })).games[0];
      };
      const files = [["\\ufeff", "utf16le"], ["", "utf8"], ["", "latin1"]];
      console.log(JSON.stringify(await Promise.all(files.map(read))));
    `);
    expect(games.map(({ moves }) => moves)).toEqual([["h8"], ["h8"], ["h8"]]);
    expect(games.map(({ title }) => title.includes("Jörg"))).toEqual([true, true, false]);
  });

  test("is typed", () => {
    writeFileSync(
      join(project, "use.ts"),
      `import { ask } from "inarow";
      const plies: number | null = (await ask("solve", { game: "connect4", book: false })).plies;
      // @ts-expect-error
      await ask("solve", { game: "connect4", level: 3 });
      // @ts-expect-error
      (await ask("move", { game: "connect4" })).plies;`,
    );
    expect(run(TSC, "--noEmit", "--strict", "--module", "nodenext", "use.ts")).toBe("");
  });

  test("works in a browser", async ({ page }) => {
    writeFileSync(join(project, "index.html"), "<!doctype html>");
    const host = await hostFolder(project);
    await page.goto(host.url);
    const answer = await page.evaluate(async () => {
      const { ask } = await import("./node_modules/inarow/browser.js");
      return ask("solve", { game: "connect4", nodes: 10 });
    });
    expect(answer).toMatchObject({ outcome: "win", plies: 41, best: "4" });
    host.stop();
  });
});

// Random use of the page: whatever was on the board can be got back, in another tab.

import { expect, test } from "./fixtures.js";

const STEPS = 50;
/** Buttons, links and options, by their names. */
const CONTROLS = [
  ["Play", "Analyse"],
  ["Undo", "Redo", "One move back", "To the start", "One move forward", "Back to the game"],
  ["New game", "Undo that", "Make this variation the game", "Delete this variation"],
  ["First", "Second", "Two people", "Two people", "1", "2", "Let it move"],
  ["Use this position", "Cancel", "Clear the board"],
  ["Use this position", "Cancel"],
];
const TEXTS = [
  "a1 b2",
  "a1 b2 c3",
  "x../.o./...",
  "?game=tictactoe&you=both&moves=a1,b2&ply=1&variation=c1",
];

/** The boards of an address, each as its nine cells from the top left, and the one that it shows. */
function boardsOf(search) {
  const query = new URLSearchParams(search);
  const list = (name) => query.get(name)?.split(",") ?? [];
  const moves = list("moves");
  const boardAfter = (line) => {
    const cells = [...(query.get("start") ?? ".........").replaceAll("/", "")];
    for (const [ply, [column, row]] of line.entries()) {
      const isX = (ply % 2 === 0) === (query.get("turn") !== "o");
      cells[(3 - row) * 3 + "abc".indexOf(column)] = isX ? "x" : "o";
    }
    return cells.join("");
  };
  const cursor = [...moves.slice(0, query.get("ply") ?? 9), ...list("variation")];
  const branch = ([ply, line]) => [...moves.slice(0, ply), ...line.split(".")];
  const lines = [moves, cursor, ...list("lines").map((text) => branch(text.split(":")))];
  const shown = query.get("sketch")?.replaceAll("/", "") ?? boardAfter(cursor);
  const all = lines.flatMap((line) => [...line, ""].map((_, at) => boardAfter(line.slice(0, at))));
  return { shown, all: [shown, ...all] };
}

/** Waits until the page is at rest and shows what its address says. */
async function settled(page) {
  let search;
  const look = () => {
    const cells = [...document.querySelectorAll(".targets button")];
    const board = cells.map(({ ariaLabel }) => ({ X: "x", O: "o" })[ariaLabel[4]] ?? ".").join("");
    const isBusy = !history.state?.visit.id || document.querySelector(".working");
    return [location.search, isBusy ? "busy" : board];
  };
  const difference = async () => {
    const [address, board] = await page.evaluate(look);
    search = address;
    return board === boardsOf(search).shown ? "" : `${board} at ${search}`;
  };
  await expect.poll(difference, { intervals: [20] }).toBe("");
  return boardsOf(search);
}

/** Presses one of the controls that can be pressed, if there is one, and gives its name. */
const press = (page, selector, names, chance) =>
  page.evaluate(
    ([selector, names, chance]) => {
      const nameOf = (it) => it.ariaLabel ?? it.textContent.trim();
      const fits = (it) => it.ariaDisabled !== "true" && (names?.includes(nameOf(it)) ?? true);
      const all = [...document.querySelectorAll(selector)].filter(fits);
      const chosen = all[chance % all.length];
      chosen?.click();
      return chosen && nameOf(chosen);
    },
    [selector, names, chance],
  );

/** Each action tells whether it could be done. */
function actionsOn(page, below) {
  const any = (selector, names) => () => press(page, selector, names, below(1000));
  const move = any("main:has(.rest) .targets button");
  const travel = (can, go) => async () => (await page.evaluate(can)) && go().then(() => true);
  const back = travel("navigation.canGoBack", () => page.goBack());
  const load = async () => {
    await page.evaluate((text) => {
      const box = document.querySelector("textarea");
      if (box) Object.assign(box, { value: text }).dispatchEvent(new Event("input"));
    }, TEXTS[below(TEXTS.length)]);
    return any("button", ["Load"])();
  };
  const edit = async () => {
    if (!(await any("button", ["Edit the board"])())) return;
    await settled(page);
    return any(".targets button")();
  };
  return [
    ...[move, move, move, move, move, back, back, load, edit],
    ...CONTROLS.map((names) => any("button, nav a, .choice label", names)),
    any(".moves button, .earlier button"),
    travel("navigation.canGoForward", () => page.goForward()),
    async () => below(2) === 0 && page.reload(),
  ];
}

for (let seed of [1, 20_261]) {
  test(`whatever was on the board can be got back, seed ${seed} @server`, async ({
    page,
    context,
  }) => {
    const below = (bound) => {
      seed = (seed * 48271) % 2147483647;
      return seed % bound;
    };
    await page.route("**/api/move", (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), seed: 1 } }),
    );
    await page.goto("./?game=tictactoe&you=both&level=1&values=off");
    const actions = actionsOn(page, below);
    const seen = new Set();
    for (let step = 0; step < STEPS; step++) {
      seen.add((await settled(page)).shown);
      while (!(await actions[below(actions.length)]()));
    }
    seen.add((await settled(page)).shown);
    expect(seen.size).toBeGreaterThan(12);
    await page.close();

    const later = await context.newPage();
    await later.goto("./?game=tictactoe&mode=analyse&values=off");
    const found = [...(await settled(later)).all];
    for (let index = await later.locator(".earlier button").count(); index > 0; index--) {
      await press(later, ".earlier button", undefined, index - 1);
      found.push(...(await settled(later)).all);
      await later.goBack();
      await settled(later);
    }
    expect([...seen].filter((board) => !found.includes(board))).toEqual([]);
  });
}

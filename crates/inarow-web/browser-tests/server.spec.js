// What only a page with a server can meet.

import { button, expect, play, startServer, test } from "./fixtures.js";
import { status } from "./steps.js";

test("a server that is away is reported, and can be asked again @server", async ({
  page,
  context,
}) => {
  await page.goto("?game=tictactoe");
  await expect(status(page)).toContainText("Your turn");
  await context.setOffline(true);
  await play(page, "b2");
  await expect(page.getByRole("alert")).toContainText("The engine does not answer.");
  await context.setOffline(false);
  await button(page, "Ask again").click();
  await expect(status(page)).toContainText(/O played .*Your turn/);
});

test("waiting for a slow server shows as waiting @server", async ({ page }) => {
  test.skip(process.platform === "win32", "it holds the server with a signal");
  const server = await startServer();
  try {
    await page.goto(`${server.url}?game=tictactoe`);
    await expect(status(page)).toContainText("Your turn");
    process.kill(server.pid, "SIGSTOP");
    await play(page, "b2");
    await expect(status(page)).toContainText("One moment…");
  } finally {
    process.kill(server.pid, "SIGCONT");
    server.stop();
  }
});

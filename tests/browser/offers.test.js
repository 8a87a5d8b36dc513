import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "../support/programs.js";
import { launch, phone, Player } from "./browser.js";

await test("two phones at one game", async (t) => {
  const [server, browser] = await Promise.all([startServer(), launch()]);
  t.after(() => Promise.all([server.stop(), browser.close()]));
  const twoMovesIn = async (step, clock = "") => {
    const options = { ...phone, reducedMotion: "reduce" };
    const host = await Player.at(browser, server.url, options);
    await host.page.request.post(`${server.url}game.html`, { form: { action: "new", "seat-O": "open", clock } });
    await host.page.reload();
    const guest = await Player.at(browser, await host.invitation(), options);
    step.after(() => Promise.all([host.close(), guest.close()]));
    await guest.join("Ana");
    await host.sees("Ana (O) joined.");
    await host.play(5);
    await guest.seesBoard("....X....");
    await guest.play(1);
    await host.seesBoard("O...X....");
    return { host, guest };
  };

  await t.test("an offer is one question, clear of the board", async (step) => {
    const { host, guest } = await twoMovesIn(step);
    await guest.press("Offer a draw");
    await host.sees("Ana (O) offers a draw.");
    const board = await host.page.locator("#board").boundingBox();
    for (const part of ["#offer", "#accept", "#decline"]) {
      const { y, height } = await host.page.locator(part).boundingBox();
      assert.ok(y >= board.y + board.height && y + height <= phone.viewport.height, part);
    }
    await host.press("Take the draw");
    await Promise.all([host.sees("A draw, by agreement."), guest.sees("A draw, by agreement.")]);
  });

  await t.test("leaving a timed game says first that it resigns", async (step) => {
    const { host, guest } = await twoMovesIn(step, "10+0");
    await guest.page.click("#leave");
    await guest.sees("A timed game is under way, so this resigns it.");
    await guest.page.click("#question-yes");
    await host.sees("You win as X!");
  });

  await t.test("a running clock is on every page of its player", async (step) => {
    const { host } = await twoMovesIn(step, "10+0");
    for (const address of ["study.html?preset=four", "puzzle.html", "games.html", "people.html"]) {
      await host.page.goto(server.url + address);
      const clock = host.page.locator("#running-elsewhere .clock");
      await clock.filter({ hasNotText: await clock.textContent() }).waitFor();
    }
    await host.page.click("#running-elsewhere");
    await host.seesBoard("O...X....");
  });

  await t.test("a page that has lost the table stops its clock, and says so", async (step) => {
    const { host } = await twoMovesIn(step, "10+0");
    await host.page.context().setOffline(true);
    await host.sees("The clock here has stopped.");
    await host.page.locator(".mark-X .clock.lost-touch").waitFor();
  });
});

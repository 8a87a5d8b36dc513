import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "../support/programs.js";
import { launch, phone, Player } from "./browser.js";

await test("Swap2, renju and clocks on the page", async (t) => {
  const [server, browser] = await Promise.all([startServer(), launch()]);
  t.after(() => Promise.all([server.stop(), browser.close()]));
  const arrive = (address = server.url) => Player.at(browser, address, { ...phone, reducedMotion: "reduce" });
  const numberOf = (cell) => (15 - Number(cell.slice(1))) * 15 + cell.charCodeAt(0) - 96;
  const post = (player, form) => player.page.request.post(`${server.url}game.html`, { form });

  await t.test("a first-timer is led through Swap2, and may resign", async () => {
    const host = await arrive();
    await host.page.click("#new-game > summary");
    assert.equal(await host.page.isVisible("[name=kind], [name=clock], [name=opening] >> visible=true"), false);
    await host.page.check("[name=preset][value=gomoku]");
    await host.page.selectOption("[name=kind]", { label: "Renju" });
    await host.page.click("#terms summary");
    await host.page.check("[name=opening][value=swap2]");
    await host.page.selectOption("[name=clock]", { label: "5 min + 3 s" });
    await host.page.check("#opponent-open");
    await host.page.click("#start-here");

    const guest = await arrive(await host.invitation());
    await guest.join("Bea");
    await host.sees("Play for Black, White and Black.");
    for (const [move, next] of [["h8", "play a move for White"], ["h9", "play a move for Black"], ["c3", "Bea (White) to choose a side"]]) {
      await host.type(move);
      await host.sees(next);
    }
    await guest.press("Play as Black");
    await host.sees("Bea chose to play as Black.");
    await host.sees("Your turn (White)");
    await guest.press("Resign");
    await guest.page.click("#question-yes");
    await host.sees("Bea (Black) resigned. You win as White!");
  });

  await t.test("a forbidden cell is marked, and shows its lines", async () => {
    const player = await arrive();
    await post(player, { action: "new", preset: "renju", "seat-O": "human", moves: "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1" });
    await player.page.reload();
    assert.equal(await player.cell(numberOf("g7")).getAttribute("aria-label"), "g7, empty, forbidden");
    await player.type("g7");
    await player.sees("g7 is forbidden to Black: it would make two open threes");
    assert.equal(await player.page.locator(".in-foul").count(), 4);
  });

  await t.test("a clock ticks, warns once, and runs out", async () => {
    const player = await arrive();
    await post(player, { action: "new", "seat-O": "human", clock: "0.05+0" });
    await player.page.reload();
    await player.page.evaluate(() => {
      window.faces = new Set();
      const note = () => window.faces.add(document.querySelector(".mark-X .clock.short")?.textContent);
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    await player.play(5, 1);
    await player.sees("X ran out of time. O wins!");
    assert.ok(await player.page.evaluate(() => [...window.faces].some((face) => /^0:0[0-2]\.[1-9]$/.test(face))));
    assert.deepEqual(await player.page.locator(".clock").allTextContents(), ["0:00.0", "0:03.0"]);
  });
});

// What everyone at a table is told, and asked, when someone does more than move.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Api } from "../support/api.js";
import { startPuppet, startServer } from "../support/programs.js";
import { launch, Player } from "./browser.js";

const told = (player, what, text) => player.page.locator(`[data-change=${what}]`, { hasText: text }).last().waitFor();
const reads = (player, text) => player.page.locator("#status", { hasText: text }).waitFor();
const score = async (player) => (await player.page.locator(".wins").allTextContents()).slice(0, -1).join("-");

await test("people at one table", async (t) => {
  const browser = await launch();
  t.after(() => browser.close());

  for (const javaScriptEnabled of [true, false]) {
    await t.test(`a guest is asked before their move is taken back, ${javaScriptEnabled ? "with" : "without"} JavaScript`, async (step) => {
      const server = await startServer();
      step.after(() => server.stop());
      const host = await Player.at(browser, server.url, { javaScriptEnabled, reducedMotion: "reduce" });
      await host.start("classic", ["human", "open"]);
      const guest = await Player.at(browser, server.url + (await host.page.getAttribute("#invitation-link", "href")));
      await guest.join("Ana");
      await host.play(5);
      await guest.seesBoard("....X....");
      await guest.play(1);
      await host.page.goto(server.url);

      await host.press("Undo");
      await host.sees("You have asked to take back.");
      await guest.sees("X asks to take back a3.");
      await guest.press("Refuse");
      await guest.page.locator("#offer").waitFor({ state: "detached" });
      await host.page.goto(server.url);
      assert.ok(await host.page.isDisabled("[value=undo]"));
      assert.equal(await host.marks(), "O...X....");

      await guest.press("Undo");
      await guest.sees("You have asked to take back.");
      await host.page.goto(server.url);
      await host.press("Allow it");
      await guest.seesBoard("....X....");
      await guest.page.locator("[data-change=accept]").waitFor();
    });
  }

  await t.test("an evening at a shared window ends with every game under the right players", async (step) => {
    const window = await startPuppet(["--seats", "open,open"]);
    step.after(() => window.stop());
    const [ana, ben, cai] = await Promise.all([1, 2, 3].map(() => Player.at(browser, window.url)));
    const takeTurns = async (players, cells) => {
      for (const [ply, cell] of cells.entries()) {
        await reads(players[ply % 2], "Your turn");
        await players[ply % 2].play(cell);
      }
    };
    await ana.join("Ana");
    await reads(ben, "Ana (X) to move");
    await ben.join("Ben");
    await told(ana, "join", "Ben (O) joined.");
    await takeTurns([ana, ben], [1, 4, 2, 5, 9, 6]);
    await reads(ana, "Ben (O) wins!");

    await window.click("undo yes");
    await told(ben, "undo", "The host took back your move. The result no longer stands.");
    assert.equal(await score(ben), "0-0");
    await window.click("redo");
    await told(ana, "redo", "put back");
    assert.equal(await score(ana), "0-1");

    await ben.page.locator("#leave").dispatchEvent("click");
    await told(ana, "leave", "Ben (O) left.");
    await cai.join("Cai");
    await reads(cai, "Ben (O) wins!");
    assert.equal(await score(cai), "0-0");
    await cai.press("Play again");
    await told(ana, "rematch", "Cai (O) started a rematch. Ben (O) won the last game.");
    await takeTurns([ana, cai], [5, 1]);

    await window.click("allowHints");
    await told(cai, "hints-off", "The host turned hints off.");
    await window.click("newGame four accept yes");
    await told(cai, "new", "The host started a new game.");
    await takeTurns([ana, cai], [4]);
    await window.stop("SIGKILL");
    await ana.sees("The connection is lost");
    await window.start();

    // Its flags ask for the classic game again, with a seat for each of them.
    await cai.seesBoard(".........");
    const api = new Api(window.url);
    const gamesOf = async (player) => {
      const [{ value: token }] = await player.page.context().cookies();
      const { games } = (await api.call("GET", "/tables/desktop/games", { token })).body;
      return games.map(({ game, players }) => `${players.map(({ name }) => name)} ${game.moves.length} ${game.winner}`);
    };
    assert.deepEqual(await gamesOf(ana), ["Ana,Cai 1 null", "Ana,Cai 2 null", "Ana,Ben 6 O"]);
    assert.deepEqual(await gamesOf(ben), ["Ana,Ben 6 O"]);
    assert.deepEqual(await gamesOf(cai), ["Ana,Cai 1 null", "Ana,Cai 2 null"]);

    await ana.seesBoard(".........");
    // Her page may fetch the board before its stream is back, and only the stream can say goodbye.
    await cai.page.locator(".seat", { hasText: "Ana" }).locator("[data-presence=connected]").waitFor({ state: "attached" });
    await window.click("stopSharing");
    await ana.page.locator("#stopped", { hasText: "The host stopped sharing." }).waitFor();
    assert.ok(await ana.page.isHidden("#offline"));
    assert.ok(await ana.page.isHidden("#status"));
    await window.click("share accept");
    await told(ana, "sharing-resumed", "sharing the game again");
    await reads(ana, "Your turn");
  });
});

// A press lands on what it was meant for, and the page shows who and what is there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { Api } from "../support/api.js";
import { scratchFolder, startServer, startWeb } from "../support/programs.js";
import { launch, phone, Player } from "./browser.js";
import { measureControls, Places } from "./layout.js";

const longName = "W".repeat(24);

await test("the page under a thumb", async (t) => {
  const [server, browser] = await Promise.all([startServer(), launch()]);
  const web = await startWeb({ "/gato": server });
  t.after(() => Promise.all([server.stop(), web.stop(), browser.close()]));
  const root = `${web.url}gato/`;
  const api = new Api(server.url);
  const arrive = async (step, url = root, options = {}) => {
    const player = await Player.at(browser, url, { reducedMotion: "reduce", ...options });
    step.after(() => player.close());
    return player;
  };
  const twoPlayers = async (step, options) => {
    const host = await arrive(step, root, options);
    await host.start("classic", ["human", "open"]);
    return [host, await arrive(step, await host.invitation(), options)];
  };
  const takeTurns = async (players, cells) => {
    for (const [ply, cell] of cells.entries()) {
      await players[ply % 2].page.waitForSelector("#status.own-turn");
      await players[ply % 2].play(cell);
    }
  };

  for (const [width, height, locale] of [[320, 568, "es"], [740, 360, "en"], [1100, 720, "en"]]) {
    await t.test(`no control moves between states at ${width}×${height}`, async (step) => {
      const players = await twoPlayers(step, { viewport: { width, height }, locale });
      const [host, guest] = players;
      const places = players.map(() => new Places());
      const check = async (state, player, selector) => {
        await player.page.waitForSelector(selector);
        for (const [index, { page }] of players.entries()) {
          places[index].check(state, await page.evaluate(measureControls));
        }
      };
      await check("inviting", guest, "#join");
      places[1] = new Places(); // A seat brings its controls with it.
      await guest.write("#join [name=name]", longName);
      await guest.page.click("[value=join]");
      await check("joined", host, "[data-change=join]");
      await takeTurns(players, [1, 4]);
      await host.page.waitForSelector("#status.own-turn");
      await host.cell(1).click();
      await check("refused", host, "#notice");
      await host.page.click("[value=undo]");
      await check("asked", guest, "#accept");
      await guest.page.click("#decline");
      await check("declined", host, "[data-change=decline]");
      await takeTurns(players, [2, 5]);
      await host.page.waitForSelector("#status.own-turn");
      await host.page.click("[value=hint]");
      await check("hinted", host, "#hint");
      await host.play(3);
      await check("won", guest, "#rematch");
      await guest.page.click("[value=rematch]");
      await check("rematch", host, "[data-change=rematch]");
      await host.page.click("#switch-hints");
      await check("without hints", guest, "#hints-off");
      await guest.page.context().setOffline(true);
      await guest.cell(5).click();
      await check("offline", guest, "#unsent");

      const [board, hint] = await Promise.all(["#board", "[value=hint]"].map((part) => host.page.locator(part).boundingBox()));
      assert.equal(hint.x > board.x + board.width, width > height, "the controls are beside the board");
      assert.ok(board.height < height);
    });
  }

  await t.test("Submit pressed twice on a taken cell only says so", async (step) => {
    const player = await arrive(step, root, phone);
    await player.start("classic", ["human", "human"]);
    await player.play(5);
    await player.write("#typed-move", "5");
    const { x, y } = await player.page.getByRole("button", { name: "Submit" }).boundingBox();
    await player.page.touchscreen.tap(x + 20, y + 20);
    await player.sees("That cell is taken.");
    assert.equal(await player.page.evaluate(([x, y]) => document.elementFromPoint(x, y).textContent, [x + 20, y + 20]), "Submit");
    await player.page.touchscreen.tap(x + 20, y + 20);
    await player.type("1");
    await player.seesBoard("O...X....");
  });

  await t.test("a late press or Enter on Play again does nothing more", async (step) => {
    const [host, guest] = await twoPlayers(step);
    await guest.join("Ana");
    await takeTurns([host, guest], [1, 4, 2, 5, 3]);
    const button = guest.page.locator("[value=rematch]");
    await button.focus();
    const { x, y } = await button.boundingBox();
    await host.press("Play again");
    await guest.sees("Your turn (O)");
    await guest.page.keyboard.press("Enter");
    assert.equal(await guest.page.evaluate(([x, y]) => document.elementFromPoint(x, y).closest("button, a"), [x + 20, y + 20]), null);
    await guest.type("9");
    await host.seesBoard("........O");
  });

  await t.test("the second half of a double press doesn't answer the question that the first raised", async (step) => {
    const [host, guest] = await twoPlayers(step);
    await guest.join("Ana");
    await takeTurns([host, guest], [1, 4]);
    await host.seesBoard("X..O.....");
    await host.press("Reset");
    await host.page.hover("#question-yes");
    await host.page.mouse.down({ clickCount: 2 });
    await host.page.mouse.up({ clickCount: 2 });
    await host.page.click("#question-no");
    await host.play(2);
    await guest.seesBoard("XX.O.....");
  });

  await t.test("a cell at a table with an open seat offers it, and the others see who comes and goes", async (step) => {
    const [host, guest] = await twoPlayers(step);
    await guest.cell(5).click();
    await guest.sees("until you press “Join as O”");
    await guest.join("Ana");
    assert.match(await guest.page.innerText(".seat:has([data-presence=you])"), /Ana\s+you/);
    await host.page.waitForSelector(".mark-O [data-presence=connected]");
    await guest.page.goto("about:blank");
    await host.page.waitForSelector(".mark-O [data-presence=away]");
  });

  await t.test("the link is in the address bar, the share sheet and a QR code, once the seats are full too", async (step) => {
    const [host, guest] = await twoPlayers(step);
    const link = await host.invitation();
    assert.match(link, new RegExp(`^${root}game.html\\?table=`));
    assert.equal(host.page.url(), link);
    await guest.join("Ana");
    await host.page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
    await host.page.reload();
    await host.page.click("#sharing summary");
    await host.press("Share");
    assert.equal(await host.page.evaluate(() => window.shared), link);
    await host.page.locator("#qr-code").evaluate((image) => (image.scrollIntoView(), image.decode()));
    const path = join(scratchFolder(), "code.png");
    await host.page.locator("#qr-code").screenshot({ path });
    assert.equal(execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", path]).toString().trim(), link);
  });

  await t.test("a new table leaves the first alone, and the page says when that one waits", async (step) => {
    const [host, guest] = await twoPlayers(step);
    const first = await host.invitation();
    await guest.join("Ana");
    await host.sees("Ana (O) joined");
    await host.play(5);
    await host.page.click("#new-game > summary");
    await host.press("Start at a new table");
    await host.page.waitForURL((url) => url.href !== first);
    assert.equal(await host.page.locator("#waiting-games").count(), 0);
    await takeTurns([guest], [1]);
    await host.page.getByRole("link", { name: "1 game is waiting for you" }).click();
    await host.page.getByRole("link", { name: "Classic with Ana" }).click();
    await host.seesBoard("O...X....");
    assert.deepEqual(await host.page.locator("#moves li").allTextContents(), ["X b2", "O a3"]);
  });

  await t.test("focus can be seen on the rack, and Ctrl+Z undoes a typed move", async (step) => {
    const player = await arrive(step);
    await player.start("four", ["human", "human"]);
    await player.page.mouse.move(0, 0);
    await player.page.keyboard.press("ArrowDown");
    const above = await player.page.locator("#board").screenshot();
    await player.page.keyboard.press("ArrowDown");
    assert.ok(!above.equals(await player.page.locator("#board").screenshot()));
    await player.type("4");
    await player.seesBoard(/\.{38}X\.{3}/);
    await player.page.keyboard.press("Control+z");
    await player.seesBoard(/\.{42}/);
  });

  await t.test("a hint shows that it is working until it comes", async (step) => {
    const owner = await api.create({ preset: "gomoku", seats: ["human", "open"] });
    const guest = await arrive(step, `${root}game.html?table=${owner.id}`);
    await guest.join("Ana");
    await api.play(owner, "h8");
    await guest.page.waitForSelector("#status.own-turn");
    const posted = new Promise((resolve) => {
      guest.page.route("**/game.html*", (route) => (route.request().method() === "POST" ? resolve(route) : route.continue()));
    });
    await guest.press("Hint");
    await guest.page.waitForSelector("[value=hint][aria-busy]");
    await (await posted).continue();
    await guest.page.waitForSelector("#hint");
    assert.equal(await guest.page.locator("#finding-hint").count(), 0);
  });
});

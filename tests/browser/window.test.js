import assert from "node:assert/strict";
import { test } from "node:test";
import { startPuppet, startWindow } from "../support/programs.js";
import { lanName, launch, Player } from "./browser.js";

await test("a shared window", async (t) => {
  const browser = await launch();
  t.after(() => browser.close());

  await t.test("and two pages agree after every move of two three-player games", async (step) => {
    const window = await startPuppet(["--preset", "party", "--seats", "human,open,open", "--allow-host", lanName]);
    step.after(() => window.stop());
    const url = `http://${lanName}:${window.port}/`;
    const pages = { O: await Player.at(browser, url), A: await Player.at(browser, url) };
    await pages.O.join("Ana");
    await pages.A.join("");

    const allAgreeOn = async (board) => {
      await Promise.all(Object.values(pages).map((page) => page.seesBoard(board.join(""))));
      assert.equal(await window.click(), board.join(""));
    };
    // Each mark has a column of its own, so the starter is first to three.
    const playGame = async (turns) => {
      const board = Array(30).fill(".");
      await allAgreeOn(board);
      for (const mark of turns) {
        const column = { X: 0, O: 2, A: 4 }[mark];
        await (mark === "X" ? window.click("a5") : pages[mark].play(column + 1));
        board[board.findLastIndex((cell, index) => cell === "." && index % 6 === column)] = mark;
        await allAgreeOn(board);
      }
    };

    await playGame("XOAXOAX");
    await pages.A.sees("Play again? Ana (Yellow) starts.");
    await pages.A.press("Play again");
    await playGame("OAXOAXO");
    await pages.O.sees("You win as Yellow!");
    await pages.A.sees("Ana (Yellow) wins!");
    assert.deepEqual(await pages.A.page.locator(".wins").allInnerTexts(), ["1", "1", "0", "0"]);
  });

  await t.test("is played without JavaScript, watched without a seat, and outlives a kill", async (step) => {
    const window = await startWindow(["--seats", "open,open"]);
    step.after(() => window.stop());
    const plain = { javaScriptEnabled: false, reducedMotion: "reduce" };
    const [x, o] = [await Player.at(browser, window.url, plain), await Player.at(browser, window.url, plain)];
    await x.join("");
    await o.join("");
    const watcher = await Player.at(browser, window.url);
    await watcher.cell(9).click();
    await watcher.sees("you can only watch");

    for (const [player, move] of [[x, 1], [o, 4], [x, 2], [o, 5], [x, 3]]) {
      if (move === 5) {
        await window.stop("SIGKILL");
        await window.start();
      }
      await player.page.reload();
      await player.play(move);
    }
    await x.sees("You win as X!");
    await watcher.seesBoard("XXXOO....");
  });
});

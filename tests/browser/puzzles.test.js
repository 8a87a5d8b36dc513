// puzzle.html, and what the game's page does at the end of a game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "../support/programs.js";
import { Visitor } from "../support/visitor.js";
import { launch, phone, Player } from "./browser.js";

await test("coming back in a browser", async (t) => {
  const [browser, server] = await Promise.all([launch(), startServer()]);
  t.after(() => Promise.all([browser.close(), server.stop()]));
  const arrive = (address, options) => Player.at(browser, server.url + address, { ...phone, reducedMotion: "reduce", ...options });

  for (const javaScriptEnabled of [true, false]) {
    await t.test(`a puzzle is refuted, hinted at and solved, ${javaScriptEnabled ? "with" : "without"} JavaScript`, async () => {
      const player = await arrive("puzzle.html?preset=classic&moves=b2,b3,a3,c1&in=2", { javaScriptEnabled });
      await player.sees("X to move and win in 2");
      await player.step(3);
      await player.sees("after c3, O answers a1");
      await player.step("#retry", "#hint");
      await player.sees("One move makes two threats at once,");
      assert.equal(await player.page.locator(".hinted").count(), 0);
      await player.step("#hint", ".hinted", "#hint", "#hint", ".hinted");
      await player.sees("Solved!");
      await player.step("#next");
      await player.sees("1 puzzle solved");
      await player.sees("win in 1");
    });
  }

  await t.test("everyone gets the same puzzle of the day, and a length can be chosen", async () => {
    const look = (query) => new Visitor(server.url, `puzzle.html?${query}`).look();
    assert.equal((await look("set=daily")).address, (await look("set=daily")).address);
    assert.match((await look("preset=four&in=3")).html, /to move and win in 3/);
    assert.equal((await look("preset=party")).status, 400);
  });

  await t.test("the puzzle of the day is that of the browser's day, and is ticked once it is solved", async () => {
    const player = await arrive("games.html", { timezoneId: "Pacific/Auckland" });
    await player.page.clock.setFixedTime("2127-01-05T20:00:00Z"); // There it is Monday already.
    await player.page.goto(`${server.url}puzzle.html?set=daily`);
    await player.page.waitForURL(/preset=classic.*day=2127-01-06/);
    await player.step("#hint", "#hint", ".hinted", "#hint", "#hint", ".hinted");
    await player.sees("Today ✓");
  });

  await t.test("going back makes no first try, and a puzzle on the empty board opens", async () => {
    const player = await arrive("puzzle.html?preset=classic&moves=a3,a2,b3,b2&in=1");
    await player.step(7);
    await player.page.goBack();
    await player.seesBoard("XX.OO....");
    await player.step(3);
    assert.equal(await player.page.innerText("#remark"), "Solved! The idea: Making a line.");

    const loser = new Visitor(server.url);
    await loser.post({ action: "new", preset: "custom", width: 5, height: 1, k: 2, players: 2, "seat-O": "human" });
    for (const move of [1, 3, 5, 4]) {
      await loser.post({ move });
    }
    await loser.goTo("puzzle.html?set=mistakes");
    assert.equal((await loser.look()).marks, ".....");
  });

  await t.test("a missed win comes back as a puzzle, to its own browser alone", async () => {
    const player = await arrive("");
    await player.start("classic", ["human", "human"]);
    await player.play(5, 2, 1, 9, 3, 7, 8, 4, 6);
    await player.page.click("#to-learn");
    await player.page.click("#to-puzzles");
    await player.page.getByRole("link", { name: "My mistakes" }).click();
    await player.seesBoard("XO..X...O");
    await (await arrive("puzzle.html?set=mistakes")).sees("No mistake is left");
  });

  await t.test("a lesson is taken from Learn, and ticked there once its puzzles are solved", async () => {
    const player = await arrive("learn.html");
    await player.page.click("#next-step");
    await player.sees("Make a line: 1 of 6");
    await player.step(5);
    await player.sees("b2 does not win now");
    await player.step("#retry", 3, "#next", 5, "#next", 3, "#next");
    for (let puzzle = 0; puzzle < 3; ++puzzle) {
      await player.step("#hint", "#hint", ".hinted", "#next");
    }
    await player.sees("Block: 1 of 6");
    await player.page.click("#to-learn");
    await player.page.locator("#lesson-line .tick").waitFor();
    await player.sees("Lesson: Block");
  });

  await t.test("a run of losses brings a kind word and a gentler level", async () => {
    const player = new Visitor(server.url);
    let page;
    for (let game = 0; game < 3; ++game) {
      page = await player.post({ action: "new", "seat-O": "best" });
      while (page.html.includes('data-status="playing"')) {
        const careless = [2, 4, 6, 8, 1, 3, 7, 9, 5].filter((cell) => page.marks[cell - 1] === ".");
        page = await player.post({ move: careless[0] });
      }
      if (!page.html.includes("Well played.")) {
        game = -1; // A draw ends the run.
      }
    }
    assert.match(page.html, /See what to learn from it/);
    assert.match(page.html, /class="cat best glad"/);
    assert.match(page.html, /Play against hard/);
    page = await player.post({ action: "level", level: "hard" });
    assert.match(page.html, /class="cat hard calm"/);
    await player.post({ move: 5 });
    assert.match((await player.post({ action: "level", level: "hard" })).notice, /not over/);
  });
});

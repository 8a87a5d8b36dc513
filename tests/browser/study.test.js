// study.html, on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Api, outcome } from "../support/api.js";
import { startPuppet, startServer } from "../support/programs.js";
import { Visitor } from "../support/visitor.js";
import { launch, phone, Player } from "./browser.js";

const textOf = async (player, selector) => (await player.page.innerText(selector)).replace(/\s+/g, " ").trim();

await test("a study in a browser", async (t) => {
  const [browser, server] = await Promise.all([launch(), startServer()]);
  t.after(() => Promise.all([browser.close(), server.stop()]));
  const study = (query, options) => Player.at(browser, `${server.url}study.html?${query}`, { ...phone, reducedMotion: "reduce", ...options });

  await t.test("keeps variations and comments, and sends them in a link", async () => {
    const player = await study("moves=b2,a1,c3");
    await player.step("#previous", "#previous", 8, 1);
    await player.page.click("#commenting summary");
    await player.write("#comment", "<i>wins</i> & more");
    await player.page.click("#save-comment");
    await player.page.locator("#shown-comment").waitFor();
    const friend = await Player.at(browser, await player.page.inputValue("#study-address"), { javaScriptEnabled: false, reducedMotion: "reduce" });
    assert.equal(await friend.marks(), "X...X..O.");
    assert.equal(await textOf(friend, "#tree"), "1. X b2 2. O a1 ( 2. O b1 3. X a3 ✎ ) 3. X c3");
    assert.equal(await textOf(friend, "#shown-comment"), "<i>wins</i> & more");
    await friend.step("#delete-variation");
    assert.equal(await textOf(friend, "#tree"), "1. X b2 2. O a1 3. X c3");
    await friend.page.click("#bring-back");
    await friend.page.locator("#tree", { hasText: "✎" }).waitFor();
    await player.step("#back-to-game");
    assert.equal(await player.marks(), "..X.X.O..");
    await player.page.goBack();
    await player.seesBoard("X...X..O.");
  });

  await t.test("is where a finished game's review leads", async () => {
    const player = await Player.at(browser, server.url, phone);
    await player.start("classic", ["human", "human"]);
    await player.play(5, 2, 1, 9, 7, 3, 4);
    await player.page.click("#to-review a");
    await player.sees("Find the better move.");
    await player.step(8);
    await player.sees("b1 is no better");
    await player.step("#done", 9);
    await player.sees("That’s it.");
    await player.step("#deciding");
    await player.sees("The move to learn from.");
    assert.equal(await player.marks(), ".O..X....");
    assert.match(await textOf(player, "#status"), /played b3/);
    assert.equal(await player.page.locator(".bar.proof").count(), 7);
    await player.step("#show-me");
    assert.deepEqual(await player.page.locator(".sign.shown").allTextContents(), ["1"]);
    await player.step("#next", "#numbers");
    assert.deepEqual((await player.page.locator(".sign.count, .sign.shown").allTextContents()).sort(), ["1", "2", "3"]);
    await player.sees("For X:");
    await player.step("#done", "#ask-outcomes");
    await player.sees("a win in 2");
    assert.equal(await player.page.locator(".sign.draw").count(), 4);
  });

  await t.test("answers what if, in a hint's line", async () => {
    const player = await study("moves=b2,b3,a3,c1");
    await player.step("#ask-hint", "#ask-hint", "#show-me", 8);
    assert.equal(await textOf(player, "#status"), "X wins!");
    await player.step("#done");
    assert.equal(await player.marks(), "XO..X...O");
  });

  await t.test("sets up a position and plays it", async () => {
    const player = await study("preset=classic");
    await player.sees("these rules give a draw");
    await player.step("#set-up", 1, 2);
    await player.cell(3).click();
    await player.sees("can’t hold a finished line");
    await player.step("#hand-O", 5, "#mover-X", "#done");
    await player.page.click("#playing summary");
    await player.step("#start");
    await player.play(3);
    assert.equal(await player.marks(), "XXX.O....");
  });

  await t.test("reads what is pasted, and asks where several games fit", async () => {
    const player = await study("");
    await player.page.click("#pasting summary");
    await player.write("#paste", "1 2 3");
    await player.page.click("#open-pasted");
    await player.page.click("button[name=rules] >> nth=1");
    await player.page.waitForURL(/study\.html\?preset=four&moves=a1,b1,c1$/);
  });

  await t.test("keeps what is typed, whatever is pressed next", async () => {
    for (const javaScriptEnabled of [true, false]) {
      const player = await study("preset=four&moves=d1", { javaScriptEnabled });
      await player.page.click("#commenting summary");
      await player.write("#comment", "c1 is forced");
      await player.step("#ask-hint");
      assert.equal((await player.marks()).replaceAll(".", ""), "X");
      await player.step("#set-up", 39, "#done");
      assert.deepEqual([(await player.marks()).replaceAll(".", ""), await textOf(player, "#shown-comment")], ["", "c1 is forced"]);
    }
  });

  await t.test("takes every tap, however slow the network", async () => {
    const player = await study("preset=classic");
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await player.page.route("**/study.html*", (route) => released.then(() => route.continue()));
    for (const cell of [5, 1, 9, 3]) {
      await player.cell(cell).click();
    }
    release();
    await player.seesBoard("O.O.X...X");
  });

  await t.test("takes quick taps on one column, and on one button", async () => {
    const player = await study("preset=four");
    const { x, y, width, height } = await player.cell(4).boundingBox();
    for (let tap = 0; tap < 4; ++tap) {
      await player.page.touchscreen.tap(x + width / 2, y + height / 2);
    }
    await player.page.waitForURL(/at=4$/);

    let release;
    const released = new Promise((resolve) => (release = resolve));
    await player.page.route("**/study.html*", (route) => released.then(() => route.continue()));
    await player.page.click("#previous", { clickCount: 3 });
    release();
    await player.page.waitForURL(/at=1$/);
  });

  await t.test("keeps a comment with its move, and in the link", async () => {
    const player = await study("moves=b2,a1");
    const { page } = player;
    await page.click("#copying summary");
    await page.click("#commenting summary");
    await player.write("#comment", "a corner");
    await page.click("#copying summary");
    await page.click("#study-link-row .copy");
    assert.match(await page.inputValue("#study-address"), /note2=a(%20|\+)corner/);

    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/study.html*", (route) => released.then(() => route.continue()));
    await page.click("#previous");
    assert.equal(await page.isEditable("#comment"), false);
    release();
    await player.seesBoard("....X....");
    await player.write("#comment", "the centre");
    await page.click("#to-table");
    await page.waitForURL(/game\.html/);
    await page.goBack();
    await page.reload();
    assert.match(await page.inputValue("#study-address"), /note1=the(%20|\+)centre&note2=a(%20|\+)corner/);
  });

  await t.test("sends a study that no address would hold by a short link", async () => {
    const player = await study("moves=b2");
    await player.page.click("#commenting summary");
    await player.page.locator("#comment").fill("石".repeat(1500));
    await player.step("#save-comment");
    await player.page.click("#copying summary");
    await player.press("Make a short link");
    const friend = await Player.at(browser, await player.page.inputValue("#study-address"));
    assert.equal((await textOf(friend, "#shown-comment")).length, 1500);
  });

  await t.test("stays through a failing server and a paste that is too long", async () => {
    const player = await study("moves=b2");
    await server.stop("SIGKILL");
    await player.cell(1).click();
    await player.sees("The connection is lost");
    await server.start();
    await player.seesBoard("O...X....");
    await player.page.locator("#offline").waitFor({ state: "hidden" });

    await player.page.click("#pasting summary");
    await player.page.locator("#paste").fill("h8 ".repeat(30_000)); // As pasting does.
    await player.page.click("#open-pasted");
    await player.sees("That is too long for this page");
    await player.step(9);
    assert.equal(await player.marks(), "O...X...X");
  });

  await t.test("knows a game's ending, its players and its table", async () => {
    const player = await Player.at(browser, server.url, phone);
    const table = (await player.page.request.post(`${server.url}game.html`, {
      form: { action: "new", where: "new-table", moves: "b2 a1", "seat-O": "medium" },
    })).url();
    await player.page.request.post(table, { form: { action: "resign" } });
    await player.page.goto(table);
    await player.page.click("#to-review a");
    await player.sees("No move was found to have lost this game.");
    assert.equal(await textOf(player, "#status"), "X resigned. O wins!");
    assert.ok(!player.page.url().includes(new URL(table).searchParams.get("table")), "a study that is sent on is no invitation");
    await player.step("#previous");
    assert.deepEqual(await player.page.$$eval("#play-form select", (lists) => lists.map((list) => list.value)), ["human", "medium"]);
    for (const [there, back] of [[null, "#to-play"], ["#to-learn", "#to-play"], ["#my-games", "#to-play"]]) {
      await (there && player.page.click(there));
      await player.page.click(back);
      await player.page.waitForURL(table);
    }
  });

  await t.test("names the cause of a bad address", async () => {
    const page = await new Visitor(server.url, "study.html?moves=b2,b2").look();
    assert.deepEqual([page.status, page.notice], [400, "Move 2, “b2”: That cell is taken."]);
    assert.equal((await new Visitor(server.url, "study.html?preset=four&moves=d1&line=d2&show=a").look()).status, 200);
  });

  await t.test("has a set-up in the API too", async () => {
    const api = new Api(server.url);
    const { game } = await api.create({ setup: ["XX.", "OO.", "..."], starter: "O", seats: ["human", "best"] });
    assert.deepEqual([game.setup, game.moves, game.winner], [["XX.", "OO.", "..."], ["c2"], "O"]);
    const analysis = await api.call("POST", "/analysis", { body: { setup: "XX./OO./..." } });
    assert.equal(analysis.body.moves[0].move, "c3");
    assert.equal(outcome(await api.call("POST", "/tables", { body: { setup: ["XXX", "OO.", "..."] } })), "422 line-in-setup");
  });

  await t.test("is analysed round by round, and a line is played out", async (part) => {
    const player = await Player.at(browser, `${server.url}study.html?preset=gomoku&moves=h8,i9,j8,i8`);
    part.after(() => player.close());
    await player.press("Analyse");
    await player.page.locator("#lines button").nth(4).waitFor();
    assert.equal(await player.page.locator(".sign.unknown").count(), 5);
    await player.page.locator("#lines button").first().click();
    await player.page.locator(".sign.shown").first().waitFor();
    await player.press("Done");
    await player.sees("Press a line to play it out.");
  });

  await t.test("is marked up, and says who played", async (part) => {
    const player = await Player.at(browser, `${server.url}study.html?moves=b2`);
    part.after(() => player.close());
    await player.page.click("#marking summary");
    await player.press("Triangle");
    await player.sees("Press a cell to put △ on it");
    await player.cell(5).click();
    await player.page.locator(".sign.markup").waitFor();
    await player.press("!");
    await player.sees("b2!");
    await player.page.click("#describing summary");
    await player.write("[name=name-X]", "Ana");
    await player.page.selectOption("[name=result]", "o");
    await player.page.click("#describe");
    await player.sees("O wins!");
    await player.page.goto(`${server.url}games.html`);
    await player.sees("Study: Classic");
  });

  await t.test("is refused by a window while its hints are off", async (part) => {
    const window = await startPuppet(["--seats", "human,open"]);
    part.after(() => window.stop());
    const look = async (query) => (await new Visitor(window.url, `study.html?${query}&ask=hint`).look()).notice ?? "";
    assert.equal(await look("moves=b2"), "");
    await window.click("menu:allowHints");
    assert.match(await look("moves=b2"), /hints/i);
    assert.equal(await look("preset=four"), "");
  });
});

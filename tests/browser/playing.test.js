import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "../support/programs.js";
import { lanName, launch, phone, Player } from "./browser.js";

await test("playing the page", async (t) => {
  const [server, browser] = await Promise.all([startServer(["--allow-host", lanName]), launch()]);
  t.after(() => Promise.all([server.stop(), browser.close()]));
  const url = `http://${lanName}:${server.port}/game.html`;
  const arrive = async (step, options) => {
    const player = await Player.at(browser, url, options);
    step.after(() => player.close());
    return player;
  };

  await t.test("a whole game and a rematch need no JavaScript", async (step) => {
    const player = await arrive(step, { javaScriptEnabled: false, reducedMotion: "reduce" });
    const { page } = player;
    assert.deepEqual(await page.locator("button[data-mark]").allInnerTexts(), [..."123456789"]);
    await player.type("5");
    await player.sees("The computer (O) played");
    assert.match(await player.marks(), /^(?=.*O).{4}X/);
    await player.type("b2");
    await player.sees("That cell is taken.");
    await player.press("Reset");
    await page.waitForSelector("[data-mark=X]", { state: "detached" });

    await player.start("classic", ["human", "human"]);
    await player.play(1, 4, 2, 5, 3);
    assert.equal(await page.innerText("[data-status=won]"), "X wins!");
    await player.sees("Play again? O starts.");
    await player.press("Play again");
    await player.sees("O to move");
  });

  await t.test("a double click on a column is one move", async (step) => {
    const player = await arrive(step);
    await player.start("four", ["human", "human"]);
    await player.cell(4).hover();
    await player.page.mouse.down();
    await player.page.mouse.up();
    await player.seesBoard(/\.{38}X\.{3}/);
    await player.page.mouse.down({ clickCount: 2 });
    await player.page.mouse.up({ clickCount: 2 });
    await player.type("1");
    await player.seesBoard(/\.{35}O\.\.X\.{3}/);
  });

  await t.test("a ghost mark shows where the pointer would play", async (step) => {
    const player = await arrive(step);
    await player.start("four", ["human", "human"]);
    await player.cell(2).hover();
    assert.equal(await player.page.locator(".cell:has(.ghost:visible)").getAttribute("aria-label"), "b1, empty");
  });

  await t.test("the keyboard plays by arrows, digits and names, and undoes", async (step) => {
    const player = await arrive(step);
    const { keyboard } = player.page;
    await player.start("classic", ["human", "human"]);
    for (const key of ["ArrowUp", "ArrowLeft", "ArrowLeft", "Enter"]) {
      await keyboard.press(key);
    }
    await player.seesBoard("X........");
    assert.equal(await player.page.getAttribute(":focus", "aria-label"), "a3, X, last move");
    await keyboard.press("9");
    await player.seesBoard("X.......O");
    await keyboard.press("Control+z");
    await player.seesBoard("X........");

    await player.start("gomoku", ["human", "human"]);
    await keyboard.type("b15\n");
    await player.seesBoard(/\.X\.+/);
  });

  await t.test("on a phone the board fits, and a small cell takes a second tap", async (step) => {
    const player = await arrive(step, phone);
    await player.cell(5).tap();
    await player.seesBoard(/.{4}X.{4}/);

    await player.start("custom", ["human", "human"], { width: 26, height: 26, k: 5 });
    assert.equal(await player.page.evaluate(() => document.documentElement.scrollWidth), 360);
    const { width, height } = await player.cell(1).boundingBox();
    assert.ok(Math.abs(width - height) < 0.5);
    await player.cell(300).tap();
    await player.sees("Tap again");
    await player.cell(28).tap();
    await player.cell(28).tap();
    await player.seesBoard(/\.{27}X\.+/);
  });

  await t.test("a hint shows its move, its cells and its reason", async (step) => {
    const player = await arrive(step);
    await player.start("classic", ["human", "human"]);
    await player.play(7, 5, 8);
    await player.press("Threats");
    await player.sees("X would make a line now on c1.");
    await player.press("Hint");
    await player.sees("They are about to make a line.");
    assert.equal(await player.page.locator(".hinted").count(), 0);
    await player.press("Hint");
    await player.sees("Proven c1 blocks the line that a1 and b1 would make.");
    assert.equal(await player.page.getAttribute(".hinted", "value"), "9");
    assert.equal(await player.page.locator(".about").count(), 2);
    await player.play(9);
    assert.equal(await player.page.locator("#hint, .hinted").count(), 0);
  });

  await t.test("a refused new game keeps what was typed", async (step) => {
    const { page } = await arrive(step);
    await page.click("#new-game > summary");
    await page.check("#custom");
    await page.fill("[name=width]", "99");
    await page.click("[value=new]");
    await page.getByRole("alert").getByText("from 1 to 26").waitFor();
    assert.ok(await page.isVisible("[name=width]"));
    assert.equal(await page.inputValue("[name=width]"), "99");
  });

  await t.test("the link can be copied where there is no clipboard API", async (step) => {
    const player = await arrive(step);
    assert.equal(await player.page.evaluate(() => window.isSecureContext), false);
    await player.start("classic", ["human", "open"]);
    await player.press("Copy link");
    await player.page.focus("#typed-move");
    await player.page.keyboard.press("Control+v");
    assert.match(await player.page.inputValue("#typed-move"), new RegExp(`^${url}\\?table=\\w+$`));
  });
});

// Every page on the smallest phone, in every language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "../support/programs.js";
import { launch, phone, Player } from "./browser.js";

const smallest = { ...phone, viewport: { width: 320, height: 568 }, reducedMotion: "reduce" };

/** Runs in the page: the texts that are cut off, and which of `inSight` need scrolling. */
function findFaults(inSight) {
  scrollTo(0, 0);
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const owner = text.parentElement;
    if (!text.data.trim() || !owner.checkVisibility({ visibilityProperty: true }) || owner.closest(".unseen, .frame, select, textarea, .tree, .move-list, .lines .fine")) {
      continue;
    }
    const range = document.createRange();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    if (owner.matches(".actions > *") && /^[\p{sc=Latin}\p{sc=Cyrillic}]+$/u.test(text.data) && range.getClientRects().length > 1) {
      faults.push(`broken: ${text.data}`);
    }
    for (let above = owner; above !== document.body; above = above.parentElement) {
      const room = above.getBoundingClientRect();
      const holdsIt = getComputedStyle(above).overflow !== "visible" || above.matches("button, .button, nav");
      // A font's box is taller than its letters.
      const sticksOut = box.left < room.left - 1 || box.right > room.right + 1 || box.top < room.top - 4 || box.bottom > room.bottom + 4;
      if (holdsIt && sticksOut) {
        faults.push(text.data.trim());
        break;
      }
    }
  }
  for (const select of document.querySelectorAll("select")) {
    if (select.checkVisibility()) {
      const fitted = select.cloneNode(true);
      fitted.style.cssText = "position: fixed; width: auto; max-width: none";
      select.after(fitted);
      if (fitted.offsetWidth > select.offsetWidth + 1) {
        faults.push(`the list for ${select.name}`);
      }
      fitted.remove();
    }
  }
  for (const selector of inSight) {
    if (document.querySelector(selector).getBoundingClientRect().bottom > innerHeight) {
      faults.push(`below the fold: ${selector}`);
    }
  }
  return faults;
}

await test("languages", async (t) => {
  const [server, browser] = await Promise.all([startServer(), launch()]);
  t.after(() => Promise.all([server.stop(), browser.close()]));
  const arrive = async (step, options) => {
    const player = await Player.at(browser, `${server.url}game.html`, { ...smallest, ...options });
    step.after(() => player.close());
    return player;
  };
  const first = await arrive(t);
  const tags = await first.page.$$eval("[name=language]", (buttons) => buttons.map((button) => button.value));

  for (const locale of tags) {
    await t.test(`nothing is cut off in ${locale}`, async (step) => {
      const [host, guest] = [await arrive(step, { locale }), await arrive(step, { locale })];
      const faults = [];
      const look = async (screen, { page }, ...inSight) => {
        await page.locator("body:not([data-thinking])").waitFor();
        for (const selector of inSight) {
          await page.waitForSelector(selector);
        }
        faults.push(...(await page.evaluate(findFaults, inSight)).map((fault) => `${screen}: ${fault}`));
        if (process.env.GATO_SCREENSHOTS) {
          await page.screenshot({ path: `${process.env.GATO_SCREENSHOTS}/page-${locale}-${screen}.png` });
        }
      };
      const post = async ({ page }, form) => {
        await page.request.post(page.url(), { form });
        await page.reload();
      };
      assert.equal(await host.page.getAttribute("html", "lang"), locale);
      await post(host, { action: "new", preset: "four", opponent: "medium" });
      await look("start", host, "#game-terms", "#goal", "#actions");
      await host.page.$$eval("details", (folds) => folds.forEach((fold) => (fold.open = true)));
      await host.page.check("#custom");
      await look("folds", host);
      await host.page.check("[name=preset][value=gomoku]");
      await host.page.check("#each-seat");
      await look("club", host);
      await post(host, { action: "new", preset: "four", opponent: "human", moves: "a1 d1 a2 d2 b1 d3 b2" });
      await host.page.click("[value=hint]");
      await look("hint", host, "#hint");
      await post(host, { move: "d" });
      await look("won", host, "#to-review", "#rematch");
      await host.page.click("#to-review a");
      await look("review", host, ".coach-says");

      await host.page.goto(`${server.url}game.html`);
      await post(host, { action: "new", preset: "renju", opponent: "open", clock: "15+10", opening: "swap2", name: "Leo" });
      await look("inviting", host, "#invitation");
      await guest.page.goto(await host.invitation());
      await look("joining", guest, "#join");
      await post(guest, { action: "join", name: "Ana" });
      await look("swap2", host, "[data-presence=connected]", "#opening-help");
      await guest.page.click("#resign");
      await look("question", guest, "#question-yes");
      await guest.page.click("#question-yes");
      await guest.page.waitForFunction(() => scrollY === 0);
      await look("resigned", host, "#rematch");
      assert.equal(await host.page.locator("[data-change]").count(), 0, "the result has overtaken the news");

      for (const page of ["learn", "puzzle", "games", "people", "tournament"]) {
        await host.page.goto(`${server.url}${page}.html`);
        await look(page, host, "#to-share");
      }

      await host.page.click("#new-tournament button");
      await host.page.waitForSelector("#players");
      const evening = host.page.url();
      await guest.page.goto(evening);
      await look("entering", guest, "#enter");
      await post(guest, { action: "enter", name: "Ana" });
      await post(host, { action: "enter", name: "Leo" });
      await host.page.click("#players > summary");
      await look("organising", host, "#next-round");
      await post(host, { action: "start" });
      await guest.page.waitForSelector("#fixture");
      await look("pairing", guest, "#fixture");
      await host.page.waitForSelector("#fixture");
      await host.page.goto(`${evening}&results=1`);
      await post(host, { action: "finish" });
      await look("results", host, "#status");
      await guest.page.click("#to-tournament");
      await look("podium", guest, "#podium");
      assert.deepEqual(faults, []);
    });
  }

  await t.test("a language is chosen on the page, whatever the browser says", async (step) => {
    const { page } = await arrive(step, { locale: "de" });
    await page.click("#to-learn");
    await page.click("#languages > summary");
    await page.click("[name=language][value=ar]");
    await page.waitForSelector("html[lang=ar][dir=rtl]");
    assert.match(page.url(), /learn\.html$/);
    await page.click("#to-play");
    await page.waitForSelector("html[lang=ar] .cell");
    const [a, b] = await page.$$eval(".cell", (cells) => cells.map((cell) => cell.getBoundingClientRect().x));
    assert.ok(a < b, "the board is flipped");
  });

  await t.test("Share leads to a game with a friend, and a watcher has no controls", async (step) => {
    const [host, guest, watcher] = [await arrive(step), await arrive(step), await arrive(step)];
    await host.page.click("#to-share");
    await host.page.click("#invite-friend");
    await host.page.check("#opponent-open");
    await host.page.click("#start-here");
    await host.page.waitForSelector("#invitation");
    const link = await host.invitation();
    await guest.page.goto(link);
    await guest.join("Ana");
    await watcher.page.goto(link);
    const controls = "#typed-move, #reset, [value=hint], [value=undo], #resign";
    assert.deepEqual([await guest.page.locator(controls).count(), await watcher.page.locator(controls).count()], [5, 0]);
  });
});

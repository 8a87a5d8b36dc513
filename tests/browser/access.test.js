import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { startServer } from "../support/programs.js";
import { launch, phone, Player } from "./browser.js";

async function assertNoViolations({ page }) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
}

await test("the page is for everyone", async (t) => {
  const [server, browser] = await Promise.all([startServer(), launch()]);
  t.after(() => Promise.all([server.stop(), browser.close()]));

  for (const [colorScheme, background] of [["light", "rgb(246, 241, 233)"], ["dark", "rgb(29, 27, 26)"]]) {
    await t.test(`axe finds nothing in the ${colorScheme} scheme`, async () => {
      const player = await Player.at(browser, server.url, { colorScheme, reducedMotion: "reduce" });
      assert.equal(await player.page.evaluate(() => getComputedStyle(document.body).backgroundColor), background);
      await player.start("classic", ["human", "human"]);
      await player.play(1, 4, 2, 5);
      await player.press("Hint");
      await player.sees("Ask again");
      await player.press("Hint");
      await player.sees("Proven");
      await assertNoViolations(player);

      await player.play(3);
      await player.cell(3).click();
      await player.sees("The game is over.");
      await player.page.click("#new-game > summary");
      await player.page.check("#custom");
      await assertNoViolations(player);

      await player.page.click("#new-game > summary");
      await player.start("party", ["human", "open", "open"]);
      await assertNoViolations(player);
      const guest = await Player.at(browser, await player.invitation(), { colorScheme, ...phone });
      await assertNoViolations(guest);
      for (const page of ["no/such/page", "learn.html", "puzzle.html?lesson=under", "tournament.html"]) {
        await guest.page.goto(server.url + page);
        await assertNoViolations(guest);
      }
      await Promise.all([player.close(), guest.close()]);
    });
  }

  await t.test("cells say their name and content, and moves and the result are announced", async () => {
    const player = await Player.at(browser, server.url);
    await player.start("classic", ["human", "human"]);
    const region = await player.page.getByRole("status").elementHandle();
    await player.play(1, 4, 2, 5, 3);
    assert.match(await region.textContent(), /X played c3\.\s+X wins!/);
    assert.ok(await region.evaluate((node) => node.isConnected), "a replaced live region would be silent");
    for (const name of ["a3, X, in the line", "b2, O", "9, c1, empty"]) {
      assert.equal(await player.page.getByRole("button", { name, exact: true }).count(), 1);
    }
  });

  await t.test("each of eight players has a shape and a colour of their own", async () => {
    const player = await Player.at(browser, server.url);
    await player.start("custom", ["human"], { width: 8, height: 8, players: 8 });
    const pieces = await player.page.$$eval(".seat use", (uses) =>
      uses.map((use) => [document.querySelector(use.getAttribute("href")).getAttribute("d"), getComputedStyle(use).stroke]),
    );
    assert.deepEqual([0, 1].map((part) => new Set(pieces.map((piece) => piece[part])).size), [8, 8]);
  });

  await t.test("marks move unless reduced motion is asked for", async () => {
    const player = await Player.at(browser, server.url);
    await player.start("four", ["human", "human"]);
    await player.play(1);
    const animation = () => player.page.$eval(".last .piece", (piece) => getComputedStyle(piece).animationName);
    assert.equal(await animation(), "fall");
    await player.page.emulateMedia({ reducedMotion: "reduce" });
    assert.equal(await animation(), "none");
  });

  await t.test("a Spanish browser gets Spanish", async () => {
    const player = await Player.at(browser, server.url, { locale: "es-MX" });
    assert.equal(await player.page.getAttribute("html", "lang"), "es");
    await player.sees("Tu turno (X)");
    await player.play(5);
    await player.cell(5).click();
    await player.sees("Esa casilla está ocupada.");
  });
});

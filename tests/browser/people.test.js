// Saying who is playing, and going on elsewhere, by finger.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "../support/programs.js";
import { launch, phone, Player } from "./browser.js";

await test("people on phones", async (t) => {
  const [browser, server] = [await launch(), await startServer()];
  t.after(() => Promise.all([browser.close(), server.stop()]));

  await t.test("someone alone is not asked, and a second person is a picture away", async () => {
    const family = await Player.at(browser, server.url, phone);
    const { page } = family;
    await family.play(5);
    assert.equal(await page.locator("#who-plays").count(), 0);

    await page.click("#my-games");
    await page.click("#to-people");
    await page.click("#adding summary");
    await page.check("#adding [value=boat]");
    await family.press("Add");
    await page.click("#to-play");
    await family.seesBoard(".........");
    assert.match(await page.getAttribute(".seat .picture", "src"), /boat/);

    await page.click("#who-plays");
    await family.press("Sun");
    await family.seesBoard(/.*X.*/);
  });

  await t.test("My games follows a game that goes on at another device", async () => {
    const first = await Player.at(browser, server.url, phone);
    await first.start("classic", ["human", "human"]);
    await first.page.goto(`${server.url}people.html`);
    await first.page.click("#going-on summary");
    await first.press("Show a link and a QR code");
    await first.page.waitForFunction(() => document.querySelector(".qr-code")?.naturalWidth > 0 && document.querySelector("#handover-address").value);

    const second = await Player.at(browser, await first.page.inputValue("#handover-address"), phone);
    await second.page.getByRole("button", { name: /^Continue as/ }).click();
    await second.page.locator("#tables .table").waitFor();

    await first.page.goto(server.url);
    await first.sees("now plays on another device too");
    await first.press("OK");
    await first.page.locator("#continued").waitFor({ state: "detached" });
    await first.play(1, 4, 2, 5, 3);
    await second.page.locator("#past-games li", { hasText: "won" }).waitFor();
  });
});

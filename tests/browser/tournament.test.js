import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, startPuppet } from "../support/programs.js";
import { launch, phone, Player } from "./browser.js";

await test("three phones play an evening on a window, which is killed in mid-round", async (t) => {
  const [browser, window] = await Promise.all([launch(), startPuppet([])]);
  t.after(() => Promise.all([browser.close(), window.stop()]));
  const shows = (what, text) => eventually(async () => (await window.click(`get:${what}`)) === text);
  await window.click("menu:share tournament set:tournamentGame.currentText=Classic set:rounds.value=2 accept");
  assert.equal((await fetch(`${window.url}api/v1/tables/desktop`)).status, 404);

  const pupils = [];
  for (const name of ["Ana", "Ben", "Cy"]) {
    const pupil = await Player.at(browser, window.url, { ...phone, reducedMotion: "reduce" });
    await pupil.write("#enter [name=name]", name);
    await pupil.press("Join");
    await pupil.sees(`${name}, you are in.`);
    pupils.push(pupil);
  }
  await shows("ranking.accessibleName", "Ana|Ben|Cy");
  assert.ok(Number(await window.click("get:ranking.width")) > 150, "the names have room");

  const atBoard = (pupil) => pupil.page.locator("#fixture", { hasText: "game 1 of 2" }).count().catch(() => 0);
  const playRound = async (number, interlude) => {
    await window.click("nextRound");
    await Promise.any(pupils.map((pupil) => pupil.sees(`Round ${number}: you play`)));
    const pair = await eventually(async () => {
      const there = await Promise.all(pupils.map(atBoard));
      return there.filter(Boolean).length === 2 && pupils.filter((_, index) => there[index]);
    });
    const [first, second] = (await pair[0].page.locator(".own-turn").count()) ? pair : pair.reverse();
    for (const [pupil, cell] of [[first, 1], [second, 4], [first, 2], [second, 5], [first, 3]]) {
      await pupil.page.locator(".own-turn").waitFor();
      await pupil.play(cell);
    }
    await interlude?.();
    await second.press("Play again");
    await second.sees("game 2 of 2");
    await second.page.click("#resign");
    await second.page.click("#question-yes");
    await first.page.locator("#to-tournament").waitFor();
    return [first, second];
  };

  const [, loser] = await playRound(1, async () => {
    await window.stop("SIGKILL");
    await window.start();
    await window.click("takeOffer");
    await eventually(async () => !(await Promise.all(pupils.map((pupil) => pupil.page.locator(".offline").count()))).includes(1));
  });
  await shows("tournamentStatus.text", "Round 1 of 2 is over");
  await loser.page.click("#to-tournament");
  await loser.page.click("#to-puzzles");
  const [winner] = await playRound(2);

  await shows("tournamentStatus.text", "The tournament is over.");
  await winner.page.click("#to-tournament");
  await winner.page.locator("#podium li").first().waitFor();
  const sgf = await (await fetch(`${window.url}tournament.html?view=sgf`)).text();
  assert.equal(sgf.match(/\(;/g).length, 4);
  await winner.page.click("#my-games");
  assert.ok((await winner.page.locator("#past-games li").count()) >= 2);
});

await test("a phone at a window's table goes to the tournament that takes its place", async (t) => {
  const [browser, window] = await Promise.all([launch(), startPuppet(["--seats", "human,open"])]);
  t.after(() => Promise.all([browser.close(), window.stop()]));
  const guest = await Player.at(browser, window.url, phone);
  await guest.join("Ana");
  await window.click("menu:stopSharing menu:share tournament accept");
  await guest.page.waitForSelector("link[href='tournament.css']", { state: "attached" });
});

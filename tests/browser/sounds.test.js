// The page's sounds, in a Chromium that is held to Safari's rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "../support/programs.js";
import { launch, phone, Player } from "./browser.js";

/** No audio element plays, and a context runs only once it is resumed in a press. */
function actAsSafari() {
  window.heard = [];
  HTMLMediaElement.prototype.play = () => Promise.reject(new DOMException("", "NotAllowedError"));

  const names = new WeakMap();
  const { arrayBuffer } = Response.prototype;
  Response.prototype.arrayBuffer = async function () {
    const bytes = await arrayBuffer.call(this);
    names.set(bytes, this.url.split("/").at(-1));
    return bytes;
  };
  window.AudioContext = class extends AudioContext {
    state = "suspended";

    resume() {
      window.speaker = this;
      if (window.event?.isTrusted && ["click", "touchend", "keydown", "change"].includes(window.event.type)) {
        this.state = "running";
      }
      return this.state === "running" ? Promise.resolve() : new Promise(() => {});
    }

    async decodeAudioData(bytes) {
      const sound = await super.decodeAudioData(bytes);
      names.set(sound, names.get(bytes));
      return sound;
    }
  };
  AudioBufferSourceNode.prototype.start = function () {
    window.heard.push(this.context.state === "running" ? names.get(this.buffer) : "held back");
  };
}

/** Waits for as many sounds as `names` has. */
async function hears({ page }, ...names) {
  await page.waitForFunction((count) => window.heard.length >= count, names.length);
  assert.deepEqual(await page.evaluate(() => window.heard.splice(0)), names.map((name) => `${name}.wav`));
}

await test("sounds", async (t) => {
  const [browser, server] = await Promise.all([launch(), startServer()]);
  t.after(() => Promise.all([browser.close(), server.stop()]));
  const arrive = async () => {
    const player = await Player.at(browser, server.url, { ...phone, reducedMotion: "reduce" });
    await player.page.addInitScript(actAsSafari);
    await player.page.reload();
    await player.start("classic", ["human", "human"]);
    return player;
  };

  await t.test("moves and a win are heard, until the switch mutes them for good", async () => {
    const player = await arrive();
    await player.play(1, 4, 2, 5);
    await hears(player, "mark", "mark", "mark", "mark");
    await player.play(3);
    await hears(player, "mark", "win");
    await player.page.uncheck("#sounds");
    await player.page.reload();
    await player.press("Play again");
    await player.seesBoard(".........");
    await player.play(5);
    assert.equal(await player.page.evaluate(() => window.speaker), undefined);
    await player.page.check("#sounds");
    assert.equal(await player.page.evaluate(() => window.speaker.state), "running");
  });

  await t.test("a tap brings sound back after an interruption", async () => {
    const player = await arrive();
    await player.play(1);
    await hears(player, "mark");
    await player.page.evaluate(() => (window.speaker.state = "interrupted"));
    await player.cell(2).tap();
    await hears(player, "mark");
  });

  await t.test("a sound that failed to load is fetched again", async () => {
    const player = await arrive();
    await player.page.route("**/mark.wav", (route) => route.abort(), { times: 1 });
    await Promise.all([player.page.waitForEvent("requestfailed", (request) => request.url().endsWith(".wav")), player.play(1)]);
    await player.play(2);
    await hears(player, "mark");
  });
});

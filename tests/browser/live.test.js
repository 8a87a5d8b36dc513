import assert from "node:assert/strict";
import { test } from "node:test";
import { Api } from "../support/api.js";
import { eventually, startServer, startWeb } from "../support/programs.js";
import { launch, Player } from "./browser.js";

// A headless page is always visible, so the test says when it is not.
function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

await test("a live page, through both tiers under a prefix", async (t) => {
  const [server, browser] = await Promise.all([startServer(), launch()]);
  const web = await startWeb({ "/games/gato": server });
  t.after(() => Promise.all([server.stop(), web.stop(), browser.close()]));
  const root = `${web.url}games/gato/`;
  const api = new Api(server.url);

  /** A guest in a browser, at a table whose owner plays through the API. */
  const seatGuest = async (step) => {
    const owner = await api.create({ seats: ["human", "open"] });
    const guest = await Player.at(browser, `${root}game.html?table=${owner.id}`);
    step.after(() => guest.close());
    await guest.join("Ana");
    return { owner, guest };
  };

  await t.test("two browsers play on across a restart of each tier and of a browser", async () => {
    const host = await Player.at(browser, `${web.url}game.html`);
    await host.start("classic", ["human", "open"]);
    const invitation = await host.invitation();
    let guest = await Player.at(browser, invitation);
    await guest.join('<b>"x"</b>');
    await host.play(1);
    await host.sees('<b>"x"</b> (O) to move');
    await eventually(async () => (await guest.page.title()).includes("Your turn"));

    await server.stop("SIGKILL");
    await host.sees("The connection is lost");
    await server.start();
    await guest.play(4);
    await host.seesBoard("X..O.....");
    await host.page.locator("#offline").waitFor({ state: "hidden" });

    await web.stop("SIGKILL");
    await web.start();
    await host.play(2);
    await guest.seesBoard("XX.O.....");

    const { cookies } = await guest.page.context().storageState();
    await guest.close();
    guest = await Player.at(browser, invitation, { storageState: { cookies: cookies.filter((c) => c.expires > 0) } });
    await guest.play(5);
    await host.page.reload();
    await host.press("Hint");
    await guest.sees("X has used 1 hint.");
    await host.play(3);
    await guest.press("Play again");
    await host.seesBoard(".........");
    await host.press("Turn hints off");
    await guest.page.locator("#hints-off").waitFor();
    await guest.sees("Your turn (O)");
    assert.ok(await guest.page.isDisabled("[value=hint]"));
    await Promise.all([host.close(), guest.close()]);
  });

  await t.test("an update keeps the focus and what is being typed", async (step) => {
    const { owner, guest } = await seatGuest(step);
    await guest.write("#typed-move", "a");
    await api.play(owner, 5);
    await guest.seesBoard("....X....");
    await guest.page.keyboard.type("1\n");
    await guest.seesBoard("....X.O..");
  });

  await t.test("a phone that slept is current as soon as it wakes", async (step) => {
    const { owner, guest } = await seatGuest(step);
    // Asleep, its stream is dead without its knowing, and its timers stand still.
    await guest.page.addInitScript(() => {
      window.EventSource = class extends EventSource {
        constructor(address) {
          super(address);
          window.stream = this;
        }
      };
      const { fetch } = window;
      window.fetches = 0;
      window.fetch = (...request) => {
        ++window.fetches;
        return fetch(...request).finally(() => --window.fetches);
      };
    });
    await guest.page.clock.install({ time: 0 });
    // Pausing jumps ahead, which would time out a request that is on its way.
    await guest.page.clock.pauseAt(60_000);
    await guest.page.reload();
    await guest.page.evaluate(() => window.stream.close());
    await eventually(() => guest.page.evaluate(() => window.fetches === 0));
    await api.play(owner, 5);
    assert.equal(await guest.marks(), ".........");
    await guest.page.evaluate(setHidden, false);
    await eventually(async () => (await guest.marks()) === "....X....");

    await guest.page.evaluate(() => window.stream.close());
    await api.post(owner, "reset");
    await guest.page.clock.runFor(22_000);
    await guest.page.clock.resume();
    await eventually(async () => (await guest.marks()) === ".........");
  });

  await t.test("an eighth tab loads, and a hidden one still says whose turn it is", async (step) => {
    const { owner, guest } = await seatGuest(step);
    await guest.page.evaluate(setHidden, true);
    let tab;
    for (let opened = 1; opened < 8; ++opened) {
      tab = await guest.page.context().newPage();
      await tab.goto(guest.page.url());
    }
    await api.play(owner, 5);
    await new Player(tab).seesBoard("....X....");
    await eventually(async () => (await guest.page.title()).includes("Your turn"));
  });

  await t.test("a page whose table is removed says so", async (step) => {
    const { owner, guest } = await seatGuest(step);
    await api.call("DELETE", `/tables/${owner.id}`, owner);
    await guest.sees("There is no such table");
  });

  await t.test("without JavaScript, a waiting page offers a refresh", async () => {
    const owner = await api.create({ seats: ["human", "open"] });
    const guest = await Player.at(browser, `${root}game.html?table=${owner.id}`, { javaScriptEnabled: false });
    await guest.join("Ana");
    await api.play(owner, 5);
    await guest.page.getByRole("link", { name: "Refresh" }).click();
    await guest.sees("Your turn (O)");
    assert.equal(await guest.page.locator("#refresh").count(), 0);
  });
});

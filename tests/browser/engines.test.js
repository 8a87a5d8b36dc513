// The page's main flows in Firefox and WebKit. It runs in a network namespace that CTest makes for
// it, where neither browser can call home.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { networkInterfaces } from "node:os";
import { test } from "node:test";
import { eventually, startServer, startWeb } from "../support/programs.js";
import { Visitor } from "../support/visitor.js";
import { startFirefox, startWebKit } from "./engines.js";
import { measureControls, Places } from "./layout.js";

assert.deepEqual(networkInterfaces(), {}, "this must be a new network namespace");
execFileSync("ip", ["link", "set", "lo", "up"], { env: { PATH: `${process.env.PATH}:/usr/sbin:/sbin` } });

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  await test(`the page in ${name}`, async (t) => {
    const [server, browser] = await Promise.all([startServer(), start(t)]);
    const web = await startWeb({ "/gato": server });
    t.after(() => Promise.all([server.stop(), web.stop()]));
    const root = `${web.url}gato/`;

    // A page that is being replaced can't be asked.
    const holds = (script, ...args) => eventually(() => browser.run(script, ...args).catch(() => false));
    const sees = (text) => holds((wanted) => document.body.innerText.includes(wanted), text);
    const seesBoard = (marks) =>
      holds((wanted) => [...document.querySelectorAll("[data-mark]")].map((cell) => cell.dataset.mark || ".").join("") === wanted, marks);
    const press = (number) => browser.click(`.cell[value="${number}"]`);

    await t.test("a guest joins, plays through a restart, and asks for a rematch, and no control moves", async () => {
      const host = new Visitor(root);
      const { invitation } = await host.post({ action: "new", "seat-O": "open", name: "Leo" });
      const places = new Places();
      const check = async (state) => places.check(state, await browser.run(measureControls));
      await browser.open(root + invitation);
      assert.ok((await browser.run(measureControls)).pageWidth <= 0);
      await browser.type("#join [name=name]", "Ana");
      await browser.click("[value=join]");
      await holds(() => Boolean(document.getElementById("leave")));
      await check("joined");
      await host.post({ move: 1 });
      await sees("Your turn (O)");
      await press(1);
      await sees("That cell is taken.");
      await check("refused");

      await server.stop("SIGKILL");
      await press(4);
      await sees("Your move is on its way");
      await check("offline");
      await server.start();
      await seesBoard("X..O.....");
      await host.post({ move: 2 });
      await seesBoard("XX.O.....");
      await browser.click("[value=hint]");
      await sees("Ask again for the move.");
      await check("hinted");
      await browser.type("#typed-move", "b2");
      await browser.click("#typed button");
      await seesBoard("XX.OO....");
      await host.post({ move: 3 });
      await sees("Leo (X) wins!");
      await check("lost");
      await browser.click("[value=rematch]");
      await seesBoard(".........");
      await check("rematch");
    });

    await t.test("a host invites to a new table, asks for an undo, and finds both tables", async () => {
      const first = await browser.run(() => location.href);
      await browser.click("#new-game > summary");
      await browser.click("#start-apart");
      await sees("Send this link");
      const link = await holds(() => document.getElementById("invitation-address").value);
      assert.notEqual(link, first);
      const guest = new Visitor(link, "");
      await guest.post({ action: "join", name: "Ben" });
      await sees("Ben (O) joined.");
      await press(5);
      await seesBoard("....X....");
      await guest.post({ move: 1 });
      await seesBoard("O...X....");
      await browser.click("[value=undo]");
      await sees("You have asked to take back.");
      await guest.post({ action: "accept" });
      await seesBoard("....X....");
      await browser.click("#my-games");
      await sees("Classic with Leo");
      await sees("Classic with Ben");
    });
  });
}

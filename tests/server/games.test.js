// One browser at many tables: game.html's new tables, and games.html.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, scratchFolder, startServer } from "../support/programs.js";
import { Visitor } from "../support/visitor.js";

const withFriend = { action: "new", where: "new-table", preset: "classic", "seat-X": "human", "seat-O": "open" };
const all = (html, pattern) => [...html.matchAll(pattern)].map(([, found]) => found);
const idOf = (link) => link.split("=")[1];

async function listsOf(visitor) {
  const { html } = await visitor.goTo("games.html").look();
  return {
    html,
    links: all(html, /class="table" href="([^"]+)/g),
    tables: all(html, /class="table"[^>]*> <strong>([^<]*)/g),
    past: all(html, /<summary><strong>(.*?)<\/span>/g).map((row) => row.replace("</strong> <span>", ": ")),
  };
}

await test("a browser at many tables", async (t) => {
  const server = await startServer();
  t.after(() => server.stop());

  /** Resolves to the link of a new table, at which `guest` sits. */
  const invite = async (host, guest, name) => {
    const { address } = await host.goTo("game.html").post(withFriend);
    await guest.goTo(address).post({ action: "join", name });
    host.goTo(address);
    return address;
  };
  const people = (count) => Array.from({ length: count }, () => new Visitor(server.url));
  const winAsX = async (x, o) => {
    for (const [ply, move] of [1, 4, 2, 5, 3].entries()) {
      await [x, o][ply % 2].post({ move });
    }
  };

  await t.test("starts a game for a second friend, and leaves the first alone", async () => {
    const [host, ana, ben] = people(3);
    const first = await invite(host, ana, "Ana");
    assert.match((await host.post({ move: 5 })).html, /Start with these people.*Start at a new table/);
    const second = await host.post({ action: "new", where: "new-table", preset: "four" });
    assert.match(second.address, /^game\.html\?table=\w+$/);
    assert.notEqual(second.address, first);
    assert.equal((await ben.goTo(second.address).post({ action: "join", name: "Ben" })).marks.length, 42);
    assert.equal((await ana.post({ move: 1 })).marks, "O...X....");
    assert.doesNotMatch((await ben.look()).html, /Ana/);
  });

  await t.test("finds them again after a restart, those that wait for it first", async () => {
    const [leo, mia, ana] = people(3);
    const links = [await invite(leo, ana, "Ana"), await invite(mia, ana, "Ana")];
    await leo.post({ action: "rename", name: "Leo" });
    await leo.post({ move: 5 });
    await server.stop("SIGKILL");
    await server.start();
    const lists = await listsOf(ana);
    assert.deepEqual([lists.links, lists.tables], [links, ["Classic with Leo", "Classic with Host"]]);
    assert.match(lists.html, /Your turn \(O\).*Score: Leo \(X\) 0.*go 90 days after/);
    assert.match((await ana.goTo(links[1]).look()).html, /1 game is waiting for you/);
    assert.doesNotMatch((await ana.goTo(links[0]).look()).html, /waiting for you/);
    assert.deepEqual((await listsOf(people(1)[0])).links, []);
  });

  await t.test("is offered the name that it gave last", async () => {
    const [host, ana] = people(2);
    await invite(host, ana, "Anna");
    await ana.post({ action: "rename", name: "Ana" });
    await ana.post({ action: "leave" });
    const { address } = await host.post(withFriend);
    assert.match((await ana.goTo(address).look()).html, /id="join".*?name="name" value="Ana"/);
  });

  await t.test("makes one table of a form that is sent twice", async () => {
    const [host] = people(1);
    await host.look();
    const [first, again] = [await host.post({ ...withFriend, latest: "" }), await host.post({ ...withFriend, latest: "" })];
    assert.equal(again.address, first.address);
    assert.notEqual((await host.post({ ...withFriend, latest: idOf(first.address) })).address, first.address);
    assert.equal((await listsOf(host)).links.length, 2);
  });

  await t.test("sees its own past games, and deletes them for itself alone", async () => {
    const [host, ana, ben] = people(3);
    const link = await invite(host, ana, "Ana");
    const table = idOf(link);
    await winAsX(host, ana);
    await ana.goTo("games.html").post({ action: "leave", table });
    await ben.goTo(link).post({ action: "join", name: "Ben" });
    const [hosts, anas] = [await listsOf(host), await listsOf(ana)];
    assert.deepEqual([hosts.past, anas.past, anas.links], [["Classic with Ana: X won."], ["Classic with Host: X won."], []]);
    assert.doesNotMatch((await ben.goTo(`games.html?table=${table}`).look()).html, /won\./);

    const [game] = all(hosts.html, /name="game" value="(\d+)/g);
    
    assert.match((await host.post({ action: "delete", game, asked: "" })).html, /Delete this game.*X won/);
    await host.post({ action: "delete", game, asked: "delete" });
    assert.deepEqual([(await listsOf(host)).past, (await listsOf(ana)).past], [[], anas.past]);
    await ana.post({ action: "delete", table, game: 1 }); // Its id at the table, as the API has it.
    assert.deepEqual((await listsOf(ana)).past, []);
  });

  await t.test("closes a table, whose link then says what happened", async () => {
    const [host, ana] = people(2);
    const link = await invite(host, ana, "Ana");
    const closing = { action: "close", table: idOf(link) };
    assert.equal((await ana.goTo("games.html").post(closing)).status, 403);
    host.goTo("games.html");
    assert.deepEqual([(await host.post(closing)).status, (await host.post(closing)).status], [200, 200]);
    assert.deepEqual((await listsOf(ana)).links, []);
    assert.match((await ana.goTo(link).look()).notice, /host closed it, or it expired after 90 days/);
  });

  await t.test("is at 50 tables, and no more", async () => {
    const [host, other] = people(2);
    for (let count = 0; count < 50; ++count) {
      assert.equal((await host.post(withFriend)).status, 200);
    }
    assert.match((await host.post(withFriend)).notice, /at 50 tables/);
    const { address } = await other.post(withFriend);
    assert.match((await host.goTo(address).post({ action: "join" })).notice, /at 50 tables/);
  });

  await t.test("is shown no page of a closed table in its next one", async () => {
    const [host] = people(1);
    const { html } = await host.post({ action: "new", preset: "four" });
    await host.goTo("games.html").post({ action: "close", table: html.match(/data-table="(\w+)/)[1] });
    assert.equal((await host.goTo("game.html").post({ action: "new", preset: "party" })).marks.length, 30);
  });
});

await test("an invitation lasts as long as a played table", async (t) => {
  const dataDir = scratchFolder();
  const server = await startServer([], { dataDir });
  t.after(() => server.stop());
  const host = new Visitor(server.url);
  const invited = await host.post(withFriend);
  const idle = await host.post({ ...withFriend, "seat-O": "human" });
  await server.stop();
  const file = join(dataDir, readdirSync(dataDir).find((name) => name.endsWith(".sqlite")));
  execFileSync("sqlite3", [file, "UPDATE tables SET changed_at = changed_at - 3 * 24 * 60 * 60"]);
  await server.start();
  await eventually(async () => (await host.goTo(idle.address).look()).status === 404);
  assert.deepEqual((await listsOf(host)).links, [invited.address]);
});

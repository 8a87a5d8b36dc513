import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "../support/programs.js";
import { Visitor } from "../support/visitor.js";

await test("the page's forms", async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  const count = (page, mark) => page.marks.split(mark).length - 1;

  await t.test("give each browser its own game, with both moves in the reply", async () => {
    const [first, second] = [new Visitor(server.url), new Visitor(server.url, "")];
    const page = await first.post({ move: 5 });
    assert.deepEqual([page.marks[4], count(page, "O")], ["X", 1]);
    assert.match(page.headers.get("set-cookie"), /Max-Age=\d{8}; HttpOnly; SameSite=Lax$/);
    assert.equal((await second.look()).marks, ".........");

    const refused = await first.post({ move: " B2 " });
    assert.deepEqual([refused.marks, refused.notice], [page.marks, "That cell is taken."]);
    assert.match((await first.post({ move: "<b>" })).notice, /^That is not a move. Type a number from 1 to 9/);
    assert.equal((await first.post({ action: "reset" })).marks, ".........");
    assert.equal((await first.post({ action: "restore" })).marks, page.marks);
  });

  await t.test("play a form that is sent twice once", async () => {
    const visitor = new Visitor(server.url);
    const { version } = await visitor.post({ action: "new", preset: "four" });
    await visitor.post({ move: 4, version });
    const page = await visitor.post({ move: 4, version });
    assert.equal(count(page, "X"), 1);
    assert.match(page.notice, /already changed/);
  });

  await t.test("start a custom game, or say why not", async () => {
    const visitor = new Visitor(server.url);
    const custom = { action: "new", preset: "custom", width: 5, height: 4, k: 3, players: 3, gravity: "on" };
    const page = await visitor.post({ ...custom, "seat-X": "random", "seat-O": "human" });
    assert.deepEqual([page.marks.length, page.marks.indexOf("X") >= 15], [20, true]);
    assert.match((await visitor.post({ ...custom, k: 6 })).notice, /longer side/);
    assert.match((await visitor.post({ ...custom, "seat-O": "best" })).notice, /for a person/);
    assert.equal((await visitor.look()).marks, page.marks);
  });

  await t.test("let a visitor only watch until they join, and nobody from another site", async () => {
    const owner = new Visitor(server.url);
    const { invitation } = await owner.post({ action: "new", "seat-X": "open", "seat-O": "human" });
    const guest = new Visitor(server.url, invitation);
    assert.match((await guest.post({ move: 1 })).notice, /only watch/);
    await guest.post({ action: "join", name: '<b>"x"</b>' });
    assert.equal((await guest.post({ move: 1 }, { Origin: "http://other.example" })).status, 403);
    assert.equal((await guest.post({ move: 2 }, { Origin: new URL(server.url).origin })).marks, ".X.......");
    for (const action of ["reset", "new", "hints-off"]) {
      assert.equal((await guest.post({ action })).notice, "Only the host can do that.");
    }

    const { html } = await owner.look();
    assert.ok(html.includes("&lt;b&gt;&quot;x&quot;&lt;/b&gt;") && !html.includes("<b>"));
    await owner.post({ action: "free", mark: "X" });
    assert.match((await guest.look()).html, /you are watching now/);
    await guest.post({ action: "join" });
    assert.match((await guest.post({ action: "leave" })).html, /Join as X/);
  });

  await t.test("bring a refused game back as typed, and don't say it again on a reload", async () => {
    const custom = { action: "new", preset: "custom", width: 5, height: 4, k: 3, players: 2 };
    for (const [typed, field, notice] of [
      [{ width: "" }, "width", /from 1 to 26/],
      [{ height: 99 }, "height", /from 1 to 26/],
      [{ k: 9 }, "k", /^“In a row” must be/],
      [{ players: 3, misere: "on" }, "misere", /^“A line loses” is for two/],
      [{ name: "n".repeat(25) }, "name", /at most 24/],
    ]) {
      const visitor = new Visitor(server.url);
      const refused = await visitor.post({ ...custom, ...typed });
      const reloaded = await visitor.goTo(refused.address).look();
      assert.match(refused.notice, notice);
      assert.equal(reloaded.notice, undefined);
      for (const { html } of [refused, reloaded]) {
        assert.match(html, /<details id="new-game" open>/);
        assert.deepEqual([...html.matchAll(/name="(\w+)" aria-invalid/g)].map(([, name]) => name), [field]);
        assert.equal(html.match(/name="height"[^>]*value="(\d+)"/)[1], `${typed.height ?? 4}`);
      }
    }
  });

  await t.test("tell a browser that keeps no cookie why nothing works", async () => {
    const refused = await new Visitor(server.url).post({ move: 5, version: 1, asked: "" });
    assert.equal(refused.status, 403);
    assert.match(refused.notice, /Allow cookies/);
  });

  await t.test("free only the guest whom the form names, and offer them no seat until the host allows", async () => {
    const host = new Visitor(server.url);
    const { invitation } = await host.post({ action: "new", "seat-O": "open" });
    const [ana, ben] = [new Visitor(server.url, invitation), new Visitor(server.url, invitation)];
    const seatedGuest = async () => (await host.look()).html.match(/name="guest" value="([^"]+)/)[1];
    await ana.post({ action: "join", name: "Ana" });
    const anasId = await seatedGuest();
    await ana.post({ action: "leave" });
    await ben.post({ action: "join", name: "Ben" });
    assert.match((await host.post({ action: "free", mark: "O", guest: anasId })).notice, /already gone/);
    assert.match((await ben.look()).html, /Leave my seat/);

    const guest = await seatedGuest();
    assert.match((await host.post({ action: "free", mark: "O", guest })).html, /Let Ben join again/);
    assert.doesNotMatch((await ben.look()).html, /Join as/);
    assert.match((await ana.look()).html, /Join as O/);
    assert.equal((await ben.post({ action: "readmit", guest })).notice, "Only the host can do that.");
    await host.post({ action: "readmit", guest });
    assert.match((await ben.look()).html, /Join as O/);
  });

  await t.test("name every seat of one device, and nobody else's", async () => {
    const host = new Visitor(server.url);
    await host.post({ action: "new", preset: "party", "seat-O": "human", "seat-A": "open", name: "Leo" });
    const { html } = await host.post({ action: "rename", mark: "O", name: "Mia" });
    assert.deepEqual([...html.matchAll(/<bdi class="player">([^<]*)/g)].map(([, name]) => name), ["Leo", "Mia", "Open seat"]);
    for (const mark of ["A", "F", "?"]) {
      assert.match((await host.post({ action: "rename", mark, name: "Eve" })).notice, /no seat/);
    }
  });

  await t.test("lead to a manifest whose icons exist", async () => {
    const { html } = await new Visitor(server.url).look();
    const { icons } = await (await fetch(server.url + html.match(/rel="manifest" href="([^"]+)/)[1])).json();
    for (const { src, sizes } of icons) {
      const png = Buffer.from(await (await fetch(server.url + src)).arrayBuffer());
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
    }
    assert.equal(icons.length, 2);
  });

  await t.test("refuse what is not one of ours", async () => {
    const visitor = new Visitor(server.url);
    assert.equal((await visitor.post({})).status, 400);
    assert.equal((await visitor.post({ action: "explode" })).status, 400);
    assert.equal((await visitor.post({ move: 1, version: "one" })).status, 400);
    assert.equal((await visitor.post({ move: 1 }, { "Content-Type": "text/plain" })).status, 415);
    assert.equal((await visitor.post({ move: "1".repeat(70_000) })).status, 413);
    assert.equal((await fetch(visitor.url, { method: "PUT" })).headers.get("allow"), "GET, HEAD, POST");
    assert.equal((await new Visitor(server.url, "game.html?table=unknown").post({ move: 1 })).status, 404);
    assert.equal((await new Visitor(server.url, "game.html?refused=<b>").look()).notice, undefined);
    assert.equal((await new Visitor(server.url, "seats.html").look()).status, 404);
  });

  await t.test("send a file that the browser has no second time", async () => {
    const etag = (await fetch(`${server.url}game.js`)).headers.get("etag");
    assert.equal((await fetch(`${server.url}game.js`, { headers: { "If-None-Match": etag } })).status, 304);
  });
});

await test("looking stores nothing, and a full server says so", async (t) => {
  const server = await startServer(["--max-tables", "1"]);
  t.after(() => server.stop());
  const [first, second] = [new Visitor(server.url), new Visitor(server.url)];
  assert.equal((await second.look()).status, 200);
  assert.equal((await first.post({ move: 5 })).status, 200);
  const refused = await second.post({ move: 5 });
  assert.deepEqual([refused.status, refused.notice], [503, "This server has no room for another table."]);
});

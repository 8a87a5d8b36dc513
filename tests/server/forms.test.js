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
    for (const action of ["reset", "undo", "new", "hints-off"]) {
      assert.equal((await guest.post({ action })).notice, "Only the host can do that.");
    }

    const { html } = await owner.look();
    assert.ok(html.includes("&lt;b&gt;&quot;x&quot;&lt;/b&gt;") && !html.includes("<b>"));
    await owner.post({ action: "free", mark: "X" });
    assert.match((await guest.look()).html, /you are watching now/);
    await guest.post({ action: "join" });
    assert.match((await guest.post({ action: "leave" })).html, /Join as X/);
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

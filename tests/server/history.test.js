import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { Api, outcome } from "../support/api.js";
import { scratchFolder, startServer } from "../support/programs.js";
import { Visitor } from "../support/visitor.js";

await test("a server keeps each table's games", async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  const api = new Api(server.url);
  const list = ({ id, token }, query = "") => api.call("GET", `/tables/${id}/games${query}`, { token });
  const movesIn = async (seat, query) => (await list(seat, query)).body.games.map(({ game }) => game.moves.join(" "));
  const leave = ({ id, token, mark }) => api.call("DELETE", `/tables/${id}/seats/${mark}`, { token });

  await t.test("and lists them newest first, a page at a time, after a kill too", async () => {
    const owner = await api.create({ seats: ["human", "human"] });
    assert.deepEqual(await movesIn(owner), []);
    for (const moves of [[1, 4, 2, 5, 3], [5], [9, 1]]) {
      await api.post(owner, "reset");
      await api.play(owner, ...moves);
    }
    await server.stop("SIGKILL");
    await server.start();
    assert.deepEqual(await movesIn(owner), ["c1 a3", "b2", "a3 a2 b3 b2 c3"]);
    const [newest] = (await list(owner, "?limit=1")).body.games;
    assert.deepEqual(await movesIn(owner, `?limit=1&before=${newest.id}`), ["b2"]);
    assert.ok(Date.parse(newest.startedAt) > 0);
    assert.equal(outcome(await list(owner, "?limit=many")), "422 bad-field");
    assert.equal(outcome(await list(owner, "?before=-1")), "422 bad-field");
  });

  await t.test("and shows a guest only their own", async () => {
    const owner = await api.create({ seats: ["open", "human"] });
    const ana = await api.join(owner, "Ana");
    await api.play(ana, 5);
    await api.post(owner, "reset");
    await leave(ana);
    const ben = await api.join(owner, "Ben");
    await api.play(ben, 1);
    assert.deepEqual([await movesIn(ana), await movesIn(ben), await movesIn(owner)], [["b2"], ["a3"], ["a3", "b2"]]);
    const { players } = (await list(ana)).body.games[0];
    assert.deepEqual(players.map(({ mark, kind, name }) => [mark, kind, name]), [["X", "guest", "Ana"], ["O", "human", null]]);
    assert.equal(outcome(await list({ id: owner.id })), "401 no-token");
    assert.equal(outcome(await list({ id: owner.id, token: (await api.create()).token })), "403 no-seat");
  });

  await t.test("and lets a guest be the same player again with their token", async () => {
    const owner = await api.create({ seats: ["open", "open"] });
    const [ana, ben] = [await api.join(owner, "Ana"), await api.join(owner, "Ben")];
    for (const [seat, move] of [[ana, 1], [ben, 4], [ana, 2], [ben, 5], [ana, 3]]) {
      await api.play(seat, move);
    }
    const before = await api.read(owner);
    await leave(ana);
    await leave(ben);
    assert.deepEqual((await api.post(ben, "seats")).body, { mark: "O", id: ben.player, token: ben.token });
    await api.post(ana, "seats");
    const { seats, score } = await api.read(owner);
    assert.deepEqual([seats, score], [before.seats, { X: 1, O: 0, draws: 0 }]);

    await leave(ana);
    assert.notEqual((await api.post(owner, "seats")).body.token, owner.token);
    assert.equal((await api.read(owner)).score.X, 0);
  });

  await t.test("and says what last happened besides a move, and who did it", async () => {
    const owner = await api.create({ seats: ["open", "open"] });
    assert.equal(owner.change, null);
    const ana = await api.join(owner);
    assert.deepEqual((await api.play(ana, 5)).change, { what: "join", by: "X", version: 2 });
    assert.deepEqual((await api.post(owner, "undo")).body.change, { what: "undo", by: null, version: 4 });
  });

  await t.test("and the page's forms go back to a game, and from there to the guest and the score", async () => {
    const host = new Visitor(server.url);
    await host.post({ action: "new", preset: "four", "seat-O": "human" });
    await host.post({ move: 4 });
    const guest = new Visitor(server.url, (await host.post({ action: "new", preset: "classic", "seat-O": "open" })).invitation);
    await guest.post({ action: "join", name: "Ana" });
    for (const [who, move] of [[host, 1], [guest, 4], [host, 2], [guest, 5], [host, 3]]) {
      await who.post({ move });
    }
    assert.equal((await guest.post({ action: "restore" })).notice, "Only the host can do that.");
    const asked = await host.post({ action: "restore", asked: "" });
    assert.match(asked.html, /This leaves Ana \(O\) without a seat/);
    assert.equal(asked.marks, "XXXOO....");

    assert.match((await host.post({ action: "restore" })).html, /Back to the game: Classic with Ana/);
    await host.post({ action: "return" });
    const wins = ({ html }) => [...html.matchAll(/class="wins">(\d+)/g)].map(([, count]) => count).join("-");
    assert.equal(wins(await guest.post({ move: 5 })), "1-0-0");
    assert.equal((await host.look()).marks, "....O....");
    assert.equal(wins(await host.post({ action: "clear-score" })), "1-0-0");
    assert.equal(wins(await guest.post({ action: "accept" })), "0-0-0");
  });
});

await test("a damaged game hides no other", async (t) => {
  const dataDir = scratchFolder();
  const server = await startServer([], { dataDir });
  t.after(() => server.stop());
  const visitor = new Visitor(server.url);
  await visitor.look();
  await visitor.post({ action: "new", "seat-X": "human", "seat-O": "human" });
  const api = new Api(server.url);
  const owner = await api.create({ seats: ["human", "human"] });
  for (const move of [1, 2, 3]) {
    await api.play(owner, move);
    await api.post(owner, "reset");
    await visitor.post({ move });
    await visitor.post({ action: "reset" });
  }
  await server.stop();
  execFileSync("sqlite3", [join(dataDir, "server.sqlite"), "UPDATE games SET record = '{' WHERE record LIKE '%\"c3\"%'"]);
  await server.start();

  const { body } = await api.call("GET", `/tables/${owner.id}/games?limit=2`, { token: owner.token });
  assert.deepEqual([body.games.map(({ game }) => game.moves), body.unreadable.length], [[["b3"], ["a3"]], 1]);
  visitor.goTo("games.html");
  const { status, html } = await visitor.look();
  assert.deepEqual([status, html.match(/class="moves"/g).length], [200, 2]);
  assert.match(html, /1 damaged game can’t be shown/);
});

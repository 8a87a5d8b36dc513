// Resigning, clocks, Swap2 and renju, through the API.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Api, outcome } from "../support/api.js";
import { eventually, scratchFolder, startServer } from "../support/programs.js";

await test("resigning, clocks, Swap2 and renju", async (t) => {
  const dataDir = scratchFolder();
  const server = await startServer([], { dataDir });
  t.after(() => server.stop());
  const api = new Api(server.url);
  const refusalOf = async (body) => outcome(await api.call("POST", "/tables", { body }));

  await t.test("a join can choose its mark, and a resignation is told", async () => {
    const table = await api.create({ seats: ["open", "open"] });
    const bea = await api.join(table, "Bea", "o");
    assert.equal(bea.mark, "O");
    assert.equal(outcome(await api.post(bea, "resign")), "409 no-opponent");
    assert.equal(outcome(await api.post({ id: table.id }, "seats", { mark: "O" })), "409 seat-taken");
    assert.equal(outcome(await api.post({ id: table.id }, "seats", { mark: "A" })), "422 bad-field");
    await api.join(table, "Ana");
    const { game, score, seats } = (await api.post(bea, "resign")).body;
    assert.deepEqual([game.status, game.winner, game.ending, score.X, seats[1].id], ["won", "X", "resigned", 1, bea.player]);
    assert.equal(outcome(await api.post(bea, "resign")), "409 game-over");
    assert.equal((await api.call("GET", `/tables/${table.id}/games`, bea)).body.games[0].game.ending, "resigned");
  });

  await t.test("a clock runs out with nobody looking, but not while the server is down", async () => {
    const table = await api.create({ seats: ["human", "open"], clock: { seconds: 3600 } });
    const hour = 3_600_000;
    assert.deepEqual(table.clock, { seconds: 3600, increment: 0, left: { X: hour, O: hour }, running: null, due: null });
    const guest = await api.join(table);
    await api.play(table, 5);
    await api.play(guest, 1);
    const restartAfter = async (sql) => {
      await server.stop("SIGKILL");
      const answer = execFileSync("sqlite3", [join(dataDir, "server.sqlite"), `${sql} WHERE id = '${table.id}'`]);
      await server.start();
      return String(answer).trim();
    };
    await restartAfter("UPDATE tables SET changed_at = changed_at - 7200");
    assert.equal((await api.read(table)).clock.running, "X");

    await restartAfter(`UPDATE tables SET state = json_set(state, '$.record.clock.turn', ${hour - 20})`);
    await eventually(async () => (await restartAfter("SELECT state ->> '$.record.ending' FROM tables")) === "time");
    const { game, clock } = await api.read(table);
    assert.deepEqual([game.winner, clock.left, clock.running], ["O", { X: 0, O: hour }, null]);

    assert.equal((await api.post(table, "undo")).status, 202);
    const reopened = (await api.post(guest, "undo")).body;
    assert.deepEqual([reopened.game.moves.length, reopened.clock.running, reopened.score.O], [2, "X", 0]);
    assert.ok(reopened.clock.left.X > 0);
  });

  await t.test("in Swap2 the seats change hands, and the points follow", async () => {
    const table = await api.create({ preset: "gomoku", opening: "swap2", seats: ["human", "open"] });
    const bea = await api.join(table, "Bea");
    const placed = await api.play(table, "h8", "h9", "c3");
    assert.deepEqual([placed.stage, placed.acts], ["choose", "O"]);
    assert.equal(outcome(await api.post(bea, "moves", { move: "a1" })), "409 must-choose");
    assert.equal(outcome(await api.post(bea, "choice", { choice: "black" })), "422 bad-field");
    await api.post(bea, "choice", { choice: "add" });
    await api.play(bea, "a1", "a2");
    assert.equal(outcome(await api.post(table, "choice", { choice: "add" })), "409 no-such-choice");
    const swapped = (await api.post(table, "choice", { choice: "swap" })).body;
    assert.deepEqual([swapped.stage, swapped.acts, swapped.seats[0].id], ["done", "O", bea.player]);
    assert.equal((await api.post(table, "resign")).body.score.X, 1);
    const again = (await api.post(bea, "rematch")).body;
    assert.deepEqual([again.stage, again.seats[0].id, again.score.X], ["place-three", bea.player, 1]);
  });

  await t.test("renju lists its forbidden cells, and says why", async () => {
    const moves = "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1".split(" ");
    const table = await api.create({ preset: "renju", moves, seats: ["human", "human"] });
    assert.deepEqual([table.game.rules.renju, table.game.forbidden, table.game.legal.includes("g7")], [true, ["g7"], false]);
    const refused = await api.post(table, "moves", { move: "g7" });
    assert.equal(outcome(refused), "409 forbidden");
    assert.match(refused.body.detail, /^g7 is forbidden to Black: it would make two open threes/);
    const hint = (await api.post(table, "hint")).body;
    assert.deepEqual([hint.reason, hint.cells], ["cannot-block", ["g7"]]);
  });

  await t.test("terms that can't be played are refused by name", async () => {
    assert.equal(await refusalOf({ clock: { seconds: 0 } }), "422 bad-clock");
    assert.equal(await refusalOf({ clock: { minutes: 5 } }), "422 unknown-field");
    assert.equal(await refusalOf({ clock: "5+3" }), "422 bad-field");
    assert.equal(await refusalOf({ preset: "party", clock: { seconds: 60 } }), "422 only-for-two");
    assert.equal(await refusalOf({ opening: "swap2" }), "422 bad-opening");
    assert.equal(await refusalOf({ preset: "gomoku", opening: "pro" }), "422 bad-opening");
    assert.equal(await refusalOf({ preset: "four", rules: { renju: true } }), "422 bad-renju");
    assert.equal(await refusalOf({ preset: "renju", starter: "O" }), "422 bad-starter");
  });
});

await test("analyses past what a server can do are refused, and end when their senders hang up", async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  const hangUp = new AbortController();
  const analyse = (body, signal) => fetch(`${server.url}api/v1/analysis`, { method: "POST", body: JSON.stringify(body), signal });
  const flood = Array.from({ length: 10 * availableParallelism() }, () => analyse({ preset: "gomoku", moves: ["h8"] }, hangUp.signal));
  assert.equal((await Promise.race(flood)).status, 429);
  hangUp.abort();
  await Promise.allSettled(flood);
  await eventually(async () => (await analyse({ preset: "gomoku", moves: ["h8", "h9"] })).status === 200);
});

await test("a contest's server gives no advice", async (t) => {
  const server = await startServer(["--no-analysis"]);
  t.after(() => server.stop());
  const api = new Api(server.url);
  assert.equal(outcome(await api.post(await api.create({}), "hint")), "403 analysis-off");
  assert.equal(outcome(await api.call("POST", "/analysis", { body: {} })), "403 analysis-off");
  for (const page of ["study.html?moves=b2", "puzzle.html"]) {
    assert.equal((await fetch(server.url + page)).status, 403);
  }
});

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Api, outcome } from "../support/api.js";
import { eventually, scratchFolder, startServer } from "../support/programs.js";
import { Visitor } from "../support/visitor.js";

await test("after kill -9 every table, seat, token and score is back", async (t) => {
  const folder = scratchFolder();
  const server = await startServer([], { dataDir: folder });
  t.after(() => server.stop());
  const api = new Api(server.url);
  const owner = await api.create({ rules: { k: 2 }, seats: ["human", "open"] });
  const guest = await api.join(owner, "Ana");
  await api.play(owner, 1);
  await api.play(guest, 9);
  await api.play(owner, 2);
  const before = (await api.post(guest, "rematch")).body;
  const visitor = new Visitor(server.url);
  const page = await visitor.post({ move: 5 });

  await server.stop("SIGKILL");
  const stored = Buffer.concat(readdirSync(folder).map((name) => readFileSync(join(folder, name))));
  assert.ok(stored.includes("Ana"));
  for (const token of [owner.token, guest.token, visitor.cookie.split("=")[1]]) {
    assert.ok(!stored.includes(token), "tokens are stored hashed");
  }

  await server.start();
  assert.deepEqual(await api.read(owner), before);
  assert.equal((await api.play(guest, 5)).version, before.version + 1);
  assert.equal((await visitor.look()).marks, page.marks);
});

await test("a computer that was thinking moves after the restart", async (t) => {
  const dataDir = scratchFolder();
  const server = await startServer([], { dataDir });
  t.after(() => server.stop());
  const api = new Api(server.url);
  const owner = await api.create({ preset: "gomoku", moves: ["h8", "h9", "i9", "g7"], seats: ["human", "best"] });
  const storedMoves = () =>
    Number(execFileSync("sqlite3", [join(dataDir, "server.sqlite"), "SELECT json_array_length(state, '$.record.moves') FROM tables"]));
  // Where the computer was quicker than the kill, its move is taken back for another try.
  await eventually(async () => {
    const unanswered = api.play(owner, "a1").catch(() => {});
    await eventually(async () => (await api.read(owner)).game.moves.length > 4);
    await server.stop("SIGKILL");
    await unanswered;
    const wasThinking = storedMoves() === 5;
    await server.start();
    return wasThinking || !(await api.post(owner, "undo"));
  });
  await eventually(async () => (await api.read(owner)).game.moves.length === 6);
});

await test("while the database is locked, changes and /health get 503 and the log says why, once", async (t) => {
  const dataDir = scratchFolder();
  const server = await startServer([], { dataDir });
  t.after(() => server.stop());
  const api = new Api(server.url);
  const table = await api.create({ seats: ["human", "human"] });
  const outsider = spawn("sqlite3", [join(dataDir, "server.sqlite")]);
  outsider.stdin.write("BEGIN EXCLUSIVE; SELECT 1;\n");
  await once(outsider.stdout, "data");

  const changes = [api.post(table, "moves", { move: 5 }), api.call("POST", "/tables"), api.call("DELETE", `/tables/${table.id}`, table)];
  const outcomes = (await Promise.all([...changes, api.call("GET", "/health")])).map(outcome);
  const read = await api.read(table);
  outsider.stdin.end();
  await once(outsider, "close");
  assert.deepEqual(outcomes, Array(4).fill("503 store-locked"));
  assert.equal(read.id, table.id);
  assert.equal(outcome(await api.call("GET", "/health")), "200");
  assert.deepEqual((await api.play(table, 1)).game.moves, ["a3"]);
  assert.match(server.errors, /^gato-server: .*server.sqlite: .*lock.*\n$/);
});

await test("a second server on one folder exits 1, and Ctrl-C exits 0", async () => {
  const folder = scratchFolder();
  const first = await startServer([], { dataDir: folder });
  await assert.rejects(startServer([], { dataDir: folder }), /exit 1: .*Another Gato is using the database/);
  assert.equal(await first.stop("SIGINT"), 0);
});

await test("a damaged database is named, and left as it is", async () => {
  const folder = scratchFolder();
  const path = join(folder, "server.sqlite");
  const junk = "not a database\n".repeat(500);
  writeFileSync(path, junk);
  await assert.rejects(startServer([], { dataDir: folder }), /exit 1: .*server.sqlite: The database is damaged/);
  assert.equal(readFileSync(path, "utf8"), junk);
});

// The limits on tables and on searches.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Api, outcome } from "../support/api.js";
import { eventually, scratchFolder, startServer } from "../support/programs.js";
import { capped } from "./caps.js";

/** `edit(sql)` changes the server's database while it is stopped. */
async function startEditableServer(t) {
  const dataDir = scratchFolder();
  const server = await startServer([], { dataDir, ...capped() });
  t.after(() => server.stop());
  const edit = async (sql) => {
    await server.stop();
    execFileSync("sqlite3", [join(dataDir, "server.sqlite"), sql]);
    await server.start();
  };
  return { api: new Api(server.url), edit };
}

await test("a server stores a million tables, and no more", async (t) => {
  const { api, edit } = await startEditableServer(t);
  const first = await api.create({});
  await edit(`PRAGMA journal_mode = OFF; INSERT INTO tables
    SELECT printf('%024d', value), changed_at, ever_played, awaits_computer, state FROM tables, generate_series(2, 999999)`);

  const last = await api.create({});
  for (let attempt = 0; attempt < 1000; ++attempt) {
    assert.equal(outcome(await api.call("POST", "/tables")), "503 too-many-tables");
  }
  await api.play(first, "b2");
  assert.equal((await api.call("DELETE", `/tables/${last.id}`, last)).status, 204);
  await api.create({});
});

await test("a table is kept for 90 days, or for one if nobody moved", async (t) => {
  const { api, edit } = await startEditableServer(t);
  const cases = [
    { played: true, hours: 90 * 24 - 1, status: 200 },
    { played: true, hours: 90 * 24 + 1, status: 404 },
    { played: true, hours: 50 * 365 * 24, status: 404 },
    { played: false, hours: 23, status: 200 },
    { played: false, hours: 25, status: 404 },
  ];
  for (const each of cases) {
    each.table = await api.create({});
    if (each.played) {
      await api.play(each.table, "b2");
    }
  }
  const ageing = ({ hours, table }) => `UPDATE tables SET changed_at = changed_at - ${hours * 3600} WHERE id = '${table.id}';`;
  await edit(cases.map(ageing).join(""));
  for (const { table, status, hours } of cases) {
    assert.equal((await api.call("GET", `/tables/${table.id}`)).status, status, `after ${hours} hours`);
  }
});

await test("there is a long search for each core; past that, computers wait, long hints get 429 and cheap ones pass", async (t) => {
  const server = await startServer([], capped());
  t.after(() => server.stop());
  const api = new Api(server.url);
  const cores = availableParallelism();
  const unsolved = { width: 8, height: 7, k: 4, gravity: true };
  const tablesOf = (count, seats) => Promise.all(Array.from({ length: count }, () => api.create({ rules: unsolved, seats })));

  const askers = await tablesOf(cores, ["human", "human"]);
  const hints = await Promise.all(askers.map((table) => api.post(table, "hint")));
  assert.deepEqual(hints.map(outcome), Array(cores).fill("200"));

  const [waiting, crowd] = [await tablesOf(5 * cores, ["human", "best"]), await tablesOf(5 * cores, ["human", "human"])];
  const moves = Promise.all(waiting.map((table) => api.play(table, "a")));
  const crowdsHints = await Promise.all(crowd.map((table) => api.post(table, "hint")));
  assert.ok(crowdsHints.map(outcome).includes("429 busy"));
  const classic = await api.create({ seats: ["human", "best"] });
  assert.equal(outcome(await api.post(classic, "hint")), "200");
  assert.equal((await api.play(classic, "b2")).game.moves.length, 2);
  await moves;
  for (const table of waiting) {
    await eventually(async () => (await api.read(table)).game.moves.length === 2);
  }
  const peak = server.memory("VmHWM");
  t.diagnostic(`peak ${peak.toFixed()} MiB`);
  assert.ok(peak < 64 + 40, "the searches share 64 MiB");
});

// Mixed load on both tiers and a shared window. It fails if their memory is still growing once the
// caches are full. Usage: node soak.js MINUTES

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Api } from "../support/api.js";
import { randomInt } from "../support/chance.js";
import { startServer, startWeb, startWindow } from "../support/programs.js";
import { Visitor } from "../support/visitor.js";
import { RawClient, requestOf, statusOf } from "./raw_client.js";

const length = Number(process.argv[2]) * 60_000;
const tablesKept = 3000; // More than the server holds in memory.
const mostGrowth = 2; // MiB

const server = await startServer();
const web = await startWeb({ "/": server });
const window = await startWindow(["--preset", "four", "--seats", "open,open"]);
const programs = { "gato-server": server, "gato-web": web, gato: window };
const api = new Api(web.url);
const windowApi = new Api(window.url);
const pick = (list) => list[randomInt(0, list.length)];

const tables = [];
const guests = { X: await windowApi.join({ id: "desktop" }), O: await windowApi.join({ id: "desktop" }) };
const visitors = Array.from({ length: 50 }, () => new Visitor(web.url));

const jobs = {
  async "tables made"() {
    tables.push(await api.create({ preset: pick(["classic", "four", "gomoku", "party"]) }));
    if (tables.length > tablesKept) {
      const oldest = tables.shift();
      await api.call("DELETE", `/tables/${oldest.id}`, oldest);
    }
  },

  async "watched moves"() {
    const table = pick(tables);
    const watcher = (await RawClient.to(web)).send(requestOf(`GET /api/v1/tables/${table.id}/events`));
    await api.post(table, "moves", { move: randomInt(1, 7) });
    await api.post(table, pick(["undo", "rematch", "reset", "seats"]));
    watcher.vanish();
  },

  async "forms posted"() {
    const form = pick([{ move: randomInt(1, 10) }, { action: "rematch" }, { action: "new", "seat-O": "medium" }]);
    assert.equal((await pick(visitors).post(form, { "Accept-Language": pick(["en", "es"]) })).status, 200);
  },

  async "hints"() {
    await api.post(pick(tables), "hint");
    await sleep(3000);
  },

  async "bad clients"() {
    const program = pick([web, server, window]);
    assert.equal(await statusOf(program, "nonsense\r\n\r\n"), 400);
    (await RawClient.to(program)).send(requestOf("GET /game.html").repeat(3)).vanish();
  },

  async "moves in the window"() {
    const { game } = await windowApi.read(guests.X);
    await (game.turn ? windowApi.play(guests[game.turn], pick(game.legal)) : windowApi.post(guests.X, "rematch"));
    await sleep(50);
  },
};

await jobs["tables made"]();
const start = Date.now();
const repeat = async (job) => {
  let count = 0;
  for (; Date.now() - start < length; ++count) {
    await job();
    await sleep(10);
  }
  return count;
};

// The least of each fifth of the run, so that a search's passing table does not count.
const fifths = Object.fromEntries(Object.keys(programs).map((name) => [name, Array(5).fill(Infinity)]));
const sample = async () => {
  const fifth = Math.min(4, Math.floor((5 * (Date.now() - start)) / length));
  for (const [name, program] of Object.entries(programs)) {
    fifths[name][fifth] = Math.min(fifths[name][fifth], Number(program.memory("VmRSS").toFixed(1)));
  }
  await sleep(200);
};

const counts = await Promise.all([...Object.values(jobs), sample].map(repeat));
console.log(Object.keys(jobs).map((name, index) => `${counts[index]} ${name}`).join(", "));
console.log("Resident MiB, in each fifth of the run:");
console.table(fifths);
assert.deepEqual(await Promise.all([web, server].map((program) => program.stop())), [0, 0]);
await window.stop();
for (const [name, memory] of Object.entries(fifths)) {
  assert.ok(memory[4] - memory[2] < mostGrowth, `${name} is still growing`);
}

// Crowds of bad clients, and an ordinary player among them.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";
import { Api } from "../support/api.js";
import { eventually, startServer, startWeb, startWindow } from "../support/programs.js";
import { Visitor } from "../support/visitor.js";
import { capped } from "./caps.js";
import { RawClient, requestOf, statusOf } from "./raw_client.js";

const health = requestOf("GET /api/v1/health");
const largeFile = requestOf("GET /api/v1/openapi.json");

/** Each resolves to the program that clients reach. */
const hosts = {
  "gato-server": (t, options) => stoppedAfter(t, startServer([], options)),
  "gato-web": async (t, options) => stoppedAfter(t, startWeb({ "/": await hosts["gato-server"](t, options) }, [], options)),
  "the window": (t, options) => stoppedAfter(t, startWindow(["--seats", "open,easy"], options)),
};

async function stoppedAfter(t, starting) {
  const program = await starting;
  t.after(() => program.stop());
  return program;
}

/** A newcomer plays a whole game in the page, against a computer that has to search. */
async function assertPlayable(name, program) {
  const player = new Visitor(program.url);
  let page = await player.post(name === "the window" ? { action: "join" } : { action: "new", "seat-O": "easy" });
  while (page.html.includes('data-status="playing"')) {
    assert.deepEqual([page.status, page.notice], [200, undefined]);
    const isOwnTurn = page.html.includes("own-turn");
    page = await (isOwnTurn ? player.post({ move: page.marks.indexOf(".") + 1 }) : player.look());
  }
  assert.match(page.html, /data-status="(won|drawn)"/);
}

const vanishAll = (clients) => clients.forEach((client) => client.vanish());

for (const [name, start] of Object.entries(hosts)) {
  await test(`${name} serves a player among slow senders, and clients that never read or that vanish`, async (t) => {
    const program = await start(t, capped());
    const slow = await RawClient.many(500, program, "GET / HTTP/1.1\r\nA: ");
    const trickle = setInterval(() => slow.forEach((client) => client.send("a")), 100);
    const deaf = await RawClient.many(50, program, largeFile.repeat(2000), { reads: false });
    let playing = true;
    const vanishing = (async () => {
      while (playing) {
        const client = (await RawClient.to(program)).send(largeFile.repeat(50));
        await new Promise((resolve) => client.socket.once("data", resolve).once("close", resolve));
        client.vanish();
      }
    })();
    t.after(() => (clearInterval(trickle), vanishAll([...slow, ...deaf])));

    await assertPlayable(name, program).finally(() => (playing = false));
    await vanishing;
  });

  await test(`${name} serves players old and new when it is out of descriptors`, async (t) => {
    const program = await start(t, capped({ descriptors: 128 }));
    const regular = (await RawClient.to(program)).send(health);
    assert.equal(await regular.status(), 200);
    const hogs = [...(await RawClient.many(300, program, "")), ...(await RawClient.many(300, program, "GET /"))];
    t.after(() => vanishAll([regular, ...hogs]));

    await assertPlayable(name, program);
    regular.received = "";
    assert.equal(await regular.send(health).status(), 200);
    assert.ok(hogs.some((hog) => !hog.isClosed && !hog.received), "the player did not wait for the hogs to time out");
  });
}

await test("a server whose descriptors all serve watchers keeps them, and tells a newcomer so", async (t) => {
  const server = await hosts["gato-server"](t, capped({ descriptors: 128 }));
  const watch = requestOf(`GET /api/v1/tables/${(await new Api(server.url).create({})).id}/events`);
  const watchers = [];
  t.after(() => vanishAll(watchers));
  do {
    watchers.push((await RawClient.to(server)).send(watch));
  } while ((await watchers.at(-1).status()) === 200);
  assert.equal(await watchers.at(-1).status(), 503);
  assert.equal(watchers.slice(0, -1).filter((watcher) => !watcher.isClosed).length, 64);
});

const fewDescriptors = Number(execSync("ulimit -Hn")) < 14_000 && "this system allows too few open files";
await test("a server holds 10,000 connections, and tells those past them so", { skip: fewDescriptors }, async (t) => {
  const server = await hosts["gato-server"](t, capped());
  const held = await RawClient.many(9999, server, "");
  t.after(() => vanishAll(held));
  held.push((await RawClient.to(server)).send(health));
  assert.equal(await held.at(-1).status(), 200);

  const extra = await RawClient.many(3000, server, health);
  for (const client of extra) {
    assert.equal(await client.status(), 503);
  }
  assert.ok(extra.some((client) => client.received.includes('"code":"too-many-connections"')));
  assert.equal(await held[0].send(health).status(), 200);
  vanishAll([...extra, held.pop()]);
  await eventually(async () => (await statusOf(server, health)) === 200);
  t.diagnostic(`peak ${server.memory("VmHWM").toFixed()} MiB`);
});

await test("watchers may lag by 1 MiB each and 64 MiB in all, and are then disconnected", async (t) => {
  const server = await hosts["gato-server"](t, capped());
  const api = new Api(server.url);
  const table = await api.create({ rules: { width: 26, height: 26 }, seats: ["human", "human"] });
  const watch = requestOf(`GET /api/v1/tables/${table.id}/events`);
  const sendEvents = async (bytes) => {
    for (let sent = 0; sent < bytes; sent += 2 * JSON.stringify(table).length) {
      await api.play(table, "a1");
      await api.post(table, "undo");
    }
    return `"version":${(await api.read(table)).version}`;
  };

  const [lagging] = await RawClient.many(1, server, watch, { reads: false });
  const latest = await sendEvents(1_000_000);
  lagging.read();
  await eventually(() => lagging.received.includes(latest));

  // The system itself holds up to 4 MiB for each.
  const deaf = await RawClient.many(150, server, watch, { reads: false });
  const last = await sendEvents(6 << 20);
  await eventually(() => lagging.received.includes(last));
  for (const client of deaf) {
    client.socket.resume();
  }
  await eventually(() => deaf.every((client) => client.isClosed));
  lagging.vanish();
  const peak = server.memory("VmHWM");
  t.diagnostic(`peak ${peak.toFixed()} MiB`);
  assert.ok(peak < 64 + 50, "unsent output stays within 64 MiB");
});

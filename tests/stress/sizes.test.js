// The limits on size: at the limit, one past it, and far past it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Api, outcome } from "../support/api.js";
import { programPath, scratchFolder, startServer, startWeb } from "../support/programs.js";
import { capped } from "./caps.js";
import { RawClient, requestOf, statusOf } from "./raw_client.js";

const server = await startServer([], capped());
const web = await startWeb({ "/": server }, [], capped());
const api = new Api(server.url);

for (const [name, program] of Object.entries({ "gato-server": server, "gato-web": web })) {
  await test(`${name} takes a head of 16 KiB, and no more`, async () => {
    const headOf = (size) => {
      const bare = requestOf("GET /api/v1/health", "A: \r\n");
      return bare.replace("A: ", `A: ${"a".repeat(size - bare.length)}`);
    };
    const addedByWeb = program === web ? 200 : 0;
    assert.equal(await statusOf(program, headOf(16_384 - addedByWeb)), 200);
    assert.equal(await statusOf(program, headOf(16_385)), 431);
    assert.equal(await statusOf(program, requestOf(`GET /${"a".repeat(16_385)}`)), 414);
    for (const piece of ["a".repeat(65_536), "\r\nA: b".repeat(10_000)]) {
      const endless = (await RawClient.to(program)).send("GET / HTTP/1.1\r\nA: ");
      assert.equal(await (await endless.flood(piece)).status(), 431);
      endless.vanish();
    }
  });

  await test(`${name} takes a body of 64 KiB, and no more`, async () => {
    const create = (headers, body) => requestOf("POST /api/v1/tables", headers, body);
    assert.equal(await statusOf(program, create("", "{}".padEnd(65_536))), 201);
    assert.equal(await statusOf(program, create("", "{}".padEnd(65_537))), 413);
    assert.equal(await statusOf(program, create("Content-Length: 1000000000000\r\n")), 413);
    const endless = (await RawClient.to(program)).send(create("Transfer-Encoding: chunked\r\n"));
    assert.equal(await (await endless.flood("1\r\na\r\n".repeat(10_000))).status(), 413);
    endless.vanish();
  });
}

await test("a body within the limit is answered, however it is nested or cut up", async () => {
  const post = (path, body) => statusOf(server, requestOf(`POST ${path}`, "", body));
  assert.equal(await post("/api/v1/tables", "[".repeat(65_536)), 400);
  assert.equal(await post("/api/v1/tables", JSON.stringify({ seats: Array(9000).fill("open") })), 422);
  assert.equal(await post("/game.html", `${"a&".repeat(32_000)}action=new&preset=custom&players=8&width=9`), 303);
  assert.equal(await post("/game.html", `move=${"9".repeat(65_000)}`), 303);
});

await test("a name has 24 characters, and no more", async () => {
  const table = await api.create({ seats: ["human", "open"] });
  for (const name of ["a".repeat(25), "a".repeat(60_000), `a${"\u0301".repeat(30_000)}`]) {
    assert.equal(outcome(await api.post(table, "seats", { name })), "422 name-too-long");
  }
  await api.join(table, "🐈".repeat(24));
  assert.equal((await api.read(table)).seats[1].name, "🐈".repeat(24));
});

await test("a game file has 32 MiB, and no more", () => {
  const path = join(scratchFolder(), "game");
  const show = (file) => {
    const [command, ...flags] = [...capped().under, programPath("gato-cli"), "show", "--json", file];
    return spawnSync(command, flags, { encoding: "utf8" });
  };
  const assertTooLarge = ({ status, stderr }) => assert.match(`${status} ${stderr}`, /^2 .*at most 32 MiB/);

  for (const [text, filler] of [['{"rules": {}, "moves": ["b2"]}', " "], ["Piskvorky 5x5\n2,4\n", "\n"], ["Piskvorky 5x5\n2,4\n", "1\n"]]) {
    writeFileSync(path, text.padEnd(1 << 20, filler));
    assert.deepEqual(JSON.parse(show(path).stdout).moves, ["b2"]);
  }
  for (const size of [(32 << 20) + 1, 2 ** 32]) {
    truncateSync(path, size);
    assertTooLarge(show(path));
  }
  assertTooLarge(show("/dev/zero"));
});

await test("both tiers came through", async () => {
  assert.deepEqual(await Promise.all([web.stop(), server.stop()]), [0, 0]);
});

// kill -9 at random moments. GATO_KILLS is the number of rounds for the server; the window gets a
// quarter as many.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Api } from "../support/api.js";
import { randomInt } from "../support/chance.js";
import { startPuppet, startServer } from "../support/programs.js";

const rounds = Number(process.env.GATO_KILLS ?? 12);
const side = 26;

/** The cell of move `ply`, when the board is filled in reading order. */
const cellOf = (ply) => String.fromCharCode(97 + (ply % side)) + (side - Math.floor(ply / side));

/** Only the move that was on its way at the kill may be there unacknowledged. */
function assertKept({ game }, acknowledged) {
  assert.ok([0, 1].includes(game.moves.length - acknowledged), `${game.moves.length} of ${acknowledged} moves`);
  assert.deepEqual(game.moves, game.moves.map((_, ply) => cellOf(ply)));
}

/** Kills it once more while it opens its store, and then starts it for good. */
async function restart(program) {
  await program.ended;
  const interrupted = program.start().catch(() => {});
  await sleep(randomInt(0, 60));
  await program.stop("SIGKILL");
  await interrupted;
  await program.start();
}

/** Resolves to whether the move was acknowledged, which only a kill may prevent. */
async function sendMove(api, seat, ply) {
  const reply = await api.post(seat, "moves", { move: cellOf(ply) }).catch(() => null);
  assert.equal(reply?.status ?? 200, 200);
  return reply !== null;
}

await test(`the server loses no acknowledged move to ${rounds} kills under load`, async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  const api = new Api(server.url);
  const endless = { rules: { width: side, height: side, k: side }, seats: ["human", "human"] };
  const everyTable = [];

  for (let round = 0; round < rounds; ++round) {
    const tables = await Promise.all(Array.from({ length: 8 }, () => api.create(endless)));
    let movesToKill = randomInt(1, 300);
    const playUntilKilled = async (table) => {
      for (table.acknowledged = 0; await sendMove(api, table, table.acknowledged); ++table.acknowledged) {
        if (--movesToKill === 0) {
          server.stop("SIGKILL");
        }
      }
    };
    await Promise.all(tables.map(playUntilKilled));
    assert.ok(movesToKill <= 0, "only the kill ended the moves");
    await restart(server);
    for (const table of tables) {
      assertKept(await api.read(table), table.acknowledged);
    }
    everyTable.push(...tables);
  }
  for (const table of everyTable) {
    assertKept(await api.read(table), table.acknowledged);
  }
  t.diagnostic(`${everyTable.reduce((sum, table) => sum + table.acknowledged, 0)} moves at ${everyTable.length} tables`);
});

await test(`the window loses no move, its own or a guest's, to ${Math.ceil(rounds / 4)} kills`, async (t) => {
  const window = await startPuppet(["--size", side, "-k", side, "--seats", "human,open"]);
  t.after(() => window.stop());
  const api = new Api(window.url);
  const guest = await api.join({ id: "desktop" }, "Ana");
  const click = async (ply) => {
    const board = await Promise.race([window.click(cellOf(ply)), window.ended]);
    return board?.[ply] === "X";
  };

  let ply = 0;
  for (let round = 0; round < rounds / 4; ++round) {
    const lastBeforeKill = ply + randomInt(1, 8);
    for (let acknowledged = true; acknowledged; ply += acknowledged ? 1 : 0) {
      if (ply === lastBeforeKill) {
        setTimeout(() => window.stop("SIGKILL"), randomInt(0, 10));
      }
      acknowledged = await (ply % 2 === 0 ? click(ply) : sendMove(api, guest, ply));
    }
    assert.ok(ply >= lastBeforeKill, "only the kill ended the moves");
    await restart(window);
    const table = await api.read(guest);
    assertKept(table, ply);
    ply = table.game.moves.length;
    assert.equal((await window.click()).replaceAll(".", "").length, ply);
  }
  t.diagnostic(`${ply} moves`);
});

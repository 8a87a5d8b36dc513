// How soon classic games are answered while the server has all the long searches it can take.

import { setTimeout as sleep } from "node:timers/promises";
import { Api, outcome } from "../../support/api.js";
import { startServer } from "../../support/programs.js";
import { peakMiB, percentile, seconds } from "./measure.js";

const abandonedTables = 2000;
const hintAskers = 32;

async function timed(times, request) {
  const began = performance.now();
  const reply = await request();
  times.push(performance.now() - began);
  return reply;
}

/** Plays classic games against each level in turn, following a hint at every move. */
async function playClassic(api, label) {
  const times = { moves: [], hints: [] };
  let failures = 0;
  const end = performance.now() + 5000 * seconds;
  for (let round = 0; performance.now() < end; ++round) {
    const table = await api.create({ seats: ["human", ["easy", "medium", "hard", "best"][round % 4]] });
    for (let { game } = table; game.status === "playing" && game.turn === "X"; ) {
      const hint = await timed(times.hints, () => api.post(table, "hint"));
      const move = hint.body.move ?? game.legal[0];
      ({ game } = await timed(times.moves, () => api.play(table, move)));
      failures += Number(hint.status !== 200) + Number(game.status === "playing" && game.turn === "O");
      await sleep(10);
    }
  }
  for (const [kind, values] of Object.entries(times)) {
    const [median, slow, longest] = [0.5, 0.99, 1].map((share) => percentile(values, share).toFixed(1));
    console.log(`  ${label}, ${values.length} ${kind}: median ${median} ms, 99th percentile ${slow} ms, longest ${longest} ms`);
  }
  console.log(`  ${label}: ${failures} refused or left unanswered`);
}

async function abandonTables(api) {
  const body = { rules: { width: 26, height: 26, k: 5, players: 8 }, seats: [...Array(7).fill("best"), "open"] };
  for (let made = 0; made < abandonedTables; made += 500) {
    await Promise.all(Array.from({ length: 500 }, () => api.create(body)));
  }
}

/** Asks for hints in new gomoku positions until `flood.isOver`, and counts their outcomes. */
async function askForHints(api, flood) {
  const table = await api.create({ preset: "gomoku", seats: ["human", "human"] });
  await api.play(table, "h8", "h9", "i9");
  while (!flood.isOver) {
    const result = outcome(await api.post(table, "hint"));
    flood.outcomes[result] = (flood.outcomes[result] ?? 0) + 1;
    if (result === "200") {
      await api.post(table, "undo");
      await api.play(table, "i9");
    }
    await sleep(100);
  }
}

export async function fairness() {
  console.log(`Classic games, alone and beside ${abandonedTables} abandoned tables and ${hintAskers} askers of gomoku hints`);
  const server = await startServer();
  const api = new Api(server.url);
  await playClassic(api, "alone");

  await abandonTables(api);
  const flood = { isOver: false, outcomes: {} };
  const askers = Array.from({ length: hintAskers }, () => askForHints(api, flood));
  await playClassic(api, "crowded");
  flood.isOver = true;
  await Promise.all(askers);
  console.log(`  gomoku hints: ${JSON.stringify(flood.outcomes)}; peak memory ${peakMiB(server.child.pid).toFixed(0)} MiB`);
  await server.stop();
}

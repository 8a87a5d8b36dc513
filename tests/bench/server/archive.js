// How long My games holds the tables' thread, for a browser at its limits.

import { Api } from "../../support/api.js";
import { randomInt } from "../../support/chance.js";
import { startServer } from "../../support/programs.js";
import { Visitor } from "../../support/visitor.js";
import { cpuMicroseconds, percentile } from "./measure.js";

const [tables, gamesAtEach, movesInEach] = [50, 40, 170];

async function longGameOfRenju(api) {
  const table = await api.create({ preset: "renju", seats: ["human", "human"] });
  let { game } = table;
  while (game.moves.length < movesInEach) {
    ({ game } = await api.play(table, game.legal[randomInt(0, game.legal.length)]));
    if (game.status !== "playing") {
      ({ game } = (await api.post(table, "undo")).body);
    }
  }
  return game.moves;
}

export async function archive() {
  console.log(`My games, with ${tables} tables and ${tables * gamesAtEach} games of renju of ${movesInEach} moves`);
  const server = await startServer();
  const moves = await longGameOfRenju(new Api(server.url));
  const game = { action: "new", preset: "renju", "seat-X": "human", "seat-O": "human", moves: moves.slice(0, -1).join(" ") };
  const browser = new Visitor(server.url);
  for (let table = 0; table < tables; ++table) {
    for (let played = 0; played < gamesAtEach; ++played) {
      browser.goTo((await browser.post({ ...game, ...(played === 0 && { where: "new-table" }) })).address);
      await browser.post({ move: moves.at(-1) });
    }
  }

  const cost = async (address) => {
    const before = cpuMicroseconds(server.child.pid);
    await browser.goTo(address).look();
    await fetch(`${server.url}gato.svg`); // Time is counted once the thread has slept.
    return (cpuMicroseconds(server.child.pid) - before) / 1000;
  };
  const costs = { "with no table in memory": [], "with all in memory": [], "a game's own page, for a peer": [] };
  const [cold, warm, peer] = Object.values(costs);
  for (let round = 0; round < 7; ++round) {
    await server.stop();
    await server.start();
    await new Visitor(server.url, "games.html").look(); // The first page reads its templates.
    cold.push(await cost("games.html"));
    warm.push(await cost("games.html"));
    await cost("game.html");
    peer.push(await cost("game.html"));
  }
  for (const [name, times] of Object.entries(costs)) {
    console.log(`  ${name.padEnd(34)}${percentile(times, 0.5).toFixed(1).padStart(8)} ms of CPU`);
  }
  await server.stop();
}

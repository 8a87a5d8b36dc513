// A tournament on one window, at gomoku with clocks and with the projector's view showing: how soon a
// move reaches the opponent's page with 64 players and with 2, and the slowest frame.

import { startPuppet } from "../../support/programs.js";
import { Visitor } from "../../support/visitor.js";
import { percentile } from "./measure.js";

const movesOfGame = 40;
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Calls `look` at each change, as the page's script does. */
async function follow(player, address, look, signal) {
  while (!signal.aborted) {
    const response = await fetch(new URL(address, player.url), { headers: { Cookie: player.cookie }, signal });
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
      if (text.includes("change")) {
        await look();
      }
    }
  }
}

/** Rows of pairs, so that nobody makes five. */
const cellOf = (ply) => [0, 2, 1, 3][ply % 4] + 4 * Math.floor((ply % 12) / 4) + 30 * Math.floor(ply / 12) + 1;

async function playTable(players, table, delays) {
  const stop = new AbortController();
  let seen = () => {};
  for (const player of players) {
    player.goTo(`game.html?table=${table}`);
    follow(player, `page-events?table=${table}`, async () => seen(player, await player.look()), stop.signal).catch(() => {});
  }
  for (let ply = 0; ply < movesOfGame; ++ply) {
    await pause(500 + 1000 * Math.random());
    const start = performance.now();
    const arrived = new Promise((resolve) => {
      seen = (player, page) => player === players[(ply + 1) % 2] && page.marks.replaceAll(".", "").length > ply && resolve(performance.now());
    });
    await players[ply % 2].post({ move: cellOf(ply) });
    delays.push((await arrived) - start);
  }
  stop.abort();
}

async function measure(count) {
  const window = await startPuppet([]);
  await window.click("menu:share tournament set:tournamentGame.currentText=Gomoku accept set:projector.minimumWidth=1920 set:projector.minimumHeight=1080");
  const players = new Map();
  let id;
  for (let number = 0; number < count; ++number) {
    const player = new Visitor(window.url, "tournament.html");
    [, id] = (await player.post({ action: "enter", name: `P${number}` })).html.match(/data-tournament="(\w+)/);
    players.set(`P${number}`, player);
  }
  await window.click("frame nextRound");
  const { pairings, players: entered } = await (await fetch(`${window.url}api/v1/tournaments/${id}`)).json();
  const visitorOf = (player) => players.get(entered.find((one) => one.id === player).name);
  const delays = [];
  await Promise.all(pairings.map((pairing) => playTable(pairing.players.map(visitorOf), pairing.table, delays)));
  const frame = await window.click("frame");
  const [median, slow] = [0.5, 0.99].map((share) => percentile(delays, share).toFixed(1));
  console.log(`  ${count} players, ${delays.length} moves: median ${median} ms, 99% within ${slow} ms; slowest frame ${frame} ms`);
  await window.stop();
}

export async function tournament() {
  console.log("A tournament on one window");
  await measure(2);
  await measure(64);
}

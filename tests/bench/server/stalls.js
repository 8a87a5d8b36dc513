// How long the dearest input of each route holds the tables' thread.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Api } from "../../support/api.js";
import { startServer } from "../../support/programs.js";
import { Visitor } from "../../support/visitor.js";
import { cpuMicroseconds } from "./measure.js";

const side = 26;
const rules = { width: side, height: side, k: 5, renju: true };
const fields = `width=${side}&height=${side}&k=5&renju=on`;
const cellAt = (column, row) => `${String.fromCharCode(97 + column)}${row + 1}`;

/** In pairs that never line up, so that it fills the board. */
function longestGame() {
  const cells = [[], []];
  for (let row = 0; row < side; ++row) {
    for (let column = 0; column < side; ++column) {
      cells[((column >> 1) + row) % 2].push(cellAt(column, row));
    }
  }
  return cells[0].flatMap((cell, index) => [cell, cells[1][index]]).slice(0, 660);
}

/** Plays up to `count` moves that keep the board crowded, and gives them. */
async function playOn(api, table, count) {
  let { game } = table;
  while (game.moves.length < count && game.status === "playing") {
    ({ game } = await api.play(table, game.legal.at(-1)));
  }
  return game.moves.slice(0, -1);
}

export async function stalls() {
  console.log("The tables' thread, for the dearest input of each route; the limit is 50 ms");
  const setup = readFileSync(join(process.env.GATO_TEST_DATA ?? "", "crowded-renju.txt"), "utf8").trim().split("\n");
  const server = await startServer();
  const api = new Api(server.url);
  const measure = async (name, request) => {
    const reply = request();
    let [status, used] = [0, 0];
    reply.then((answer) => (status = answer.status));
    // The thread's time is counted once it has slept, which it has by the time that it answers.
    for (let [before, isLast] = [cpuMicroseconds(server.child.pid), false]; !isLast; ) {
      isLast = status !== 0;
      await (await fetch(`${api.base}/health`)).text();
      const now = cpuMicroseconds(server.child.pid);
      [used, before] = [Math.max(used, (now - before) / 1000), now];
    }
    console.log(`  ${name.padEnd(46)}${status} ${used.toFixed(1).padStart(8)} ms of CPU${used > 50 ? "  OVER" : ""}`);
  };
  const browser = new Visitor(server.url);
  await Promise.all(["game", "study", "games"].map((page) => new Visitor(server.url, `${page}.html`).look()));
  await browser.look();

  const crowded = { rules, setup, starter: "X", seats: ["human", "human"] };
  const games = {
    crowded: { ...crowded, moves: await playOn(api, await api.create(crowded), 100) },
    longest: { rules, seats: ["human", "human"], moves: longestGame() },
  };
  for (const [name, made] of Object.entries(games)) {
    const { seats, ...position } = made;
    const start = made.setup ? `&setup=${setup.join("/")}&starter=X` : "";
    const address = `${fields}${start}&moves=${made.moves.join(",")}`;
    const table = await api.create({ ...position, seats });
    await measure(`${name}: POST /tables`, () => api.call("POST", "/tables", { body: made }));
    await measure(`${name}: POST /moves`, () => api.post(table, "moves", { move: table.game.legal[0] }));
    await measure(`${name}: POST /undo`, () => api.post(table, "undo"));
    await measure(`${name}: POST /hint`, () => api.post(table, "hint"));
    await measure(`${name}: POST /analysis`, () => api.call("POST", "/analysis", { body: position }));
    await measure(`${name}: game.html`, () => browser.goTo(`game.html?table=${table.id}`).look());
    await measure(`${name}: study.html`, () => browser.goTo(`study.html?${address}`).look());
    await measure(`${name}: study.html, with a review`, () => browser.goTo(`study.html?${address}&ask=review`).look());
    await measure(`${name}: study.html, analysed`, () => browser.goTo(`study.html?${address}&ask=analyse`).look());
    await measure(`${name}: puzzle.html`, () => browser.goTo(`puzzle.html?${address}&in=2&played=`).look());
    const form = { action: "new", preset: "custom", ...Object.fromEntries(new URLSearchParams(address)), "seat-O": "human" };
    for (let game = 0; game < 100; ++game) {
      await browser.goTo("game.html").post(form);
      await browser.post({ move: table.game.legal[0] });
    }
    const own = (await browser.goTo("games.html").look()).html.match(/id="table-(\w+)"/)[1];
    const token = browser.cookie.split("=")[1];
    await measure(`${name}: GET /games?limit=100`, () => fetch(`${api.base}/tables/${own}/games?limit=100`, { headers: { Authorization: `Bearer ${token}` } }));
    await measure(`${name}: games.html`, () => browser.look());
    await server.stop();
    await server.start();
    await measure(`${name}: GET a table from the store`, () => api.call("GET", `/tables/${table.id}`));
  }

  const first = games.crowded.moves[0];
  const branches = `${fields}&setup=${setup.join("/")}&starter=X&tree=${Array(2500).fill(`0-${first}`).join(",")}`;
  await measure("study.html, with 2,500 branches", () => browser.goTo(`study.html?${branches}`).look());
  const letters = (cell) => cell[0] + String.fromCharCode(97 + side - Number(cell.slice(1)));
  const [opening, ...rest] = games.longest.moves;
  const line = (cells) => `(${cells.map((cell, ply) => `;${"BW"[ply % 2]}[${letters(cell)}]`).join("")})`;
  const lines = [opening, ...rest.filter((_, index) => index % 2 === 1)].slice(0, 7).map((cell) => line([cell, ...rest.map((other) => (other === cell ? opening : other))]));
  const paste = `(;GM[4]SZ[${side}]RU[Renju]${lines.join("")})`;
  await measure("study.html, with a paste at the limit", () => browser.goTo("study.html").post({ paste }));
  await server.stop();
}

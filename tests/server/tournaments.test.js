// What goes wrong in a real room, through the API and the page's forms.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Api, outcome } from "../support/api.js";
import { eventually, startPuppet, startServer, startWindow } from "../support/programs.js";
import { Visitor } from "../support/visitor.js";

const server = await startServer();
const api = new Api(server.url);

async function gather(terms, ...names) {
  const { id, token } = (await api.call("POST", "/tournaments", { body: terms })).body;
  const cup = {
    id,
    read: async () => (await api.call("GET", `/tournaments/${id}`)).body,
    post: (route, body, by = { token }) => api.call("POST", `/tournaments/${id}/${route}`, { body, token: by.token }),
    withdraw: (player, by = { token }) => api.call("DELETE", `/tournaments/${id}/players/${player.id}`, { token: by.token }),
    players: [],
    enter: async (name) => cup.players[cup.players.push((await cup.post("players", { name }, {})).body) - 1],
    seatsOf: ({ table, players }) => players.map((one) => ({ id: table, token: cup.players.find((player) => player.id === one)?.token })),
    start: async () => {
      const { round, pairings } = (await cup.post("rounds")).body;
      return pairings.filter((pairing) => pairing.round === round);
    },
  };
  for (const name of names) {
    await cup.enter(name);
  }
  return cup;
}

async function win(winner, loser) {
  for (const [seat, move] of [[winner, 1], [loser, 4], [winner, 2], [loser, 5], [winner, 3]]) {
    await api.play(seat, move);
  }
}

const table = ({ players }) => players.map(({ rank, name, points }) => `${rank} ${name} ${points}`).join(", ");

await test("each starts one game, an odd one out has a bye, and nothing else can be done at a board", async () => {
  const cup = await gather({}, "Ana", "ana", "Cy");
  assert.deepEqual((await cup.read()).players.map(({ name }) => name), ["Ana", "ana 2", "Cy"]);
  assert.equal(outcome(await cup.post("rounds", {}, cup.players[0])), "403 not-organiser");
  const [pairing, bye] = await cup.start();
  assert.deepEqual([bye.table, bye.points], [null, [2]]);
  assert.equal(outcome(await cup.post("rounds")), "409 round-in-play");
  const [first, second] = cup.seatsOf(pairing);
  assert.equal(outcome(await api.post({ ...cup.seatsOf(bye)[0], id: first.id }, "moves", { move: 1 })), "403 no-seat");
  assert.equal(outcome(await api.post(first, "hint")), "403 hints-off");
  await win(first, second);
  for (const action of ["undo", "reset", "seats"]) {
    assert.equal(outcome(await api.post(second, action)), "403 in-tournament");
  }
  assert.equal((await cup.read()).pairings[0].points, null);
  await api.post(first, "rematch");
  await api.play(second, 5);
  await api.post(first, "draw");
  await api.post(second, "draw");
  assert.deepEqual((await cup.read()).pairings[0].points, [1.5, 0.5]);
  assert.equal(outcome(await api.post(first, "rematch")), "403 in-tournament");
});

await test("the second game is the other player's to start, even if they won the first", async () => {
  const cup = await gather({}, "Ana", "Ben");
  const [first, second] = cup.seatsOf((await cup.start())[0]);
  await api.post(first, "resign");
  await api.post(first, "rematch");
  assert.equal(outcome(await api.post(first, "moves", { move: 5 })), "409 not-your-turn");
  assert.equal(outcome(await api.post(second, "moves", { move: 5 })), "200");
});

await test("finishing early gives an unfinished game to nobody, and saves it with the others", async () => {
  const cup = await gather({ rounds: 1, games: 2 }, "Ana", "Ben");
  const [pairing] = await cup.start();
  const [first, second] = cup.seatsOf(pairing);
  await win(first, second);
  await api.post(second, "rematch");
  await api.post(second, "moves", { move: 1 });
  const resultsSaved = async () => {
    const sgf = await (await fetch(`${server.url}tournament.html?id=${cup.id}&view=sgf`)).text();
    return sgf.split("(;").slice(1).map((saved) => saved.includes("RE["));
  };
  assert.deepEqual(await resultsSaved(), [true]);
  await cup.post("finish");
  assert.deepEqual(await resultsSaved(), [true, false]);
  const { game, score } = await api.read({ id: pairing.table });
  assert.deepEqual([game.moves, game.winner, score.X + score.O + score.draws], [["a3"], null, 1]);
  for (const route of ["moves", "resign"]) {
    assert.ok((await api.post(first, route, route === "moves" ? { move: 2 } : {})).status >= 400, route);
  }
});

await test("a latecomer is paired, a leaver loses, and a result is corrected a round later", async () => {
  const cup = await gather({ rounds: 3, games: 1 }, "Ana", "Ben");
  const [opener] = await cup.start();
  await cup.enter("Cy");
  const di = await cup.enter("Di");
  await win(...cup.seatsOf(opener));
  const second = await cup.start();
  assert.equal(outcome(await cup.post("results", { table: opener.table, points: [1, 1] })), "422 bad-points");
  await cup.post("results", { table: opener.table, points: [0, 1] });
  assert.equal(outcome(await cup.withdraw(di, cup.players[0])), "403 not-organiser");
  assert.equal(outcome(await cup.withdraw(di, di)), "204");
  const [left, other] = second[0].players.includes(di.id) ? second : second.reverse();
  assert.equal((await api.read({ id: left.table })).game.ending, "resigned");
  await cup.post("results", { table: other.table, points: [0, 0] });
  assert.equal(outcome(await api.post(cup.seatsOf(other)[0], "moves", { move: 1 })), "409 game-over");
  const { status, ending, players } = (await cup.post("finish")).body;
  assert.deepEqual([status, ending, players.reduce((sum, { points }) => sum + points, 0)], ["finished", "early", 2]);
  assert.equal(outcome(await cup.post("players", { name: "Eve" })), "409 tournament-over");
});

await test("someone who never moves loses on time, across a kill, and the second game starts by itself", async () => {
  const cup = await gather({ clock: { seconds: 2 }, rounds: 5 }, "Ana");
  assert.equal(outcome(await cup.post("rounds")), "409 too-few-players");
  assert.equal(outcome(await cup.post("players", { level: "easy" }, cup.players[0])), "403 not-organiser");
  await cup.post("players", { level: "easy" });
  await cup.start();
  await server.stop("SIGKILL");
  await server.start();
  await eventually(async () => (await cup.read()).status === "finished");
  assert.deepEqual([table(await cup.read()), (await cup.read()).ending], ["1 easy 2, 2 Ana 0", "no-pairing"]);
});

await test("on the page, a flat battery goes on from another phone, and next week's phone is the same person", async () => {
  const [teacher, ana, ben, spare] = Array.from({ length: 4 }, () => new Visitor(server.url, "tournament.html"));
  const evening = async () => {
    const { address } = await teacher.goTo("tournament.html").post({ game: "3x3k3p2", minutes: 30 });
    await ana.goTo(address).post({ action: "enter", name: "Ana" });
    await ana.post({ action: "enter", name: "Ana" });
    await ben.goTo(address).post({ action: "enter", name: "=Ben" });
    teacher.goTo(address);
    return () => api.call("GET", `/tournaments/${address.split("=")[1]}`).then(({ body }) => body);
  };
  const read = await evening();
  assert.match((await ana.post({ action: "start" })).notice, /Only the tournament’s organiser/);
  await teacher.post({ action: "close-door" });
  assert.match((await spare.goTo(teacher.url).post({ action: "enter", name: "Late" })).notice, /no more players/);
  await teacher.post({ action: "start" });
  assert.equal((await teacher.post({ action: "start" })).notice, undefined);
  const { players, pairings } = await read();
  assert.deepEqual([players.length, pairings.length], [2, 1]);

  const starter = pairings[0].players[0];
  const [, pass] = (await teacher.post({ action: "move", player: starter })).html.match(/pass=(\w+)/);
  assert.match((await spare.post({ action: "go-on", pass })).html, /Round 1: you play/);
  assert.match((await ben.post({ action: "go-on", pass })).notice, /link/);
  await teacher.post({ action: "rename", player: starter, name: "<b>Renamed" });
  const board = await spare.goTo(`game.html?table=${pairings[0].table}`).post({ move: 5 });
  assert.equal(board.marks, "....X....");
  assert.match(board.html, /&lt;b&gt;Renamed/);
  await spare.post({ action: "resign" });
  await teacher.post({ action: "finish" });
  assert.match(await (await fetch(`${teacher.url}&view=sgf`)).text(), /PB\[<b>Renamed\]/);

  const ids = async (reader) => (await reader()).players.map(({ id }) => id).sort();
  assert.deepEqual(await ids(await evening()), await ids(read));
});

await test("a name that a window's organiser puts right holds after its player reloads", async (t) => {
  const window = await startPuppet([]);
  t.after(() => window.stop());
  await window.click("menu:share tournament accept");
  const pupil = new Visitor(window.url, "tournament.html");
  await pupil.look();
  await pupil.post({ action: "enter", name: "Rude" });
  await window.click("entrants set:entrants.currentRow=0 set:entrantName.text=Ana renameEntrant");

  for (const address of ["tournament.html", "people.html", "tournament.html"]) {
    const { html } = await pupil.goTo(address).look();
    assert.match(html, /\bAna\b/, address);
    assert.doesNotMatch(html, /Rude/, address);
  }
  assert.equal(await window.click("get:ranking.accessibleName"), "Ana");
});

await test("only its owner makes a tournament in a window", async (t) => {
  const window = await startWindow();
  t.after(() => Promise.all([window.stop(), server.stop()]));
  assert.equal(outcome(await new Api(window.url).call("POST", "/tournaments")), "403 one-table-only");
  assert.equal((await new Visitor(window.url, "tournament.html").post({ game: "3x3k3p2" })).status, 404);
});

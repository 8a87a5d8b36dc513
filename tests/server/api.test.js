import assert from "node:assert/strict";
import { test } from "node:test";
import { Validator } from "@seriousme/openapi-schema-validator";
import { Api, outcome } from "../support/api.js";
import { eventually, startServer, startWindow } from "../support/programs.js";

await test("the REST API of gato-server", async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  const api = new Api(server.url);
  const twoPeople = { seats: ["human", "human"] };

  await t.test("serves a valid OpenAPI 3.1 description, and its health", async () => {
    const validator = new Validator();
    assert.deepEqual(await validator.validate((await api.call("GET", "/openapi.json")).body), { valid: true });
    assert.equal(validator.version, "3.1");
    assert.equal(outcome(await api.call("GET", "/health")), "200");
  });

  await t.test("gives the value of every move of a position", async () => {
    const analyse = (body) => api.call("POST", "/analysis", { body });
    const { moves } = (await analyse({ preset: "four", moves: ["d1", 3] })).body;
    assert.deepEqual(
      moves.slice(0, 3).map(({ move, value, plies }) => [move, value, plies]),
      [["f1", "win", 37], ["g1", "win", 39], ["d2", "draw", undefined]],
    );
    assert.equal((await analyse()).body.moves.length, 9);
    const taken = await analyse({ moves: [5, "b2"] });
    assert.equal(outcome(taken), "409 taken");
    assert.match(taken.body.detail, /^Move 2/);
    assert.equal(outcome(await analyse({ moves: [1, 4, 2, 5, 3] })), "409 game-over");
    assert.equal(outcome(await analyse({ moves: [{}] })), "422 not-a-move");
    assert.equal(outcome(await analyse({ preset: "party" })), "422 needs-two-players");
    assert.equal(outcome(await analyse({ time: 60_000 })), "422 unknown-field");
  });

  await t.test("plays a game to its end, and then another", async () => {
    const owner = await api.create(twoPeople);
    assert.equal(outcome(await api.post(owner, "rematch")), "409 game-not-over");
    const won = await api.play(owner, 1, "B2", " b 3 ", "7", "c3");
    assert.deepEqual(won.game, {
      rules: { width: 3, height: 3, k: 3, players: 2, gravity: false, misere: false, exact: false, renju: false },
      starter: "X",
      moves: ["a3", "b2", "b3", "a1", "c3"],
      rows: ["XXX", ".O.", "O.."],
      legal: [],
      status: "won",
      turn: null,
      winner: "X",
      line: ["a3", "b3", "c3"],
      ending: "line",
    });
    assert.equal(won.token, undefined);
    assert.equal(outcome(await api.post(owner, "moves", { move: 9 })), "409 game-over");
    assert.equal((await api.post(owner, "rematch")).body.game.turn, "O");
    const { body: reset } = await api.post(owner, "reset");
    assert.deepEqual([reset.game.turn, reset.score, reset.version], ["X", { X: 1, O: 0, draws: 0 }, 8]);
  });

  await t.test("answers with the computer's move made, and undoes both", async () => {
    const owner = await api.create();
    assert.deepEqual(owner.seats.map((seat) => seat.kind), ["human", "random"]);
    assert.equal((await api.play(owner, 5)).game.moves.length, 2);
    assert.deepEqual((await api.post(owner, "undo")).body.game.moves, []);
    assert.equal(outcome(await api.post(owner, "undo")), "409 nothing-to-undo");
  });

  await t.test("repeats a game from a seed", async () => {
    const opening = async (seed) => (await api.create({ preset: "gomoku", seats: ["random", "human"], seed })).game.moves;
    assert.deepEqual(await opening(7), await opening(7));
    assert.notDeepEqual(await opening(7), await opening(8));
  });

  await t.test("lays rules over a preset", async () => {
    const owner = await api.create({ preset: "four", rules: { height: 2 }, ...twoPeople });
    assert.deepEqual([owner.game.rules.width, owner.game.rules.k], [7, 4]);
    assert.equal(outcome(await api.post(owner, "moves", { move: "d2" })), "409 floating");
    await api.play(owner, 4, "d");
    assert.equal(outcome(await api.post(owner, "moves", { move: 4 })), "409 column-full");
  });

  await t.test("names what is wrong with a new table", async () => {
    for (const [body, expected] of [
      ["{", "400 bad-json"],
      ["[".repeat(5000), "400 bad-json"],
      ["[]", "422 bad-field"],
      [{ colour: "red" }, "422 unknown-field"],
      [{ rules: { depth: 3 } }, "422 unknown-field"],
      [{ rules: { width: "3" } }, "422 bad-field"],
      [{ rules: { width: 3.5 } }, "422 bad-field"],
      [{ rules: { width: 2 ** 32 + 3 } }, "422 bad-size"],
      [{ rules: { players: 8 } }, "422 too-few-moves"],
      [{ preset: "chess" }, "422 unknown-preset"],
      [{ seats: ["human"] }, "422 wrong-seat-count"],
      [{ seats: ["human", "guest"] }, "422 unknown-seat"],
      [{ seats: ["best", "best"] }, "422 nobody-plays"],
      [{ preset: "x".repeat(70_000) }, "413 body-too-large"],
    ]) {
      assert.equal(outcome(await api.call("POST", "/tables", { body })), expected);
    }
  });

  await t.test("names what is wrong with a move, and changes nothing", async () => {
    const owner = await api.create(twoPeople);
    const before = await api.play(owner, 5);
    for (const [body, expected] of [
      [{ move: 5 }, "409 taken"],
      [{ move: 1, version: 1 }, "409 stale"],
      [{ move: 10 }, "422 off-board"],
      [{ move: 1.5 }, "422 not-a-move"],
      [{ move: true }, "422 not-a-move"],
      [{}, "422 bad-field"],
      [{ move: 1, mark: "O" }, "422 unknown-field"],
    ]) {
      assert.equal(outcome(await api.post(owner, "moves", body)), expected);
    }
    assert.deepEqual(await api.read(owner), before);
  });

  await t.test("lets nobody change a table without the right seat", async () => {
    const owner = await api.create({ seats: ["human", "open"] });
    const guest = await api.join(owner, "Ana");
    const stranger = { id: owner.id, token: (await api.create()).token };
    const before = await api.play(owner, 5);
    const remove = ({ id, token }, path = "") => api.call("DELETE", `/tables/${id}${path}`, { token });

    for (const [who, status] of [[{ id: owner.id }, 401], [stranger, 403]]) {
      assert.equal((await api.post(who, "moves", { move: 1 })).status, status);
      for (const action of ["undo", "reset", "rematch", "hint"]) {
        assert.equal((await api.post(who, action)).status, status, action);
      }
      assert.equal((await remove(who)).status, status);
      assert.equal((await remove(who, "/seats/O")).status, status);
    }
    for (const refused of [api.post(guest, "reset"), remove(guest)]) {
      assert.equal(outcome(await refused), "403 not-owner");
    }
    assert.equal(outcome(await api.post(owner, "moves", { move: 1 })), "409 not-your-turn");
    assert.equal(outcome(await api.post(owner, "seats")), "409 no-open-seat");
    assert.deepEqual(await api.read(owner), before);

    assert.equal(outcome(await remove(guest, "/seats/o")), "204");
    assert.equal(outcome(await api.post(guest, "moves", { move: 1 })), "403 no-seat");
    assert.equal(outcome(await api.post(owner, "seats", { name: "x".repeat(25) })), "422 name-too-long");
    assert.equal(outcome(await remove(owner)), "204");
    assert.equal((await api.read(owner)).code, "no-such-table");
  });

  await t.test("lets exactly one of two racing moves win", async () => {
    for (let round = 0; round < 20; ++round) {
      const owner = await api.create(round % 2 ? { seats: ["human", "open"] } : { preset: "gomoku" });
      const version = round % 2 ? undefined : owner.version;
      const replies = await Promise.all([1, 9].map((move) => api.post(owner, "moves", { move, version })));
      assert.deepEqual(replies.map((reply) => reply.status).sort(), [200, 409]);
    }
  });

  await t.test("gives a hint in the language asked for", async () => {
    const owner = await api.create(twoPeople);
    await api.play(owner, "a1", "b2", "b1");
    const headers = { "Accept-Language": "it, en;q=0.5, es;q=0.8" };
    const { body } = await api.call("POST", `/tables/${owner.id}/hint`, { token: owner.token, headers });
    assert.deepEqual([body.move, body.reason, body.cells, body.proven], ["c1", "blocks", ["a1", "b1"], true]);
    assert.match(body.text, /bloquea/);
  });

  await t.test("sends the table at once and on every change, until it is removed", async () => {
    const owner = await api.create();
    const events = api.watch(owner);
    assert.equal((await events.next()).value.version, 1);
    await api.play(owner, 5);
    await api.call("DELETE", `/tables/${owner.id}`, owner);
    const lengths = [];
    for await (const table of events) {
      lengths.push(table.game.moves.length);
    }
    assert.deepEqual(lengths, [1, 2]);
  });

  await t.test("lists nothing, and says which methods an address takes", async () => {
    const listing = await api.call("GET", "/tables");
    assert.deepEqual([listing.status, listing.headers.get("allow")], [405, "POST"]);
    assert.equal(outcome(await api.call("GET", "/nothing")), "404 not-found");
  });

  await t.test("refuses a call from another site", async () => {
    const reply = await api.call("POST", "/tables", { headers: { Origin: "http://other.example" } });
    assert.equal(outcome(reply), "403 cross-origin");
  });
});

await test("a shared window serves its one table, and makes no other", async (t) => {
  const window = await startWindow(["--seats", "open,random"]);
  t.after(() => window.stop());
  const api = new Api(window.url);
  assert.equal(outcome(await api.call("POST", "/tables")), "403 one-table-only");
  const guest = await api.join({ id: "desktop" }, "Ana");
  await api.play(guest, 5);
  await eventually(async () => (await api.read(guest)).game.turn === "X");
  assert.equal(outcome(await api.post(guest, "hint")), "200");
  assert.equal((await api.read(guest)).hints.used.X, 1);
  assert.equal(outcome(await api.call("POST", "/analysis")), "200");
  assert.deepEqual((await api.post(guest, "undo")).body.game.moves, []);
  assert.equal(outcome(await api.call("DELETE", "/tables/desktop", guest)), "403 not-owner");
});

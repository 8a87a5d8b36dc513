// A game between two devices belongs to both, through the API and the page's forms.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pass } from "node:timers/promises";
import { Api, outcome } from "../support/api.js";
import { startServer } from "../support/programs.js";
import { Visitor } from "../support/visitor.js";

await test("a game between two devices", async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  const api = new Api(server.url);
  const decline = ({ id, token }) => api.call("DELETE", `/tables/${id}/offer`, { token });
  const twoMovesIn = async (terms = {}) => {
    const host = await api.create({ seats: ["human", "open"], ...terms });
    const guest = await api.join(host, "Ana");
    await api.play(host, 5);
    await api.play(guest, 1);
    return { host, guest };
  };

  await t.test("an undo waits for the other player, who may refuse it until the next move", async () => {
    const { host, guest } = await twoMovesIn();
    const asked = await api.post(guest, "undo");
    assert.deepEqual([asked.status, asked.body.offer, asked.body.game.moves.length], [202, { what: "undo", by: "O" }, 2]);
    assert.equal(outcome(await api.post(host, "draw")), "409 offer-waits");
    assert.equal((await decline(host)).status, 204);
    assert.equal(outcome(await api.post(guest, "undo")), "409 offer-refused");

    await api.play(host, 9);
    await api.post(guest, "undo");
    const agreed = await api.post(host, "undo");
    assert.deepEqual([agreed.status, agreed.body.offer, agreed.body.game.moves.length], [200, null, 2]);
  });

  await t.test("a draw lapses at a move, and once agreed is in both lists", async () => {
    const { host, guest } = await twoMovesIn();
    await api.post(guest, "draw");
    assert.equal((await api.play(host, 9)).offer, null);
    await api.post(host, "draw");
    const { game, score } = (await api.post(guest, "draw")).body;
    assert.deepEqual([game.status, game.ending, score.draws], ["drawn", "agreed", 1]);
    for (const player of [host, guest]) {
      assert.equal((await api.call("GET", `/tables/${host.id}/games`, player)).body.games[0].game.ending, "agreed");
    }
  });

  await t.test("whoever walks out of a timed game resigns it", async () => {
    const ways = [
      ["O", ({ host }) => api.post(host, "reset")],
      ["O", ({ host }) => api.call("DELETE", `/tables/${host.id}/seats/O`, host)],
      ["X", ({ guest }) => api.call("DELETE", `/tables/${guest.id}/seats/O`, guest)],
    ];
    for (const [winner, walkOut] of ways) {
      const players = await twoMovesIn({ clock: { seconds: 600 } });
      await walkOut(players);
      const { game } = (await api.call("GET", `/tables/${players.host.id}/games`, players.host)).body.games[0];
      assert.deepEqual([game.ending, game.winner], ["resigned", winner]);
    }
  });

  await t.test("nobody is charged for a while in which the server did not run", async () => {
    const { host } = await twoMovesIn({ clock: { seconds: 3 } });
    server.child.kill("SIGSTOP");
    await pass(3500);
    server.child.kill("SIGCONT");
    assert.equal((await api.play(host, 9)).game.moves.length, 3);
  });

  await t.test("a study of the game in play counts as a hint, and is refused with a clock", async () => {
    for (const [clock, told] of [["", /\(O\) has used 1 hint/], ["10+0", /id="hints-off"/]]) {
      const host = new Visitor(server.url);
      const guest = new Visitor(server.url, (await host.post({ action: "new", "seat-O": "open", clock })).invitation);
      await guest.post({ action: "join", name: "Ana" });
      await host.post({ move: "a3" });
      const mirrored = await guest.goTo("study.html?moves=c1&ask=hint").look();
      assert.equal(/hints/i.test(mirrored.notice ?? ""), clock !== "");
      assert.match((await host.look()).html, told);
    }
  });
});

// People, their games and their studies, as a browser's forms reach them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "../support/programs.js";
import { Visitor } from "../support/visitor.js";

/** The same browser, at another address. */
const at = (visitor, address) => Object.assign(new Visitor(new URL(address, visitor.url).href, ""), { cookie: visitor.cookie });
const gamesOf = async (visitor, address = "games.html") => [...(await at(visitor, address).look()).html.matchAll(/id="game-(\d+)"/g)].map(([, place]) => place);
const peopleOn = async (visitor) =>
  Object.fromEntries([...(await at(visitor, "people.html").look()).html.matchAll(/name="person" value="([^"]+)"[^>]*><img[^>]*><bdi>([^<]*)/g)].map(([, id, name]) => [name, id]));
const solvedBy = async (visitor) => (await at(visitor, "puzzle.html").look()).html.match(/id="solved-count"[^>]*>([^<]*)/)[1];
const winInOne = "puzzle.html?moves=a3,a2,b3,b2&in=1&played=";

await test("people on a server", async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  const arrive = async () => {
    const visitor = new Visitor(server.url);
    await visitor.look();
    return visitor;
  };
  const playOut = async (host, guest) => {
    for (const [index, move] of [1, 4, 2, 5, 3].entries()) {
      await (index % 2 ? guest : host).post({ move });
    }
  };
  const invite = async (host, guest, name) => {
    const { invitation } = await host.post({ action: "new", "seat-O": "open" });
    await guest.goTo(invitation).post({ action: "join", name });
    return invitation;
  };

  await t.test("a closed table's link never comes back, and its guest keeps the game", async () => {
    const [host, guest] = [await arrive(), await arrive()];
    const first = await invite(host, guest, "Ana");
    await playOut(host, guest);
    const [game] = await gamesOf(host);
    await at(host, "games.html").post({ action: "delete", game });
    await at(host, "games.html").post({ action: "close", table: first.split("=")[1] });
    assert.deepEqual([await gamesOf(host), await gamesOf(guest)], [[], [game]]);

    assert.notEqual((await host.post({ action: "new", "seat-O": "open" })).invitation, first);
    assert.equal((await guest.post({ action: "join" })).status, 404);
    assert.match((await at(guest, `study.html?kept=${game}`).look()).marks, /^XXXOO/);
    assert.equal((await at(host, `study.html?kept=${game}`).look()).status, 404);
  });

  await t.test("two children on one phone have their own games and puzzles", async () => {
    const phone = await arrive();
    await at(phone, "people.html").post({ action: "add", name: "Ana", picture: "fish" });
    await phone.post({ move: 5 });
    await at(phone, winInOne).post({ move: "c3" });
    await at(phone, "people.html").post({ action: "add", name: "Ben", picture: "car" });
    assert.equal((await phone.look()).marks, ".........");
    assert.deepEqual(await gamesOf(phone), []);
    const bens = await solvedBy(phone);

    await at(phone, "people.html").post({ action: "choose", person: (await peopleOn(phone)).Ana });
    await phone.post({ action: "reset" });
    assert.equal((await gamesOf(phone)).length, 1);
    assert.match(await solvedBy(phone), /1/);
    assert.doesNotMatch(bens, /1/);
  });

  const family = async (...names) => {
    const phone = await arrive();
    for (const name of names) {
      await at(phone, "people.html").post({ action: "add", name });
    }
    const ids = await peopleOn(phone);
    return { phone, ids, choose: (name) => at(phone, "people.html").post({ action: "choose", person: ids[name] }) };
  };
  const seated = ({ html }) => [...html.matchAll(/class="player[^"]*">([^<]*)/g)].slice(0, 2).map(([, name]) => name.replace(/\p{Cf}/gu, ""));

  await t.test("two people on one phone play each other, chosen from a list or by name", async () => {
    const { phone, ids, choose } = await family("Mum", "Ben", "Ana");
    assert.deepEqual(seated(await phone.post({ action: "new", "seat-X": ids.Ana, "seat-O": ids.Mum })), ["Ana", "Mum"]);
    assert.deepEqual(seated(await phone.post({ action: "rename", mark: "O", name: "ben" })), ["Ana", "Ben"]);
    assert.match((await phone.post({ action: "rename", mark: "O", name: "Ana" })).notice, /has that name/);
    assert.match((await phone.post({ action: "new", "seat-X": ids.Ana, "seat-O": ids.Ana })).html, /two seats/);
    assert.deepEqual(seated(await choose("Mum")), ["Mum", "Computer (easy)"]);
    assert.deepEqual(await peopleOn(phone), ids);
  });

  await t.test("whoever is chosen finds their own game, and never sits in another's", async () => {
    const { phone, choose } = await family("Eva", "Ivo", "Dad");
    const boards = {};
    for (const [name, move] of [["Eva", 1], ["Ivo", 9]]) {
      await choose(name);
      boards[name] = (await phone.post({ move })).marks;
    }
    await choose("Dad");
    for (const name of ["Eva", "Ivo"]) {
      assert.equal((await choose(name)).marks, boards[name]);
    }
    await choose("Dad");
    await invite(phone, await arrive(), "Friend");
    boards.Dad = (await phone.post({ move: 5 })).marks;
    assert.equal(seated(await choose("Eva"))[0], "Eva");
    assert.doesNotMatch((await at(phone, "games.html").look()).html, /value="close"/);
    assert.equal((await choose("Dad")).marks, boards.Dad);
  });

  await t.test("a cookie's puzzles become a person's, once", async () => {
    const phone = await arrive();
    const old = `${phone.cookie}; gato-puzzles=${Buffer.from('{"solved":12}').toString("base64url")}`;
    for (let visit = 0; visit < 2; ++visit) {
      const reply = await fetch(server.url, { headers: { Cookie: old } });
      assert.match(reply.headers.get("set-cookie"), /gato-puzzles=; Max-Age=0/);
    }
    assert.match(await solvedBy(phone), /12/);
  });

  await t.test("a link goes on as one person, at a POST, and once", async () => {
    const [old, guest, fresh, late] = [await arrive(), await arrive(), await arrive(), await arrive()];
    await at(old, "people.html").post({ action: "add", name: "Leo" });
    await at(old, "people.html").post({ action: "add", name: "<b>Eva" });
    const table = await invite(old, guest, "Ana");
    const link = (await at(old, "people.html").post({ action: "link" })).html.match(/continue\.html\?code=[0-9a-f]{32}/)[0];
    assert.match((await at(late, `continue.html?code=${encodeURIComponent(server.url + link)}`).look()).html, /Continue as &lt;b&gt;Eva/);
    assert.deepEqual(await peopleOn(late), {});

    assert.equal((await at(fresh, link).post({})).address, "games.html");
    assert.deepEqual(Object.keys(await peopleOn(fresh)), ["&lt;b&gt;Eva"]);
    assert.equal((await at(fresh, table).post({ move: 5 })).marks, "....X....");
    assert.equal((await at(late, link).post({})).status, 404);
    assert.match((await old.look()).html, /Eva now plays on another device too/);
    await at(old, "people.html").post({ action: "seen" });
    assert.doesNotMatch((await old.look()).html, /another device too/);
  });

  await t.test("nobody chooses, renames or sends on somebody else's person", async () => {
    const [owner, stranger] = [await arrive(), await arrive()];
    await at(owner, "people.html").post({ action: "add", name: "Ana" });
    const person = (await peopleOn(owner)).Ana;
    for (const action of ["choose", "rename", "link", "forget"]) {
      assert.match((await at(stranger, "people.html").post({ action, person, name: "Eve" })).notice, /does not play on this device/);
    }
    assert.deepEqual([await peopleOn(owner), await peopleOn(stranger)], [{ Ana: person }, {}]);
  });

  await t.test("a study is kept from its first comment, and a short link shows it as it was", async () => {
    const [writer, reader] = [await arrive(), await arrive()];
    const { address: pasted } = await at(writer, "study.html").post({ paste: "b2 a1 c3" });
    await at(writer, `${pasted}&comment=looked`).look();
    assert.deepEqual(await gamesOf(writer), []);

    const long = "word ".repeat(390);
    let { address } = await at(writer, pasted).post({ comment: `first ${long}` });
    for (const go of [0, 1, 2]) {
      ({ address } = await at(writer, (await at(writer, address).post({ go })).address).post({ comment: `${go} ${long}` }));
    }
    assert.equal((await gamesOf(writer)).length, 1);
    const link = (await at(writer, address).post({ shorten: "on" })).html.match(/study\.html\?s=[0-9a-f]{32}/)[0];
    await at(writer, address).post({ comment: "changed since" });

    assert.match((await at(reader, link).look()).html, />2 word/);
    assert.equal((await at(reader, address).look()).status, 404);
    await at(reader, link).post({ comment: "my own" });
    assert.equal((await gamesOf(reader)).length, 1);
    assert.match((await at(writer, link).look()).html, />2 word/);
    assert.match((await at(writer, address).look()).html, /changed since/);
  });

  await t.test("comments on a game are their writer's alone", async () => {
    const [host, guest] = [await arrive(), await arrive()];
    await invite(host, guest, "Ana");
    await playOut(host, guest);
    const study = `study.html?kept=${(await gamesOf(guest))[0]}`;
    assert.match((await at(guest, study).post({ comment: "I knew it" })).html, /I knew it/);
    assert.doesNotMatch((await at(host, study).look()).html, /I knew it/);
  });

  await t.test("My games pages through all of them", async () => {
    const player = await arrive();
    for (let game = 0; game < 60; ++game) {
      await player.post({ move: 5 });
      await player.post({ action: "reset" });
    }
    const older = (await at(player, "games.html").look()).html.match(/id="older"[^>]*href="([^"]*)/)[1];
    assert.equal(new Set([...(await gamesOf(player)), ...(await gamesOf(player, older))]).size, 60);
  });
});

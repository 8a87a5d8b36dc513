import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { Api } from "../support/api.js";
import { eventually, programPath, scratchFolder, sourceDir, startServer, startWeb } from "../support/programs.js";
import { Visitor } from "../support/visitor.js";

await test("gato-web keeps two servers apart, and outlasts one", async (t) => {
  const [left, right] = await Promise.all([startServer(), startServer()]);
  const web = await startWeb({ "/left": left, "/right": right });
  t.after(() => Promise.all([left, right, web].map((program) => program.stop())));
  const [leftApi, rightApi] = [new Api(`${web.url}left/`), new Api(`${web.url}right/`)];

  const owner = await leftApi.create({ seats: ["human", "open"] });
  assert.equal((await rightApi.read(owner)).code, "no-such-table");
  const events = leftApi.watch(owner);
  await events.next();
  const name = '<b>"x"</b>';
  await leftApi.join(owner, name);
  assert.equal((await events.next()).value.seats[1].name, name);
  await events.return();

  await left.stop("SIGKILL");
  assert.equal((await new Visitor(`${web.url}left/`).look()).status, 502);
  const inSpanish = async (path) => (await fetch(web.url + path, { headers: { "Accept-Language": "it, es;q=0.8" } })).text();
  assert.match(await inSpanish("left/"), /lang="es".*El servidor de \/left\/ no está en marcha/s);
  assert.match(await inSpanish("nowhere"), /Esa página no existe/);
  assert.equal((await new Visitor(`${web.url}right/`).post({ move: 5 })).marks[4], "X");
  await left.start();
  assert.equal((await leftApi.play(owner, 5)).game.turn, "O");

  await fetch(`${web.url}left/${name}%0A?name=${name}`);
  await eventually(() => web.lines.some((line) => line.includes("%3Cb%3E")));
  assert.ok(!web.lines.some((line) => line.includes(name) || line.includes(owner.token)));
});

await test("the script behind ./dev serve starts both tiers, and Ctrl-C stops them", async () => {
  const flags = ["--port", "0", "--data-dir", scratchFolder()];
  const serve = spawn(join(sourceDir, "scripts/serve"), [programPath(""), ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
    detached: true,
  });
  const [line] = await once(createInterface(serve.stdout), "line");
  const visitor = new Visitor(line.match(/http:\S+\//)[0]);
  const played = await visitor.post({ move: 5 }).finally(() => process.kill(-serve.pid, "SIGINT"));
  assert.equal(played.marks[4], "X");
  assert.deepEqual(await once(serve, "close"), [0, null]);
  await assert.rejects(visitor.look());
});

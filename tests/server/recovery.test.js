// What happens to a store's files behind its owner's back, and the way back from a backup.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { chownSync, copyFileSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { Api, outcome } from "../support/api.js";
import { eventually, programPath, scratchFolder, startServer, startWindow } from "../support/programs.js";

/** A server with one move played at one table. */
async function serverInUse(t) {
  const dataDir = join(scratchFolder(), "data");
  const server = await startServer([], { dataDir });
  t.after(() => server.stop());
  const api = new Api(server.url);
  const table = await api.create({ seats: ["human", "human"] });
  await api.play(table, "b2");
  return { dataDir, database: join(dataDir, "server.sqlite"), server, api, table };
}

function contentsOf(folder) {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

function backUp(dataDir, copy) {
  return promisify(execFile)(programPath("gato-server"), ["--data-dir", dataDir, "--backup", copy]);
}

function restore(dataDir, copy, ...flags) {
  return promisify(execFile)(programPath("gato-server"), ["--data-dir", dataDir, "--restore", copy, ...flags]);
}

/** As `serverInUse`, with a backup, and a second move that the backup lacks. */
async function serverBackedUp(t) {
  const used = await serverInUse(t);
  const copy = join(scratchFolder(), "copy.sqlite");
  await backUp(used.dataDir, copy);
  await used.api.play(used.table, "a1");
  return { ...used, copy, moves: async () => (await used.api.read(used.table)).game.moves };
}

for (const name of ["", "server.sqlite", "server.sqlite-wal", "server.sqlite-shm", "server.sqlite.lock"]) {
  await test(`with ${name || "its folder"} deleted, a server loses nothing and stays the one owner`, async (t) => {
    const { dataDir, server, api, table } = await serverInUse(t);
    server.child.kill("SIGSTOP"); // Or it could put files back while their folder is emptied.
    rmSync(join(dataDir, name), { recursive: true });
    server.child.kill("SIGCONT");
    await api.play(table, "a1");
    await assert.rejects(startServer([], { dataDir }), /exit 1: .*Another Gato/);
    await api.play(table, "c3");
    await server.stop("SIGKILL");
    assert.equal(/stored anew/.test(server.errors), !name.endsWith(".lock"));
    await server.start();
    assert.deepEqual((await api.read(table)).game.moves, ["b2", "a1", "c3"]);
  });
}

await test("a server that nobody asks anything puts its deleted database back", async (t) => {
  const { dataDir, server, api, table } = await serverInUse(t);
  renameSync(dataDir, `${dataDir}.moved`);
  await eventually(() => /stored anew/.test(server.errors));
  await server.stop("SIGKILL");
  await server.start();
  assert.deepEqual((await api.read(table)).game.moves, ["b2"]);
});

await test("a second server is refused even before the first has missed its lock file", async (t) => {
  const { dataDir, database, server, api, table } = await serverInUse(t);
  server.child.kill("SIGSTOP");
  rmSync(`${database}.lock`);
  const second = await startServer([], { dataDir }).then((started) => started.stop(), String);
  server.child.kill("SIGCONT");
  assert.match(String(second), /exit 1: .*Another Gato/);
  await api.play(table, "a1");
});

await test("a server whose place another has taken refuses changes, and leaves the other alone", async (t) => {
  const { dataDir, server, api, table } = await serverInUse(t);
  server.child.kill("SIGSTOP");
  rmSync(dataDir, { recursive: true });
  const second = await startServer([], { dataDir }).finally(() => server.child.kill("SIGCONT"));
  t.after(() => second.stop());
  const theirs = await new Api(second.url).create();

  assert.equal(outcome(await api.post(table, "moves", { move: "a1" })), "503 store-replaced");
  assert.equal(outcome(await api.call("GET", "/health")), "503 store-replaced");
  await server.stop();
  await second.stop("SIGKILL");
  await second.start();
  assert.equal((await new Api(second.url).read(theirs)).id, theirs.id);
});

await test("with its folder deleted, a window loses nothing", async (t) => {
  const dataDir = join(scratchFolder(), "data");
  const window = await startWindow(["--seats", "open,human"], { dataDir });
  t.after(() => window.stop());
  const api = new Api(window.url);
  const guest = { ...(await api.join({ id: "desktop" }, "Ana")), id: "desktop" };
  rmSync(dataDir, { recursive: true });
  await api.play(guest, "b2");
  await window.stop("SIGKILL");
  const again = await startWindow([], { dataDir });
  t.after(() => again.stop());
  assert.deepEqual((await new Api(again.url).read({ id: "desktop" })).game.moves, ["b2"]);
});

const mishaps = {
  "cut to 0 bytes": [(path) => truncateSync(path, 0), /is damaged/],
  "cut to 1 byte": [(path) => truncateSync(path, 1), /is damaged/],
  deleted: [(path) => rmSync(path), /-wal/],
  "overwritten by a backup": [(path, copy) => copyFileSync(copy, path), /-wal/],
};
for (const [name, [befall, cause]] of Object.entries(mishaps)) {
  await test(`a killed server's database that is ${name} exits 1, with nothing touched`, async (t) => {
    const { dataDir, database, server } = await serverInUse(t);
    const copy = join(scratchFolder(), "copy.sqlite");
    await backUp(dataDir, copy);
    await server.stop("SIGKILL");
    befall(database, copy);
    const before = contentsOf(dataDir);
    await assert.rejects(server.start(), (error) => /^exit 1: /.test(error.message) && cause.test(error.message));
    assert.deepEqual(contentsOf(dataDir), before);
  });
}

await test("a killed server's database that is cut in half keeps its log apart", async (t) => {
  const { dataDir, database, server, api, table } = await serverInUse(t);
  await server.stop();
  await server.start();
  await api.play(table, "a1");
  await server.stop("SIGKILL");
  truncateSync(database, 8192);
  const withoutIndex = () => ({ ...contentsOf(dataDir), "server.sqlite-shm": null });
  const before = withoutIndex();
  await assert.rejects(server.start(), /exit 1: .*is damaged/);
  assert.deepEqual(withoutIndex(), before);
});

await test("a sweep says how many tables it removed", async (t) => {
  const { database, server, api, table } = await serverInUse(t);
  await server.stop();
  execFileSync("sqlite3", [database, "UPDATE tables SET changed_at = changed_at - 91 * 86400"]);
  await server.start();
  await eventually(() => /server.sqlite: Tables removed for their age: 1\./.test(server.errors));
  assert.equal((await api.read(table)).code, "no-such-table");
});

await test("a backup of a server in use is whole, and a server starts from it", async (t) => {
  const { dataDir, api, table } = await serverInUse(t);
  const restored = scratchFolder();
  let isDone = false;
  const backup = backUp(dataDir, join(restored, "server.sqlite")).finally(() => (isDone = true));
  while (!isDone) {
    await api.create();
  }
  await backup;
  assert.deepEqual(readdirSync(restored), ["server.sqlite"]);

  const second = await startServer([], { dataDir: restored });
  t.after(() => second.stop());
  assert.deepEqual((await new Api(second.url).play(table, "a1")).game.moves, ["b2", "a1"]);
});

await test("a backup of nothing fails, and no backup overwrites a file", async (t) => {
  const { dataDir } = await serverInUse(t);
  const [elsewhere, copy] = [scratchFolder(), join(scratchFolder(), "copy.sqlite")];
  await assert.rejects(backUp(elsewhere, copy), { code: 1, stderr: /server.sqlite: There is no database/ });
  assert.ok(!existsSync(copy));
  assert.deepEqual(readdirSync(elsewhere), []);

  writeFileSync(copy, "yesterday's");
  await assert.rejects(backUp(dataDir, copy), { code: 2, stderr: /copy.sqlite.*exists/ });
  assert.equal(readFileSync(copy, "utf8"), "yesterday's");
  await assert.rejects(backUp(dataDir, join(elsewhere, "absent/copy.sqlite")), { code: 2, stderr: /absent.*folder/ });
});

await test("a restore keeps what it replaces, from which it can be undone", async (t) => {
  const { dataDir, database, server, copy, moves } = await serverBackedUp(t);
  await server.stop("SIGKILL"); // The second move is only in the log.
  const copyBefore = readFileSync(copy);
  assert.match((await restore(dataDir, copy)).stderr, /kept as .*server.sqlite.replaced\./);
  assert.deepEqual(readFileSync(copy), copyBefore);
  await server.start();
  assert.deepEqual(await moves(), ["b2"]);

  await server.stop();
  assert.match((await restore(dataDir, `${database}.replaced`)).stderr, /replaced-2/);
  await server.start();
  assert.deepEqual(await moves(), ["b2", "a1"]);
});

for (const [name, [befall]] of Object.entries({ ...mishaps, "gone with its folder": [(path) => rmSync(dirname(path), { recursive: true })] })) {
  await test(`a database that is ${name} is restored`, async (t) => {
    const { dataDir, database, server, copy, moves } = await serverBackedUp(t);
    await server.stop("SIGKILL");
    befall(database, copy);
    const logOf = (path) => existsSync(`${path}-wal`) && readFileSync(`${path}-wal`);
    const log = logOf(database);
    await restore(dataDir, copy);
    assert.deepEqual(logOf(`${database}.replaced`), log);
    await server.start();
    assert.deepEqual(await moves(), ["b2"]);
  });
}

await test("a restore that is refused names the cause, and touches nothing", async (t) => {
  const { dataDir, server, copy, moves } = await serverBackedUp(t);
  await assert.rejects(restore(dataDir, copy), { code: 1, stderr: /server.sqlite: Another Gato/ });
  assert.deepEqual(await moves(), ["b2", "a1"]);
  await server.stop();

  const before = contentsOf(dataDir);
  const sql = (statement) => (path) => execFileSync("sqlite3", [path, statement]);
  const faults = [
    [(path) => truncateSync(path, 0), /is damaged/],
    [(path) => truncateSync(path, statSync(path).size - 4096), /is damaged/],
    [(path) => writeFileSync(path, readFileSync(path).fill(0xff, 8192, 12288)), /is damaged/],
    [sql("PRAGMA user_version = 70"), /newer version/],
    [sql("PRAGMA application_id = 7"), /another program’s/],
    [(path) => (rmSync(path), sql("VACUUM")(path)), /no database/],
  ];
  for (const [spoil, cause] of faults) {
    const bad = join(scratchFolder(), "bad.sqlite");
    copyFileSync(copy, bad);
    spoil(bad);
    await assert.rejects(restore(dataDir, bad), { code: 1, stderr: new RegExp(`bad.sqlite: .*${cause.source}`) });
  }
  await assert.rejects(restore(dataDir, `${copy}.absent`), { code: 2, stderr: /--restore .*no database/ });
  await assert.rejects(restore(dataDir, copy, "--backup", `${copy}.new`), { code: 2, stderr: /--backup/ });
  assert.deepEqual(contentsOf(dataDir), before);
});

await test("root restores through systemd's link, for the folder's owner", { skip: process.getuid?.() !== 0 }, async (t) => {
  const { copy } = await serverBackedUp(t);
  const [folder, link, service] = [scratchFolder(), join(scratchFolder(), "gato"), 61234];
  chownSync(folder, service, service);
  symlinkSync(folder, link);
  await restore(link, copy);
  assert.ok(lstatSync(link).isSymbolicLink());
  const owners = readdirSync(folder).sort().map((name) => [name, statSync(join(folder, name)).uid]);
  assert.deepEqual(owners, [["server.sqlite", service], ["server.sqlite.lock", service]]);
});

await test("a server that can't start names the cause", async () => {
  const refusalAfter = (prepare) => {
    const dataDir = join(scratchFolder(), "data");
    mkdirSync(dataDir);
    prepare(dataDir, join(dataDir, "server.sqlite"));
    return startServer([], { dataDir }).then((started) => started.stop(), String).then(String);
  };
  const foreign = (_, path) => execFileSync("sqlite3", [path, "CREATE TABLE recipes (name); PRAGMA user_version = 70"]);
  assert.match(await refusalAfter(foreign), /exit 1: .*another program’s/);
  assert.match(await refusalAfter((_, path) => writeFileSync(`${path}.lock`, "junk\n".repeat(200))), /exit 1: .*\.lock/);
  assert.match(await refusalAfter((_, path) => mkdirSync(`${path}.lock`)), /exit 1: .*\.lock/);
  const file = (folder) => (rmSync(folder, { recursive: true }), writeFileSync(folder, ""));
  assert.match(await refusalAfter(file), /exit 1: .*a file is in its place/);
});

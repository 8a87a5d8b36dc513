// Runs the very lines that docs/api.md shows.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { Api } from "../support/api.js";
import { scratchFolder, sourceDir, startServer, startWindow } from "../support/programs.js";

const run = promisify(execFile);
const manual = readFileSync(join(sourceDir, "docs/api.md"), "utf8");

function blockAfter(heading, language) {
  return manual.slice(manual.indexOf(heading)).match(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s"))[1];
}

/** The path of the manual's bot, with `firstOfAll` run before each move is chosen. */
function botThat(firstOfAll = "pass") {
  const path = join(scratchFolder(), "bot.py");
  const choosing = "def choose(game: dict) -> str:\n";
  const source = blockAfter("## A bot", "python");
  assert.ok(source.includes(choosing));
  writeFileSync(path, source.replace(choosing, `${choosing}    ${firstOfAll}\n`));
  return path;
}

async function runBot(api, id, path = botThat()) {
  const { stdout } = await run("python3", [path, `${api.base}/tables/${id}`]);
  const { game } = await api.read({ id });
  assert.notEqual(game.status, "playing");
  assert.equal(stdout, `${game.rows.join("\n")}\nWinner: ${game.winner ?? "nobody"}\n`);
}

await test("the manual's lines work against gato-server", async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  const api = new Api(server.url);

  const script = blockAfter("## A game with curl", "sh").replace("http://127.0.0.1:8378/", server.url);
  assert.ok(script.includes(server.url));
  const { stdout } = await run("sh", ["-e", "-c", script]);
  assert.equal(stdout, blockAfter("## A game with curl", "text"));

  await runBot(api, (await api.create({ preset: "four", seats: ["medium", "open"] })).id);
});

await test("the manual's bot plays a shared window", async (t) => {
  const window = await startWindow(["--seats", "easy,open"]);
  t.after(() => window.stop());
  await runBot(new Api(window.url), "desktop");
});

await test("two slow copies of the manual's bot play on, whatever else is announced", async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  const api = new Api(server.url);
  // A hint sends another event in the middle of the bot's own turn.
  const slow = botThat(`post("/hint", {}, me["token"]); __import__("time").sleep(0.1)`);
  const { id } = await api.create({ seats: ["open", "open"] });
  await Promise.all([runBot(api, id, slow), runBot(api, id, slow)]);

  const swap2 = await api.create({ preset: "gomoku", opening: "swap2", seats: ["open", "open"] });
  await Promise.all([runBot(api, swap2.id), runBot(api, swap2.id)]);
  assert.equal((await api.read(swap2)).change.what, "swap");
});

await test("a contest outlasts a bot that crashes, and one that never comes", async (t) => {
  const server = await startServer(["--no-analysis"]);
  t.after(() => server.stop());
  const steady = join(sourceDir, "examples/tournament_bot.py");
  const crashing = join(scratchFolder(), "crashing.py");
  writeFileSync(crashing, readFileSync(steady, "utf8").replace("    return min(legal", "    assert len(game['moves']) < 2 \n    return min(legal"));
  const bots = [`Steady=python3 ${steady}`, `Crashing=python3 ${crashing}`, "Absent=true"];
  const contest = [join(sourceDir, "examples/contest.py"), "--seconds", "2", "--increment", "0", "--patience", "4", server.url, ...bots];
  const { stdout } = await run("python3", contest);

  assert.match(await (await fetch(stdout.split("\n")[0])).text(), /The tournament is over/);
  assert.match(stdout, /1 Steady +2\n +2 Crashing +0\n$/);
});

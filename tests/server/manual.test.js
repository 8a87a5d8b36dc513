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

async function runBot(api, id) {
  const path = join(scratchFolder(), "bot.py");
  writeFileSync(path, blockAfter("## A bot", "python"));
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

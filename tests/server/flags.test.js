import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { programPath, startServer } from "../support/programs.js";

function helpIn(language) {
  const env = { ...process.env, LANGUAGE: language, LC_ALL: `${language}.UTF-8` };
  return spawnSync(programPath("gato-server"), ["--help"], { env, encoding: "utf8" }).stdout;
}

await test("a bad flag exits 2 with one line", async () => {
  await assert.rejects(startServer(["--keep-days", "never"]), /exit 2: gato-server: --keep-days.*\n$/);
});

await test("no sentence of the help stays English in Spanish", () => {
  const sentences = helpIn("en_US").match(/\b[A-Z][a-z]* [a-z]+ [a-z]+/g);
  assert.ok(sentences.length >= 8, String(sentences));
  const spanish = helpIn("es_ES");
  assert.match(spanish, /--allow-host/);
  assert.deepEqual(sentences.filter((sentence) => spanish.includes(sentence)), []);
});

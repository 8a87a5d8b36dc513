// Plants each fault in a copy of the project, one at a time, and expects a test to fail.
// Usage: node plant.js COPY, where COPY/build is configured.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { faultsBySuite } from "./faults.js";

process.chdir(process.argv[2]);

/** The names of the tests that fail. A fault that does not compile is an error, and no catch. */
function failuresOf(suite) {
  execFileSync("cmake", ["--build", "build", "--target", `test_${suite}`], { encoding: "utf8" });
  const flags = ["--test-dir", "build", "--output-on-failure", "--no-tests=error", "-R", suite === "core" ? "^core_(clock|game|match|notation|renju|rules|setup|swap2)$" : `^${suite}$`];
  const { stdout, status } = spawnSync("ctest", flags, { encoding: "utf8" });
  return status === 0 ? [] : (stdout.match(/(?<=^FAIL! +: \w+::)\w+/gm) ?? ["a crash"]);
}

for (const [suite, faults] of Object.entries(faultsBySuite)) {
  assert.deepEqual(failuresOf(suite), [], `${suite} passes without a fault`);
  for (const [what, file, right, wrong] of faults) {
    const source = readFileSync(file, "utf8");
    assert.equal(source.split(right).length, 2, `${file} holds “${right}” once`);
    writeFileSync(file, source.replace(right, wrong));
    const [caughtBy] = failuresOf(suite);
    writeFileSync(file, source);
    console.log(caughtBy ? `caught: ${what}, by ${caughtBy}` : `MISSED: ${what}`);
    process.exitCode ||= caughtBy ? 0 : 1;
  }
}

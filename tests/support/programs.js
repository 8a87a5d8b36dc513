// Starts Gato's programs for a test, on loopback, and ends them with it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const sourceDir = fileURLToPath(new URL("../..", import.meta.url));
const binDir = process.env.GATO_BIN_DIR ?? join(sourceDir, "build/bin");

const running = new Set();
const folders = [];
process.on("exit", () => {
  running.forEach((child) => child.kill("SIGKILL"));
  folders.forEach((folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
});

export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), "gato-")));
  return folders.at(-1);
}

export function programPath(name) {
  return join(binDir, name);
}

/** A program that prints `Listening on URL`, and takes `--port`. */
export class Program {
  lines = [];
  errors = "";

  constructor(path, flags) {
    this.path = path;
    this.flags = flags;
  }

  /** Started again, it has the same port as before. */
  async start() {
    const flags = ["--host", "127.0.0.1", "--port", this.port ?? "0", ...this.flags];
    const child = spawn(this.path, flags, { env: { QT_QPA_PLATFORM: "offscreen", ...process.env } });
    this.child = child;
    running.add(child);
    child.stderr.on("data", (text) => (this.errors += text));
    this.output = createInterface(child.stdout).on("line", (line) => this.lines.push(line));
    this.ended = once(child, "close").then(([code]) => (running.delete(child), code));
    const line = await Promise.race([once(this.output, "line"), this.ended]);
    if (!Array.isArray(line)) {
      throw new Error(`exit ${line}: ${this.errors}`);
    }
    this.url = line[0].match(/http:\S+/)[0];
    this.port = new URL(this.url).port;
    return this;
  }

  /** Resolves to its exit code. */
  stop(signal = "SIGTERM") {
    this.child.kill(signal);
    return this.ended;
  }
}

export function startServer(flags = [], dataDir = scratchFolder()) {
  return new Program(programPath("gato-server"), ["--data-dir", dataDir, ...flags]).start();
}

export function startWindow(flags = [], dataDir = scratchFolder()) {
  return new Program(programPath("gato"), ["--share", "--data-dir", dataDir, ...flags]).start();
}

/** `routes` maps each prefix to a Program. */
export function startWeb(routes, flags = []) {
  const routeFlags = Object.entries(routes).flatMap(([prefix, { url }]) => ["--route", `${prefix}=${url}`]);
  return new Program(programPath("gato-web"), [...routeFlags, ...flags]).start();
}

/** Resolves to the first truthy value of `probe`. */
export async function eventually(probe) {
  for (let tries = 0; tries < 600; ++tries) {
    const value = await probe();
    if (value) {
      return value;
    }
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`never true: ${probe}`);
}

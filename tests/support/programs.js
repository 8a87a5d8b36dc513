// Starts Gato's programs for a test, on loopback, and ends them with it.

import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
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

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  probe.close();
  return port;
}

export function programPath(name) {
  return join(binDir, name);
}

/** A program that prints `Listening on URL`, and takes `--port`. */
export class Program {
  lines = [];
  errors = "";

  /** `under` is a command that becomes the program, such as prlimit with its flags. */
  constructor(path, flags, { under = [], host = "127.0.0.1" } = {}) {
    this.command = [...under, path, "--host", host, ...flags];
  }

  /** Started again, it has the same port as before. */
  async start() {
    const [path, ...flags] = [...this.command, "--port", this.port ?? "0"];
    const child = spawn(path, flags, { env: { QT_QPA_PLATFORM: "offscreen", ...process.env } });
    this.child = child;
    running.add(child);
    child.stdin.on("error", () => {}); // It may be killed while it is written to.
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

  /** In MiB: `VmRSS` is now, and `VmHWM` the most so far. */
  memory(field) {
    return readFileSync(`/proc/${this.child.pid}/status`, "utf8").match(`${field}:\\s*(\\d+)`)[1] / 1024;
  }

  /** Resolves to its exit code. */
  stop(signal = "SIGTERM") {
    this.child.kill(signal);
    return this.ended;
  }
}

export function startServer(flags = [], { dataDir = scratchFolder(), ...options } = {}) {
  return new Program(programPath("gato-server"), ["--data-dir", dataDir, ...flags], options).start();
}

export function startWindow(flags = [], { dataDir = scratchFolder(), ...options } = {}) {
  return new Program(programPath("gato"), ["--share", "--data-dir", dataDir, ...flags], options).start();
}

/** A shared window with someone at it. `click(names)` resolves to the board that it then shows. */
export async function startPuppet(flags, options) {
  const window = new Program(programPath("../tests/browser/puppet_window"), ["--share", "--data-dir", scratchFolder(), ...flags], options);
  window.click = async (names = "") => {
    window.child.stdin.write(`${names}\n`);
    for await (const [line] of on(window.output, "line")) {
      if (!line.startsWith("Listening")) {
        return line;
      }
    }
  };
  window.port = await freePort(); // So that it stays when something else is shared.
  return window.start();
}

/** `routes` maps each prefix to a Program. */
export function startWeb(routes, flags = [], options = {}) {
  const routeFlags = Object.entries(routes).flatMap(([prefix, { url }]) => ["--route", `${prefix}=${url}`]);
  return new Program(programPath("gato-web"), [...routeFlags, ...flags], options).start();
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

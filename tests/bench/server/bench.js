// The server's speed on loopback, each figure beside a peer's from the same run. Linux only.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Api } from "../../support/api.js";
import { eventually, freePort, Program, programPath, scratchFolder, startServer } from "../../support/programs.js";
import { archive } from "./archive.js";
import { fairness } from "./fairness.js";
import { compare, peakMiB, percentile, printRatio, run } from "./measure.js";
import { stalls } from "./stalls.js";
import { tournament } from "./tournament.js";

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

async function reading(server, table, path) {
  console.log("Reading a table");
  const node = await new Program(beside("constant.js"), [await (await fetch(server.url + path)).text()]).start();
  const results = await compare([
    { name: "gato-server", pid: server.child.pid, args: [server.url + path] },
    { name: "Node, from a constant", pid: node.child.pid, args: [node.url + path] },
  ]);
  printRatio("gato-server's speed over Node's", results);
  await node.stop();
}

// A page is drawn once for each change and viewer. A refusal in the address has it drawn every time.
async function paging(server, table, path) {
  console.log("The page, 3×3");
  const node = await new Program(beside("constant.js"), [await (await fetch(server.url + path)).text()]).start();
  const page = `${server.url}game.html?table=${table.id}`;
  const as = (name, token, url) => ({ name, pid: server.child.pid, args: ["-H", `Cookie: gato=${token}`, url] });
  const [watcher, drawn, constant] = await compare([
    as("a watcher's", "0".repeat(48), page),
    as("the host's, drawn anew", table.token, `${page}&refused=taken`),
    { name: "Node, from a constant", pid: node.child.pid, args: [node.url + path] },
  ]);
  printRatio("a watcher's page over Node's speed", [watcher, constant]);
  printRatio("a page drawn anew over Node's speed", [drawn, constant]);
  await node.stop();
}

async function proxying(server, path) {
  console.log("Forwarding that request, with an access log");
  const folder = scratchFolder();
  const [webPort, nginxPort] = [await freePort(), await freePort()];
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path tmp;`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
     http {
       access_log access.log; ${temporary.join(" ")}
       upstream gato { server 127.0.0.1:${server.port}; keepalive 64; keepalive_requests 1000000; }
       server {
         listen 127.0.0.1:${nginxPort}; keepalive_requests 1000000;
         location /gato/ {
           proxy_pass http://gato/; proxy_http_version 1.1;
           proxy_set_header Connection ""; proxy_set_header Host $http_host;
         }
       }
     }`,
  );
  const web = `exec "$0" --port ${webPort} --route /gato=${server.url} >"$1"/web.log`;
  const proxies = [
    ["gato-web", webPort, spawn("sh", ["-c", web, programPath("gato-web"), folder])],
    ["nginx", nginxPort, spawn("/usr/sbin/nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"])],
  ].map(([name, port, child]) => ({ name, child, pid: child.pid, args: [`http://127.0.0.1:${port}/gato/${path}`] }));
  try {
    await Promise.all(proxies.map(({ args }) => eventually(() => fetch(args[0]).catch(() => null))));
    printRatio("gato-web's speed over nginx's", await compare(proxies));
  } finally {
    proxies.forEach(({ child }) => child.kill());
  }
}

async function serverWith(count, program = programPath("gato-server")) {
  const server = await new Program(program, ["--data-dir", scratchFolder()]).start();
  const [all, played] = ["all", "played"].map((name) => join(scratchFolder(), name));
  await run("wrk", ["-t1", "-c8", "-d600s", "-s", beside("make_tables.lua"), `${server.url}api/v1/tables`, "--", `${count}`, all]);
  // Ids are random, so this is a fair sample. It is far more than the server keeps in memory, so in
  // the large store every request has to read its table back.
  const sample = readFileSync(all, "utf8").trim().split("\n").sort().slice(0, 10_000);
  writeFileSync(played, sample.join("\n"));
  // A run ends anywhere in its round, so every board is emptied before the next.
  const prepare = () => run("wrk", ["-t1", "-c8", "-d600s", "-s", beside("moves.lua"), server.url, "--", played, "empty"]);
  const args = ["-s", beside("moves.lua"), server.url, "--", played];
  return { name: `${count.toLocaleString("en")} tables stored`, server, pid: server.child.pid, args, prepare };
}

async function storing() {
  console.log("Stored moves");
  const contenders = [await serverWith(100), await serverWith(100_000)];
  printRatio("a move's cost with 100,000 tables over that with 100", await compare(contenders));
  console.log(`  peak memory with 100,000 tables: ${peakMiB(contenders[1].pid).toFixed(0)} MiB`);
  if (process.env.GATO_EARLIER_SERVER) {
    contenders.push({ ...(await serverWith(100, process.env.GATO_EARLIER_SERVER)), name: "100, by the earlier server" });
    printRatio("the speed of moves over the earlier server's", await compare([contenders[0], contenders[2]]));
  }
  await Promise.all(contenders.map(({ server }) => server.stop()));
}

async function watching(server, api) {
  console.log("From sending a move to its event, at each of 1,000 watchers");
  const table = await api.create({ preset: "gomoku", seats: ["human", "human"] });
  const watchers = Array.from({ length: 1000 }, () => connect(server.port, "127.0.0.1"));
  const nextEvents = () => Promise.all(watchers.map((socket) => once(socket, "data").then(() => performance.now())));
  const opened = nextEvents();
  watchers.forEach((socket) => socket.write(`GET /api/v1/tables/${table.id}/events HTTP/1.1\r\nHost: localhost\r\n\r\n`));
  await opened;
  const delays = [];
  for (let move = 1; move <= 50; ++move) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const [arrivals, sent] = [nextEvents(), performance.now()];
    await api.play(table, move);
    delays.push(...(await arrivals).map((arrival) => arrival - sent));
  }
  const [median, slow] = [0.5, 0.99].map((share) => percentile(delays, share).toFixed(1));
  console.log(`  median ${median} ms, 99th percentile ${slow} ms`);
  watchers.forEach((socket) => socket.destroy());
}

const server = await startServer();
const api = new Api(server.url);
const table = await api.create({ seats: ["human", "human"] });
await api.play(table, 5, 1, 9);
const path = `api/v1/tables/${table.id}`;
const parts = {
  reading: () => reading(server, table, path),
  paging: () => paging(server, table, path),
  proxying: () => proxying(server, path),
  storing,
  watching: () => watching(server, api),
  fairness,
  archive,
  stalls,
  tournament,
};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) {
  await parts[name]();
}
await server.stop();

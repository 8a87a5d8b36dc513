// The limits on time, at their real lengths. They run side by side, and mostly sleep.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually, startServer, startWeb } from "../support/programs.js";
import { capped } from "./caps.js";
import { RawClient, requestOf } from "./raw_client.js";

const seconds = (count) => sleep(count * 1000);
const health = requestOf("GET /api/v1/health");

/** A gato-web before an application server that answers `GET /N` after N seconds. */
async function startSleepyTiers(t) {
  const sleepy = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    setTimeout(() => response.end(), request.url.slice(1) * 1000).unref();
  }).listen(0, "127.0.0.1");
  await once(sleepy, "listening");
  const web = await startWeb({ "/": { url: `http://127.0.0.1:${sleepy.address().port}` } }, [], capped());
  t.after(() => web.stop().then(() => sleepy.close()));
  return { web, sleepy };
}

await test("the limits on time", { concurrency: true }, async (t) => {
  const server = await startServer([], capped());
  t.after(() => server.stop());

  const cases = {
    "a request may take 8 s": async () => {
      const client = (await RawClient.to(server)).send(health.slice(0, 20));
      await seconds(8);
      assert.equal(await client.send(health.slice(20)).status(), 200);
    },

    "a request that trickles on gets 408, in its head or its body": async () => {
      const starts = ["GET / HTTP/1.1\r\nA: ", requestOf("POST /", "Content-Length: 1000\r\n")];
      await Promise.all(
        starts.map(async (start) => {
          const client = (await RawClient.to(server)).send(start);
          const trickle = setInterval(() => client.send("a"), 200).unref();
          assert.equal(await client.status(), 408);
          clearInterval(trickle);
        }),
      );
    },

    "a connection may idle for 55 s": async () => {
      const client = await RawClient.to(server);
      await seconds(55);
      assert.equal(await client.send(health).status(), 200);
    },

    "a connection that idles on is closed without a word": async () => {
      const client = await RawClient.to(server);
      await seconds(55);
      assert.equal(await client.status(), 0);
    },

    "an application server may be silent for 26 s, and then gets 504": async (step) => {
      const { web } = await startSleepyTiers(step);
      const statusAfter = async (delay) => (await fetch(web.url + delay)).status;
      assert.deepEqual(await Promise.all([26, 100_000].map(statusAfter)), [200, 504]);
    },

    "gato-web keeps an idle connection of its own for 26 s, and then drops it": async (step) => {
      const { web, sleepy } = await startSleepyTiers(step);
      const [[socket]] = await Promise.all([once(sleepy, "connection"), fetch(`${web.url}0`)]);
      await seconds(26);
      assert.ok(!socket.destroyed);
      await eventually(() => socket.destroyed);
    },
  };
  await Promise.all(Object.entries(cases).map(([name, body]) => t.test(name, body)));
});

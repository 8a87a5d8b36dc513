// The page when the network, the server or the browser lets it down.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Api } from "../support/api.js";
import { eventually, freePort, scratchFolder, startServer } from "../support/programs.js";
import { lanName, launch, Player } from "./browser.js";

/** Resolves to the address of `server` behind nginx, with TLS and a prefix. */
async function startNginx(t, server) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -keyout key.pem -out gato.pem -subj";
  execFileSync("openssl", [...certificate.split(" "), `/CN=${lanName}`], { cwd: folder, stdio: "ignore" });
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path tmp;`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
     http {
       access_log off; ${temporary.join(" ")}
       server {
         listen 127.0.0.1:${port} ssl http2; ssl_certificate gato.pem; ssl_certificate_key key.pem;
         location /gato/ { proxy_pass ${server.url}; proxy_http_version 1.1; proxy_set_header Host $http_host; }
       }
     }`,
  );
  const nginx = spawn("/usr/sbin/nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"]);
  t.after(() => (nginx.kill(), once(nginx, "close")));
  await eventually(() => fetch(`http://127.0.0.1:${port}/`).catch(() => null));
  return `https://${lanName}:${port}/gato/`;
}

await test("the page on a bad network", async (t) => {
  const [server, browser] = await Promise.all([startServer(["--allow-host", lanName]), launch()]);
  t.after(() => Promise.all([server.stop(), browser.close()]));
  const arrive = async (step, url, options) => {
    const player = await Player.at(browser, url, options);
    step.after(() => player.close());
    return player;
  };
  /** A guest who is to move, at a table whose owner plays through the API. */
  const seatGuest = async (step, preset = "classic") => {
    const api = new Api(server.url);
    const owner = await api.create({ preset, seats: ["human", "open"] });
    const guest = await arrive(step, `${server.url}game.html?table=${owner.id}`);
    await guest.join("Ana");
    await api.play(owner, 1);
    await guest.sees("Your turn");
    return { api, owner, guest, context: guest.page.context() };
  };

  const outages = {
    offline: [(context) => context.setOffline(true), (context) => context.setOffline(false)],
    "the server is down": [() => server.stop("SIGKILL"), () => server.start()],
    "the server is hung": [() => server.child.kill("SIGSTOP"), () => server.child.kill("SIGCONT")],
  };
  for (const [name, [begin, end]] of Object.entries(outages)) {
    await t.test(`a move made while ${name} shows at once, and is played later`, async (step) => {
      const { guest, context } = await seatGuest(step);
      await begin(context);
      try {
        await guest.cell(5).click();
        assert.ok(await guest.page.isVisible(".cell[value='5'][aria-busy] .ghost"));
        await guest.sees("Your move is on its way");
      } finally {
        await end(context);
      }
      await guest.seesBoard("X...O....");
      await guest.page.locator("#unsent:visible, #offline:visible, [aria-busy]").first().waitFor({ state: "detached" });
      assert.equal(await guest.page.locator("#notice").count(), 0);
    });
  }

  await t.test("a move whose answer was lost is played once, and not called refused", async (step) => {
    const { api, owner, guest } = await seatGuest(step, "four");
    let posts = 0;
    await guest.page.route("**/game.html*", async (route) => {
      if (route.request().method() === "POST" && ++posts === 1) {
        await route.fetch();
        await api.play(owner, 1);
      }
      // Until the move is sent again, the page learns nothing.
      await (posts < 2 ? route.abort() : route.continue());
    });
    await guest.type("4");
    await guest.seesBoard(/\.{28}X\.{6}X\.\.O\.{3}/);
    await guest.page.locator("[aria-busy]").first().waitFor({ state: "detached" });
    assert.deepEqual([posts, await guest.page.locator("#notice").count()], [2, 0]);
  });

  await t.test("a move that the game has passed by is told, and so is any other form that is lost", async (step) => {
    const { api, owner, guest, context } = await seatGuest(step);
    await context.setOffline(true);
    await guest.press("Hint");
    await guest.sees("No answer came");
    await guest.cell(5).click();
    await api.post(owner, "reset");
    await api.play(owner, 9);
    await context.setOffline(false);
    await guest.sees("The board had already changed");
    await guest.seesBoard("........X");
  });

  await t.test("before the first move the banner clears, and a second tab follows", async (step) => {
    const player = await arrive(step, server.url);
    const context = player.page.context();
    await context.setOffline(true);
    await player.sees("The connection is lost");
    await context.setOffline(false);
    await player.page.locator("#offline").waitFor({ state: "hidden" });
    const second = new Player(await context.newPage());
    await second.page.goto(server.url);
    await player.play(5);
    await second.seesBoard(/.{4}X.{4}/);
  });

  await t.test("a frozen tab is current when it wakes", async (step) => {
    const { api, owner, guest, context } = await seatGuest(step);
    const devTools = await context.newCDPSession(guest.page);
    await devTools.send("Page.setWebLifecycleState", { state: "frozen" });
    await server.stop("SIGKILL");
    await server.start();
    await api.post(owner, "reset");
    await api.play(owner, 9);
    await devTools.send("Page.setWebLifecycleState", { state: "active" });
    await eventually(async () => (await guest.marks()) === "........X");
  });

  await t.test("with cookies blocked, a press says why nothing works", async (step) => {
    const player = await arrive(step, server.url);
    const posted = (route) => fetch(route.request().url(), { method: route.request().method(), body: route.request().postDataBuffer() });
    await player.page.route("**/game.html*", async (route) => {
      const reply = await posted(route);
      await route.fulfill({ status: reply.status, contentType: "text/html", body: await reply.text() });
    });
    await player.cell(5).click();
    await player.sees("Allow cookies");
  });

  await t.test("a request that comes once without its cookie costs nobody their seat", async (step) => {
    const { guest } = await seatGuest(step);
    const cookies = await guest.page.context().cookies();
    const statuses = [];
    for (const wanted of ["POST", "GET"]) {
      let isDropped = false;
      await guest.page.route("**/game.html*", async (route) => {
        const request = route.request();
        if (isDropped || request.method() !== wanted) {
          return route.fallback();
        }
        isDropped = true;
        const headers = Object.entries(request.headers()).filter(([name]) => name !== "cookie");
        const reply = await fetch(request.url(), { method: wanted, headers, body: request.postDataBuffer() });
        statuses.push([reply.status, reply.headers.has("Set-Cookie")]);
        return route.fulfill({ status: reply.status, contentType: "text/html", body: await reply.text() });
      });
    }
    await guest.play(5);
    await guest.page.evaluate(() => window.dispatchEvent(new Event("online")));
    await eventually(() => statuses.length === 2);
    assert.deepEqual(statuses, [[428, false], [428, false]]);
    assert.equal((await guest.page.context().cookies())[0].value, cookies[0].value);
    assert.equal(await guest.marks(), "X...O....");
  });

  await t.test("a game goes through nginx with TLS", async (step) => {
    const root = await startNginx(step, server);
    const host = await arrive(step, root, { ignoreHTTPSErrors: true });
    await host.start("classic", ["human", "open"]);
    assert.ok((await host.invitation()).startsWith(root));
    const guest = await arrive(step, await host.invitation(), { ignoreHTTPSErrors: true });
    await guest.join("Ana");
    for (const [ply, cell] of [1, 4, 2, 5, 3].entries()) {
      await [host, guest][ply % 2].sees("Your turn");
      await [host, guest][ply % 2].play(cell);
    }
    await guest.sees("Play again? You start as O.");
  });

  await t.test("a guest keeps their seat at another port, and gets it back from the host under another name", async (step) => {
    const { api, owner, guest } = await seatGuest(step);
    await server.stop();
    server.port = await freePort();
    await server.start();
    await guest.page.goto(`${server.url}game.html?table=${owner.id}`);
    await guest.sees("Your turn (O)");
    assert.equal(await guest.page.inputValue("#table-address"), guest.page.url());

    await guest.page.goto(`http://${lanName}:${server.port}/game.html?table=${owner.id}`);
    await guest.sees("ask the host to free it");
    api.base = new Api(server.url).base;
    await api.call("DELETE", `/tables/${owner.id}/seats/O`, owner);
    await guest.join("Ana");
    await guest.play(5);
    assert.equal(await guest.marks(), "X...O....");
  });
});

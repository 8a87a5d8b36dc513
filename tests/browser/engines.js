// Debian's Firefox and WebKit, behind the few calls that both can answer.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import puppeteer from "puppeteer-core";
import { eventually, freePort, scratchFolder } from "../support/programs.js";

export async function startFirefox(t) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    env: { ...process.env, HOME: scratchFolder() },
    defaultViewport: { width: 360, height: 740 },
    timeout: 120_000,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    run: (script, ...args) => page.evaluate(script, ...args),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
  };
}

export async function startWebKit(t) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-nolisten", "unix"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(createInterface(screen.stdout), "line");
  const port = await freePort();
  const env = { PATH: process.env.PATH, HOME: scratchFolder(), DISPLAY: `:${display}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore", detached: true });
  t.after(() => {
    process.kill(-driver.pid, "SIGKILL");
    screen.kill();
  });

  const post = async (path, body = {}) => {
    const reply = await fetch(`http://127.0.0.1:${port}/session${path}`, { method: "POST", body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) {
      throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    }
    return value;
  };
  await eventually(() => fetch(`http://127.0.0.1:${port}/status`).catch(() => null));
  const { sessionId } = await post("", { capabilities: {} });
  const call = (path, body) => post(`/${sessionId}/${path}`, body);
  const onElement = async (selector, action, body) => {
    const [id] = Object.values(await call("element", { using: "css selector", value: selector }));
    await call(`element/${id}/${action}`, body);
  };
  return {
    open: (url) => call("url", { url }),
    run: (script, ...args) => call("execute/sync", { script: `return (${script})(...arguments)`, args }),
    click: (selector) => onElement(selector, "click"),
    type: (selector, text) => onElement(selector, "value", { text }),
  };
}

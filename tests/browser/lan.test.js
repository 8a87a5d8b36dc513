// The window on one machine and a phone on another, through a link that fails. It runs on the
// phone's side, in a network namespace that CTest makes for it, and makes a second for the window.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { networkInterfaces } from "node:os";
import { test } from "node:test";
import { eventually, startPuppet } from "../support/programs.js";
import { launch, phone, Player } from "./browser.js";

const desktopAddress = "192.168.7.1";
const phoneAddress = "192.168.7.2";

const run = (...words) => execFileSync(words[0], words.slice(1), { env: { PATH: `${process.env.PATH}:/usr/sbin:/sbin` } });

/** Resolves to the command that runs another on the desktop's side. */
async function plugInDesktop(t) {
  assert.deepEqual(networkInterfaces(), {}, "this must be a new network namespace");
  const holder = spawn("unshare", ["--net", "sh", "-c", "echo; exec cat"]);
  t.after(() => holder.kill());
  await once(holder.stdout, "data");
  const onDesktop = ["nsenter", `--net=/proc/${holder.pid}/ns/net`];

  run("ip", "link", "add", "wlan0", "type", "veth", "peer", "name", "eth0", "netns", holder.pid);
  for (const [side, device, address] of [[[], "wlan0", phoneAddress], [onDesktop, "eth0", desktopAddress]]) {
    run(...side, "ip", "address", "add", `${address}/24`, "dev", device);
    run(...side, "ip", "link", "set", device, "up");
    run(...side, "ip", "link", "set", "lo", "up");
  }
  await eventually(() => run(...onDesktop, "ip", "link", "show", "eth0").includes("state UP"));
  return onDesktop;
}

await test("a phone joins the window by its address, and plays on after the link is cut", async (t) => {
  const onDesktop = await plugInDesktop(t);
  const window = await startPuppet(["--seats", "human,open"], { under: onDesktop, host: "::" });
  t.after(() => window.stop());
  assert.equal(new URL(window.url).hostname, desktopAddress);
  const browser = await launch(desktopAddress);
  t.after(() => browser.close());
  const guest = await Player.at(browser, window.url, phone);
  const warning = guest.page.getByText("The connection is lost");
  await guest.join("Ana");

  await t.test("when the phone loses its Wi-Fi", async () => {
    run("ip", "link", "set", "wlan0", "down");
    await window.click("a3");
    await warning.waitFor();
    assert.equal(await guest.marks(), ".........");

    run("ip", "link", "set", "wlan0", "up");
    await guest.seesBoard("X........");
    await warning.waitFor({ state: "hidden" });
    await guest.play(4);
    assert.equal(await window.click("b3"), "XX.O.....");
    await guest.seesBoard("XX.O.....");
  });

  await t.test("when packets vanish without a word, and the phone's move with them", async () => {
    run(...onDesktop, "ip", "route", "add", "blackhole", phoneAddress);
    await guest.cell(5).click();
    await warning.waitFor();

    // The move reached the window, and only the answer was lost.
    run(...onDesktop, "ip", "route", "delete", "blackhole", phoneAddress);
    await guest.seesBoard("XX.OO....");
    await warning.waitFor({ state: "hidden" });
    assert.equal(await window.click("c3"), "XXXOO....");
    await guest.sees("Play again?");
  });
});

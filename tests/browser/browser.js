// The system's Chromium, and the page as a player sees it.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

// The browser takes this name for loopback. Unlike localhost it is no secure context, as on a LAN.
export const lanName = "gato.test";
export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** It can reach `address`, and nothing else. */
export function launch(address = "127.0.0.1") {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: ["--disable-gpu", "--disable-quic", `--host-resolver-rules=MAP ${lanName} ${address}, MAP * ~NOTFOUND, EXCLUDE ${address}`],
  });
}

export class Player {
  /** Each player has a browser profile of their own. A script error fails the test. */
  static async at(browser, url, options = {}) {
    const context = await browser.newContext({ locale: "en-GB", ...options });
    context.on("weberror", (error) => {
      throw error.error();
    });
    const page = await context.newPage();
    if (options.javaScriptEnabled === false) {
      // Such a page ignores presses for a moment, and without scripts Playwright can't try again.
      const tools = await context.newCDPSession(page);
      await tools.send("Animation.enable");
      await tools.send("Animation.setPlaybackRate", { playbackRate: 1000 });
    }
    await page.goto(url);
    return new Player(page);
  }

  constructor(page) {
    this.page = page;
  }

  /** `number` counts in reading order, from 1. */
  cell(number) {
    return this.page.locator("button[data-mark]").nth(number - 1);
  }

  marks() {
    return this.page.$$eval("button[data-mark]", (cells) => cells.map((cell) => cell.dataset.mark || ".").join(""));
  }

  /** Waits until the board reads `marks`: a string, or a pattern for the whole board. */
  seesBoard(marks) {
    const pattern = marks.source ?? marks.replaceAll(".", "\\.");
    return this.page.waitForFunction(
      (source) => new RegExp(`^${source}$`).test([...document.querySelectorAll("[data-mark]")].map((cell) => cell.dataset.mark || ".").join("")),
      pattern,
    );
  }

  sees(text) {
    return this.page.getByText(text).waitFor();
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** Key by key, as people do, in place of what the box held. */
  async write(selector, text) {
    await this.page.locator(selector).focus();
    await this.page.keyboard.press("ControlOrMeta+A");
    await this.page.keyboard.press("Delete");
    await this.page.keyboard.type(text);
  }

  async type(move) {
    await this.write("#typed-move", move);
    await this.page.keyboard.press("Enter");
  }

  async join(name) {
    await this.write("#join input[name=name]", name);
    await this.page.getByRole("button", { name: /^Join as/ }).click();
    await this.page.locator("#leave").waitFor();
  }

  /** `custom` holds the fields of a custom game. */
  async start(preset, seats, custom = {}) {
    const { page } = this;
    const version = await page.getAttribute("body", "data-version");
    await page.click("#new-game > summary");
    await page.check(`[name=preset][value=${preset}]`);
    for (const [name, value] of Object.entries(custom)) {
      await (name === "players" ? page.selectOption("[name=players]", `${value}`) : this.write(`[name=${name}]`, `${value}`));
    }
    await page.check("#each-seat");
    for (const [index, seat] of seats.entries()) {
      await page.selectOption(`[name=seat-${"XOABCDEF"[index]}]`, seat);
    }
    await page.click("[value=new]");
    await page.waitForSelector(`body:not([data-version="${version}"]) #new-game:not([open])`);
  }

  /** Plays for whoever is to move on this device, and waits for each mark. */
  async play(...numbers) {
    for (const number of numbers) {
      const version = await this.page.getAttribute("body", "data-version");
      await this.cell(number).click();
      await this.page.waitForSelector(`body:not([data-version="${version}"])`);
    }
  }

  /** On a page whose address holds all: presses each cell or control, and waits for the next address. */
  async step(...controls) {
    for (const control of controls) {
      const before = this.page.url();
      await (typeof control === "number" ? this.cell(control) : this.page.locator(control)).click();
      await this.page.waitForURL((url) => url.href !== before);
      await this.page.locator("body:not([data-thinking])").waitFor();
    }
  }

  invitation() {
    return this.page.inputValue("#invitation-address");
  }

  close() {
    return this.page.context().close();
  }
}

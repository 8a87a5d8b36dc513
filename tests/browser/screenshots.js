// Pictures of the page in every preset, light and dark, on a 360-pixel phone and on a desktop,
// and of a tournament on the projector.
// Usage: node screenshots.js FOLDER

import { join } from "node:path";
import { startPuppet, startServer } from "../support/programs.js";
import { Visitor } from "../support/visitor.js";
import { launch, phone, Player } from "./browser.js";

const games = {
  classic: [5, 2, 1, 9, 7, 4, 3],
  four: [4, 4, 3, 5, 5, 3, 4, 2, 6],
  gomoku: [113, 114, 98, 128, 99, 97, 127, 85, 129, 143],
  party: [3, 4, 3, 2, 4, 5, 2],
};

const [server, browser] = await Promise.all([startServer(), launch()]);
for (const [preset, moves] of Object.entries(games)) {
  const player = await Player.at(browser, server.url, { reducedMotion: "reduce", deviceScaleFactor: 2 });
  await player.start(preset, Array(preset === "party" ? 3 : 2).fill("human"));
  await player.play(...moves);
  await player.page.mouse.move(0, 0);
  for (const [device, viewport] of [["phone", phone.viewport], ["page", { width: 1100, height: 720 }]]) {
    await player.page.setViewportSize(viewport);
    for (const colorScheme of ["light", "dark"]) {
      await player.page.emulateMedia({ colorScheme });
      await player.page.screenshot({ path: join(process.argv[2], `${device}-${preset}-${colorScheme}.png`) });
    }
  }
  await player.close();
}

const player = await Player.at(browser, server.url, { ...phone, reducedMotion: "reduce", deviceScaleFactor: 2 });
const take = (name) => player.page.screenshot({ path: join(process.argv[2], `phone-${name}.png`) });
const form = { action: "new", preset: "renju", "seat-O": "human", clock: "5+3", opening: "swap2", moves: "f8 j10 g8" };
await player.page.request.post(`${server.url}game.html`, { form });
await player.page.reload();
await take("swap2");
await player.press("Play as Black");
await player.sees("to move");
await player.play(101, 143, 130, 128, 80);
await player.type("h8");
await player.sees("is forbidden");
await take("foul");
for (const [name, address] of [["study", "study.html?moves=5,2,1,9,7,3,4&ask=deciding"], ["puzzle", "puzzle.html?preset=four&in=2"]]) {
  await player.page.goto(server.url + address);
  await take(name);
}
await Promise.all([server.stop(), browser.close()]);

const window = await startPuppet([]);
await window.click("menu:share tournament accept set:projector.minimumWidth=1280 set:projector.minimumHeight=720");
const pupils = new Map();
let id;
for (const name of ["Ana", "Ben", "Cai", "Dina", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kim", "Leo"]) {
  pupils.set(name, new Visitor(window.url, "tournament.html"));
  [, id] = (await pupils.get(name).post({ action: "enter", name })).html.match(/data-tournament="(\w+)/);
}
await window.click(`shot:projector=${join(process.argv[2], "projector-lobby.png")} nextRound`);
const { pairings, players } = await (await fetch(`${window.url}api/v1/tournaments/${id}`)).json();
const columns = ["4435263", "44435352635", "3454432", "4453621145", "443322", "435544236"];
for (const [board, pairing] of pairings.entries()) {
  const pair = pairing.players.map((player) => pupils.get(players.find((one) => one.id === player).name));
  pair.forEach((pupil) => pupil.goTo(`game.html?table=${pairing.table}`));
  for (const [ply, move] of [...columns[board]].entries()) {
    await pair[ply % 2].post({ move });
  }
}
await new Promise((resolve) => setTimeout(resolve, 1500)); // For the discs to land.
await window.click(`shot:projector=${join(process.argv[2], "projector.png")}`);
await window.stop();

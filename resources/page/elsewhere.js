// For a page that shows no table: keeps what its top says of the browser's games up to date.

import { runClocks, tellOfTimeRunOut } from "./clocks.js";
import { load } from "./connection.js";
import { patch } from "./patch.js";
import { followSummons } from "./summons.js";
import { Watch } from "./watch.js";

let asked = 0;

/**
 * @param {string} address Of a page to fetch whenever a game changes.
  * @param {(page: Document) => void} show
 * @param {string} [events] The address of the stream that says when.
 */
export function followGames(address, show, events = "games-events") {
  const look = async () => {
    const mine = ++asked;
    const reply = await load(address);
    if (reply?.status === 200 && mine === asked) {
      tellOfTimeRunOut(reply.page);
      show(reply.page);
      runClocks();
    }
  };
  runClocks();
  followSummons();
  new Watch(() => events, look, (sharing) => document.documentElement.classList.toggle("stopped", !sharing)).reconnect();
}

export function followGamesElsewhere() {
  followGames("elsewhere.html", (page) => {
    const [old, fresh] = [document.getElementById("elsewhere"), page.getElementById("elsewhere")];
    if (old && fresh) {
      patch(old, fresh);
    }
    document.getElementById("waiting-games")?.remove();
    document.getElementById("my-games")?.append(page.getElementById("waiting-games") ?? "");
  });
}

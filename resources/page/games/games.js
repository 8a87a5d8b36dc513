// Keeps My games up to date. Its forms are posted as they are without a script.

import { load } from "./connection.js";
import { patch } from "./patch.js";
import { Watch } from "./watch.js";

let asked = 0;

async function refresh() {
  const mine = ++asked;
  const reply = await load(document.body.dataset.address ?? "");
  if (reply?.status === 200 && mine === asked) {
    document.title = reply.page.title;
    patch(document.body, reply.page.body);
  }
}

new Watch(() => "games-events", refresh).reconnect();

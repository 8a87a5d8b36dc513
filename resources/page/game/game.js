// Makes the page live: it posts forms in the background, and fetches the page again whenever the
// table changes. The server builds the board and writes every sentence.

import { listenToBoard } from "./board.js";
import { runClocks } from "./clocks.js";
import { listenToInvitation } from "./invitation.js";
import { guardPresses } from "./presses.js";
import { listenToForms } from "./sending.js";
import { pages, refresh, refreshParts, shown } from "./showing.js";
import { listenToSounds, playWhatChanged } from "./sounds.js";
import { followSummons } from "./summons.js";
import { Watch } from "./watch.js";

/**
 * A window that stops sharing can no longer be asked for the page, so the page has the words.
 * @param {boolean} sharing
 */
function showSharing(sharing) {
  document.documentElement.classList.toggle("stopped", !sharing);
  if (!sharing) {
    document.title = `${document.getElementById("stopped")?.textContent} · Gato`;
  }
}

document.documentElement.classList.add("live");
guardPresses();
listenToForms();
listenToBoard();
listenToInvitation();
listenToSounds();
followSummons();
pages.addEventListener("show", playWhatChanged);
pages.addEventListener("show", runClocks);
runClocks();
new IntersectionObserver((entries) => document.documentElement.classList.toggle("seats-unseen", entries.at(-1)?.isIntersecting === false), { threshold: 0.6 })
  .observe(document.getElementById("seats") ?? document.body);
refreshParts();
new Watch(() => `page-events?table=${shown.table}`, refresh, showSharing).reconnect();

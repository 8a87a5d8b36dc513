// Keeps a tournament's page up to date. Its forms are posted as they are without a script.

import { followGames } from "./elsewhere.js";
import { patch } from "./patch.js";

const { address = "", tournament } = document.body.dataset;

/** The id of the board that fills the projector's wall, if one does. */
let enlarged = "";

function refreshParts() {
  document.querySelectorAll(".wall li").forEach((board) => board.classList.toggle("enlarged", board.id === enlarged));
  const link = document.getElementById("join-link");
  if (link instanceof HTMLAnchorElement) {
    link.textContent = link.href;
  }
}

/** @param {MouseEvent} event */
function onClick(event) {
  const pressed = event.target instanceof Element ? event.target.closest(".projector .wall li, #full-screen") : null;
  if (pressed?.id === "full-screen") {
    document.documentElement.requestFullscreen();
  } else if (pressed) {
    event.preventDefault();
    enlarged = enlarged === pressed.id ? "" : pressed.id;
    refreshParts();
  }
}

/** @param {Document} page */
function show(page) {
  // The server says these only once, in answer to a form.
  for (const said of document.querySelectorAll("#question, #notice, #pass")) {
    page.getElementById("status")?.after(said.cloneNode(true));
  }
  document.title = page.title;
  patch(document.body, page.body);
  refreshParts();
}

document.documentElement.classList.add("live");
history.replaceState(null, "", address); // So that a reload posts nothing again.
document.addEventListener("click", onClick);
refreshParts();
followGames(address, show, `tournament-events?id=${tournament}`);

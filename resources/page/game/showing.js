// Keeps what is shown equal to the server's latest page.

import { refreshBoard } from "./board.js";
import { tellOfTimeRunOut } from "./clocks.js";
import { beforeRetry, load } from "./connection.js";
import { refreshInvitation } from "./invitation.js";
import { patch } from "./patch.js";

export const shown = document.body.dataset;

/** Tells `show` after each page that is shown. */
export const pages = new EventTarget();

let pagesShown = 0;
let wanted = false;
let fetching = false;

/** @param {HTMLButtonElement | null} [chosen] */
export function refreshParts(chosen = null) {
  refreshBoard(chosen);
  refreshInvitation();
  // With guests it is the link to send them. It never holds a refusal, for a reload to repeat.
  const address = new URL(shown.shownAddress || (shown.address ?? ""), location.href).href;
  if (address !== location.href) {
    history.replaceState(null, "", address);
  }
}

/** The board is an arrow key away from there, and Enter does nothing. */
export function focusStatus() {
  document.getElementById("news")?.focus({ preventScroll: true });
}

/**
 * A refusal is told once by the server, and stays until it is out of date.
 * @param {Document} page
 */
function carryRefusalOver(page) {
  const notice = document.getElementById("notice");
  if (notice && page.body.dataset.position === shown.position) {
    page.getElementById("confirm")?.after(notice.cloneNode(true));
  }
  const refusedForm = document.getElementById("fault")?.closest("details");
  if (refusedForm?.open) {
    page.getElementById(refusedForm.id)?.replaceWith(refusedForm.cloneNode(true));
  }
}

/** @param {Document} page */
function show(page) {
  if (!page.body.classList.contains("game")) {
    location.reload(); // The address leads elsewhere now, as when a tournament takes the table's place.
    return;
  }
  const focused = document.activeElement;
  /** @type {HTMLButtonElement | null} */
  const chosen = page.body.dataset.position === shown.position ? document.querySelector("button.chosen") : null;
  if (!document.documentElement.classList.contains("stopped")) {
    document.title = page.title;
  }
  tellOfTimeRunOut(page);
  patch(document.body, page.body);
  ++pagesShown;
  refreshParts(chosen);
  if (focused && (!focused.isConnected || focused.matches(":disabled"))) {
    focusStatus();
  }
  pages.dispatchEvent(new Event("show"));
}

/**
 * Call it as a request leaves, and give the page that comes back to the function that it returns.
 * That shows it, unless a newer one may have overtaken it.
 * @returns {(page: Document) => void}
 */
export function expectPage() {
  const shownBefore = pagesShown;
  return (page) => {
    const gain = Number(page.body.dataset.version) - Number(shown.version);
    if (pagesShown === shownBefore || gain > 0) {
      show(page);
    } else if (gain === 0) {
      refresh();
    }
  };
}

/** Fetches the page until one comes that is as new as this call. */
export async function refresh() {
  wanted = true;
  if (fetching) {
    return;
  }
  fetching = true;
  while (wanted) {
    wanted = false;
    const arrive = expectPage();
    const reply = await load(shown.address ?? "");
    if (reply?.status === 200) {
      carryRefusalOver(reply.page);
      arrive(reply.page);
    } else if (reply?.status === 404) {
      location.reload(); // The table has gone, and the server says how.
      return;
    } else {
      wanted = true;
      await beforeRetry();
    }
  }
  fetching = false;
}

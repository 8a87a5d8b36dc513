// Makes the page live: it posts forms in the background, and fetches the page again whenever the
// table changes. The server builds the board and writes every sentence.

import { focusBoard, listenToBoard, refreshBoard } from "./board.js";
import { listenToInvitation, refreshInvitation } from "./invitation.js";
import { patch } from "./patch.js";
import { ask, dismissQuestion } from "./question.js";
import { Watch } from "./watch.js";

const longestRequest = 10_000;
const root = document.documentElement;
const shown = document.body.dataset;
const watch = new Watch(catchUp, lost);

let announcedVersion = 0;
let fetching = false;
/** The forms on their way, so that pressing twice sends once. */
const posting = new Set();

/** @param {boolean} offline */
function showOffline(offline) {
  root.classList.toggle("offline", offline);
}

/**
 * @param {string} address
 * @param {RequestInit} [options]
 * @returns {Promise<{status: number, page: Document} | null>} Null if the server is out of reach.
 */
async function load(address, options) {
  try {
    const response = await fetch(address, { ...options, signal: AbortSignal.timeout(longestRequest) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    // A web server's own page, such as its 502, has neither of these.
    return page.querySelector("#status, #notice") ? { status: response.status, page } : null;
  } catch {
    return null;
  }
}

function refreshParts() {
  refreshBoard();
  refreshInvitation();
  watch.follow(shown.events ?? "");
}

/** @param {Document} page */
function show(page) {
  const focused = document.activeElement;
  document.title = page.title;
  patch(document.body, page.body);
  refreshParts();
  if (focused && (!focused.isConnected || focused.matches(":disabled"))) {
    focusBoard();
  }
}

/**
 * It is added anew each time, so that a screen reader says it again.
 * @param {HTMLElement} notice Why something was refused.
 */
function showNotice(notice) {
  document.getElementById("notice")?.remove();
  document.getElementById("messages")?.append(notice);
  notice.scrollIntoView({ block: "nearest" });
}

/** @param {import("./watch.js").Table} table */
async function catchUp({ version, change }) {
  // A window that stops sharing can no longer be asked for the page, so the page has the words.
  const stopped = change?.what === "sharing-stopped";
  root.classList.toggle("stopped", stopped);
  if (stopped) {
    document.title = `${document.getElementById("stopped")?.textContent} · Gato`;
    return;
  }
  announcedVersion = version;
  showOffline(false);
  if (version < Number(shown.version)) {
    reloadIfReplaced();
  }
  if (fetching) {
    return;
  }
  fetching = true;
  while (announcedVersion > Number(shown.version)) {
    const wanted = announcedVersion;
    const reply = await load(shown.address ?? "");
    const found = Number(reply?.page.body.dataset.version);
    if (!reply || !(found >= wanted)) {
      showOffline(true);
      setTimeout(() => watch.reconnect(), 1_000);
      break;
    }
    if (found > Number(shown.version)) {
      show(reply.page);
    }
  }
  fetching = false;
}

// The table may have been removed, or another may now be served at the same address.
async function reloadIfReplaced() {
  const known = Number(shown.version);
  const reply = await load(shown.address ?? "");
  const now = reply?.status === 200 ? reply.page.body.dataset : null;
  if (reply?.status === 404 || (now && (!now.events || Number(now.version) < known))) {
    location.reload();
  }
}

function lost() {
  showOffline(true);
  reloadIfReplaced();
}

/** @param {SubmitEvent} event */
async function post(event) {
  const form = event.target;
  if (!(form instanceof HTMLFormElement)) {
    return;
  }
  event.preventDefault();
  const body = new URLSearchParams();
  new FormData(form, event.submitter).forEach((value, name) => body.append(name, String(value)));
  const sent = body.toString();
  if (posting.has(sent)) {
    return;
  }
  posting.add(sent);
  const typed = form.querySelector("input#typed-move");
  if (typed instanceof HTMLInputElement) {
    typed.value = "";
  }
  const reply = await load(shown.address ?? "", { method: "POST", body });
  posting.delete(sent);
  dismissQuestion();
  showOffline(!reply);
  if (!reply) {
    watch.reconnect();
    return;
  }

  const notice = reply.page.getElementById("notice");
  const question = reply.page.getElementById("question");
  notice?.remove();
  question?.remove();
  if (Number(reply.page.body.dataset.version) >= Number(shown.version)) {
    show(reply.page);
  }
  if (question instanceof HTMLDialogElement) {
    ask(question);
  } else if (notice) {
    showNotice(notice);
  } else if (["new", "join"].includes(body.get("action") ?? "")) {
    document.getElementById("new-game")?.removeAttribute("open");
    focusBoard();
    window.scrollTo(0, 0);
  }
}

root.classList.add("live");
history.replaceState(null, "", shown.address); // A reload should not repeat an old refusal.
document.addEventListener("submit", post);
listenToBoard();
listenToInvitation();
refreshParts();

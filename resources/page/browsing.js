// For the pages whose address holds all that they show. A press fetches the next page and patches
// it in, so that nothing flashes or scrolls, and the browser's Back takes the press back.

import { listenToBoard, refreshBoard } from "./board.js";
import { listenToInvitation, refreshInvitation } from "./invitation.js";
import { patch } from "./patch.js";
import { guardPresses } from "./presses.js";
import { listenToSounds, playWhatChanged } from "./sounds.js";

const noticeableWait = 250;
const { classList } = document.documentElement;

/** @type {AbortController | undefined} */
let latest;

function refreshParts() {
  refreshBoard(null);
  refreshInvitation();
}

/** @param {Document} page */
function show(page) {
  const focused = document.activeElement;
  document.title = page.title;
  patch(document.body, page.body);
  document.querySelectorAll("form").forEach((form) => form.reset());
  refreshParts();
  playWhatChanged();
  if (focused && (!focused.isConnected || focused.matches(":disabled"))) {
    document.getElementById("news")?.focus({ preventScroll: true });
  }
}

/**
 * A later press replaces one that is still on its way.
 * @param {string} address
 * @param {URLSearchParams} [body]
 * @returns {Promise<string | null>} The address of the page that is now shown, if one came.
 */
async function visit(address, body) {
  latest?.abort();
  const { signal } = (latest = new AbortController());
  const slow = setTimeout(() => !signal.aborted && classList.add("thinking"), noticeableWait);
  classList.remove("unanswered");
  try {
    const reply = await fetch(address, { method: body ? "POST" : "GET", body, signal });
    show(new DOMParser().parseFromString(await reply.text(), "text/html"));
    return body && !reply.redirected ? (document.body.dataset.address ?? null) : reply.url;
  } catch {
    classList.toggle("unanswered", !signal.aborted);
    return null;
  } finally {
    clearTimeout(slow);
    classList.remove("thinking");
  }
}

/** @param {SubmitEvent} event */
async function submit(event) {
  const { target, submitter } = event;
  if (!(target instanceof HTMLFormElement)) {
    return;
  }
  const action = new URL(target.getAttribute("action") ?? "", location.href);
  if (action.pathname !== location.pathname) {
    return;
  }
  event.preventDefault();
  const fields = new URLSearchParams();
  new FormData(target).forEach((value, name) => fields.append(name, String(value)));
  if (submitter instanceof HTMLButtonElement && submitter.name) {
    fields.set(submitter.name, submitter.value);
  }
  const isPost = target.method === "post";
  const address = await (isPost ? visit(action.href, fields) : visit(`${action.pathname}?${fields}`));
  if (address) {
    history.pushState(null, "", address);
  }
  if (isPost && !document.getElementById("paste-problem")) {
    window.scrollTo(0, 0);
  }
}

classList.add("live");
guardPresses();
listenToBoard();
listenToInvitation();
listenToSounds();
refreshParts();
document.addEventListener("submit", submit);
window.addEventListener("popstate", () => visit(location.href));

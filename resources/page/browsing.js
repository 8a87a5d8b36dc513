// For the pages whose address holds all that they show. A press fetches the next page and patches
// it in, so that nothing flashes or scrolls, and the browser's Back takes the press back.

import { listenToBoard, refreshBoard } from "./board.js";
import { runClocks, tellOfTimeRunOut } from "./clocks.js";
import { beforeRetry, fieldsOf, load } from "./connection.js";
import { followGamesElsewhere } from "./elsewhere.js";
import { listenToInvitation, refreshInvitation } from "./invitation.js";
import { patch } from "./patch.js";
import { guardPresses } from "./presses.js";
import { listenToSounds, playWhatChanged } from "./sounds.js";

const noticeableWait = 250;
const longestThought = 45_000;
// An answer that comes this soon shares one step of the browser's history with its press.
const quickThought = 1_500;

const { classList } = document.documentElement;
const shown = document.body.dataset;

/**
 * @typedef {object} Press
 * @property {string} [address] Without one, it is that of the page shown when its turn comes.
 * @property {HTMLFormElement} [form]
 * @property {HTMLElement | null} [button]
 * @property {boolean} [isNoStep] Whether it takes the place of the present step of the history.
 */

/** @type {Press[]} Each needs the address that the one before it leads to. */
const presses = [];
let thought = new AbortController();

function commentBox() {
  const box = document.getElementById("comment");
  return box instanceof HTMLTextAreaElement ? box : null;
}

function refreshParts() {
  refreshBoard(null);
  refreshInvitation();
}

/**
 * @param {Document} page
 * @param {Map<HTMLTextAreaElement, string>} sent Any other writing stays in its box.
 */
function show(page, sent) {
  const focused = document.activeElement;
  const settled = [...document.querySelectorAll("textarea")].filter((box) => box.value === (sent.get(box) ?? box.defaultValue));
  document.title = page.title;
  tellOfTimeRunOut(page);
  patch(document.body, page.body);
  runClocks();
  settled.forEach((box) => (box.value = box.defaultValue));
  refreshParts();
  playWhatChanged();
  if (focused && (!focused.isConnected || focused.matches(":disabled"))) {
    document.getElementById("news")?.focus({ preventScroll: true });
  }
}

/**
 * Tries until the server answers. If it refuses, the page stays and says why.
 * @param {string} address
 * @param {URLSearchParams | undefined} fields
 * @param {RequestInit} options
 * @returns {Promise<Document | null>}
 */
async function fetchPage(address, fields, options) {
  const slow = setTimeout(() => classList.add("thinking"), noticeableWait);
  let reply = await load(address, fields, options, longestThought);
  while (!reply && !options.signal?.aborted) {
    await beforeRetry();
    reply = await load(address, fields, options, longestThought);
  }
  clearTimeout(slow);
  classList.remove("thinking");
  const notice = reply?.status === 200 ? null : reply?.page.getElementById("notice");
  if (notice) {
    document.getElementById("notice")?.remove();
    notice.setAttribute("role", "alert");
    document.getElementById("confirm")?.after(notice);
  }
  return reply?.status === 200 ? reply.page : null;
}

/** Waits for what the coach has been asked, unless another press comes first. */
async function awaitCoach() {
  const { signal } = (thought = new AbortController());
  // An analysis comes in rounds.
  while (shown.thinking && presses.length <= 1) {
    const page = await fetchPage(shown.address ?? "", undefined, { signal });
    if (!page || signal.aborted) {
      return;
    }
    show(page, new Map());
  }
}

/**
 * Until a press is answered, the comment's box and the link may be of another move than it leads to.
 * @param {boolean} isSending
 */
function setSending(isSending) {
  commentBox()?.toggleAttribute("readonly", isSending);
  document.getElementById("study-link-row")?.toggleAttribute("inert", isSending);
}

/** @param {Press} press */
async function send({ address, form, button, isNoStep }) {
  const fields = form && fieldsOf(form, button);
  const isTooLong = String(fields).length > Number(shown.mostBytes);
  classList.toggle("too-long", isTooLong);
  const boxes = [...document.querySelectorAll("textarea")].filter((box) => box.form === form);
  const sent = new Map(boxes.map((box) => [box, box.value]));
  setSending(true);
  const page = !isTooLong && (await fetchPage(address ?? shown.address ?? "", fields, { headers: { Prefer: "respond-async" } }));
  setSending(false);
  if (!page) {
    return;
  }
  show(page, sent);
  if (form?.id === "paste-form" && !document.getElementById("paste-problem")) {
    window.scrollTo(0, 0);
  }
  const here = () => new URL(shown.address ?? "", location.href).href;
  const answered = awaitCoach();
  await Promise.race([answered, new Promise((resolve) => setTimeout(resolve, quickThought))]);
  history[isNoStep || here() === location.href ? "replaceState" : "pushState"](null, "", here());
  const { signal } = thought;
  answered.then(() => signal.aborted || history.replaceState(null, "", here()));
}

/** @param {Press} press */
async function take(press) {
  thought.abort();
  // A puzzle's move is not to be made before the reply to the last is seen.
  if (presses.length > 0 && shown.today && press.form) {
    return;
  }
  if (presses.push(press) === 1) {
    for (; presses.length > 0; presses.shift()) {
      const { address } = presses[0];
      tellDay();
      await (address && !isThisPage(address) ? location.assign(address) : send(presses[0]));
    }
  }
}

/** The puzzle of the day is that of the day here, whichever it is at the server. */
function tellDay() {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const secondsLeft = Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now.getTime()) / 1000);
  if (shown.today) {
    document.cookie = `gato-day=${today}; Max-Age=${secondsLeft}; SameSite=Lax`;
  }
  return today;
}

/** @param {string} address */
function isThisPage(address) {
  return new URL(address, location.href).pathname === location.pathname;
}

function saveComment() {
  const box = commentBox();
  if (box?.form && box.value !== box.defaultValue) {
    take({ form: box.form });
  }
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const { target, submitter } = event;
  if (!(target instanceof HTMLFormElement) || !isThisPage(target.getAttribute("action") ?? "")) {
    return;
  }
  event.preventDefault();
  if (target !== commentBox()?.form) {
    saveComment();
  }
  // The button may stand for something else by the time that its turn comes.
  take({ form: target, button: /** @type {HTMLElement | undefined} */ (submitter?.cloneNode()) });
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = event.target instanceof Element ? event.target.closest("a, #copying summary") : null;
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey) {
    return;
  }
  saveComment();
  // Leaving waits for the presses before it, so that the browser's Back finds what they did.
  const waits = presses.length > 0 && !classList.contains("offline");
  if (control instanceof HTMLAnchorElement && (isThisPage(control.href) || waits)) {
    event.preventDefault();
    take({ address: control.href });
  }
}

classList.add("live");
guardPresses();
listenToBoard();
listenToInvitation();
listenToSounds();
followGamesElsewhere();
refreshParts();
document.addEventListener("submit", onSubmit);
document.addEventListener("click", onClick);
// The link lacks what is being typed, until its fold is opened again.
document.addEventListener("input", ({ target }) => target === commentBox() && document.getElementById("copying")?.removeAttribute("open"));
window.addEventListener("popstate", () => take({ address: location.href, isNoStep: true }));
if (shown.today && shown.today !== tellDay()) {
  take({ address: shown.onAnotherDay, isNoStep: true });
} else {
  awaitCoach();
}

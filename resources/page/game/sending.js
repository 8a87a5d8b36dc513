// Posts the page's forms in the background, and shows at once that each is on its way.

import { targetOf } from "./board.js";
import { beforeRetry, fieldsOf, load } from "./connection.js";
import { noteShift } from "./presses.js";
import { ask, dismissQuestion } from "./question.js";
import { expectPage, focusStatus, pages, refresh, shown } from "./showing.js";

const usualWait = 2_500;
const { classList } = document.documentElement;

/** The forms on their way, so that pressing twice sends once. */
const posting = new Set();

/**
 * It is added anew each time, so that a screen reader says it again.
 * @param {HTMLElement} notice Why something was refused.
 */
function showNotice(notice) {
  document.getElementById("notice")?.remove();
  document.getElementById("confirm")?.after(notice);
}

// Scrolling to a message would move the page under the finger, so the message comes instead.
function placeMessages() {
  const box = document.getElementById("messages")?.getBoundingClientRect();
  classList.toggle("tray-unseen", Boolean(box && (box.top < 0 || box.bottom > innerHeight)));
}

/**
 * Posts `form`, and shows the page that answers it.
 * @param {URLSearchParams} form
 * @returns {Promise<{notice: HTMLElement | null, question: HTMLElement | null} | null>} What it
 * holds for the sender alone; null if none came.
 */
async function exchange(form) {
  const arrive = expectPage();
  const reply = await load(shown.address ?? "", form);
  if (!reply) {
    refresh();
    return null;
  }
  const { page } = reply;
  const [notice, question] = [page.getElementById("notice"), page.getElementById("question")];
  const fault = page.getElementById("fault")?.closest("details")?.cloneNode(true);
  notice?.remove();
  question?.remove();
  if (reply.status !== 200) {
    notice?.setAttribute("role", "alert");
  } else if (form.has("where") && page.body.dataset.table !== shown.table && !notice) {
    location.assign(page.body.dataset.address ?? "");
  } else {
    arrive(page);
    // The marked form is wanted even if a newer page overtook this one.
    if (fault && !document.getElementById("fault")) {
      document.getElementById("new-game")?.replaceWith(fault);
    }
  }
  return { notice, question };
}

/**
 * A move carries the version that it was made at, so the table plays it once however often it is
 * sent, and never in another position.
 * @param {URLSearchParams} form
 */
async function sendMove(form) {
  const { position, record } = shown;
  const ply = document.querySelectorAll("#moves li").length;
  const wasPlayed = () => shown.record === record && document.querySelectorAll("#moves li")[ply]?.matches(".own");

  const cell = targetOf(form.get("move") ?? "");
  const slow = setTimeout(() => classList.add("unsent"), usualWait);
  const waiting = new AbortController();
  waiting.signal.addEventListener("abort", () => {
    clearTimeout(slow);
    cell?.removeAttribute("aria-busy");
    classList.remove("unsent");
  });
  pages.addEventListener("show", () => shown.position !== position && waiting.abort(), { signal: waiting.signal });
  cell?.setAttribute("aria-busy", "true");

  let answer = await exchange(form);
  const isRepeated = !answer;
  while (!answer && !wasPlayed()) {
    classList.toggle("unsent", !waiting.signal.aborted);
    await beforeRetry();
    answer = await exchange(form);
  }
  waiting.abort();
  // If only the first answer was lost, the repeat is refused although the move was played.
  if (answer?.notice && !(isRepeated && wasPlayed())) {
    showNotice(answer.notice);
    document.querySelector("form#join")?.querySelector("button")?.focus({ preventScroll: true });
  }
}

/** @param {URLSearchParams} form */
async function sendCommand(form) {
  const answer = await exchange(form);
  dismissQuestion();
  if (!answer) {
    classList.add("unanswered");
  } else if (answer.question instanceof HTMLDialogElement) {
    ask(answer.question);
  } else if (answer.notice) {
    showNotice(answer.notice);
  } else if (form.get("action") === "new" && !form.has("where")) {
    document.getElementById("new-game")?.removeAttribute("open");
    focusStatus();
    window.scrollTo(0, 0);
    noteShift();
  } else if (["resign", "draw", "reset", "restore"].includes(form.get("action") ?? "")) {
    window.scrollTo(0, 0); // These buttons are far from the board, where they take effect.
    noteShift();
  }
}

/** @param {SubmitEvent} event */
async function post(event) {
  const { target, submitter } = event;
  if (!(target instanceof HTMLFormElement) || target.getAttribute("action") !== shown.address) {
    return;
  }
  event.preventDefault();
  const form = fieldsOf(target, submitter);
  const isMove = form.has("move");
  // A position has room for one move.
  const purpose = isMove ? `move at ${shown.position}` : form.toString();
  if (posting.has(purpose)) {
    return;
  }
  posting.add(purpose);
  const typed = target.querySelector("input#typed-move");
  if (typed instanceof HTMLInputElement) {
    typed.value = "";
  }
  const button = submitter?.matches(".cell") ? null : submitter;
  button?.setAttribute("aria-busy", "true");
  classList.remove("unanswered");
  await (isMove ? sendMove(form) : sendCommand(form));
  button?.removeAttribute("aria-busy");
  posting.delete(purpose);
  placeMessages();
}

export function listenToForms() {
  document.addEventListener("submit", post);
  document.addEventListener("scroll", placeMessages, { passive: true });
}

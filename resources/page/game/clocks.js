// Runs the clock of whoever is to move down from what the page said. The server keeps the time.

import { shown } from "./showing.js";

let timer = 0;
let warnedIn = "";

/**
 * As the server writes it.
 * @param {number} time In milliseconds.
 * @param {boolean} isShort
 * @returns {string}
 */
function faceOf(time, isShort) {
  if (isShort) {
    return `0:0${(Math.floor(time / 100) / 10).toFixed(1)}`;
  }
  const seconds = Math.ceil(time / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

// Once in a game, so that a screen reader doesn't talk over the moves.
function warn() {
  const warning = document.getElementById("short-of-time");
  if (warning && document.querySelector(".own-turn") && warnedIn !== shown.record) {
    warnedIn = shown.record ?? "";
    warning.textContent = warning.dataset.text ?? "";
  }
}

export function runClock() {
  clearInterval(timer);
  const clock = document.querySelector(".clock[data-due]");
  if (!(clock instanceof HTMLElement)) {
    return;
  }
  const end = performance.now() + Number(clock.dataset.due);
  timer = setInterval(() => {
    const due = Math.max(0, end - performance.now());
    const isShort = due < Number(clock.dataset.short);
    clock.classList.toggle("short", isShort);
    if (isShort || !("firstMove" in clock.dataset)) {
      clock.textContent = faceOf(due, isShort);
    }
    if (isShort) {
      warn();
    }
  }, 50);
}

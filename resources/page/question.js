// The question that the server asks before a form may cost someone else a move or a seat.

import { noteShift } from "./presses.js";

/** @param {HTMLDialogElement} question From a page that was fetched. */
export function ask(question) {
  dismissQuestion();
  question.removeAttribute("open");
  question.addEventListener("close", () => question.remove());
  question.querySelector("#question-no")?.addEventListener("click", (event) => {
    event.preventDefault();
    dismissQuestion();
  });
  document.body.append(question);
  question.showModal();
  noteShift();
}

export function dismissQuestion() {
  const question = document.getElementById("question");
  if (question instanceof HTMLDialogElement) {
    question.close();
    question.remove();
    noteShift();
  }
}

// The question that the server asks before a form may cost someone else a move or a seat.

/** @param {HTMLDialogElement} question From a page that was fetched. */
export function ask(question) {
  dismissQuestion();
  question.removeAttribute("open");
  question.addEventListener("close", () => question.remove());
  question.querySelector("#question-no")?.addEventListener("click", (event) => {
    event.preventDefault();
    question.close();
  });
  // It may come up under the second half of the double press that asked for it.
  question.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
  document.body.append(question);
  question.showModal();
}

export function dismissQuestion() {
  const question = document.getElementById("question");
  if (question instanceof HTMLDialogElement) {
    question.close();
    question.remove();
  }
}

// The link to the table. Only the browser knows the whole address, prefix and all.

const { classList } = document.documentElement;

/** Call it whenever the page has been patched. */
export function refreshInvitation() {
  for (const row of document.querySelectorAll(".invitation")) {
    const [link, field] = [row.querySelector("a"), row.querySelector("input")];
    if (link && field && field.value !== link.href) {
      field.value = link.href;
    }
  }
}

/** @param {HTMLInputElement} field */
function copy(field) {
  field.select();
  // navigator.clipboard does not exist on plain http, which is how a LAN is reached.
  classList.toggle("copied", document.execCommand("copy"));
  setTimeout(() => classList.remove("copied"), 2_000);
}

/** @param {HTMLInputElement} field */
function share(field) {
  navigator.share({ title: "Gato", url: field.value }).catch((error) => error.name !== "AbortError" && copy(field));
}

export function listenToInvitation() {
  classList.toggle("can-share", "share" in navigator);
  document.addEventListener("click", (event) => {
    const button = event.target instanceof Element ? event.target.closest(".copy, .share") : null;
    const field = button?.closest(".invitation")?.querySelector("input");
    if (button && field) {
      (button.matches(".share") ? share : copy)(field);
    }
  });
}

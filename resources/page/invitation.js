// The link that invites guests. Only the browser knows the whole address, prefix and all.

/** @returns {HTMLInputElement | null} */
function addressField() {
  return document.querySelector("input#invitation-address");
}

/** Call it whenever the page has been patched. */
export function refreshInvitation() {
  const link = document.getElementById("invitation-link");
  const field = addressField();
  if (field && link instanceof HTMLAnchorElement) {
    field.value = link.href;
  }
}

export function listenToInvitation() {
  document.addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("#copy")) {
      addressField()?.select();
      // navigator.clipboard does not exist on plain http, which is how a LAN is reached.
      const { classList } = document.documentElement;
      classList.toggle("copied", document.execCommand("copy"));
      setTimeout(() => classList.remove("copied"), 2_000);
    }
  });
}

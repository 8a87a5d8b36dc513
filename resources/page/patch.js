// Makes the live page equal to a newly fetched one. Nodes that are still there are kept, and with
// them the focus, what has been typed, and what has been unfolded.

const livesOnlyHere = ["open", "tabindex", "aria-busy"];

/**
 * @param {Node} old
 * @param {Node} fresh
 * @returns {boolean}
 */
function isSame(old, fresh) {
  const idOf = (/** @type {Node} */ node) => (node instanceof Element ? node.getAttribute("id") : null);
  return old.nodeName === fresh.nodeName && idOf(old) === idOf(fresh);
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function patchAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !livesOnlyHere.includes(name)) {
      old.removeAttribute(name);
    }
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) {
      old.setAttribute(name, value);
    }
  }
}

/**
 * @param {Node} old
 * @param {Node} fresh Its children are taken from it.
 */
export function patch(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) {
      old.nodeValue = fresh.nodeValue;
    }
    return;
  }
  patchAttributes(old, fresh);

  // Elements and text are matched apart, or a stray line break would displace an element.
  const unmatched = [...old.children];
  /** @type {ChildNode | null} */
  let next = old.firstChild;
  const removeUpTo = (/** @type {Node | null} */ end) => {
    while (next && next !== end) {
      const gone = next;
      next = next.nextSibling;
      // A question stays until it is answered, or a press meant for it would land behind it.
      if (!(gone instanceof HTMLDialogElement)) {
        gone.remove();
      }
    }
  };
  for (const child of [...fresh.childNodes]) {
    /** @type {ChildNode | null} */
    let match = next instanceof Text && child instanceof Text ? next : null;
    if (child instanceof Element) {
      const index = unmatched.findIndex((candidate) => isSame(candidate, child));
      match = unmatched.splice(0, index + 1).pop() ?? null;
    }
    if (match) {
      removeUpTo(match);
      next = match.nextSibling;
      patch(match, child);
    } else {
      old.insertBefore(child, next);
    }
  }
  removeUpTo(null);
}

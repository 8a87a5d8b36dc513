// The board under a keyboard, a mouse and a finger. Every move still goes through its form.

// Below this width, in CSS pixels, a finger chooses with one tap and confirms with a second.
const smallestSureTap = 40;

/** @returns {HTMLButtonElement[]} */
function cells() {
  return [...document.querySelectorAll("button")].filter((button) => button.matches(".cell"));
}

/**
 * @param {Event} event
 * @returns {HTMLButtonElement | null}
 */
function cellOf(event) {
  return event.target instanceof Element ? event.target.closest("button.cell") : null;
}

/**
 * Gives a class to the one cell where pressing `cell` would put a mark, and takes it off others.
 * @param {string} name
 * @param {HTMLButtonElement | null} cell
 * @returns {boolean} Whether there is such a cell.
 */
function flagTarget(name, cell) {
  document.querySelector(`.cell.${name}`)?.classList.remove(name);
  const target = cell && document.querySelector(`.cell[value="${cell.value}"] .ghost`)?.parentElement;
  target?.classList.add(name);
  return Boolean(target);
}

/** @param {HTMLButtonElement | null} cell */
function choose(cell) {
  const chosen = flagTarget("chosen", cell);
  document.documentElement.classList.toggle("confirming", chosen);
  return chosen;
}

function tabStop() {
  return cells().find((cell) => cell.getAttribute("tabindex") === "0");
}

/**
 * The board is one stop for Tab, and the arrow keys move within it.
 * @param {Element | null} [stop]
 */
function setTabStop(stop) {
  const all = cells();
  stop ??= tabStop() ?? all[all.length >> 1];
  for (const cell of all) {
    cell.tabIndex = cell === stop ? 0 : -1;
  }
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLButtonElement} from
 * @returns {HTMLButtonElement | undefined} The cell that the key leads to, if it is such a key.
 */
function neighbour(event, from) {
  const all = cells();
  const columns = Number(from.parentElement?.dataset.columns);
  const index = all.indexOf(from);
  const column = index % columns;
  /** @type {Record<string, number | undefined>} */
  const steps = {
    ArrowLeft: column > 0 ? -1 : 0,
    ArrowRight: column < columns - 1 ? 1 : 0,
    ArrowUp: -columns,
    ArrowDown: columns,
    Home: -column,
    End: columns - 1 - column,
  };
  const step = steps[event.key];
  return step === undefined ? undefined : (all[index + step] ?? from);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = event.target instanceof Element ? event.target : document.body;
  const typing = target.matches("input, select, textarea");
  if (event.altKey || document.querySelector("dialog[open]")) {
    return;
  }
  if (event.ctrlKey || event.metaKey) {
    const undo = document.querySelector('button[value="undo"]');
    const hasTextToUndo = typing && !target.matches("#typed-move:placeholder-shown");
    if (event.key === "z" && !hasTextToUndo && undo instanceof HTMLElement) {
      event.preventDefault();
      undo.click();
    }
    return;
  }
  if (typing) {
    return;
  }
  const from = target.id === "news" ? tabStop() : cellOf(event);
  const to = from && neighbour(event, from);
  if (to) {
    event.preventDefault();
    to.focus();
  } else if (target === document.body && /^Arrow(Left|Right)$/.test(event.key)) {
    tabStop()?.focus({ preventScroll: true });
  } else if (/^[1-9]$/.test(event.key) && document.querySelector("[data-digit-keys]")) {
    if (!event.repeat) {
      cells().find((cell) => cell.value === event.key)?.click();
    }
  } else if (/^[a-z0-9]$/i.test(event.key)) {
    document.getElementById("typed-move")?.focus(); // The key then lands in the text box.
  }
}

let byFinger = false;

/** @param {MouseEvent} event */
function onClick(event) {
  const cell = cellOf(event);
  const confirms = cell && document.querySelector(`.chosen[value="${cell.value}"]`);
  if (!cell || confirms) {
    choose(null);
    return;
  }
  const needsConfirming = byFinger && event.detail > 0 && cell.offsetWidth < smallestSureTap;
  // The reply to a double click's first half can be on the page before its second half comes.
  const isSecondHalf = event.detail > 1 && !(byFinger && document.body.dataset.stacks);
  if ((needsConfirming && choose(cell)) || isSecondHalf) {
    event.preventDefault();
  }
}

/**
 * Call it whenever the page has been patched.
 * @param {HTMLButtonElement | null} chosen The cell that still waits for a second tap.
 */
export function refreshBoard(chosen) {
  choose(chosen);
  setTabStop();
}

/**
 * The cell that a move would put a mark in, as far as the page can tell.
 * @param {string} move A number, or a cell's name.
 */
export function targetOf(move) {
  const written = move.trim().toLowerCase();
  const named = (/** @type {HTMLButtonElement} */ cell) => cell.getAttribute("aria-label")?.split(", ").slice(0, -1).includes(written);
  return cells().find((cell) => cell.querySelector(".ghost") && (cell.value === written || named(cell)));
}

export function listenToBoard() {
  document.addEventListener("keydown", onKey);
  document.addEventListener("click", onClick);
  document.addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"));
  document.addEventListener("pointerover", (event) => {
    flagTarget("aimed", event.pointerType === "touch" ? null : cellOf(event));
  });
  document.addEventListener("focusin", (event) => {
    const cell = cellOf(event);
    if (cell) {
      setTabStop(cell);
      flagTarget("aimed", cell.matches(":focus-visible") ? cell : null);
    }
  });
}

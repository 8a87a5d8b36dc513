// Keeps the second half of a double press from whatever has come under it since the first.

const doubleTapTime = 400;
const doubleTapReach = 30;

/** @type {{control: Element | null, x: number, y: number}} */
let last = { control: null, x: 0, y: 0 };
let shiftedAt = -Infinity;
let byFinger = false;

/** Call it when the script itself has put other controls where the last press was. */
export function noteShift() {
  shiftedAt = performance.now();
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (event.detail === 0 || !(event.target instanceof Element)) {
    return; // By keyboard.
  }
  const control = event.target.closest("button, a, summary");
  // Not every phone counts its taps.
  const isSecondTap =
    byFinger &&
    performance.now() - shiftedAt < doubleTapTime &&
    Math.hypot(event.clientX - last.x, event.clientY - last.y) < doubleTapReach;
  const betweenCells = control?.matches(".cell") && last.control?.matches(".cell");
  if (control && control !== last.control && !betweenCells && (event.detail > 1 || isSecondTap)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = { control, x: event.clientX, y: event.clientY };
  }
}

export function guardPresses() {
  document.addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"));
  document.addEventListener("click", onClick, { capture: true });
}

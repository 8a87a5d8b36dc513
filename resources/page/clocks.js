// Runs each clock on the page down from what the server said. The server keeps the time.

const { classList } = document.documentElement;

let timer = 0;
let hasWarned = false;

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

/**
 * Not again until the clock has been well above it, so that a screen reader doesn't talk over the moves.
 * @param {HTMLElement} warning
 * @param {number} due
 */
function warn(warning, due) {
  const shortTime = Number(warning.dataset.short);
  if (due < shortTime && !hasWarned) {
    warning.textContent = warning.dataset.text ?? "";
  }
  hasWarned = due < shortTime || (hasWarned && due < 2 * shortTime);
}

/** Call it whenever a clock on the page is new from the server. */
export function runClocks() {
  clearInterval(timer);
  const warning = document.getElementById("short-of-time");
  const clocks = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".clock[data-due]")]);
  if (!warning || clocks.length === 0) {
    return;
  }
  const start = performance.now();
  timer = setInterval(() => {
    // Out of touch with the table, the page can't know whose time is passing.
    const hasLostTouch = classList.contains("offline") || classList.contains("stopped");
    for (const clock of clocks) {
      const due = Math.max(0, Number(clock.dataset.due) - (performance.now() - start));
      const isShort = due < Number(warning.dataset.short);
      clock.classList.toggle("lost-touch", hasLostTouch);
      clock.classList.toggle("short", isShort && !hasLostTouch);
      if (!hasLostTouch) {
        clock.textContent = faceOf(due, isShort);
      }
      if (clock.matches(".own") && !hasLostTouch) {
        warn(warning, due);
      }
    }
  }, 50);
}

/**
 * Call it with a page that is about to be shown. Where a clock elsewhere has run out, it says so in its place.
 * @param {Document} page
 */
export function tellOfTimeRunOut(page) {
  const [link, place] = [document.getElementById("running-elsewhere"), page.getElementById("elsewhere")];
  const face = link?.querySelector(".clock")?.textContent ?? "0:00";
  if (link && place && !place.firstChild && face.startsWith("0:00")) {
    const told = /** @type {HTMLElement} */ (link.cloneNode());
    told.textContent = place.dataset.timeIsUp ?? "";
    told.setAttribute("aria-live", "assertive");
    place.append(told);
  }
}

// Takes a tournament's player to their board, from whichever page, after a short countdown.

const tick = 200;

/** @type {{link: string, at: number} | null} */
let due = null;

function countDown() {
  const summons = document.getElementById("summons");
  const count = summons?.querySelector(".countdown");
  if (!(summons instanceof HTMLAnchorElement) || !count) {
    due = null;
    return;
  }
  if (due?.link !== summons.href) {
    due = { link: summons.href, at: performance.now() + Number(summons.dataset.seconds) * 1000 };
  }
  const left = Math.ceil((due.at - performance.now()) / 1000);
  if (left <= 0) {
    due.at = Infinity; // Once, however slow the next page is.
    location.assign(due.link);
  } else if (Number.isFinite(left)) {
    count.textContent = String(left);
  }
}

export function followSummons() {
  setInterval(countDown, tick);
}

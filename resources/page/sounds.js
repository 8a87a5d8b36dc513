// A few soft sounds. One switch mutes them on every page, and is remembered.

const mutedKey = "gato-muted";
const afterTheMark = 300;

/** @type {Map<string, HTMLAudioElement>} */
const loaded = new Map();
let heard = { marks: 0, won: false };
let muted = false;

/**
 * A browser plays nothing until the page has been pressed, and may have no sound at all.
 * @param {string} name
 */
function play(name) {
  if (!muted) {
    const sound = loaded.get(name) ?? new Audio(`${name}.wav`);
    loaded.set(name, sound);
    sound.currentTime = 0;
    sound.play().catch(() => {});
  }
}

function whatIsShown() {
  return { marks: document.querySelectorAll('.cell:not([data-mark=""])').length, won: Boolean(document.getElementById("confetti")) };
}

function showSwitch() {
  const box = document.querySelector("input#sounds");
  if (box instanceof HTMLInputElement) {
    box.checked = !muted;
  }
}

/** Call it whenever the page has been patched. */
export function playWhatChanged() {
  const before = heard;
  heard = whatIsShown();
  showSwitch();
  // A move may come with its answer.
  if (heard.marks - before.marks !== 1 && heard.marks - before.marks !== 2) {
    return;
  }
  play(document.body.matches(".rack") ? "disc" : "mark");
  if (heard.won && !before.won) {
    setTimeout(() => play("win"), afterTheMark);
  } else if (document.querySelector(".own-turn") && document.querySelector('[data-presence="connected"], [data-presence="away"]')) {
    setTimeout(() => play("turn"), afterTheMark);
  }
}

/**
 * Storage is refused where cookies are blocked, and then the switch lasts as long as the page.
 * @param {(storage: Storage) => void} use
 */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // Nothing is remembered.
  }
}

export function listenToSounds() {
  heard = whatIsShown();
  withStorage((storage) => (muted = storage.getItem(mutedKey) === "yes"));
  showSwitch();
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.id === "sounds") {
      muted = !target.checked;
      withStorage((storage) => storage.setItem(mutedKey, muted ? "yes" : "no"));
    }
  });
}

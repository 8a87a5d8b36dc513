// A few soft sounds. One switch mutes them on every page, and is remembered.

const mutedKey = "gato-muted";
const afterTheMark = 300;
const longestWaking = 500;

/**
 * Safari lets an audio element play only after a press of its own, and only from a server of
 * ranges. One context that a press has woken plays everything.
 * @type {AudioContext | undefined}
 */
let speaker;
/** @type {Map<string, Promise<AudioBuffer>>} */
const loaded = new Map();
let heard = { marks: 0, won: false };
let muted = false;

/** Safari allows it only during a press, and needs it again after a call or a locked screen. */
async function wakeSpeaker() {
  if (!muted && "AudioContext" in window) {
    speaker ??= new AudioContext();
    await speaker.resume().catch(() => {});
  }
}

/**
 * @param {AudioContext} decoder
 * @param {string} name
 */
async function load(decoder, name) {
  const reply = await fetch(`${name}.wav`);
  return decoder.decodeAudioData(await reply.arrayBuffer());
}

/**
 * A sound that can't be played now is dropped, or the next press would bring them all at once.
 * @param {string} name
 */
async function play(name) {
  await Promise.race([wakeSpeaker(), new Promise((resolve) => setTimeout(resolve, longestWaking))]);
  if (muted || speaker?.state !== "running") {
    return;
  }
  const sound = loaded.get(name) ?? load(speaker, name);
  loaded.set(name, sound);
  try {
    const source = new AudioBufferSourceNode(speaker, { buffer: await sound });
    source.connect(speaker.destination);
    source.start();
  } catch {
    loaded.delete(name); // The connection may be back for the next move.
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
  // An iPhone sends no click for a tap beside the controls.
  for (const press of ["click", "touchend", "keydown"]) {
    document.addEventListener(press, wakeSpeaker, { capture: true });
  }
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.id === "sounds") {
      muted = !target.checked;
      withStorage((storage) => storage.setItem(mutedKey, muted ? "yes" : "no"));
      wakeSpeaker();
    }
  });
}

// Follows the page's event stream, and keeps it alive through sleep, restarts and lost networks.

// The server speaks every 4 s, so a stream that is silent for much longer is dead.
const longestSilence = 9_000;
const retryDelay = 1_000;

// A browser has six connections to a server, and each stream holds one. So only the visible tabs
// that were used last have one; the others look now and then.
const mostStreams = 3;
const lookingDelay = 2_000;

export class Watch {
  /** @type {EventSource | undefined} */
  #source;
  #timer = 0;
  #tabs = new BroadcastChannel("gato");
  #ownId = Math.random();
  /** @type {Set<number>} */
  #newerTabs = new Set();
  #address;
  #look;
  #onSharing;

  /**
   * @param {() => string} address
   * @param {() => void} look Called whenever the page may be out of date, or out of reach.
   * @param {(sharing: boolean) => void} [onSharing]
   */
  constructor(address, look, onSharing = () => {}) {
    this.#address = address;
    this.#look = look;
    this.#onSharing = onSharing;
    document.addEventListener("visibilitychange", () => this.reconnect());
    document.addEventListener("resume", () => this.reconnect());
    window.addEventListener("pageshow", (event) => event.persisted && this.reconnect());
    window.addEventListener("online", () => this.reconnect());
    window.addEventListener("offline", () => this.#lookAndWait(retryDelay));
    window.addEventListener("pagehide", () => {
      this.#close();
      this.#tabs.postMessage({ id: this.#ownId, isGone: true });
    });
    window.addEventListener("focus", () => this.#comeForward());
    this.#tabs.addEventListener("message", ({ data }) => this.#noteTab(data));
    this.#comeForward();
  }

  reconnect() {
    if (document.hidden || !this.#mayStream()) {
      this.#lookAndWait(lookingDelay);
      return;
    }
    this.#close();
    const source = new EventSource(this.#address());
    this.#source = source;
    this.#expectNews();
    let hasSpoken = false;
    source.addEventListener("beat", () => this.#expectNews());
    source.addEventListener("stopped", () => this.#onSharing(false));
    source.addEventListener("change", () => {
      hasSpoken = true;
      this.#expectNews();
      this.#onSharing(true);
      this.#look();
    });
    // The server ends every stream before long. After a reply such as 502 EventSource would give
    // up for good, so all retrying is done here.
    source.addEventListener("error", () => (hasSpoken ? this.reconnect() : this.#lookAndWait(retryDelay)));
  }

  #comeForward() {
    this.#newerTabs.clear();
    this.#tabs.postMessage({ id: this.#ownId, isGone: false });
  }

  #mayStream() {
    return this.#newerTabs.size < mostStreams;
  }

  /** @param {{id: number, isGone: boolean}} tab */
  #noteTab({ id, isGone }) {
    const streamed = this.#mayStream();
    this.#newerTabs[isGone ? "delete" : "add"](id);
    if (streamed !== this.#mayStream()) {
      this.reconnect();
    }
  }

  #expectNews() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lookAndWait(retryDelay), longestSilence);
  }

  /** @param {number} delay Until it connects again. */
  #lookAndWait(delay) {
    this.#close();
    this.#timer = setTimeout(() => this.reconnect(), delay);
    this.#look();
  }

  #close() {
    clearTimeout(this.#timer);
    this.#source?.close();
  }
}

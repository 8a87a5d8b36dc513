// Follows a table's event stream, and keeps it alive through sleep, restarts and lost networks.

// The server pings every 15 s, so a stream that is silent for longer is dead.
const longestSilence = 20_000;
const retryDelay = 1_000;

// A browser has six connections to a server, and each stream holds one. So only the visible tabs
// that were used last keep theirs open; the others look now and then.
const mostStreams = 3;
const lookingDelay = 2_000;

/** @typedef {{version: number, change: {what: string} | null}} Table */

export class Watch {
  /** @type {EventSource | undefined} */
  #source;
  #address = "";
  #timer = 0;
  #tabs = new BroadcastChannel("gato");
  #newerTabs = 0;
  #onTable;
  #onLost;

  /**
   * @param {(table: Table) => void} onTable Called on every connection, and on every change.
   * @param {() => void} onLost
   */
  constructor(onTable, onLost) {
    this.#onTable = onTable;
    this.#onLost = onLost;
    document.addEventListener("visibilitychange", () => this.reconnect());
    window.addEventListener("pageshow", (event) => event.persisted && this.reconnect());
    window.addEventListener("online", () => this.reconnect());
    window.addEventListener("offline", () => this.#lose());
    window.addEventListener("pagehide", () => this.#close());
    window.addEventListener("focus", () => this.#comeForward());
    this.#tabs.addEventListener("message", () => ++this.#newerTabs === mostStreams && this.reconnect());
    this.#comeForward();
  }

  /** @param {string} address Empty when there is nothing to watch. */
  follow(address) {
    if (address !== this.#address) {
      this.#address = address;
      this.reconnect();
    }
  }

  reconnect() {
    this.#close();
    if (!this.#address) {
      return;
    }
    const source = new EventSource(this.#address);
    this.#source = source;
    this.#expectNews();
    source.addEventListener("ping", () => this.#expectNews());
    source.addEventListener("error", () => this.#lose());
    source.addEventListener("table", (event) => {
      if (document.hidden || this.#newerTabs >= mostStreams) {
        this.#reconnectAfter(lookingDelay);
      } else {
        this.#expectNews();
      }
      this.#onTable(JSON.parse(event.data));
    });
  }

  #comeForward() {
    this.#newerTabs = 0;
    this.#tabs.postMessage(null);
  }

  #expectNews() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), longestSilence);
  }

  // EventSource would give up for good after a reply such as 502, so retrying is done here.
  #lose() {
    this.#reconnectAfter(retryDelay);
    this.#onLost();
  }

  /** @param {number} delay */
  #reconnectAfter(delay) {
    this.#close();
    this.#timer = setTimeout(() => this.reconnect(), delay);
  }

  #close() {
    clearTimeout(this.#timer);
    this.#source?.close();
  }
}

// The page as a program sees it: forms and one cookie, with no browser.

export class Visitor {
  constructor(root, address = "game.html") {
    this.url = root + address;
  }

  async #fetch(url, options = {}) {
    const headers = { ...(this.cookie && { Cookie: this.cookie }), ...options.headers };
    const response = await fetch(url, { ...options, headers, redirect: "manual" });
    this.cookie = response.headers.get("set-cookie")?.match(/gato=\w+/)?.[0] ?? this.cookie;
    if (response.status === 303) {
      return this.#fetch(new URL(response.headers.get("location"), url));
    }
    const html = await response.text();
    return {
      address: String(url).split("/").at(-1),
      status: response.status,
      headers: response.headers,
      html,
      marks: [...html.matchAll(/data-mark="(\w?)"/g)].map(([, mark]) => mark || ".").join(""),
      version: html.match(/data-version="(\d+)"/)?.[1],
      notice: html.match(/id="notice"[^>]*>([^<]*)/)?.[1],
      invitation: html.match(/id="invitation-link"[^>]*href="([^"]*)/)?.[1],
    };
  }

  /** From now on it looks at, and posts to, `address`. */
  goTo(address) {
    this.url = new URL(address, this.url).href;
    return this;
  }

  look() {
    return this.#fetch(this.url);
  }

  post(fields, headers) {
    return this.#fetch(this.url, { method: "POST", body: new URLSearchParams(fields), headers });
  }
}

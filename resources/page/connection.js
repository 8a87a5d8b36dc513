// Requests for the page, and whether they get through.

// A connection that died in silence is only ever found out by giving up on it.
const longestWaitToRead = 4_000;
const longestWaitToPost = 8_000; // The server may wait 2 s for the computer's move.
const longestDownload = 30_000;

/** @typedef {{status: number, page: Document}} Reply */

/**
 * Only a second request that comes without the cookie is taken for a newcomer's.
 * @param {string} address
 * @param {RequestInit} options
 */
async function fetchAsOneself(address, options) {
  const headers = new Headers(options.headers);
  headers.set("Gato-Expects-Cookie", "1");
  const response = await fetch(address, { ...options, headers });
  return response.status === 428 ? fetch(address, options) : response;
}

/**
 * Gets the page or, with a `form`, posts it.
 * @param {string} address
 * @param {URLSearchParams} [form]
 * @param {RequestInit} [options]
 * @param {number} [longestWait]
 * @returns {Promise<Reply | null>} Null if the server is out of reach.
 */
export async function load(address, form, options = {}, longestWait = form ? longestWaitToPost : longestWaitToRead) {
  const request = new AbortController();
  options.signal?.addEventListener("abort", () => request.abort());
  let timer = setTimeout(() => request.abort(), longestWait);
  let reply = null;
  try {
    const response = await fetchAsOneself(address, { ...options, method: form ? "POST" : "GET", body: form, signal: request.signal });
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(), longestDownload);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    // A web server's own page, such as its 502, has neither of these.
    reply = page.querySelector("#status, #notice") ? { status: response.status, page } : null;
  } catch {
    // The banner says so.
  }
  clearTimeout(timer);
  document.documentElement.classList.toggle("offline", !reply && !options.signal?.aborted);
  return reply;
}

/**
 * What a browser would post.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [button]
 */
export function fieldsOf(form, button) {
  const fields = new URLSearchParams();
  new FormData(form).forEach((value, name) => fields.append(name, String(value)));
  if (button instanceof HTMLButtonElement && button.name) {
    fields.set(button.name, button.value);
  }
  return fields;
}

export function beforeRetry() {
  return new Promise((resolve) => setTimeout(resolve, 1_000));
}
